"""Find a table's header, and know what its names mean."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from solver.messages import Mention, counted, phrase, quoted
from solver.transcriptions import is_pronunciation
from solver.wordlists.evidence import A_FEW, case_of, is_wordlike, most, share
from solver.wordlists.model import NoWords, Row, listed
from solver.wordlists.numbers import is_blank, is_number

LANGUAGE = (
    r"english|french|german|spanish|italian|portuguese|dutch|russian|polish|swedish|danish|norwegian|finnish|czech"
    r"|turkish|greek|latin|welsh|irish|arabic|hebrew|hindi|chinese|japanese|korean|deutsch|englisch|français"
    r"|anglais|español|inglés|italiano|português|nederlands|polski|русский|английский"
    r"|(en|eng|fr|de|es|it|pt|nl|ru|pl|sv|tr|zh|ja|ko)( [a-z]{2})?"
)
_WORD_NAMES = (  # The best name for the column of words comes first.
    r"word|words|wordform|wordlist|word (form|list|text)|wort|wörter|mots?|palabras?|palavras?|parol[ae]"
    r"|woord(en)?|ord|s[łl]ow[oa]|slovo|слово|слова|словоформа|kelime|sözcük|szó|sana|λέξη|单词|単語|词|단어"
    r"|stimul(us|i)|stims?|letter ?strings?",
    r"(head|base|root) ?word|spellings?|ortho|forme?|forma|wortform|token|term|entry|answer|solution"
    r"|vocab(ulary)?|(uni|n|1) ?gram",
    r"lemm?[ae]|lexeme|лемма|begriff|bare",
)
_NON_WORDS = "(non|pseudo) ?words?"
_WEAK_WORD_NAMES = (
    rf"\w+ word|front|prime|target|{_NON_WORDS}|{LANGUAGE}",
    r"text|name|item|string|back|translation|expression|reading|singular|plural",
)
"""These show a header, but another column may have the words just as well."""
_FREQUENCY_NAMES = (
    r"(word ?)?(word|form|token) ?(freq|frequency|count)|(freq|frequency|count) ?(word|form|token)",
    r"(raw |total )?(freq|frequency|count)|freq ?count|occurr?ences?|häufigkeit|anzahl|fréquence"
    r"|frecuencia|frequ[eê]n[zc]i?[ae]|frequentie|frekven\w+|częstość|liczba|частот\w*|количество|sıklık",
    r".*(fr[eé]q|frec|частот|häufigkeit|zipf|per million|subtl ?wf).*|subtlex|[fi]pm|wf|tf|cnt|hits|total|n|f"
    r"|lem\w* (count|[fi]pm|occurr?ences)",
    r"(\w+ )?(score|weight|popularity|familiarity|commonness|prevalence|probability|playability)",
)
_COUNT_NAME = "count|cnt|anzahl|liczba|количество"
_VAGUE_NAME = rf"{_COUNT_NAME}|total|n|f|(\w+ )?(score|weight)"
_OF_SOMETHING_ELSE = re.compile(r"band|class|klasse|level|bigram|trigram|neighb|syll")
_OF_A_LEMMA = re.compile(r"lem|лемм|lexeme|head ?word|family|stem|root|\bbase")
_RANK_NAME = r"(.* )?(rank|ranking|rang|rango|ранг)( .*)?"
_OTHER_NAME = (
    r"|id|index|no|nr|num|number|length|len|letters|syllables|year|date|points|par|steps|level|pos|part of speech"
    r"|definition|meaning|(.* )?gloss|clue|hint|category|topic|theme|type|tags?|notes?|reason|example|ipa"
    r"|pronunciation|gender|article|trial|condition|rt|set|week|lesson|unit|unnamed \d+|.* (id|length)"
)
SOUND_NAMES = (
    r"(\w+ )?(ipa|sounds|segments|graphemes|phonemes|phones|pron|pronunciations?|prononciation|aussprache|(x ?)?sampa"
    r"|arpabet|phon|phono|phonology|(phon ?(strs ?)?)?disc|((phonetic|phonemic) )?transcription|phonetics?"
    r"|транскрипция)( [a-z]{2})?"
)
_UNWANTED = re.compile(
    r"\b(ban(ned)?\b|ban ?(list|word)|block(ed| ?list| ?word)|black ?list|bad(\b|word|list)|exclu|forbid|invalid"
    r"|stop ?(word|list)|profan|offens|obscen|vulgar|reject|remov|delet|disabl|den(y|ied)|illegal|disallow|not\b"
    r"|non ?word|naughty|swear|curse|taboo|ignore|skip|nsfw|censor|slur|dirty|rude|avoid|filter|unwanted|unsuit"
    r"|inappropriate|prohibit|restrict|misspel|omit)"
)
_NUMBERING = re.compile(r"^(?:\d+[_.):-] ?|\d\d? )(?=[^\W\d])")
_IDENTIFIER = re.compile(r"\w+_\w+|\D+\d+")
TITLE_ROWS = 40
"""A header is sought below at most so many rows."""


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


@lru_cache(1000)
def plain_name(name: str) -> str:
    """The name in lower case, with single spaces for its punctuation, and without a number as in "4_freq"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", _NUMBERING.sub("", name[:60]))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


def named(header: Row, patterns: Sequence[str]) -> list[int]:
    """The columns whose names fit one of the patterns, in the patterns' order."""
    names = list(enumerate(map(plain_name, header)))
    return list(dict.fromkeys(i for pattern in patterns for i, name in names if re.fullmatch(pattern, name)))


def is_named(name: str, pattern: str) -> bool:
    return re.fullmatch(pattern, plain_name(name)) is not None


def word_columns(header: Row) -> list[int]:
    return named(header, (*_WORD_NAMES, *_WEAK_WORD_NAMES))


def best_named(header: Row, columns: Collection[int]) -> list[int]:
    """Those of the columns that have the best name for words, if any has a good one."""
    found = ([column for column in named(header, [names]) if column in columns] for names in _WORD_NAMES)
    return next(filter(None, found), [])


def frequency_columns(header: Row, words: int = -1) -> list[int]:
    """The likeliest first. A lemma's frequency is for lemmas, and "Dutch frequency" for the column "Dutch"."""
    names = list(map(plain_name, header))
    own = cell(names, words) if words >= 0 else ""

    def is_foreign(column: int) -> tuple[bool, bool]:
        differs = bool(_OF_A_LEMMA.search(names[column])) != bool(_OF_A_LEMMA.search(own))
        return differs, any(name != own and name in names[column].split() for name in names if len(name) > 1)

    columns = [
        column
        for column in named(header, _FREQUENCY_NAMES)
        if not is_rank_name(names[column]) and not _OF_SOMETHING_ELSE.search(names[column])
        if column > words or header[column] not in header[words:]
    ]
    return sorted(columns, key=lambda column: (is_foreign(column), is_vague(names[column], is_alone=True)))


def is_vague(name: str, is_alone: bool) -> bool:
    """A "score" may be Scrabble's, and beside other numbers an "N" or a "count" may be of raters."""
    return is_named(name, _VAGUE_NAME) and not (is_alone and is_named(name, _COUNT_NAME))


def asked_columns(wanted: str | int, option: str, header: Row, width: int) -> list[int]:
    """The columns that an option names or numbers."""

    def find(name: str) -> int | None:
        if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= width:
            return int(name) - 1
        matches = (
            i for same in (str, plain_name) for i, text in enumerate(header) if same(text) == same(name) != ""
        )
        return next(matches, None)

    whole = str(wanted).strip()
    parts = [whole] if whole in header else [part.strip() for part in whole.split(",")]
    if missing := [part for part in parts if find(part) is None]:
        choices = f", or one of {listed([name for name in header if name])}" if any(header) else ""
        raise NoWords(
            f"has {counted(width, 'column')}, and none is {quoted(missing[0])}.",
            phrase("Give {} a number from 1{}.", Mention(option), choices),
        )
    return [column for part in parts if (column := find(part)) is not None]


def row_with_names(rows: Sequence[Row], *wanted: str | int | None) -> int | None:
    """The index of the row that has the headings which these options name."""
    for index, row in enumerate(rows[:TITLE_ROWS]):
        parts = (
            part
            for one in wanted
            if isinstance(one, str)
            for part in ([one] if one in row else one.split(","))
        )
        names = {plain_name(part) for part in parts if not part.strip().isdecimal()}
        if names and names <= set(map(plain_name, row)):
            return index
    return None


def option_for(columns: Sequence[int], header: Row) -> str | int:
    """What asks for these columns: their headings, where those will do."""
    names = [cell(header, column) for column in columns]
    if all(
        header.count(name) == 1 and re.fullmatch(r"[^\W\d][^,\n]{0,30}|\d+[^\d,\n][^,\n]{0,30}", name)
        for name in names
    ):
        return ",".join(names)
    return ",".join(str(column + 1) for column in columns) if columns[1:] else columns[0] + 1


def is_rank_name(name: str) -> bool:
    return is_named(name, _RANK_NAME)


def is_other_name(name: str) -> bool:
    """Whether the name is a usual one for a column of neither words nor frequencies."""
    return is_named(name, _OTHER_NAME)


def is_unwanted(name: str) -> bool:
    """Whether the name, or a part of it between dots, is one for words to keep out."""
    return any(_UNWANTED.search(plain_name(part)) for part in name.split("."))


def is_known_name(name: str) -> bool:
    """Whether it is a usual name of a column. A single letter may be a tag."""
    is_usual = word_columns([name]) or frequency_columns([name]) or is_other_name(name) or is_rank_name(name)
    is_usual = is_usual or is_named(name, SOUND_NAMES)
    return bool(is_usual) and len(plain_name(name)) > 1


def are_all_names(row: Row) -> bool:
    """Whether the row is surely a header, whatever stands below it."""
    return 0 < len(word_columns(row)) < _known(row) == sum(map(bool, row))


def is_heading(first: str, rest: Sequence[str], is_sheet: bool) -> bool:
    """Whether the top of a lone column names it. Outside a sheet, "word" above "cat" may be a word."""
    if (
        len(rest) > 20
        and min(first, default="") >= "\u0250"
        and all(word[:1] < "\u0250" for word in rest[:20])
    ):
        return True  # a title in another script than the list's
    if not rest or not named([first], (*_WORD_NAMES[:2], _NON_WORDS)):
        return False
    if is_sheet and first.lower() in ("word", "words", "stimulus", "stimuli"):
        return True
    return case_of(first) != "lower" and share(rest, lambda word: case_of(word) == case_of(first)) < A_FEW


def numeric_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold numbers, but for a header and a few faults."""

    def is_numeric(column: int) -> bool:
        cells = [row[column] for row in rows if column < len(row) and not is_blank(row[column])]
        return most(cells[len(cells) // 4 :], is_number)

    return list(filter(is_numeric, range(max(map(len, rows), default=0))))


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the header: a row that names the words' column, or else text that stands above numbers."""
    numeric, top = numeric_columns(rows), rows[:TITLE_ROWS]
    candidates = [index for index in range(len(top)) if _names_words(rows, index, numeric)]
    if candidates:  # of two rows of headings, the upper one names groups of columns
        return max(candidates[:2], key=lambda index: (index <= candidates[0] + 1) * _known(rows[index]))
    first_data = next((i for i, row in enumerate(top) if _is_data(row, numeric)), len(top))
    if (
        first_data
        and is_labels(above := top[first_data - 1], numeric)
        and (numeric[1:] or not any(map(_has_number, above)))
    ):
        return first_data - 1
    first_full = next((i for i, row in enumerate(top) if not _is_title(row)), 0)
    return first_full if not numeric and _stands_out(rows[first_full:]) else None


def is_labels(row: Row, numeric: Sequence[int]) -> bool:
    """Whether the row has text, and no digits, above numbers: a header, or units below one."""
    cells = [cell(row, column) for column in numeric]
    labels = [text for text in cells if not is_blank(text) and not _has_number(text)]
    return bool(labels) and not any(map(is_number, cells)) and sum(map(bool, row)) > 1


def _names_words(rows: Sequence[Row], index: int, numeric: Sequence[int]) -> bool:
    row, above, below = rows[index], rows[:index], rows[index + 1 : index + 9]
    words = word_columns(row)
    others = [column for column, name in enumerate(row) if name and column not in words[:1]]
    if not words or not others or any(is_number(cell(row, column)) for column in numeric):
        return False
    if any(is_pronunciation(text) and not is_named(text, SOUND_NAMES) for text in row):
        return False
    if not below:
        return are_all_names(row) and bool(named(row, _WORD_NAMES[:1]))
    may_be_label = words[:1] if not numeric and _known(row) < 2 else []
    if any(cell(later, column) == row[column] for later in below for column in (*others, *may_be_label)):
        return row in below and not may_be_label  # "word,noun" is data, unless whole files were joined
    if is_labels(row, numeric) or _known([row[column] for column in others if column not in words]):
        # Only a sure header makes titles of a few rows such as "Author,Smith"; "name,type" may well be data.
        full = [title for title in above if _is_data(title, numeric) and sum(map(bool, title)) > len(others)]
        return len(full) <= (3 if numeric or named(row, _WORD_NAMES[:1]) else 0)
    are_short = all(len(row[column].split()) <= 2 and not is_blank(row[column]) for column in others)
    return all(map(_is_title, above)) and are_short and bool(named(row, (*_WORD_NAMES, _WEAK_WORD_NAMES[0])))


def _known(row: Row) -> int:
    return sum(map(is_known_name, row))


def _is_title(row: Row) -> bool:
    return sum(map(bool, row)) == 1 and not is_wordlike("".join(row))


def _is_data(row: Row, numeric: Sequence[int]) -> bool:
    return all(is_number(cell(row, column)) for column in numeric) and any(map(is_wordlike, row))


def _has_number(text: str) -> bool:
    return re.search(r"\b\d", _NUMBERING.sub("", text)) is not None


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first row is names: usual ones, ones such as "noun_en", or capitalised above a column that is not."""
    if len(rows) > 2 and len(rows[0]) > 1:
        coded = [most(row, _IDENTIFIER.fullmatch) for row in rows[:20]]
        if _known(rows[0]) > 1 + max(map(_known, rows[1:20])) or (coded[0] and sum(coded) == 1):
            return True
    names = [(column, name) for column, name in enumerate(rows[0]) if name] if len(rows) > 2 else []
    if len(names) < 2 or not all(name[0].isupper() and len(name.split()) <= 3 for _, name in names):
        return False
    return any(all(case_of(cell(row, column)) != case_of(name) for row in rows[1:]) for column, name in names)
