"""A set of ladders, held as a graph so that billions can be counted, ranked and sampled without a list."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush, nsmallest
from random import Random

from solver.search.frontier import Cost
from solver.words import Words

LadderGraph = dict[str, set[str]]
"""Ladders as the words that may follow each word. Every word comes after its followers: goal first, start last."""

_Branch = tuple[int, Words]
"""The beginning of a ladder, after the cost of its best completion."""

_BATCH = 20_000


def best(onward: LadderGraph, cost: Cost) -> Words:
    """The ladder of lowest total cost; of several, the first in alphabetical order."""
    rest = _cost_to_goal(onward, cost, min)
    ladder = [next(reversed(onward))]
    while following := onward[ladder[-1]]:
        ladder.extend(following if len(following) == 1 else [min(sorted(following), key=rest.__getitem__)])
    return tuple(ladder)


def within(
    onward: LadderGraph, words: Container[str], may_step: Callable[[str, str], bool] | None = None
) -> LadderGraph:
    """The ladders that have only these words and steps. It is empty if none has."""
    kept: LadderGraph = {}
    for word, following in onward.items():
        if word in words:
            still = following & kept.keys()
            still = {other for other in still if may_step(word, other)} if may_step else still
            if still or not following:
                kept[word] = still
    return kept if next(reversed(onward)) in kept else {}


def count(onward: LadderGraph) -> int:
    return _ways_to_goal(onward)[next(reversed(onward))]


def pick(onward: LadderGraph, random: Random) -> Words:
    """One ladder, each as likely as any other."""
    ways = _ways_to_goal(onward)
    ladder = [next(reversed(onward))]
    number = random.randrange(ways[ladder[0]])
    while following := onward[ladder[-1]]:
        for word in sorted(following):
            if number < ways[word]:
                ladder.append(word)
                break
            number -= ways[word]
    return tuple(ladder)


def ranked(onward: LadderGraph, cost: Cost, batch: int = _BATCH) -> Iterator[Words]:
    """Every ladder, in the order of `best`, in memory bounded by the batch.

    A branch holds a ladder as good as its bound, so the next n ladders lie in the n best branches and
    the other branches can be forgotten. After each batch they are found again from the last ladder given.
    """
    least, most = _cost_to_goal(onward, cost, min), _cost_to_goal(onward, cost, max)
    start = next(reversed(onward))

    def forks(bound: int, words: Words) -> list[_Branch]:
        spent = bound - least[words[-1]] + cost(words[-1])
        return [(spent + least[word], (*words, word)) for word in onward[words[-1]]]

    def branches_after(total: int, ladder: Words) -> Iterator[_Branch]:
        stack: list[_Branch] = [(least[start], (start,))]
        while stack:
            bound, words = stack.pop()
            given = total, ladder[: len(words)]
            if (bound, words) > given:
                yield bound, words
            elif (bound - least[words[-1]] + most[words[-1]], words) >= given:
                stack += forks(bound, words)

    heap: list[_Branch] = [(least[start], (start,))]
    while heap:
        for wanted in range(batch, 0, -1):
            branch = heappop(heap)
            while choices := sorted(forks(*branch)):
                branch, *others = choices
                for other in others:
                    heappush(heap, other)
            yield branch[1]
            if not heap:
                break
            if len(heap) > 2 * batch:
                heap = nsmallest(wanted, heap)
        heap = nsmallest(batch, branches_after(*branch))


def _cost_to_goal(onward: LadderGraph, cost: Cost, choose: Callable[[Iterator[int]], int]) -> dict[str, int]:
    rest: dict[str, int] = {}
    for word, following in onward.items():
        if len(following) == 1:  # the usual case, and worth a short cut
            (only,) = following
            rest[word] = cost(word) + rest[only]
        else:
            rest[word] = cost(word) + (choose(map(rest.__getitem__, following)) if following else 0)
    return rest


def _ways_to_goal(onward: LadderGraph) -> dict[str, int]:
    ways: dict[str, int] = {}
    for word, following in onward.items():
        ways[word] = sum(map(ways.__getitem__, following)) or 1
    return ways
