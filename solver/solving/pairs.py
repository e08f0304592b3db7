"""Read pairs of words, one pair a line, as fast as they arrive."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from solver.messages import quoted
from solver.options.reading import FileOptions
from solver.wordlists.delimited import split_rows
from solver.wordlists.evidence import is_wordlike
from solver.wordlists.files import PathOrStream, blaming, load, opened
from solver.wordlists.headers import named, plain_name
from solver.wordlists.model import Row
from solver.wordlists.named import Field, Kind, Line, read_arriving, read_named
from solver.wordlists.numbers import is_number
from solver.words import SLASHED

_SEPARATOR = re.compile(r"[\t,;|，]|<?[-=–—]+>|[→⇒⟶➔➜↔>:]|\s[-–—/]+\s")
_SPACED = re.compile(rf"{SLASHED.pattern}|\S+")
_WRAPPING = " \xa0\"'`“”‘’«»()[]{}"
_COMMENT = re.compile(r"\s#.*|^\s*(?:[-*•]|\d+[.)])\s+")
_SEVERAL_ITEMS = re.compile(r"\s*\d+[.)]\s[^#]*\s\d+[.)]\s+[^\s\d#]")
_START = (
    r"start( ?word)?",
    r"(from|source|begin|first|origin|prime|начало|старт|откуда)( ?word)?|word ?[1a]",
)
_GOAL = (
    r"(goal|end)( ?word)?",
    r"(to|target|finish|last|second|destination|конец|цель|финиш|куда)( ?word)?|word ?[2b]",
)
_DEFAULTS = FileOptions()


@dataclass(frozen=True, slots=True)
class PairLine:
    """One line's pair as it was typed, or else what is wrong with the line."""

    line: int
    start: str
    goal: str
    error: str | None = None


class _Typed(list[str]):
    """A row that only spaces or arrows cut, and so no table's."""


def read_pairs(source: PathOrStream, options: FileOptions = _DEFAULTS) -> Iterator[PairLine]:
    """Each pair, as soon as its line arrives. Raises `BadWordList` only if the source cannot be read."""
    seen: list[Line] = []
    is_answered = False

    def is_header(lines: list[Line]) -> bool:
        seen[:] = lines
        return _is_header(lines)

    kind = _PAIRS._replace(is_header=is_header)
    with blaming(source) as name, opened(source) as stream:
        is_file = stream.seekable()
        for line in (
            read_named(name, load(stream), kind, options)
            if is_file
            else read_arriving(name, stream, kind, options)
        ):
            is_answered = True
            yield _pair(line)
    # With nothing below it, "start goal" is a pair.
    if not is_answered and len(seen) == 1 and isinstance(seen[0].row, _Typed):
        yield _pair(seen[0])


def _split(lines: list[str]) -> Iterator[Row]:
    """Rows are cut further, at arrows and the like or else at spaces. A line of JSON gives its two ends."""
    for row in split_rows(lines):
        line = _COMMENT.sub("", whole := "\t".join(row))
        cells = [text.strip().strip(_WRAPPING) for text in _SEPARATOR.split(line)]
        ends = [named(cells[::2], headings) for headings in (_START, _GOAL)] if line.startswith("{") else [[]]
        if _SEVERAL_ITEMS.match(whole):
            yield _Typed([" ".join(whole.split())])  # once cut, two pairs could pass for one
        elif all(ends) and len(cells) % 2 == 0:
            yield _Typed(cells[2 * found[0] + 1] for found in ends)
        elif sum(map(bool, columns := line.split("\t"))) > 1:
            yield [text.strip(_WRAPPING) for text in columns]
        elif sum(map(bool, cells)) > 1:
            yield _Typed(cells)
        else:
            words = [word.strip(_WRAPPING) for word in _SPACED.findall(" ".join(cells))]
            yield _Typed(words[::2] if len(words) == 3 and words[1].lower() == "to" else words)


def _pair(line: Line) -> PairLine:
    cells = line.cells or [part.strip() for text in line.row for part in _SEPARATOR.split(text)]
    filled = [text for text in cells if text]
    if (
        len(filled) > 2
        and is_number(filled[2])
        and filled[2][-1] != "."
        and not any(map(is_number, filled[:2]))
    ):
        filled = filled[:2]  # a pair, then its par and whatever else, as `ladder puzzle` prints
    if len(filled) > 2:
        filled = [text for text in filled if not is_number(text)]
    if len(filled) == 2:
        return PairLine(line.number, *filled)
    shown = quoted((" " if isinstance(line.row, _Typed) else ",").join(line.row).rstrip(","))
    return PairLine(line.number, "", "", f"{shown} is not a pair. Give two words, such as: cold warm")


def _is_pair(row: Row) -> bool:
    pair = _pair(Line(0, row))
    return is_wordlike(pair.start) and is_wordlike(pair.goal)


def _is_header(lines: list[Line]) -> bool:
    """Typed, "first last" and "start end" are puzzles. A title of two words shows itself by its capital."""
    *above, (number, row, _) = lines
    if any(map(is_number, row)):
        return False
    if not _is_pair(row):
        return True
    names = [plain_name(text) for text in row if text]
    is_usual = names in (["start", "goal"], ["from", "to"], ["goal", "start"])
    return (is_usual or not (isinstance(row, _Typed) or names == ["first", "last"])) and all(
        not _is_pair(title) or (title[0][:2].istitle() and (isinstance(title, _Typed) or number > line + 1))
        for line, title, _ in above
    )


def _shown(lines: Iterable[Line]) -> dict[str, None]:
    pairs = map(_pair, lines)
    return dict.fromkeys(
        f"{pair.start} {pair.goal}" for pair in pairs if all(map(is_wordlike, (pair.start, pair.goal)))
    )


_PAIRS = Kind(
    "Which columns have the start and the goal?",
    (Field(_START, is_wordlike), Field(_GOAL, is_wordlike)),
    _split,
    _is_pair,
    _shown,
)
