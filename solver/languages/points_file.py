"""A user's own values for tiles: a table, or a file that says what each is worth."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from solver.errors import BadInput
from solver.languages.tiles import Points, TileValues
from solver.options.reading import FileOptions
from solver.options.shared import FilePath
from solver.wordlists import numbers
from solver.wordlists.delimited import split_rows
from solver.wordlists.files import PathOrStream, blaming, load
from solver.wordlists.headers import named
from solver.wordlists.limits import Limit
from solver.wordlists.model import Row, Unreadable
from solver.wordlists.named import Field, Kind, Line, read_named
from solver.words import Spelling, is_letter, is_word

MAX_POINTS = 1_000_000

_SIZE = Limit(1_000_000, "holds more than {} bytes, and so is no file of points.")
_TOKEN = re.compile(r"(?<![^\s,;:=])-\d[\d.]*|\d+(?:\.\d+)?|[^\s\d,;:=|\"'()\[\]–—→>-]+")
_STATEMENT = r"(l+n)+|(nl+)+"
_POINTS = r"(\w+ )?(points?|pts?|values?|scores?|costs?|punkte|wert|puntos|valor|valeur|очки)"
_COUNT = "count|quantity|frequency|anzahl|cantidad"
_LETTERS = r"letters?|tiles?|char(acter)?s?|buchstaben?|lettres?|letras?|букв[аы]"
_NO_LETTERS = r"(?i)[?_*]|blanks?|blanko|jokers?|comod[ií]n(es)?|total"
_EXAMPLE = "Give a letter and a whole number of 0 or more on each line, such as: q 10"
_DEFAULTS = FileOptions()


def tile_values(
    points: Points | FilePath, spelling: Spelling, options: FileOptions = _DEFAULTS
) -> TileValues:
    """With the tiles in the dictionary's spelling."""
    if isinstance(points, TileValues):
        return points
    if isinstance(points, str | os.PathLike):
        return read_points(points, spelling, options)
    for letters, value in points.items():
        spelling.word(letters)
        if not isinstance(value, int) or value < 0:
            raise BadInput(
                f"{letters!r} cannot be worth {value!r}.", "Give each letter a whole number from 0."
            )
    return TileValues.of(points.items(), spelling)


def read_points(source: PathOrStream, spelling: Spelling, options: FileOptions = _DEFAULTS) -> TileValues:
    """Each tile's points, with its letters spelled as the dictionary spells them. Raises `BadWordList`."""

    def assignments(lines: Iterable[Line]) -> Iterator[tuple[str, int]]:
        for line in dropwhile(lambda line: _is_title(line, spelling), lines):
            if not re.fullmatch(_NO_LETTERS, line.row[0]):
                yield from _assignments(line, spelling)

    kind = Kind(
        "Which columns have the tiles and their points?",
        (Field([_LETTERS], lambda text: any(map(is_letter, text))), Field([_POINTS], numbers.is_number)),
        _split,
        lambda row: re.fullmatch(_STATEMENT, _kinds(_tokens(_statement(Line(0, row))))),
        lambda lines: {spelling.normal(tile): points for tile, points in assignments(lines)},
        _is_header,
    )
    with blaming(source) as name:
        file = load(source)
        _SIZE.check(len(file.data))
        if not (written := list(assignments(read_named(name, file, kind, options)))):
            raise Unreadable("gives no letter any points.", _EXAMPLE)
        try:
            return TileValues.of(written, spelling)
        except BadInput as clash:
            raise Unreadable(f"contradicts itself: {clash.cause}", *clash.hints) from None


def _split(lines: list[str]) -> Iterator[Row]:
    for row in split_rows(re.sub(r"\s#.*", "", line) for line in lines):
        cells = row if sum(map(bool, row)) > 1 else "".join(row).split()
        yield cells if _TOKEN.search(" ".join(cells)) else []


def _is_header(lines: list[Line]) -> bool:
    """Two headings are passed over as a title, since a row below them may have many letters."""
    return sum(map(bool, lines[-1].row)) > 2 and not any(map(str.isdigit, lines[-1].row))


def _statement(line: Line) -> str:
    return " ".join(map(_plain, line.cells or line.row))


def _is_title(title: Line, spelling: Spelling) -> bool:
    """Whether it is words and not tiles: a header, or a phrase that is no statement of points."""
    line = _statement(title)
    if named(title.row, [_COUNT]) and not named(title.row, [_POINTS]):
        raise Unreadable(f"counts its tiles, but gives no points, at {title.place}.", _EXAMPLE)
    words = re.findall(r"[^\W\d]+", line)
    if not any(map(str.isdigit, line)):
        return bool(words) and spelling.length(words[0]) > 1
    return sum(len(word) > 2 for word in words) > 2 and not re.fullmatch(_STATEMENT, _kinds(_tokens(line)))


def _tokens(line: str) -> list[str]:
    """Its letters and numbers, less how many there are of a tile, as in "A ×9"."""
    return [token for token in _TOKEN.findall(re.sub(r"×\s*\d+", "", line)) if not named([token], [_POINTS])]


def _kinds(tokens: list[str]) -> str:
    """An l for letters and an n for a number."""
    return "".join("n" if token[-1].isdigit() or token[0] == "-" else "l" for token in tokens)


def _plain(cell: str) -> str:
    """A spreadsheet may have saved 3 as 3,0 or 3E+00."""
    number = numbers.parse(cell) if re.fullmatch(r"\d+[.,]0{1,2}|[\d.,]+[eE]\+?\d+", cell) else None
    return cell if number is None else f"{number:f}"


def _assignments(line: Line, spelling: Spelling) -> Iterator[tuple[str, int]]:
    """The letters of a line such as "a 1", "1 point: a, e", "aeiou=1" or "a=1 b=3", with their points."""
    tokens = _tokens(_statement(line))
    if not re.fullmatch(_STATEMENT, kinds := _kinds(tokens)):
        raise Unreadable(f"gives no letter a whole number at {line.place}.", _EXAMPLE)
    for group in re.finditer("l+n" if kinds[0] == "l" else "nl+", kinds):
        runs = tokens[group.start() : group.end()]
        number = runs.pop(group[0].index("n"))
        runs = [run for run in runs if not re.fullmatch(_NO_LETTERS, run)]
        are_letters = all(is_word(run) or is_word(spelling.normal(run)) for run in runs)
        if not re.fullmatch(r"\d{1,7}(\.0*)?", number) or not are_letters:
            raise Unreadable(f"gives no letter a whole number at {line.place}.", _EXAMPLE)
        if float(number) > MAX_POINTS:
            raise Unreadable(f"gives too many points at {line.place}.", f"Give at most {MAX_POINTS:,}.")
        yield from ((run, int(float(number))) for run in runs)
