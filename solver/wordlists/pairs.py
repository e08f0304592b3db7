"""Read pairs of words, one pair a line, as fast as they arrive."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO

from solver.wordlists import limits
from solver.wordlists.codepages import guess_code_page
from solver.wordlists.containers import Payload, unpack
from solver.wordlists.decoding import decode, unicode_encoding
from solver.wordlists.evidence import is_wordlike
from solver.wordlists.headers import plain_name
from solver.wordlists.lines import is_remark
from solver.wordlists.numbers import is_number
from solver.wordlists.sources import blaming, name_of, opened, read_bounded
from solver.words import quoted

_SEPARATOR = re.compile(r"[\t,;|，]|<?[-=–—]+>|[→⇒⟶➔➜↔>:]|\s[-–—/]+\s")
_WRAPPING = " \xa0\"'`“”‘’«»()[]{}"
_COMMENT = re.compile(r"\s#.*|^\s*(?:[-*•]|\d+[.)])\s+")
_START = re.compile(r"(start|from|source|begin|first|origin|prime|начало|старт|откуда)( ?word)?|word ?[1a]")
_GOAL = re.compile(
    r"(goal|to|target|end|finish|last|second|destination|конец|цель|финиш|куда)( ?word)?|word ?[2b]"
)
_PLAIN_HEADERS = (["start", "goal"], ["from", "to"])
_TITLE_LINES = 4
_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True, slots=True)
class PairLine:
    """One line's pair as it was typed, or else what is wrong with the line."""

    line: int
    start: str
    goal: str
    error: str | None = None


def read_pairs(source: str | os.PathLike[str] | BinaryIO) -> Iterator[PairLine]:
    """Each pair, as soon as its line arrives. Raises `BadWordList` only if the source cannot be read."""
    with blaming(name_of(source)), opened(source) as stream:
        lines = _whole_lines(stream) if stream.seekable() else _arriving_lines(stream)
        yield from _pairs((number, line) for number, line in enumerate(lines, 1) if _has_content(line))


def _pairs(lines: Iterator[tuple[int, str]]) -> Iterator[PairLine]:
    first = next(lines, None)
    if first is None:
        return
    columns = _header(first[1])
    if columns is None:
        yield _pair(*first, None)
    alone, titled = True, columns is None and not _is_delimited_pair(first[1])
    for place, (number, line) in enumerate(lines, 1):
        alone = False
        if titled and place <= _TITLE_LINES and _is_delimited_pair(line):
            titled = False
            if columns := _header(line):
                continue
        yield _pair(number, line, columns)
    # With nothing below it, "start goal" was a question after all.
    if columns and alone and not _SEPARATOR.search(first[1]):
        yield _pair(*first, None)


def _is_delimited_pair(line: str) -> bool:
    """Whether it is a row of the table, or its header, rather than a title above them."""
    return sum(is_wordlike(cell.strip(_WRAPPING)) for cell in re.split(r"[\t,;|]", line.strip())) > 1


def _has_content(line: str) -> bool:
    return any(_cells(line)) and not is_remark(line.strip()) and not line.lower().startswith("sep=")


def _cells(line: str) -> list[str]:
    line = _COMMENT.sub("", line)
    cells = [cell.strip().strip(_WRAPPING) for cell in _SEPARATOR.split(line)]
    if line.lstrip().startswith("{") and (keys := _ends(cells[::2])) and len(cells) % 2 == 0:
        return [cells[2 * key + 1] for key in keys]
    if sum(map(bool, cells)) > 1:
        return cells
    words = [word.strip(_WRAPPING) for word in " ".join(cells).split()]
    return words[::2] if len(words) == 3 and words[1].lower() == "to" else words


def _ends(names: list[str]) -> tuple[int, int] | None:
    """Which of the names are those of the start and the goal."""
    starts = [index for index, name in enumerate(names) if _START.fullmatch(plain_name(name))]
    goals = [index for index, name in enumerate(names) if _GOAL.fullmatch(plain_name(name))]
    return (starts[0], goals[0]) if starts and goals else None


def _header(line: str) -> tuple[int, int] | None:
    """The columns of the two ends. Between mere spaces, "first last" and "start end" are puzzles."""
    cells = _cells(line)
    if not (columns := _ends(cells)) or line.lstrip().startswith("{"):
        return None
    names = [plain_name(cells[column]) for column in columns]
    if len(cells) > 2 or names in _PLAIN_HEADERS or not "".join(names).isalpha():
        return columns
    return columns if names != ["first", "last"] and re.search(r"[\t,;|]", line) else None


def _pair(number: int, line: str, columns: tuple[int, int] | None) -> PairLine:
    cells = _cells(line)
    if columns and max(columns) < len(cells) and (len(cells) == 2 or _SEPARATOR.search(line)):
        cells = [cells[column] for column in columns]
    filled = [cell for cell in cells if cell]
    if len(filled) > 2 and is_number(filled[2]) and not any(map(is_number, filled[:2])):
        filled = filled[:2]  # a pair, then its par and whatever else, as `ladder puzzle` prints
    if len(filled) > 2:
        filled = [cell for cell in filled if not is_number(cell)]
    if len(filled) == 2:
        return PairLine(number, *filled)
    return PairLine(
        number, "", "", f"{quoted(line.strip())} is not a pair. Give two words, such as: cold warm"
    )


def _whole_lines(stream: BinaryIO) -> list[str]:
    """The lines of a file, which can be unpacked and judged as a whole."""
    payload = unpack(Payload("", read_bounded(stream)), None)
    if payload.is_workbook:
        from solver.wordlists.workbooks import sheet_rows

        return ["\t".join(row) for row in sheet_rows(payload)]
    return decode(payload.data).text.split("\n")


def _arriving_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of a pipe, never waiting for more than the line in hand."""
    read = getattr(stream, "read1", stream.read)
    head = b""
    while len(head) < 4 and b"\n" not in head and (block := read(1 << 16)):
        head += block
    decoder = io.IncrementalNewlineDecoder(_decoder(head), translate=True)
    pending = ""
    for block in chain([head], iter(lambda: read(1 << 16), b"")):
        *lines, pending = (pending + decoder.decode(block)).split("\n")
        limits.check_line_length(len(pending))
        yield from _in_code_page(lines)
    yield from _in_code_page((pending + decoder.decode(b"", final=True)).split("\n"))


def _decoder(head: bytes) -> codecs.IncrementalDecoder:
    encoding = unicode_encoding(head) or "utf-8"
    return codecs.getincrementaldecoder(encoding)("surrogateescape" if encoding == "utf-8" else "replace")


def _in_code_page(lines: list[str]) -> Iterator[str]:
    """The lines, with those that are not UTF-8 decoded in the code page that they show together."""
    legacy = {line: line.encode(errors="surrogateescape") for line in lines if _UNDECODED.search(line)}
    guess = guess_code_page(b"\n".join(legacy.values())) if legacy else None
    for line in lines:
        text = (
            legacy[line].decode(guess.encoding if guess else "utf-8", "replace") if line in legacy else line
        )
        yield text.replace("\ufeff", "").replace("\x1a", "")
