"""A ladder of exactly so many steps, for worksheets.

Most are easy, and are found among the words near a shortest ladder. Only when that fails, however wide
the neighbourhood, does the slow search begin that can also prove there is none.
"""

from bisect import bisect_left
from collections.abc import Callable, Container, Iterator, Mapping
from heapq import nsmallest
from itertools import pairwise
from random import Random
from time import monotonic

from solver.errors import LadderNotFound
from solver.forks import importing
from solver.messages import counted, phrase
from solver.search.frontier import Cost, Expand
from solver.search.timed.blocks import Adjacency, among, distances, surroundings, two_sides, within
from solver.search.timed.exhaustive import exhaust
from solver.words import Words

_FIRST_NEIGHBOURHOOD = 400
_BEAM_WIDTH = 48
_LONGEST_BEAM = 250
_LUCK = 0.35
"""How far a seed can move a word's cost, which is otherwise 0 to 1."""

# Beside a cost of 0 for the most familiar word and 1 for the rarest.
_DAWDLING = 1.5  # The word was one move away a step ago, as when a position changes twice running.
_CIRCLING = 0.5  # It was one move away a few steps ago.
_HURRYING = 0.4  # For each step ahead of an even pace: a ladder that arrives early has to loiter.

_Beginning = tuple[float, Words]


def exactly(
    known: Words, steps: int, expand: Expand, rarity: Cost, random: Random | None, seconds: float
) -> Words | None:
    """A ladder of that many steps between the ends of `known`, which is a shortest ladder.

    None means that there is proved to be none. Raises `LadderNotFound` if the time runs out first.
    """
    par = len(known) - 1
    if steps == par and not (par and random):
        return known
    if steps < par or par == 0:
        return None
    deadline = monotonic() + seconds

    def check_time() -> None:
        if monotonic() > deadline:
            raise LadderNotFound(
                known[0],
                known[-1],
                phrase(
                    "No ladder of exactly {} from {} to {} was found in the time, though one may exist. Allow longer "
                    "with {seconds}, or try other {steps}.",
                    counted(steps, "step"),
                    known[0],
                    known[-1],
                ),
            )

    for graph in _neighbourhoods(known, steps, expand, check_time):
        if ladder := _quick_search(known, steps, graph, _word_costs(graph, rarity, random), check_time):
            return ladder
    return _proving_search(known, steps, graph, random or Random(0), check_time)


def _neighbourhoods(
    known: Words, steps: int, expand: Expand, check_time: Callable[[], None]
) -> Iterator[Adjacency]:
    """Ever more of the words around a ladder. The last holds every ladder of so many steps."""
    read: Adjacency = {}
    enough = max(_FIRST_NEIGHBOURHOOD, 3 * steps)
    given = 0
    # No word of a ladder is more than half its steps from an end.
    for portion in surroundings(known, expand, farthest=steps // 2):
        check_time()
        read |= portion
        if len(read) >= max(enough, 2 * given):
            given = len(read)
            yield among(read.keys(), read)
    if len(read) > given:
        yield among(read.keys(), read)


def _word_costs(graph: Adjacency, rarity: Cost, random: Random | None) -> dict[str, float]:
    """For each word, the share of the others that are more familiar, plus some luck if there is a seed."""
    rarities = sorted(map(rarity, graph))
    return {
        word: bisect_left(rarities, rarity(word)) / len(graph) + (_LUCK * random.random() if random else 0)
        for word in graph
    }


def _quick_search(
    known: Words, steps: int, graph: Adjacency, cost: dict[str, float], check_time: Callable[[], None]
) -> Words | None:
    """A ladder by beam search, or else by adding detours. None proves nothing."""
    if steps >= len(graph):
        return None
    if steps <= _LONGEST_BEAM and (
        found := _beam_search(known[0], known[-1], steps, graph, cost, check_time)
    ):
        return found
    familiar_first = {word: tuple(sorted(near, key=cost.__getitem__)) for word, near in graph.items()}
    ladder = known
    while len(ladder) <= steps:
        check_time()
        before, ladder = len(ladder), _with_detours(ladder, steps, familiar_first)
        gained, missing = len(ladder) - before, steps + 1 - len(ladder)
        # Each pass finds fewer detours than the last, so a poor one will not be made up for.
        if gained < min(missing, before) / 4:
            return None
    return ladder


def _proving_search(
    known: Words, steps: int, graph: Adjacency, random: Random, check_time: Callable[[], None]
) -> Words | None:
    """Two searches take turns: one tries every ladder, and one overshoots and then cuts corners."""
    # It brings in NumPy, which easy ladders need not wait for.
    with importing:
        from solver.search.timed.longest import Lengthening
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
        if long.steps >= steps and len(ladder := _with_corners_cut(long.ladder(), steps, graph)) == steps + 1:
            return ladder
    return None


def _beam_search(
    start: str,
    goal: str,
    steps: int,
    graph: Adjacency,
    cost: Mapping[str, float],
    check_time: Callable[[], None],
) -> Words | None:
    """A ladder of so many steps that a person would enjoy: familiar words, and no dawdling. None proves nothing."""
    away = distances(goal, graph)
    beam: list[_Beginning] = [(0, (start,))]
    for left in reversed(range(steps)):
        check_time()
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
                total = spent + cost[word] + passed.get(word, 0) + _HURRYING * max(pace - away[word], 0)
                if word not in best or total < best[word][0]:
                    best[word] = total, (*ladder, word)
        beam = nsmallest(_BEAM_WIDTH, best.values())
    return beam[0][1] if beam else None


def _with_detours(ladder: Words, steps: int, graph: Adjacency) -> Words:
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


def _with_corners_cut(ladder: Words, steps: int, graph: Adjacency) -> Words:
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


def _detours(word: str, after: str, room: int, graph: Adjacency, used: Container[str]) -> Iterator[Words]:
    """Ways from a word to the next through unused words. One word alone only dawdles, so two come first."""
    if room < 1:
        return
    leaving = [near for near in graph[word] if near not in used]
    arriving = {near for near in graph[after] if near not in used}
    if room >= 2 and arriving:
        firsts = sorted(leaving, key=arriving.__contains__)
        yield from ((first, second) for first in firsts for second in graph[first] if second in arriving)
    yield from ((first,) for first in leaving if first in arriving)
