"""Answers one `solve` from one revision: chooses the search, and dresses what it finds."""

import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from solver import tiles
from solver.api.base import allowed_words, letter_values, required_rarities
from solver.api.pair import Pair
from solver.api.request import DEFAULT_LIMIT, DEFAULT_SECONDS, Request
from solver.api.results import Ladder, Level, Listing, Trace
from solver.db import reads
from solver.db.snapshot import Snapshot
from solver.errors import GaveUp, LadderNotFound, NoLadder, Unsolved
from solver.familiarity import UNKNOWN, effort
from solver.search import ladders
from solver.search.frontier import Cost, Watch, Words
from solver.words import counted

# Among ladders of equal cost, one step fewer outweighs any difference in familiarity.
_STEP = UNKNOWN << 20


def solve(snapshot: Snapshot, start: str, goal: str, request: Request) -> Ladder:
    allowed = allowed_words(snapshot, avoid=request.avoid, top=request.top, family=request.family)
    began = time.perf_counter()
    pair = Pair(snapshot, start, goal, request.rules, allowed)
    if request.strict:
        pair.require_known()
    tracer = _Tracer(pair, began) if request.trace else None
    try:
        ladder = _search(pair, request, tracer.watch if tracer else None)
    except Unsolved as error:
        error.outside, error.trace = pair.outside, tracer.trace() if tracer else None
        raise
    return replace(ladder, trace=tracer.trace()) if tracer else ladder


def _search(pair: Pair, request: Request, watch: Watch | None) -> Ladder:
    word_cost = _word_cost(pair, request)
    pair.require_linked()
    if request.method == "genetic":
        return _bounded(pair, request, None, watch)
    onward = pair.cheapest(word_cost, watch) if word_cost else pair.shortest(watch)
    rank = (lambda word: _STEP + pair.rarity(word)) if word_cost else pair.rarity
    if request.bounded:
        return _bounded(pair, request, ladders.best(onward, rank), watch)

    words = ladders.pick(onward, Random(request.seed)) if request.random else ladders.best(onward, rank)
    count = ladders.count(onward) if request.all or request.counting else None
    listed: Sequence[Words] = (words,)
    if count and request.all:
        limit = DEFAULT_LIMIT if request.limit is None else request.limit or count
        ranks = {word: rank(word) for word in onward}
        listed = Listing(onward, ranks, min(limit, count))
    cost = sum(map(word_cost, words)) if word_cost else len(words) - 1 if request.by else None
    return Ladder(words, listed, pair.outside, count, cost)


def _word_cost(pair: Pair, request: Request) -> Cost | None:
    if request.by == "tiles":
        points = letter_values(request.points, pair.snapshot.spelling)
        for end in (pair.start, pair.goal):
            tiles.score(end, points)
        return cache(lambda word: tiles.score(word, points))
    if request.by == "familiar":
        commonest, rarest = required_rarities(pair.snapshot, "--by familiar")
        return lambda word: effort(pair.rarity(word), commonest, rarest)
    return None


def _bounded(pair: Pair, request: Request, known: Words | None, watch: Watch | None) -> Ladder:
    """The searches that run against the clock. All but the genetic one start from a shortest ladder."""
    seconds = request.seconds or DEFAULT_SECONDS
    random = Random(request.seed if request.random else request.seed or 0)
    optimal = bound = None
    try:
        if known is None:
            from solver.search.genetic import evolve

            letters = reads.letter_counts(pair.snapshot)
            words = evolve(pair.start, pair.goal, pair.expand, letters, random, seconds, watch)
            optimal = len(words) <= 2
        elif request.steps is None:
            from solver.search.longest import longest

            found = longest(known, pair.expand, random, seconds)
            words, bound, optimal = found.words, found.bound, found.proved
        else:
            varied = request.random or request.seed is not None
            words = _exactly(pair, known, request.steps, random if varied else None, seconds)
    except GaveUp as error:
        raise LadderNotFound(pair.start, pair.goal, str(error)) from None
    cost = len(words) - 1 if request.by else None
    return Ladder(words, (words,), pair.outside, cost=cost, optimal=optimal, upper_bound=bound)


def _exactly(pair: Pair, known: Words, steps: int, random: Random | None, seconds: float) -> Words:
    from solver.search.exact import exactly

    if words := exactly(known, steps, pair.expand, pair.rarity, random, seconds):
        return words
    reason = f"none has exactly {counted(steps, 'step')}, and the shortest has {len(known) - 1}"
    raise NoLadder(pair.start, pair.goal, reason)


class _Tracer:
    """Notes the levels that a search reaches and the words that it expands."""

    def __init__(self, pair: Pair, began: float) -> None:
        self._pair, self._began = pair, began
        self._levels: list[Level] = []
        self._examined: set[str] = set()
        self._expand, pair.expand = pair.expand, self.expand

    def expand(self, words: Collection[str]) -> Sequence[Words]:
        self._examined.update(words)
        return self._expand(words)

    def watch(self, end: str, distance: int, words: Collection[str]) -> None:
        self._levels.append(
            Level("start" if end == self._pair.start else "goal", distance, tuple(sorted(words)))
        )

    def trace(self) -> Trace:
        seconds = time.perf_counter() - self._began
        return Trace(tuple(self._levels), len(self._examined), self._pair.snapshot.queries, seconds)
