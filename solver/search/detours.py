"""Changing a ladder's length by local edits: quick, and enough wherever words are plentiful."""

from collections.abc import Container, Iterator
from itertools import pairwise

from solver.search.blocks import Graph
from solver.search.frontier import Words


def lengthened(ladder: Words, steps: int, graph: Graph) -> Words:
    """The ladder with a detour in each of its moves that has one, stopping at so many steps.

    Neighbours are tried in the graph's order, so put the preferred ones first.
    """
    used = set(ladder)
    longer = [ladder[0]]
    for word, after in pairwise(ladder):
        detour = next(_detours(word, after, steps + 1 - len(used), graph, used), ())
        used.update(detour)
        longer += (*detour, after)
    return tuple(longer)


def shortened(ladder: Words, steps: int, graph: Graph) -> Words:
    """The ladder with its corners cut, down to so many steps if it has the corners."""
    position = {word: index for index, word in enumerate(ladder)}
    spare = len(ladder) - 1 - steps
    shorter = [ladder[0]]
    while (word := shorter[-1]) != ladder[-1]:
        following = position[word] + 1
        skips = (position[near] - following for near in graph[word] if near in position)
        skip = max(skip for skip in skips if skip <= spare)
        shorter.append(ladder[following + skip])
        spare -= skip
    return tuple(shorter)


def _detours(word: str, after: str, room: int, graph: Graph, used: Container[str]) -> Iterator[Words]:
    """Ways from a word to the next through unused words. One word alone only dawdles, so two come first."""
    if room < 1:
        return
    leaving = [near for near in graph[word] if near not in used]
    arriving = {near for near in graph[after] if near not in used}
    if room >= 2 and arriving:
        firsts = sorted(leaving, key=arriving.__contains__)
        yield from ((first, second) for first in firsts for second in graph[first] if second in arriving)
    yield from ((first,) for first in leaving if first in arriving)
