"""The longest ladder that can be found in the time, and a bound on how long any can be.

The problem is NP-hard, but it splits: each block that a ladder crosses is a problem of its own.
`worm.py` finds long crossings, `bounds.py` limits them, and `exhaustive.py` closes the gap in small blocks.
"""

from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import NamedTuple

from solver.search.blocks import Block, Graph, chain, layers
from solver.search.bounds import most_steps
from solver.search.exhaustive import exhaust
from solver.search.frontier import Expand, Words
from solver.search.worm import Ring

_PROVABLE_FORKS = 150
"""With more words than this that offer a choice, an exhaustive search would only take time from the worms."""


class Longest(NamedTuple):
    """The best ladder found, a number of steps that none can pass, and whether this one reaches it."""

    words: Words
    bound: int
    proved: bool


def longest(known: Words, expand: Expand, random: Random, seconds: float) -> Longest:
    """The longest ladder found between the ends of `known`, as soon as it is proved or the time is up.

    The bound needs the whole component, so that is read however short the time.
    """
    deadline = monotonic() + seconds
    if len(known) == 1:
        return Longest(known, 0, True)
    component = {word: near for layer in layers(known, expand) for word, near in layer.items()}
    search = Lengthening(known, component, random)
    while not search.proved and monotonic() < deadline:
        search.advance()
    return Longest(search.ladder(), search.bound, search.proved)


class Lengthening:
    """A search for the longest ladder that goes a moment at a time, giving the blocks turns."""

    def __init__(self, known: Words, graph: Graph, random: Random) -> None:
        position = {word: index for index, word in enumerate(known)}
        self.blocks = chain(known[0], known[-1], graph)
        self._crossings = [
            _Crossing(block, known[position[block.entry] : position[block.exit] + 1], random)
            for block in self.blocks
        ]
        self._start = known[0]
        self._turns = self._take_turns()

    @property
    def steps(self) -> int:
        return sum(crossing.steps for crossing in self._crossings)

    @property
    def bound(self) -> int:
        return sum(crossing.bound for crossing in self._crossings)

    @property
    def proved(self) -> bool:
        return self.steps == self.bound

    def ladder(self) -> Words:
        return (self._start, *(word for crossing in self._crossings for word in crossing.ladder()[1:]))

    def advance(self) -> None:
        if crossing := next(self._turns, None):
            crossing.advance()

    def _take_turns(self) -> Iterator["_Crossing"]:
        while unproved := [crossing for crossing in self._crossings if crossing.steps < crossing.bound]:
            yield from unproved


class _Crossing:
    """The search in one block."""

    def __init__(self, block: Block, known: Words, random: Random) -> None:
        self.bound = most_steps(block)
        self._graph, self._random = block.graph, random
        self._ring = Ring(known, block.graph, random)
        self._provable = sum(len(near) > 2 for near in block.graph.values()) <= _PROVABLE_FORKS
        self._proof = exhaust(
            block.entry, block.exit, block.graph, lambda: range(self.steps + 1, len(block.graph))
        )

    @property
    def steps(self) -> int:
        return self._ring.steps

    def ladder(self) -> Words:
        return self._ring.ladder()

    def advance(self) -> None:
        self._ring.stretch()
        if not self._provable:
            return
        try:
            if longer := next(self._proof):
                self._ring = Ring(longer, self._graph, self._random)
        except StopIteration:
            self.bound = self.steps
