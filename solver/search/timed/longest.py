"""The longest ladder that can be found in the time, and a bound on how long any can be.

The problem is NP-hard, but it splits: each block that a ladder crosses is a problem of its own.
`rotations.py` finds long crossings, `blocks.py` limits them, and `exhaustive.py` closes the gap in small ones.
"""

from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import NamedTuple

from solver.search.frontier import Expand
from solver.search.timed.blocks import Adjacency, Block, chain, layers, most_steps
from solver.search.timed.exhaustive import exhaust
from solver.search.timed.rotations import ClosedLadder
from solver.words import Words

_PROVABLE_FORKS = 150
"""With more words than this that offer a choice, an exhaustive search would only take time from the rotations."""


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

    def __init__(self, known: Words, graph: Adjacency, random: Random) -> None:
        position = {word: index for index, word in enumerate(known)}
        self.blocks = chain(known[0], known[-1], graph)
        self._searches = [
            _BlockSearch(block, known[position[block.entry] : position[block.exit] + 1], random)
            for block in self.blocks
        ]
        self._start = known[0]
        self._turns = self._take_turns()

    @property
    def steps(self) -> int:
        return sum(search.steps for search in self._searches)

    @property
    def bound(self) -> int:
        return sum(search.bound for search in self._searches)

    @property
    def proved(self) -> bool:
        return self.steps == self.bound

    def ladder(self) -> Words:
        return (self._start, *(word for search in self._searches for word in search.ladder()[1:]))

    def advance(self) -> None:
        if search := next(self._turns, None):
            search.advance()

    def _take_turns(self) -> Iterator["_BlockSearch"]:
        while unproved := [search for search in self._searches if search.steps < search.bound]:
            yield from unproved


class _BlockSearch:
    """The search in one block."""

    def __init__(self, block: Block, known: Words, random: Random) -> None:
        self.bound = most_steps(block)
        self._graph, self._random = block.graph, random
        self._best = ClosedLadder(known, block.graph, random)
        self._provable = sum(len(near) > 2 for near in block.graph.values()) <= _PROVABLE_FORKS
        self._proof = exhaust(
            block.entry, block.exit, block.graph, lambda: range(self.steps + 1, len(block.graph))
        )

    @property
    def steps(self) -> int:
        return self._best.steps

    def ladder(self) -> Words:
        return self._best.ladder()

    def advance(self) -> None:
        self._best.stretch()
        if not self._provable:
            return
        try:
            if longer := next(self._proof):
                self._best = ClosedLadder(longer, self._graph, self._random)
        except StopIteration:
            self.bound = self.steps
