"""The longest ladder that can be found in the time."""

from random import Random
from typing import NamedTuple

from solver.search.frontier import Expand, Words, levels


class Longest(NamedTuple):
    """The best ladder found, a number of steps that none can pass, and whether this one reaches it."""

    words: Words
    bound: int
    proved: bool


def longest(known: Words, expand: Expand, random: Random, seconds: float) -> Longest:
    bound = sum(map(len, levels(known[0], expand))) - 1
    return Longest(known, bound, bound == len(known) - 1)
