"""A beam search for a ladder of a set length that a person would enjoy: familiar words, and no dawdling."""

from collections.abc import Mapping
from heapq import nsmallest

from solver.search.blocks import Graph, distances
from solver.search.frontier import Words

_WIDTH = 48

# Beside a toll of 0 for the most familiar word and 1 for the rarest.
_DAWDLING = 1.5  # The word was one move away a step ago, as when a position changes twice running.
_CIRCLING = 0.5  # It was one move away a few steps ago.
_HURRYING = 0.4  # For each step ahead of an even pace: a ladder that arrives early has to loiter.

_Beginning = tuple[float, Words]


def pleasant(start: str, goal: str, steps: int, graph: Graph, toll: Mapping[str, float]) -> Words | None:
    """A ladder of exactly so many steps and a low total toll. None proves nothing."""
    away = distances(goal, graph)
    beam: list[_Beginning] = [(0, (start,))]
    for left in reversed(range(steps)):
        pace = min(left, away[start] * left / steps + 1)
        # Only the best way to each word is kept, or the beam would fill with near copies.
        best: dict[str, _Beginning] = {}
        for spent, ladder in beam:
            used = set(ladder)
            passed = dict.fromkeys((near for word in ladder[-5:-2] for near in graph[word]), _CIRCLING)
            passed |= dict.fromkeys((near for word in ladder[-2:-1] for near in graph[word]), _DAWDLING)
            for word in graph[ladder[-1]]:
                if away[word] > left or word in used or (word == goal and left):
                    continue
                total = spent + toll[word] + passed.get(word, 0) + _HURRYING * max(pace - away[word], 0)
                if word not in best or total < best[word][0]:
                    best[word] = total, (*ladder, word)
        beam = nsmallest(_WIDTH, best.values())
    return beam[0][1] if beam else None
