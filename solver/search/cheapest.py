"""Bidirectional Dijkstra search, a whole bucket at a time: every cheapest ladder between two words."""

import math
from collections import defaultdict

from solver.search.frontier import Cost, Exhausted, Expand, OnLevel
from solver.search.ladders import LadderGraph

# A free word is given a weight too small to matter, so that no cheapest ladder can circle.
_SCALE = 1 << 32


class _Side:
    """The search from one end. A word's distance is the weight of the words before it, not its own."""

    def __init__(self, end: str) -> None:
        self.end = end
        self.distance: dict[str, int] = {}
        self.waiting: defaultdict[int, set[str]] = defaultdict(set, {0: {end}})
        self.reach = 0

    def settle(self, expand: Expand, weight: Cost) -> set[str]:
        """Fix the distance of the nearest waiting words, and queue their neighbours."""
        words = self.waiting.pop(self.reach).difference(self.distance)
        self.distance.update(dict.fromkeys(words, self.reach))
        for word, near in zip(words, expand(words), strict=True):
            self.waiting[self.reach + weight(word)].update(near)
        self.reach = min(self.waiting, default=0)
        return words

    def moves_to(self, words: set[str], expand: Expand, weight: Cost) -> list[tuple[str, str]]:
        """Every move on a cheapest way from this end to any of the words."""
        moves: list[tuple[str, str]] = []
        seen = set(words)
        while words:
            found = [
                (before, word)
                for word, near in zip(words, expand(words), strict=True)
                for before in near
                if before in self.distance and self.distance[before] + weight(before) == self.distance[word]
            ]
            moves += found
            words = {before for before, _ in found} - seen
            seen |= words
        return moves


def cheapest(
    start: str, goal: str, expand: Expand, cost: Cost, on_level: OnLevel | None = None
) -> LadderGraph:
    """Every ladder with the lowest total cost of its words. Raises `Exhausted` where there is none."""

    def weight(word: str) -> int:
        return cost(word) * _SCALE or 1

    forward, backward = sides = _Side(start), _Side(goal)
    totals: dict[str, int] = {}
    best = math.inf
    # A ladder with no word settled by both sides weighs at least their two reaches together.
    while forward.waiting and backward.waiting and forward.reach + backward.reach <= best:
        side, other = sides if len(forward.distance) <= len(backward.distance) else sides[::-1]
        reach = side.reach
        words = side.settle(expand, weight)
        for word in other.distance.keys() & words:
            totals[word] = reach + weight(word) + other.distance[word]
            best = min(best, totals[word])
        if on_level and words:
            on_level(side.end, reach // _SCALE, words)
    if not totals:
        spent = backward if forward.waiting else forward
        raise Exhausted(spent.end, spent.distance.keys())

    middle = {word for word, total in totals.items() if total == best}
    following: defaultdict[str, set[str]] = defaultdict(set, {goal: set()})
    for word, after in forward.moves_to(middle, expand, weight):
        following[word].add(after)
    for after, word in backward.moves_to(middle, expand, weight):
        following[word].add(after)

    def way_left(word: str) -> float:
        if word in backward.distance:
            return backward.distance[word]
        return best - forward.distance[word] - weight(word)

    return {word: following[word] for word in sorted(following, key=way_left)}
