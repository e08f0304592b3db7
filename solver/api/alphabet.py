"""The letters that a dictionary is written in."""

from typing import NamedTuple

from solver.api.base import Questions
from solver.db import reads


class Letter(NamedTuple):
    letter: str
    uses: int


def alphabet(dictionary: Questions) -> tuple[Letter, ...]:
    """Every letter of the words, commonest first. A combining mark is a letter of its own."""
    return tuple(map(Letter._make, dictionary._read(reads.letter_counts).items()))
