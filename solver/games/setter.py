"""Finds puzzles: to the highest standard that yields any, and at the last among all words, to prove a "no"."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from datetime import date, timedelta
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from solver.errors import GaveUp, NoPuzzle
from solver.games.chance import draw
from solver.games.daily import Calendar
from solver.games.puzzles import Order, Puzzle, puzzle_between
from solver.games.reach import Reach, reach
from solver.games.vocabulary import Vocabulary, look_related, looks_inflected
from solver.progress import Progress
from solver.search.frontier import Expand, levels
from solver.words import counted

USUAL_LENGTHS = (4, 5)
USUAL_PARS = (4, 5, 6)
_DOUBTFUL_PAR = 20
"""Above this, it is quicker to ask first whether any two words are so far apart."""

# Effort is counted in words visited, never in time, so that every machine sets the same puzzles.
PATIENCE = 400_000
LAST_PATIENCE = 12_000_000
_CHOOSY_STANDARDS = 4


class Stock(NamedTuple):
    """What puzzles are made from."""

    expand: Expand
    """The whole dictionary, which decides par."""
    vocabulary: Vocabulary
    all_words: Callable[[], Set[str]]
    blocked: Set[str]


class _Standard(NamedTuple):
    words: Set[str]
    ends: Set[str]
    pars: Sequence[int]
    choosy: bool
    """A choosy standard refuses related ends, and soon makes way for the next."""


class Setter:
    def __init__(self, stock: Stock, order: Order, progress: Progress) -> None:
        self._stock, self._order, self._progress = stock, order, progress
        self._pars = (order.steps,) if order.steps else USUAL_PARS
        self._taken: set[frozenset[str]] = set()
        self._uses: Counter[str] = Counter()
        self._standards_so_far: list[_Standard] = []
        self._lower_standards = self._falling_standards()
        self._fruitless = self._longest_seen = 0

    def puzzles(self) -> tuple[Puzzle, ...]:
        """Raises `NoPuzzle` where too few exist, and `GaveUp` where that is only likely."""
        order = self._order
        if order.steps and order.steps > _DOUBTFUL_PAR and order.steps > self._reach.steps:
            raise NoPuzzle(self._shortfall(proved=True))
        found: list[Puzzle] = []
        for puzzle in self._dated(order.date) if order.date else self._search(order.seed):
            found.append(puzzle)
            if len(found) == order.number:
                return tuple(found)
            self._progress("Setting puzzles", len(found), order.number)
        raise NoPuzzle(self._shortfall(proved=True))

    def _dated(self, first: date) -> Iterator[Puzzle]:
        for day in (first + timedelta(days) for days in range(self._order.number)):
            self._uses.clear()  # a day's choice must not depend on the days before
            luck = f"{self._order.seed} {day}"
            if not (puzzle := next(self._search(luck, day), None) or next(self._search(luck), None)):
                return
            yield puzzle._replace(date=day)

    def _search(self, luck: object, day: date | None = None) -> Iterator[Puzzle]:
        """Puzzles not yet taken; with a day, only good ones that it owns."""
        for standard in islice(self._standards(), _CHOOSY_STANDARDS if day else None):
            for start, goal in self._pairs(standard, luck, day):
                self._taken.add(frozenset((start, goal)))
                self._uses.update((start, goal))
                yield puzzle_between(start, goal, standard.words, self._stock.expand, self._stock.vocabulary)

    def _pairs(self, standard: _Standard, luck: object, day: date | None) -> Iterator[tuple[str, str]]:
        """One pair from each start in turn, round and round, so that a batch is varied."""
        starts = [start for start in standard.ends if not day or self._calendar.may_start(day, start)]
        if not standard.choosy:
            starts = [start for start in starts if self._reach.at_most[start] >= min(standard.pars)]
        tries = [(start, par) for start in starts for par in standard.pars]
        tries.sort(key=lambda attempt: (looks_inflected(attempt[0]), draw(luck, *attempt)))
        self._fruitless = 0
        while tries:
            again = []
            for start, par in tries:
                if standard.choosy and self._fruitless > PATIENCE:
                    return
                goals = self._goals(start, par, standard)
                if day:
                    goals = [goal for goal in goals if self._calendar.owns(day, start, goal)]
                if goals:
                    self._fruitless = 0
                    again.append((start, par))
                    yield start, min(goals, key=lambda goal: (self._staleness(goal), draw(luck, start, goal)))
            tries = again

    def _staleness(self, goal: str) -> tuple[bool, int]:
        return looks_inflected(goal), self._uses[goal]

    def _goals(self, start: str, par: int, standard: _Standard) -> list[str]:
        """The ends exactly `par` away in the whole dictionary, by a ladder of the standard's words."""
        expand, trail = self._stock.expand, {start}
        for steps, (before, level) in enumerate(islice(pairwise(levels(start, expand)), par), 1):
            self._spend(len(level))
            trail = {word for word in level & set().union(*expand(trail)) if word in standard.words}
            if self._order.unique:
                parents = map(before.intersection, expand(trail))
                trail = {word for word, ways in zip(trail, parents, strict=True) if len(ways) == 1}
            if not trail:
                break
            if goals := trail & standard.ends:
                self._longest_seen = max(self._longest_seen, steps)
            if steps == par:
                fresh = [goal for goal in goals if frozenset((start, goal)) not in self._taken]
                return [goal for goal in fresh if not (standard.choosy and look_related(start, goal))]
        return []

    def _spend(self, words: int) -> None:
        self._fruitless += words
        if self._fruitless > LAST_PATIENCE:
            raise GaveUp(self._shortfall(proved=False))
        if self._fruitless > PATIENCE:
            self._progress("Searching the whole dictionary", self._fruitless, None)

    def _standards(self) -> Iterator[_Standard]:
        """Each is made when first needed, since the last ones read the whole dictionary."""
        yield from self._standards_so_far
        for standard in self._lower_standards:
            self._standards_so_far.append(standard)
            yield standard

    def _falling_standards(self) -> Iterator[_Standard]:
        length, pars = self._order.length, self._pars
        vocabulary, blocked = self._stock.vocabulary, self._stock.blocked
        for circle in (vocabulary.everyday, vocabulary.familiar):
            # Whoever asks for a length expects to keep to it, even where the rules allow adds and drops.
            words = self._of_length(circle) - blocked
            ends = {word for word in words if length or len(word) in USUAL_LENGTHS}
            yield _Standard(words, _plain(ends), pars, choosy=True)
        words = vocabulary.familiar - blocked
        yield _Standard(words, _plain(self._of_length(words)), pars, choosy=True)
        yield _Standard(words, self._of_length(words), pars, choosy=True)
        for lower in [pars] if self._order.steps else [pars, (3,), (2,), (1,)]:
            yield _Standard(self._any_words, self._of_length(self._any_words), lower, choosy=False)

    def _of_length(self, words: Set[str]) -> Set[str]:
        length = self._order.length
        return {word for word in words if len(word) == length} if length else words

    @cached_property
    def _any_words(self) -> Set[str]:
        return self._stock.all_words() - self._stock.blocked

    @cached_property
    def _reach(self) -> Reach:
        self._fruitless = 0
        return reach(set(self._of_length(self._any_words)), self._stock.expand, self._spend)

    @cached_property
    def _calendar(self) -> Calendar:
        return Calendar(self._order.seed, len(self._standards_so_far[0].ends))

    def _shortfall(self, proved: bool) -> str:
        """What was asked for and not found, and what can be had instead."""
        order, found = self._order, len(self._taken)
        words = f"{order.length}-letter words" if order.length else "words"
        if proved and len(self._any_words) < len(self._stock.all_words()):
            words = f"permitted {words}"
        if proved and not self._reach.steps:
            other = "another --length or dictionary" if order.length else "a larger dictionary"
            return f"No ladder joins any two {words}, so there is no puzzle. Choose {other}."
        par = counted(order.steps, "step") if order.steps else f"up to {USUAL_PARS[-1]} steps"
        if proved and order.steps and order.steps > self._reach.steps:
            first, second = sorted(self._reach.farthest)
            return (
                f"No two {words} are {par} apart. The farthest are {first} and {second}, at "
                f"{self._reach.steps}. Ask for --steps {self._reach.steps} or fewer."
            )
        kind = f"of {par} between {words}{' with a single shortest ladder' if order.unique else ''}"
        lead = "This dictionary has" if proved else "The search gave up, having found"
        if found:
            return (
                f"{lead} only {counted(found, 'puzzle')} {kind}. Ask for --number {found}, or other --steps."
            )
        advice = (
            f"--steps {self._longest_seen} is possible" if self._longest_seen else "Ask for fewer --steps"
        )
        return f"{lead} no puzzle {kind}. {advice}."


def _plain(words: Set[str]) -> set[str]:
    return {word for word in words if len(word) > 2 and not looks_inflected(word)} or set(words)
