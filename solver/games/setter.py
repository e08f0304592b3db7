"""Finds puzzles: to the highest standard that yields any, and at the last among all words, to prove a "no".

A search among a standard's few words proposes a pair. A search of the whole dictionary then finds its true
par, and the pair is a puzzle only if those few words reach it.
"""

from collections import Counter, deque
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import partial
from itertools import islice, pairwise
from typing import Any, NamedTuple, TypeVar, cast

from solver.familiarity import ABOVE_ANY_RARITY
from solver.forks import cached_property
from solver.games.chance import stable_random
from solver.games.ends import Ends
from solver.games.pool import Part, Pool
from solver.games.puzzles import GRADES, Grade, Puzzle, PuzzleOptions, detours, puzzle_of
from solver.games.vocabulary import look_related
from solver.progress import Progress
from solver.search import ladders
from solver.search.diameter import Diameter, diameter
from solver.search.frontier import Exhausted, levels
from solver.search.shortest import shortest
from solver.words import Words

T = TypeVar("T")

USUAL_LENGTHS = (4, 5)
USUAL_PARS = range(4, 7)
_ANY = range(1, 10**9)

# Effort is counted in words visited, never in time, so that every machine sets the same puzzles.
VISITS_FOR_A_STANDARD = 400_000
MAX_VISITS = 12_000_000
_VISITS_IN_ANY_SEARCH = 50
_GOALS_IN_A_TURN = 32
_MOST_REMEMBERED = 10_000


class OutOfPatience(Exception):
    """The search among all words went on too long without a find."""


@dataclass(frozen=True, eq=False)
class Standard:
    part: Part
    ends: Set[str]
    pars: Sequence[range]
    """Each has an equal chance."""
    obscurity: int
    """How far the search counts on each rung's obscurity to make a puzzle hard."""
    is_last: bool = False
    """It is searched to the end. Any other soon makes way for the next."""


class Wish(NamedTuple):
    """What one search is for, beyond the options."""

    seed: object
    grade: Grade | None = None
    starts: Callable[[Set[str]], Iterable[str]] = lambda words: words
    """Those of the words that it may start from."""
    goals: Callable[[str, Set[str]], Iterable[str]] = lambda start, words: words
    """Those of the words that it may join to a start."""

    @property
    def difficulties(self) -> range:
        return GRADES[self.grade] if self.grade else _ANY


class Batch:
    """Puzzles that go together: no pair comes twice, and an end as seldom as may be."""

    def __init__(self) -> None:
        self.pairs: set[frozenset[str]] = set()
        self.uses: Counter[str] = Counter()

    def add(self, puzzle: Puzzle) -> None:
        self.pairs.add(frozenset(puzzle[:2]))
        self.uses.update(puzzle[:2])

    def has(self, start: str, goal: str) -> bool:
        return frozenset((start, goal)) in self.pairs


class Setter:
    def __init__(self, pool: Pool, ends: Ends, options: PuzzleOptions, progress: Progress) -> None:
        self.pool, self.ends, self.options, self.progress = pool, ends, options, progress
        self.patience: float = MAX_VISITS
        self.deepest = 0
        """The most steps that a search has gone."""
        self._visits_since_find = 0
        self._remembered: dict[Hashable, tuple[Any, int]] = {}

    def search(self, wish: Wish, batch: Batch, standards: Iterable[Standard]) -> Iterator[Puzzle]:
        """Puzzles that the batch lacks, each added to it."""
        for standard in standards:
            for puzzle in self._meeting(standard, wish, batch):
                batch.add(puzzle)
                yield puzzle

    def between(self, start: str, goal: str, words: Container[str]) -> Puzzle | None:
        """The puzzle of two ends, if the words make one of their shortest ladders."""
        self._count_visits(_VISITS_IN_ANY_SEARCH)
        try:
            onward = shortest(start, goal, self._counted_expand)
        except Exhausted:
            return None
        if not (within := ladders.within(onward, words)):
            return None
        known = self.pool.vocabulary
        solution = ladders.best(
            within, lambda word: known.obscurity(word) * ABOVE_ANY_RARITY + known.rarity(word)
        )
        relation = {"relation": self.ends.related[start, goal]} if self.ends.related else {}
        return puzzle_of(solution, ladders.count(onward), known)._replace(
            **relation, **self.pool.clues_of(solution)
        )

    def standards(self) -> Iterator[Standard]:
        """The last ones are made only when needed, since they read the whole dictionary."""
        yield from self.high_standards
        yield from self.last_standards

    @cached_property
    def high_standards(self) -> list[Standard]:
        pool, steps = self.pool, self.options.steps
        named = pool.among(self.ends.theme or set(self.ends.named))  # the user's players know these
        everyday, familiar = (pool.among(circle) | named for circle in pool.vocabulary[:2])
        usual = self._widest if steps or self.ends.related else _each(USUAL_PARS)
        standards = []
        for obscurity, circle in enumerate((everyday, familiar)):
            # Whoever asks for a length expects to keep to it, even where the rules allow adds and drops.
            words = self._of_length(circle)
            is_usual = self.ends.are_free and not self.options.length
            ends = {word for word in words if len(word) in USUAL_LENGTHS} if is_usual else words
            standards.append(Standard(Part(words, pool), self._lively(ends), usual, obscurity))
        any_length = Part(familiar, pool)
        return [
            *standards,
            Standard(any_length, self._lively(familiar), self._widest, 1),
            Standard(any_length, self._ends_among(familiar), self._widest, 2),
        ]

    @cached_property
    def last_standards(self) -> list[Standard]:
        lower = [3, 2, 1] if self.ends.are_free and not self.options.steps else []
        part, ends = Part(self.pool.words, self.pool), self._ends_among(self.pool.words)
        return [
            Standard(part, ends, pars, 2, True) for pars in (self._widest, *(_each([par]) for par in lower))
        ]

    @property
    def is_unsteered(self) -> bool:
        """Whether any two permitted words may be the ends, so that their diameter says what is possible."""
        return self.ends.are_free and not self.pool.is_narrowed

    @cached_property
    def diameter(self) -> Diameter:
        self._visits_since_find = 0
        return diameter(set(self._of_length(self.pool.words)), self.pool.expand, self._count_visits)

    @property
    def _widest(self) -> Sequence[range]:
        if self.options.steps:
            return _each([self.options.steps])
        return _each(USUAL_PARS) if self.ends.are_free else [_ANY]

    def _lively(self, words: Set[str]) -> Set[str]:
        ends = self._ends_among(words)
        if self.ends.theme or self.ends.related:
            return ends
        return {word for word in ends if len(word) > 2 and not self.pool.is_dull(word)} or ends

    def _ends_among(self, words: Set[str]) -> Set[str]:
        return self._of_length(words if self.ends.theme is None else words & self.ends.theme)

    def _of_length(self, words: Set[str]) -> Set[str]:
        length = self.options.length
        return {word for word in words if len(word) == length} if length else words

    def _meeting(self, standard: Standard, wish: Wish, batch: Batch) -> Iterator[Puzzle]:
        """Each start has a turn, round and round. An end waits while it has had more uses than there were rounds."""
        turns: deque[tuple[str, range, list[str] | None, int]] = deque(
            (start, pars, None, 0) for start, pars in self._tries(standard, wish)
        )
        self._visits_since_find = 0
        while turns and (standard.is_last or self._visits_since_find <= VISITS_FOR_A_STANDARD):
            start, pars, goals, rounds = turns.popleft()
            if self.ends.fixed or batch.uses[start] <= rounds:
                goals = self._goals(start, pars, standard, wish) if goals is None else goals
                if not self.ends.fixed:
                    goals.sort(key=lambda goal: batch.uses.get(goal, 0))
                if puzzle := self._turn(start, goals, standard, wish, batch, rounds):
                    yield puzzle
                    self._visits_since_find = 0
            if goals is None or goals:
                turns.append((start, pars, goals, rounds + 1))

    def _tries(self, standard: Standard, wish: Wish) -> list[tuple[str, range]]:
        starts = list(wish.starts(self._starts(standard)))
        if standard.is_last and self.is_unsteered:
            starts = [start for start in starts if self.diameter.at_most[start] >= standard.pars[0].start]
        wanted = wish.difficulties
        # The hardest puzzle of a par has a detour for every step.
        tries = [
            (start, pars)
            for pars in standard.pars
            if 2 * pars[-1] + standard.obscurity * (pars[-1] - 1) >= wanted.start
            for start in starts
        ]

        def order(attempt: tuple[str, range]) -> tuple[int, ...]:
            start, pars = attempt
            is_dull = self.ends.are_free and self.pool.is_dull(start)
            # Ends seldom differ by under three letters, and a grade seldom falls below par.
            is_unlikely = bool(wish.grade) and (2 * pars[-1] - 3 < wanted.start or pars.start >= wanted.stop)
            return is_unlikely, is_dull, stable_random(wish.seed, start, pars.start)

        return sorted(tries, key=order)

    def _starts(self, standard: Standard) -> Set[str]:
        """A fixed goal is searched from too."""
        if self.ends.fixed:
            return standard.part.words & {self.ends.fixed}
        return standard.ends if self.ends.related is None else standard.ends & self._partners.keys()

    @cached_property
    def _partners(self) -> dict[str, set[str]]:
        partners: dict[str, set[str]] = {}
        for start, goal in self.ends.related or ():
            partners.setdefault(start, set()).add(goal)
        return partners

    def _goals(self, start: str, pars: range, standard: Standard, wish: Wish) -> list[str]:
        """The ends that may make a puzzle with the start, the likeliest first."""
        if self.ends.related:
            return sorted(wish.goals(start, standard.ends & self._partners[start]))
        wanted, ranked = wish.difficulties, []
        reached = self._once((start, pars, standard), lambda: list(self._reached(start, pars, standard)))
        for par, ends in reached:
            least, unusual = wanted.start - standard.obscurity * (par - 1), _gap(par, USUAL_PARS)
            for goal in wish.goals(start, ends):
                hardness = par + detours(start, goal, par) if wish.grade else par
                if hardness >= least and (standard.obscurity > 1 or not look_related(start, goal)):
                    unlikely = _gap(hardness, wanted) if wish.grade else 0
                    is_dull = standard.obscurity > 1 and self.pool.is_dull(goal)
                    ranked.append((is_dull, unlikely, unusual, stable_random(wish.seed, start, goal), goal))
        return [row[-1] for row in sorted(ranked)]

    def _reached(self, start: str, pars: range, standard: Standard) -> Iterator[tuple[int, Set[str]]]:
        """The ends that the standard's words reach in each number of steps, though other words may take fewer."""
        single = {start}
        rings = pairwise(levels(start, standard.part.expand))
        for par, (before, level) in enumerate(islice(rings, pars[-1]), 1):
            self._count_visits(len(level))
            if self.options.unique:
                onward = level.intersection(set().union(*standard.part.expand(single)))
                parents = map(before.intersection, standard.part.expand(onward))
                single = {word for word, ways in zip(onward, parents, strict=True) if len(ways) == 1}
                if not single:
                    return
            self.deepest = max(self.deepest, par)
            if par in pars:
                yield par, standard.ends & (single if self.options.unique else level)

    def _turn(
        self, start: str, goals: list[str], standard: Standard, wish: Wish, batch: Batch, rounds: int
    ) -> Puzzle | None:
        """Takes a few goals off the list, up to the first that makes a puzzle."""
        options = self.options
        for _ in range(min(len(goals), _GOALS_IN_A_TURN)):
            if batch.uses[goals[0]] > rounds:
                break
            first, last = (start, goals.pop(0))[:: 1 if options.goal is None else -1]
            if batch.has(first, last):
                continue
            puzzle = self._once(
                (first, last, standard.part), partial(self.between, first, last, standard.part.words)
            )
            if not puzzle:
                continue
            self.deepest = max(self.deepest, puzzle.par)
            has_par = any(puzzle.par in pars for pars in standard.pars)
            if (
                has_par
                and puzzle.difficulty in wish.difficulties
                and (puzzle.ladders == 1 or not options.unique)
            ):
                return puzzle
        return None

    def _once(self, key: Hashable, work: Callable[[], T]) -> T:
        """Day after day, a small theme asks the same. The effort counts again, or a day would depend on others."""
        if key in self._remembered:
            result, visits = self._remembered[key]
            self._count_visits(visits)
            return cast(T, result)
        before, result = self._visits_since_find, work()
        if len(self._remembered) < _MOST_REMEMBERED and self.options.date:
            self._remembered[key] = result, self._visits_since_find - before
        return result

    def _counted_expand(self, words: Collection[str]) -> Sequence[Words]:
        self._count_visits(len(words))
        return self.pool.expand(words)

    def _count_visits(self, words: int) -> None:
        self._visits_since_find += words
        if self._visits_since_find > self.patience:
            raise OutOfPatience
        if self._visits_since_find > VISITS_FOR_A_STANDARD:
            self.progress("Searching the whole dictionary", self._visits_since_find, None)


def _each(pars: Iterable[int]) -> list[range]:
    return [range(par, par + 1) for par in pars]


def _gap(value: int, span: range) -> int:
    return max(span.start - value, value - span[-1], 0)
