"""Find the lists in JSON's values: arrays, objects keyed by word, records, and groups of these at any depth."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any

from solver.options.reading import ReadOptions
from solver.wordlists import headers, limits, members
from solver.wordlists.evidence import headword, is_wordlike, most, nearly_all
from solver.wordlists.headers import is_named
from solver.wordlists.model import Chunk, Reading, Row, chunked, listed
from solver.wordlists.numbers import as_cell
from solver.wordlists.tables import Table

Found = Table | list[str]

_CONTENT = r".*\b(word ?(s|list|bank)|answers|solutions|guesses|vocab).*"
_COMPANION = (
    r".*\b(dict|allowed|accept|valid|legal|possible|target|secret|daily|common|rare|extra|bonus|additional|other"
    r"|more|herrings|easy|medium|hard|all\b).*"
)
"""What a further list of words is called."""
_WRAPPER = r"data|entries|items|results|list"
_ABOUT_WORDS = (
    r"meta(data)?|info|tags|authors|licen[cs]e|columns|(syn|ant)onyms|definitions|meanings|examples"
)
_ABOUT_A_LIST = r"keywords|sources|languages|categories|difficult(y|ies)|modes|alphabet|letters"
"""Beside a list of words these describe it. Elsewhere they may be topics."""
_LABEL = r"name|title|label|description|difficulty"
_FEW_GROUPS, _MOST_GROUPS, _SHORT_LIST, _MOST_FIELDS = 40, 200, 30, 200


def read_records(
    format: str, values: dict[str, Any], options: ReadOptions, in_program: bool = False
) -> Reading:
    """The words of all the named values' lists, unless one may be of another kind."""
    asked = {options.member or "", *re.split("[.,]", options.member or "")}
    lists = {
        name: found for key, value in values.items() for name, found in _lists(value, key, asked - {""}, 1)
    }
    sizes = {name: size for name, found in lists.items() if (size := _size(found))} or dict.fromkeys(lists, 0)
    short = [] if options.member or not in_program else _minor(sizes)
    names = list(lists if options.member else sizes)
    sure = [name for name in names if not headers.is_unwanted(name) or _begins(name, lists[name])]
    if options.all_rows:
        sure = names
    elif any(map(_is_content, sure)) and len(sure) < 6:  # among many topics, one may well be "words"
        aside = [
            name
            for name in sure
            if is_named(name.split(".")[-1], _ABOUT_A_LIST) and sizes.get(name, 0) < _SHORT_LIST
        ]
        names = [name for name in names if options.member or name not in aside]
        sure = [name for name in sure if name not in aside and _is_content(name, f"{_CONTENT}|{_COMPANION}")]
    sure = [name for name in sure if name not in short]  # they may be words, or a program's colours
    is_language = [_is_language(name, lists[name]) for name in names]
    names = members.chosen(names, [] if sum(is_language) > max(1, len(names) / 2) else sure, options.member)
    chosen = {
        name: partial(_read_array, one) if isinstance(one := lists[name], list) else one for name in names
    }
    reading = members.read_together(format, chosen, options)
    return replace(reading, layout=f"{reading.layout}, under {listed(names)}") if any(names) else reading


def _size(found: Found) -> int:
    """About how many words it holds. The rows of a keyboard hold none."""
    rows = ([text] for text in found[:1000]) if isinstance(found, list) else found.sample
    return sum(any(text.count(" ") < 3 and re.search(r"[^\W\d]\S", text) for text in row) for row in rows)


def _minor(sizes: dict[str, int]) -> list[str]:
    """A program's colours and settings are lists too, but short beside its words."""
    totals = Counter[str]()
    for name, size in sizes.items():
        totals[name.partition(".")[0]] += size
    least = min(_SHORT_LIST, max(totals.values(), default=0) / 3)
    short = [name for name in sizes if totals[name.partition(".")[0]] < least]
    return [name for name in short if headers.is_unwanted(name) or not _is_content(name)]


def _is_content(name: str, pattern: str = _CONTENT) -> bool:
    return any(is_named(part, pattern) for part in name.split("."))


def _is_language(name: str, found: Found) -> bool:
    return any(
        is_named(part, f"{headers.LANGUAGE}|[a-z]{{2}}") and not _begins(part, found)
        for part in name.split(".")
    )


def _begins(key: str, value: object) -> bool:
    """Whether the key, as in {"ba": ["back", ...]}, is only a letter or a part of its words."""
    return len(key) <= 3 and key.lower() in next(_words_below([value]), "").lower()


def _read_array(words: list[str]) -> Reading:
    return Reading("json", "an array of words", map(Chunk, chunked(words)))


def _lists(value: Any, name: str, asked: Collection[str], depth: int) -> Iterator[tuple[str, Found]]:
    """Each list, after the keys that lead to it. A key that is `asked` for is surely a group's."""
    limits.NESTING.check(depth)
    inner = partial(_lists, asked=asked, depth=depth + 1)
    if not isinstance(value, list | dict):
        yield name, as_cell(value).replace(",", " ").split()
    elif isinstance(value, dict):
        is_asked = any(key in value for key in asked)
        if columns := _as_columns(value):
            yield name, _table("columns", list(value), columns)
        elif groups := value if is_asked else _groups(value):
            if len(groups) > _MOST_GROUPS and not is_asked:  # too many to choose among
                apart = {
                    key: item for key, item in groups.items() if len(key) > 4 and headers.is_unwanted(key)
                }
                groups = {"lists": [item for key, item in groups.items() if key not in apart], **apart}
            for key, item in groups.items():
                yield from inner(item, f"{name}.{key}" if name else key)
        elif nearly_all(value, str.isdecimal):
            yield from inner(list(value.values()), name)
        elif isinstance(value.get("word"), str) and len(value) < 10 and headers.frequency_columns([*value]):
            yield from inner([value], name)
        else:
            yield name, _keyed(value)
    elif most(value, lambda item: isinstance(item, dict)):
        records = [item if isinstance(item, dict) else {"word": item} for item in value]
        if all(len(record) == 1 for record in records) and len({*chain(*records)}) > len(records) / 2 >= 1:
            yield from inner(dict(chain.from_iterable(map(dict.items, records))), name)
        elif groups := _groups_in(records):
            yield from inner(groups, name)
        else:
            yield name, _table("records", *_as_rows(records))
    elif any(isinstance(item, list) for item in value):
        rows = [item if isinstance(item, list) else [item] for item in value]
        if _are_rows(rows):
            yield name, _table("rows", None, [list(map(_cell, row)) for row in rows])
        else:
            yield from inner(list(chain.from_iterable(rows)), name)
    else:
        yield name, [text for item in value if not isinstance(item, bool) and (text := as_cell(item))]


def _groups(value: dict[str, Any]) -> dict[str, Any]:
    """The values that are lists in their own right; none if the keys may be the words, as in a thesaurus."""
    first = {key: item for key, item in islice(value.items(), 1000) if _holds_a_list(key, item)}
    are_labels = len(value) <= _FEW_GROUPS or not most(value, is_wordlike)
    are_parts = nearly_all(first, lambda key: _begins(key, first[key]))
    if first and (are_labels or are_parts or len({*_words_below(first)}) >= 10 * min(len(value), 1000)):
        return {key: item for key, item in value.items() if _holds_a_list(key, item)}
    return {}


def _holds_a_list(key: str, item: object) -> bool:
    if isinstance(item, str):
        return (
            _is_content(key)
            and is_wordlike(item.replace(" ", "")[:50])
            and len(set(words := item.split())) == len(words) > 2
        )
    if not isinstance(item, list | dict) or is_named(key, _ABOUT_WORDS):
        return False
    if isinstance(item, list) or any(_holds_a_list(*field) for field in islice(item.items(), 50)):
        return any(_words_below([item]))
    are_words = len(item) > 10 and most(
        list(item)[:50], lambda k: is_wordlike(k) and not headers.is_known_name(k)
    )
    return are_words or (bool(item) and is_named(key, f"{_CONTENT}|{_WRAPPER}"))


def _words_below(value: object, depth: int = 1) -> Iterator[str]:
    """The words in a value, less what only describes a word."""
    limits.NESTING.check(depth)
    if isinstance(value, dict):
        for key, item in value.items():
            if not (headers.is_other_name(key) if isinstance(item, str) else is_named(key, _ABOUT_WORDS)):
                yield from _words_below(item, depth + 1)
            if isinstance(item, int | float) and is_wordlike(key) and not headers.is_known_name(key):
                yield key
    elif isinstance(value, list):
        yield from chain.from_iterable(_words_below(item, depth + 1) for item in value)
    elif isinstance(value, str) and headword(value.strip()):
        yield value


def _groups_in(records: list[dict[str, Any]]) -> dict[str, Any]:
    """The lists of records such as {"topic": "pets", "words": [...]}, joined under their keys."""
    fields = [field for record in records[:50] for field in record.items()]
    keys = dict.fromkeys(key for key, item in fields if _holds_a_list(key, item))
    texts = list({key for key, item in fields if isinstance(item, str) and key not in keys})
    are_labels = all(headers.is_other_name(key) or is_named(key, _LABEL) for key in texts)
    if headers.best_named(texts, range(len(texts))) or not (
        are_labels or headers.named([*keys], [_CONTENT, _WRAPPER])
    ):
        return {}
    return {key: [record[key] for record in records if key in record] for key in keys}


def _are_rows(rows: list[list[Any]]) -> bool:
    """Whether inner arrays are a table's rows, rather than groups of words."""
    are_mixed = any(not isinstance(item, str) for row in rows for item in row)
    is_glossary = len(rows[0]) < 3 or not most(rows, lambda row: all(map(is_wordlike, map(as_cell, row))))
    are_even = len(set(map(len, rows))) == 1 and (
        is_glossary or headers.are_all_names([*map(as_cell, rows[0])])
    )
    return (are_mixed or are_even) and most(rows, lambda row: any(isinstance(item, str) for item in row))


def _as_columns(value: dict[str, Any]) -> list[Row]:
    """The rows of an object such as {"word": [...], "count": [...]}, or as pandas writes it."""
    if not 1 < len(value) < _MOST_FIELDS or not headers.word_columns(list(value)):
        return []
    columns = [[*c.values()] if isinstance(c, dict) and "0" in c else c for c in value.values()]
    if not all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns):
        return []
    rows = [list(map(as_cell, row)) for row in zip(*columns, strict=True)]
    return rows if headers.numeric_columns(rows[:50]) or any(map(headers.is_other_name, value)) else []


def _keyed(value: dict[str, Any]) -> Table:
    """The keys are one column. The values may have words too, unless those are only other keys."""
    values = list(value.values())
    if most(values, lambda item: isinstance(item, dict)):
        header, rows = _as_rows([item if isinstance(item, dict) else {} for item in values])
        rows = [[key.strip(), *row] for key, row in zip(value, rows, strict=True)]
        return _table("records by key", ["form" if "lemma" in header else "", *header], rows)
    are_keys = nearly_all([*islice(_words_below(values), 1000)], value.__contains__)
    return _table("an object", [], [[key.strip(), _cell(None if are_keys else value[key])] for key in value])


def _as_rows(records: list[dict[str, Any]]) -> tuple[Row, list[Row]]:
    """The field names, such as "word" or "stats.count", and each record's values in that order."""
    flat = [dict(_fields(record)) if dict in map(type, record.values()) else record for record in records]
    names = islice(dict.fromkeys(chain.from_iterable(flat)), _MOST_FIELDS)
    cells = {name: as_cell if is_named(name, _ABOUT_WORDS) else _cell for name in names}
    return list(cells), [[cell(record.get(name)) for name, cell in cells.items()] for record in flat]


def _fields(record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{name}", item) for name, item in value.items())
        else:
            yield key, value


def _cell(value: object) -> str:
    return ", ".join(filter(None, map(as_cell, value))) if isinstance(value, list) else as_cell(value)


def _table(shape: str, header: Row | None, rows: list[Row]) -> Table:
    return Table("json", shape, list(filter(any, rows)).__iter__, header)
