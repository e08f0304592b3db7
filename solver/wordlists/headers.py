"""Find a table's header, and know what its names mean."""

import re
from collections.abc import Sequence

from solver.wordlists.evidence import case_of, is_wordlike, share
from solver.wordlists.numbers import is_blank, is_number

Row = list[str]

_WORD_NAMES = (  # The best name for the column of words comes first.
    r"word|words|wordform|wordlist|word (form|list|text)|wort|wörter|mots?|palabras?|palavras?|parol[ae]"
    r"|woord(en)?|ord|s[łl]ow[oa]|slovo|слово|слова|словоформа|kelime|sözcük|szó|sana|λέξη|单词|単語|词|단어",
    r"(head|base|root) ?word|spelling|ortho|form|token|term|entry|answer|solution"
    r"|stimul(us|i)|vocab(ulary)?|(uni|n|1) ?gram",
    r"lemm[ae]|lexeme|лемма|begriff|bare|english|\w+ word",
    r"text|name|item|string",
)
_FREQUENCY_NAMES = (
    r"(word |raw |total )?(freq|frequency|count)|freq ?count|occurr?ences?|häufigkeit|anzahl|fréquence"
    r"|frecuencia|frequ[eê]n[zc]i?[ae]|frequentie|frekven\w+|częstość|liczba|частот\w*|количество|sıklık",
    r".*(fr[eé]q|frec|частот|zipf|per million|subtl ?wf).*|[fi]pm|wf|tf|cnt|hits|total|n|f",
    r"(\w+ )?(score|weight|popularity|familiarity|commonness|prevalence|probability|playability)",
)
_RANK_NAME = re.compile(r"(.* )?(rank|ranking|rang|rango|ранг)( .*)?")
_OTHER_NAME = re.compile(
    r"|id|index|no|nr|num|number|length|len|letters|syllables|year|date|points|level|pos|part of speech"
    r"|definition|meaning|translation|clue|category|type|notes?|example|unnamed \d+|.* (id|length)"
)
_SEARCHED_ROWS = 40


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def plain_name(name: str) -> str:
    """The name in lower case, with single spaces for its punctuation."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name).lower()))


def word_columns(header: Row) -> list[int]:
    """The columns whose names say that they hold words, the likeliest first."""
    return _named(header, _WORD_NAMES)


def frequency_columns(header: Row) -> list[int]:
    return [column for column in _named(header, _FREQUENCY_NAMES) if not is_rank_name(header[column])]


def is_rank_name(name: str) -> bool:
    return _RANK_NAME.fullmatch(plain_name(name)) is not None


def is_other_name(name: str) -> bool:
    """Whether the name is a usual one for a column of neither words nor frequencies."""
    return _OTHER_NAME.fullmatch(plain_name(name)) is not None


def are_all_names(row: Row) -> bool:
    """Whether the row is surely a header, even with no rows below to compare it with."""
    words = word_columns(row)
    others = [name for column, name in enumerate(row) if column not in words]
    return bool(words and frequency_columns(row)) and all(map(_is_known, others))


def is_heading(first: str, rest: Sequence[str]) -> bool:
    """Whether the top of a lone column names it: "Word" above "cat" does, but "word" may be a word."""
    named = bool(_named([first], _WORD_NAMES[:2])) and case_of(first) != "lower"
    return named and bool(rest) and share(rest, lambda word: case_of(word) == case_of(first)) < 0.02


def numeric_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold numbers, but for a header and a few faults."""
    columns = []
    for column in range(max(map(len, rows), default=0)):
        cells = [row[column] for row in rows if column < len(row) and not is_blank(row[column])]
        if share(cells[len(cells) // 4 :], is_number) > 0.6:
            columns.append(column)
    return columns


def find_header(rows: Sequence[Row], wanted: Sequence[str] = ()) -> int | None:
    """The index of the header row. `wanted` are names that the user has asked for."""
    numeric = numeric_columns(rows)
    top = rows[:_SEARCHED_ROWS]
    for index, row in enumerate(top):
        if wanted and {plain_name(name) for name in wanted} <= {plain_name(name) for name in row}:
            return index
        if _has_known_names(rows, index, numeric):
            return index
    first_data = next((i for i, row in enumerate(top) if _is_data(row, numeric)), len(top))
    if first_data and is_labels(above := top[first_data - 1], numeric) and not any(map(_has_number, above)):
        return first_data - 1
    return 0 if not numeric and _stands_out(rows) else None


def is_labels(row: Row, numeric: Sequence[int]) -> bool:
    """Whether the row has text, and no digits, above numbers: a header, or units below one."""
    cells = [cell(row, column) for column in numeric]
    labels = [text for text in cells if not is_blank(text) and not _has_number(text)]
    return bool(labels) and not any(map(is_number, cells)) and sum(map(bool, row)) > 1


def _has_number(text: str) -> bool:
    return re.search(r"\b\d", text) is not None


def _is_data(row: Row, numeric: Sequence[int]) -> bool:
    return all(is_number(cell(row, column)) for column in numeric) and any(map(is_wordlike, row))


def _named(header: Row, patterns: Sequence[str]) -> list[int]:
    names = [plain_name(name[:60]) for name in header]
    found = (
        column for pattern in patterns for column, name in enumerate(names) if re.fullmatch(pattern, name)
    )
    return list(dict.fromkeys(found))


def _has_known_names(rows: Sequence[Row], index: int, numeric: Sequence[int]) -> bool:
    row = rows[index]
    words = word_columns(row)
    if not words or any(is_number(cell(row, column)) for column in numeric):
        return False
    if len(rows) == 1:
        return are_all_names(row)
    others = [column for column, name in enumerate(row) if column != words[0] and name]
    if any(cell(later, column) == row[column] for later in rows[index + 1 : index + 9] for column in others):
        return rows[index + 1 :].count(row) > 0  # "word,noun" is data, unless whole files were joined
    if is_labels(row, numeric) or any(_is_known(row[column]) for column in others):
        # Only a sure header makes titles of the few full rows above it; "name,type" may well be data.
        earlier = rows[3 if numeric or _named(row, _WORD_NAMES[:1]) else 0 : index]
        return not any(_is_data(above, numeric) and _is_as_full(above, row) for above in earlier)
    only_titles_above = all(sum(map(bool, above)) < 2 and not is_wordlike(above[0]) for above in rows[:index])
    short = all(len(row[column].split()) <= 2 and not is_blank(row[column]) for column in others)
    return only_titles_above and bool(others) and short and bool(_named(row, _WORD_NAMES[:3]))


def _is_as_full(row: Row, header: Row) -> bool:
    return sum(map(bool, row)) >= sum(map(bool, header))


def _is_known(name: str) -> bool:
    known = is_other_name(name) or is_rank_name(name) or bool(frequency_columns([name]))
    return known and len(plain_name(name)) > 1


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first row is capitalised names, above a column that is not."""
    names = [(column, name) for column, name in enumerate(rows[0]) if name] if len(rows) > 2 else []
    if len(names) < 2 or not all(name[0].isupper() and len(name.split()) <= 3 for _, name in names):
        return False
    return any(
        share(rows[1:], lambda row: case_of(cell(row, column)) == case_of(name)) == 0  # noqa: B023
        for column, name in names
    )
