"""Read pairs of words, one pair a line."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO


@dataclass(frozen=True, slots=True)
class PairLine:
    """One line's pair as it was typed, or what is wrong with the line."""

    line: int
    start: str
    goal: str
    error: str | None = None


def read_pairs(source: str | os.PathLike[str] | BinaryIO) -> Iterator[PairLine]:
    """Each pair, as soon as its line arrives."""
    lines = Path(source).read_bytes().splitlines() if isinstance(source, str | os.PathLike) else source
    for number, line in enumerate(lines, 1):
        if cells := line.decode("utf-8-sig", "replace").replace(",", " ").split():
            yield (
                PairLine(number, cells[0], cells[1])
                if len(cells) == 2
                else PairLine(number, "", "", "Give two words.")
            )
