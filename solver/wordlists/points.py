"""Read what each letter is worth."""

import os
import re
from collections.abc import Iterator
from typing import BinaryIO

from solver.wordlists import literals
from solver.wordlists.containers import Payload, unpack
from solver.wordlists.decoding import decode
from solver.wordlists.headers import plain_name
from solver.wordlists.lines import is_remark
from solver.wordlists.model import Unreadable
from solver.wordlists.sources import blaming, name_of, opened, read_bounded
from solver.wordlists.tables import as_cell
from solver.wordlists.workbooks import sheet_rows
from solver.words import Spelling, is_word, quoted

MAX_POINTS = 1_000_000

_TOKEN = re.compile(r"(?<![^\s,;:=])-\d[\d.]*|\d+(?:\.\d+)?|[^\s\d,;:=|\"'()\[\]–—→>-]+")
_POINTS_NAME = re.compile(r"(\w+ )?(points?|pts?|values?|scores?|costs?|punkte|puntos|очки)")
_LETTER_NAME = re.compile(r"letters?|tiles?|char(acter)?s?|buchstaben?|lettres?|letras?|букв[аы]")
_CELL_SEPARATOR = re.compile(r"[\t,;|]")
_BLANKS = ("?", "_", "*", "blank", "blanks")
_EXAMPLE = "Give a letter and a whole number of 0 or more on each line, such as: q 10"


def read_points(source: str | os.PathLike[str] | BinaryIO, spelling: Spelling) -> dict[str, int]:
    """Each letter's points, with letters spelled as the dictionary spells them. Raises `BadWordList`."""
    with blaming(name_of(source)):
        with opened(source) as stream:
            payload = unpack(Payload("", read_bounded(stream)), None)
        points = _points(_lines(payload), spelling)
        if not points:
            raise Unreadable(f"gives no letter any points. {_EXAMPLE}")
        return points


def _lines(payload: Payload) -> list[tuple[str, str]]:
    """Each statement of points, after the place that a message would name."""
    if payload.is_workbook:
        return [(f"row {number}", "\t".join(row)) for number, row in enumerate(sheet_rows(payload), 1)]
    text = decode(payload.data).text
    if literals.looks_like_data(text):
        return [("its JSON", line) for line in _json_lines(literals.parse(text))]
    return [(f"line {number}", line) for number, line in enumerate(text.split("\n"), 1)]


def _json_lines(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _json_entry(key.strip() or "?", item)
    elif isinstance(value, list):
        if value and isinstance(value[0], dict):
            names = list(value[0])
            value = [names, *([item.get(name) for name in names] for item in value if isinstance(item, dict))]
        yield from ("\t".join(map(as_cell, row if isinstance(row, list) else [row])) for row in value)


def _json_entry(key: str, item: object) -> Iterator[str]:
    if not isinstance(item, dict):
        yield " ".join([key, *map(as_cell, item if isinstance(item, list) else [item])])
    elif named := [name for name in item if _POINTS_NAME.fullmatch(plain_name(name))]:
        yield from _json_entry(key, item[named[0]])
    else:
        yield from _json_lines(item)


def _points(lines: list[tuple[str, str]], spelling: Spelling) -> dict[str, int]:
    written: dict[str, int] = {}
    unfolded = Spelling(spelling.language)
    for place, line in _statements(lines):
        for letter, number in _assignments(place, line, unfolded):
            if written.setdefault(letter, number) != number:
                raise Unreadable(
                    f"gives {quoted(letter)} both {written[letter]} and {number} at {place}. Keep one."
                )
    # Where ё folds to е, the points written for е itself hold.
    folded = {spelling.normal(letter): number for letter, number in written.items()}
    return {letter: written.get(letter, number) for letter, number in folded.items() if len(letter) == 1}


def _statements(lines: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The lines that give points, cut down to the two columns that a header names."""
    columns: list[int] = []
    started = False
    for place, line in lines:
        line = re.sub(r"\s#.*", "", line).strip(" ")
        if not _TOKEN.search(line) or is_remark(line.strip()):
            continue
        cells = _CELL_SEPARATOR.split(line) if _CELL_SEPARATOR.search(line) else line.split()
        started = started or any(map(str.isdigit, line)) or len(cells[0].strip()) == 1
        if not started:
            columns = _named_columns(cells)
        elif columns and max(columns) < len(cells):
            yield place, " ".join(cells[column] for column in columns)
        else:
            yield place, line


def _named_columns(header: list[str]) -> list[int]:
    """The columns of the letter and its points, where a header has others beside them."""
    names = [plain_name(name) for name in header]
    letters = [column for column, name in enumerate(names) if _LETTER_NAME.fullmatch(name)]
    points = [column for column, name in enumerate(names) if _POINTS_NAME.fullmatch(name)]
    return [letters[0], points[0]] if letters and points and len(names) > 2 else []


def _assignments(place: str, line: str, spelling: Spelling) -> Iterator[tuple[str, int]]:
    """The letters of a line such as "a 1", "1 point: a, e", "aeiou=1" or "a=1 b=3", with their points."""
    tokens = [token for token in _TOKEN.findall(line) if not _POINTS_NAME.fullmatch(token.lower())]
    kinds = "".join("n" if token[-1].isdigit() or token[0] == "-" else "l" for token in tokens)
    if not re.fullmatch(r"(l+n)+|(nl+)+", kinds):
        raise Unreadable(f"has {quoted(line)} at {place}. {_EXAMPLE}")
    for group in re.finditer("l+n" if kinds[0] == "l" else "nl+", kinds):
        letters = tokens[group.start() : group.end()]
        number = letters.pop(group[0].index("n"))
        letters = [spelling.normal(text) for text in letters if text.lower() not in _BLANKS]
        if not re.fullmatch(r"\d{1,7}(\.0*)?", number) or not all(map(is_word, letters)):
            raise Unreadable(f"has {quoted(line)} at {place}. {_EXAMPLE}")
        if float(number) > MAX_POINTS:
            raise Unreadable(f"has {quoted(line)} at {place}. Give at most {MAX_POINTS:,} points.")
        yield from ((letter, int(float(number))) for letter in "".join(letters))
