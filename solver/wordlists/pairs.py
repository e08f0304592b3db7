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
from solver.wordlists.headers import plain_name
from solver.wordlists.lines import is_remark
from solver.wordlists.numbers import is_number
from solver.wordlists.sources import blaming, name_of, opened, read_bounded
from solver.wordlists.workbooks import sheet_rows
from solver.words import quoted

_SEPARATOR = re.compile(r"[\t,;|，]|<?[-=–—]+>|[→⇒⟶➔➜↔>:]|\s[-–—/]+\s")
_WRAPPING = " \xa0\"'`“”‘’«»()[]"
_COMMENT = re.compile(r"\s+#.*|^\s*(?:[-*•]|\d+[.)])\s+")
_START = re.compile(r"(start|from|source|begin|first|origin)( ?word)?|word ?[1a]")
_GOAL = re.compile(r"(goal|to|target|end|finish|last|second|destination)( ?word)?|word ?[2b]")
_SPACED_HEADERS = (["start", "goal"], ["from", "to"], ["word1", "word2"])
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
        columns: tuple[int, int] | None = None
        first = True
        for number, line in enumerate(
            _whole_lines(stream) if stream.seekable() else _arriving_lines(stream), 1
        ):
            cells = _cells(line)
            if not any(cells) or is_remark(line.strip()) or line.lower().startswith("sep="):
                continue
            if not (first and (columns := _header(line, cells))):
                yield _pair(number, line, cells, columns)
            first = False


def _cells(line: str) -> list[str]:
    line = _COMMENT.sub("", line)
    cells = [cell.strip().strip(_WRAPPING) for cell in _SEPARATOR.split(line)]
    if sum(map(bool, cells)) > 1:
        return cells
    words = [word.strip(_WRAPPING) for word in " ".join(cells).split()]
    return words[::2] if len(words) == 3 and words[1].lower() == "to" else words


def _header(line: str, cells: list[str]) -> tuple[int, int] | None:
    """The columns of the two ends. Between mere spaces, "first last" and "start end" are puzzles."""
    names = [plain_name(cell) for cell in cells]
    starts = [column for column, name in enumerate(names) if _START.fullmatch(name)]
    goals = [column for column, name in enumerate(names) if _GOAL.fullmatch(name)]
    if not starts or not goals:
        return None
    ends = [names[starts[0]], names[goals[0]]]
    if len(cells) > 2 or ends in _SPACED_HEADERS or not "".join(ends).isalpha():
        return starts[0], goals[0]
    in_order = starts < goals and ends != ["first", "last"]
    return (0, 1) if in_order and re.search(r"[\t,;|]", line) else None


def _pair(number: int, line: str, cells: list[str], columns: tuple[int, int] | None) -> PairLine:
    filled = [cell for cell in cells if cell]
    if len(filled) > 2 and columns and max(columns) < len(cells) and (columns != (0, 1) or len(cells) > 2):
        filled = [cells[column] for column in columns if cells[column]]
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
