"""A ladder of exactly so many steps, for worksheets.

Most are easy, and are found among the words near a shortest ladder. Only when that fails, however wide
the neighbourhood, does the slow search begin that can also prove there is none.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from sys import maxsize
from time import monotonic

from solver.errors import GaveUp
from solver.search.beam import pleasant
from solver.search.blocks import Graph, among, layers, within
from solver.search.bounds import two_sides
from solver.search.detours import lengthened, shortened
from solver.search.exhaustive import exhaust
from solver.search.frontier import Cost, Expand, Words
from solver.words import counted

_FIRST_NEIGHBOURHOOD = 400
_LONGEST_BEAM = 250
_LUCK = 0.35
"""How far a seed can move a word's toll, which is otherwise 0 to 1."""


def exactly(
    known: Words, steps: int, expand: Expand, rarity: Cost, random: Random | None, seconds: float
) -> Words | None:
    """A ladder of that many steps between the ends of `known`, which is a shortest ladder.

    None means that there is proved to be none. Raises `GaveUp` if the time runs out first.
    """
    par = len(known) - 1
    if steps == par and not (par and random):
        return known
    if steps < par or par == 0:
        return None
    deadline = monotonic() + seconds

    def check_time() -> None:
        if monotonic() > deadline:
            raise GaveUp(
                f"No ladder of exactly {counted(steps, 'step')} from {known[0]} to {known[-1]} was found "
                "in the time, though one may exist. Allow longer with --seconds, or try other --steps."
            )

    for graph in _neighbourhoods(known, steps, expand, check_time):
        if ladder := _easy(known, steps, graph, _tolls(graph, rarity, random), check_time):
            return ladder
    return _hard(known, steps, graph, random or Random(0), check_time)


def _neighbourhoods(
    known: Words, steps: int, expand: Expand, check_time: Callable[[], None]
) -> Iterator[Graph]:
    """Ever more of the words around a ladder. The last holds every ladder of so many steps."""
    read: Graph = {}
    enough = max(_FIRST_NEIGHBOURHOOD, 3 * steps)
    given = 0
    # No word of a ladder is more than half its steps from an end.
    for layer in islice(layers(known, expand), min(steps // 2 + 1, maxsize)):
        check_time()
        read |= layer
        if len(read) >= max(enough, 2 * given):
            given = len(read)
            yield among(read.keys(), read)
    if len(read) > given:
        yield among(read.keys(), read)


def _tolls(graph: Graph, rarity: Cost, random: Random | None) -> dict[str, float]:
    """For each word, the share of the others that are more familiar, plus some luck if there is a seed."""
    rarities = sorted(map(rarity, graph))
    return {
        word: bisect_left(rarities, rarity(word)) / len(graph) + (_LUCK * random.random() if random else 0)
        for word in graph
    }


def _easy(
    known: Words, steps: int, graph: Graph, toll: dict[str, float], check_time: Callable[[], None]
) -> Words | None:
    """A ladder by beam search, or else by adding detours. None proves nothing."""
    if steps >= len(graph):
        return None
    if steps <= _LONGEST_BEAM and (found := pleasant(known[0], known[-1], steps, graph, toll)):
        return found
    familiar_first = {word: tuple(sorted(near, key=toll.__getitem__)) for word, near in graph.items()}
    ladder = known
    while len(ladder) <= steps:
        check_time()
        before, ladder = len(ladder), lengthened(ladder, steps, familiar_first)
        gained, missing = len(ladder) - before, steps + 1 - len(ladder)
        # Each pass finds fewer detours than the last, so a poor one will not be made up for.
        if gained < min(missing, before) / 4:
            return None
    return ladder


def _hard(
    known: Words, steps: int, graph: Graph, random: Random, check_time: Callable[[], None]
) -> Words | None:
    """Two searches take turns: one tries every ladder, and one overshoots and then cuts corners."""
    from solver.search.longest import Lengthening  # It brings in NumPy, which easy ladders need not wait for.

    start, goal = known[0], known[-1]
    graph = within(steps, start, goal, graph)
    long = Lengthening(known, graph, random)
    wrong_parity = (steps - long.steps) % 2 and all(map(two_sides, long.blocks))
    if wrong_parity or steps > long.bound:
        return None
    for found in exhaust(start, goal, graph, lambda: range(steps, steps + 1)):
        if found:
            return found
        check_time()
        long.advance()
        if steps > long.bound:
            return None
        if long.steps >= steps and len(ladder := shortened(long.ladder(), steps, graph)) == steps + 1:
            return ladder
    return None
