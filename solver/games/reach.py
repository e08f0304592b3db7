"""How far apart a set of words can be, found with few searches by bounding each word's reach."""

from collections.abc import Callable, Mapping, Set
from itertools import count
from math import inf
from typing import NamedTuple

from solver.search.frontier import Expand, levels


class Reach(NamedTuple):
    at_most: Mapping[str, float]
    """For each end, a number of steps that no other end lies beyond."""
    steps: int
    farthest: tuple[str, str]
    """Two ends that are `steps` apart, which is as far as any are."""


def reach(ends: Set[str], expand: Expand, searched: Callable[[int], None]) -> Reach:
    """Takes and Kosters' bounds: if all lie within r of one word, they lie within r + d of a word d away.

    `searched` is told the size of each search, and may raise to stop the work.
    """
    at_least, at_most = dict.fromkeys(ends, 0), dict.fromkeys(ends, inf)
    steps, farthest = 0, ("", "")
    for source in sorted(ends):
        if at_most[source] < inf:
            continue
        for turn in count():
            rings = list(levels(source, expand))
            searched(sum(map(len, rings)))
            rings = [ring & ends for ring in rings]
            radius = max(distance for distance, ring in enumerate(rings) if ring)
            if radius > steps:
                steps, farthest = radius, (source, min(rings[radius]))
            doubtful = []
            for distance, ring in enumerate(rings):
                for word in ring:
                    if at_most[word] > steps:
                        at_most[word] = min(at_most[word], radius + distance)
                        at_least[word] = max(at_least[word], radius - distance, distance)
                        if at_most[word] > steps:
                            doubtful.append(word)
            if not doubtful:
                break
            # A word at the rim may set a record, and one at the centre lowers many bounds.
            source = min(doubtful, key=lambda word: (at_least[word] if turn % 2 else -at_most[word], word))
    return Reach(at_most, steps, farthest)
