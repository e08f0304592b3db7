"""Finds puzzles, among the best words first.

A standard is a set of words to search, such as the everyday ones. A search among those proposes a pair. A search
of the whole dictionary then finds its true par, and the pair is a puzzle only if the standard's words make a
ladder that short. When a standard stops giving puzzles, a wider one takes over. The last has every permitted word
and is searched to the end, which proves that there are no more.
"""

from collections import Counter, deque
from collections.abc import Callable, Container, Iterable, Iterator, Set
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from solver.forks import cached_property
from solver.messages import Progress
from solver.puzzles.chance import stable_random
from solver.puzzles.ends import Ends
from solver.puzzles.options import Grade, PuzzleOptions
from solver.puzzles.pool import WordPool
from solver.puzzles.puzzle import ANY_NUMBER, GRADES, Puzzle, detours, puzzle_of
from solver.puzzles.standards import LEAST_PAR, USUAL_PARS, Standard, Standards
from solver.puzzles.vocabulary import look_related
from solver.search import ladders
from solver.search.diameter import Diameter, diameter
from solver.search.familiarity import ABOVE_ANY_RARITY
from solver.search.frontier import Exhausted, Metered, levels
from solver.search.shortest import shortest
from solver.words import Words

# Effort is counted in edges followed, never in time, so that every machine sets the same puzzles.
EFFORT_FOR_A_STANDARD = 2_500_000
MAX_EFFORT = 80_000_000
_EFFORT_OF_ANY_SEARCH = 500
_GOALS_IN_A_TURN = 32
_REACHES_KEPT = 8_192


class TooMuchEffort(Exception):
    """The search among all words went on too long without a find."""


class Request(NamedTuple):
    """What one search is for, beyond the options."""

    seed: object
    grade: Grade | None = None
    starts: Callable[[Set[str]], Iterable[str]] = lambda words: words
    """Those of the words that it may start from."""
    goals: Callable[[str, Iterable[str]], Iterable[str]] = lambda start, words: words
    """Those of the words that it may join to a start."""

    @property
    def difficulties(self) -> range:
        return GRADES.get(self.grade, ANY_NUMBER) if self.grade else ANY_NUMBER


class PuzzleSet:
    """Puzzles that go together: no pair comes twice, and an end as seldom as may be."""

    def __init__(self) -> None:
        self.pairs: set[frozenset[str]] = set()
        self.rungs: set[frozenset[str]] = set()
        self.uses: Counter[str] = Counter()

    def add(self, puzzle: Puzzle) -> None:
        self.pairs.add(frozenset(puzzle.ends))
        if rungs := puzzle.solution[1:-1]:
            self.rungs.add(frozenset(rungs))
        self.uses.update(puzzle.ends)

    def has(self, start: str, goal: str) -> bool:
        return frozenset((start, goal)) in self.pairs


class Setter:
    def __init__(self, pool: WordPool, ends: Ends, options: PuzzleOptions, progress: Progress) -> None:
        self.pool, self.ends, self.options, self.progress = pool, ends, options, progress
        self.standards = Standards(pool, ends, options)
        self.max_effort: float = MAX_EFFORT
        self.deepest = 0
        """The most steps that any search has gone from its start, which bounds the pars worth suggesting."""
        self._effort_since_find = 0
        # Only its many ladders can make a puzzle easier than its par. Where 64 are needed, the search is brief.
        too_long = (options.steps or 0) >= Request(0, options.grade).difficulties.stop + 2
        self._doubt = 32 if too_long and not options.anagrams else 1  # anagrams multiply the ladders
        self._reach = lru_cache(_REACHES_KEPT)(self._explore)  # where ends are few, many days try each
        self._ladders = lru_cache(_REACHES_KEPT)(self._all_shortest)
        self.starts = cache(self._starts)

    def search(
        self, request: Request, puzzle_set: PuzzleSet, standards: Iterable[Standard]
    ) -> Iterator[Puzzle]:
        """Puzzles that the set lacks, each added to it."""
        for standard in standards:
            for puzzle in self._up_to_standard(standard, request, puzzle_set):
                puzzle_set.add(puzzle)
                yield puzzle

    def between(self, start: str, goal: str, words: Container[str]) -> Puzzle | None:
        """The puzzle of two ends, if the words make one of their shortest ladders."""
        onward, effort = self._ladders(start, goal)
        self._count_effort(effort)
        within = onward and ladders.within(onward, words, self.pool.may_step)
        if not within or self.pool.alphabet.sound_alike(start, goal):
            return None
        known = self.pool.vocabulary
        solution = ladders.best(
            within, lambda word: known.obscurity(word) * ABOVE_ANY_RARITY + known.rarity(word)
        )
        relation = self.ends.related[start, goal] if self.ends.related else None
        return puzzle_of(solution, ladders.count(onward), self.pool, relation)

    def other_solutions(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        """The same puzzle, of the same grade, with each of its rungs avoided in turn."""
        words = self.pool.among(self._ladders(*puzzle.ends)[0].keys())
        for rung in puzzle.solution[1:-1]:
            other = self.between(*puzzle.ends, words - {rung})
            if other and other.grade == puzzle.grade:
                yield other

    @property
    def allows_any_pair(self) -> bool:
        """Whether any two permitted words may be the ends, so that their diameter says what is possible."""
        return self.ends.are_free and not self.pool.is_narrowed

    @cached_property
    def diameter(self) -> Diameter:
        self._effort_since_find = 0
        return diameter(set(self.standards.last[0].ends), self.pool.expand, self._count_effort)

    def _up_to_standard(
        self, standard: Standard, request: Request, puzzle_set: PuzzleSet
    ) -> Iterator[Puzzle]:
        """The standard's puzzles, with their ends spread over many words.

        The starts take turns, in rounds, each trying a few goals. In round n, from 0, a word that is already the
        end of more than n puzzles is passed over, so none is used twice until the others have had their chance.
        """
        turns: deque[tuple[str, range, list[str] | None, int]] = deque(
            (start, pars, None, 0) for start, pars in self._tries(standard, request)
        )
        self._effort_since_find = 0
        while turns and (standard.is_last or self._effort_since_find <= EFFORT_FOR_A_STANDARD):
            start, pars, goals, rounds = turns.popleft()
            if self.ends.fixed or puzzle_set.uses[start] <= rounds:
                goals = self._goals(start, pars, standard, request) if goals is None else goals
                if not self.ends.fixed:
                    goals.sort(key=lambda goal: puzzle_set.uses.get(goal, 0))
                if puzzle := self._turn(start, goals, standard, request, puzzle_set, rounds):
                    yield puzzle
                    self._effort_since_find = 0
            if goals is None or goals:
                turns.append((start, pars, goals, rounds + 1))

    def _tries(self, standard: Standard, request: Request) -> list[tuple[str, range]]:
        """Each start with each range of pars that could give the difficulty wanted, the likeliest first."""
        starts = list(request.starts(self.starts(standard)))
        if standard.is_last and self.allows_any_pair:
            starts = [start for start in starts if self.diameter.at_most[start] >= standard.pars[0].start]
        wanted = request.difficulties
        # Difficulty is par, plus at most as many detours, plus the obscurity of the par - 1 words between.
        tries = [
            (start, pars)
            for pars in standard.pars
            if 2 * pars[-1] + standard.obscurity * (pars[-1] - 1) >= wanted.start
            for start in starts
        ]

        def order(attempt: tuple[str, range]) -> tuple[int, ...]:
            start, pars = attempt
            is_dull = self.ends.are_free and self.pool.is_dull(start)
            # Most ends differ in three letters or more, which leaves at most par - 3 detours, and difficulty is
            # seldom below par. So this par will probably be too easy, or too hard.
            is_unlikely = bool(request.grade) and (
                2 * pars[-1] - 3 < wanted.start or pars.start >= wanted.stop
            )
            return is_unlikely, is_dull, stable_random(request.seed, start, pars.start)

        return sorted(tries, key=order)

    def _starts(self, standard: Standard) -> Set[str]:
        """The words to search from. If the user fixed the goal it is that, and `_turn` reverses the pair."""
        if self.ends.fixed:
            return standard.graph.words & {self.ends.fixed}
        return standard.ends if self.ends.related is None else standard.ends & self._partners.keys()

    def partners(self, start: str) -> Set[str]:
        """The words that may be this start's goal, however many steps away they are."""
        return self._partners[start] if self.ends.related else self.standards.high[-1].ends

    @cached_property
    def _partners(self) -> dict[str, set[str]]:
        partners: dict[str, set[str]] = {}
        for start, goal in self.ends.related or ():
            partners.setdefault(start, set()).add(goal)
        return partners

    def _goals(self, start: str, pars: range, standard: Standard, request: Request) -> list[str]:
        """The ends that may make a puzzle with the start, the likeliest first."""
        if self.ends.related:
            return sorted(request.goals(start, standard.ends & self._partners[start]))
        wanted, ranked, cut = request.difficulties, [], self.pool.alphabet.cut
        letters = cut(start)
        reach, effort = self._reach(start, pars, standard)
        self._count_effort(effort)  # even if cached, or the result would depend on earlier searches
        for par, ends in reach.items():
            least, unusual = wanted.start - standard.obscurity * (par - 1), _gap(par, USUAL_PARS)
            for goal in request.goals(start, ends):
                hardness = par + detours(letters, cut(goal), par) if request.grade else par
                if hardness >= least and not (standard.is_choosy and look_related(letters, cut(goal))):
                    unlikely = _gap(hardness, wanted) if request.grade else 0
                    is_dull = not standard.is_choosy and self.pool.is_dull(goal)
                    ranked.append(
                        (is_dull, unlikely, unusual, stable_random(request.seed, start, goal), goal)
                    )
        return [row[-1] for row in sorted(ranked)]

    def _explore(self, start: str, pars: range, standard: Standard) -> tuple[dict[int, Words], int]:
        """The possible goals by their steps from the start, and the effort that it took.

        The steps are through the standard's words, so the true par may be lower. `single` has the words of a level
        that only one ladder reaches, which is all that a `unique` puzzle may end at.
        """
        farthest, effort = standard.graph.farthest.get(start, (pars.start, 0))
        if farthest < pars.start and not self.options.unique:
            return {}, effort
        reach, single, expand, seen = {}, {start}, Metered(standard.graph.expand), [{start}]
        rings = pairwise(levels(start, expand))
        for par, (before, level) in zip(range(1, pars.stop), rings, strict=False):
            seen.append(level)
            if self.options.unique:
                onward = level.intersection(set().union(*standard.graph.expand(single)))
                parents = map(before.intersection, standard.graph.expand(onward))
                single = {word for word, ways in zip(onward, parents, strict=True) if len(ways) == 1}
                if not single:
                    break
            self.deepest = max(self.deepest, par)
            if par in pars:
                reach[par] = tuple(standard.ends & (single if self.options.unique else level))
        if not self.options.unique:
            # If the words ran out early, they would from any start nearby too, and after as much effort.
            for bound, level in zip(range(len(seen) - 1, pars.start), seen, strict=False):
                standard.graph.farthest.update(dict.fromkeys(level, (bound, expand.edges)))
        return reach, expand.edges

    def _turn(
        self,
        start: str,
        goals: list[str],
        standard: Standard,
        request: Request,
        puzzle_set: PuzzleSet,
        rounds: int,
    ) -> Puzzle | None:
        """Takes a few goals off the list, up to the first that makes a puzzle."""
        for _ in range(min(len(goals), _GOALS_IN_A_TURN)):
            if puzzle_set.uses[goals[0]] > rounds:
                break
            goal = goals.pop(0)
            ends = (start, goal) if self.options.goal is None else (goal, start)
            puzzle = None if puzzle_set.has(*ends) else self.between(*ends, standard.graph.words)
            if puzzle and self._fits(puzzle, standard, request, puzzle_set):
                return puzzle
        return None

    def _fits(self, puzzle: Puzzle, standard: Standard, request: Request, puzzle_set: PuzzleSet) -> bool:
        return (
            puzzle.par >= (self.options.steps or LEAST_PAR)
            and any(puzzle.par in pars for pars in standard.pars)
            and puzzle.difficulty in request.difficulties
            and (puzzle.ladders == 1 or not self.options.unique)
            and not (standard.is_choosy and frozenset(puzzle.solution[1:-1]) in puzzle_set.rungs)
        )

    def _all_shortest(self, start: str, goal: str) -> tuple[ladders.LadderGraph, int]:
        """Every shortest ladder in the whole dictionary, and the effort that it took."""
        expand = Metered(self.pool.expand)
        try:
            onward = shortest(start, goal, expand)
        except Exhausted:
            onward = {}
        return onward, expand.edges + _EFFORT_OF_ANY_SEARCH

    def _count_effort(self, edges: int) -> None:
        self._effort_since_find += edges * self._doubt
        if self._effort_since_find > self.max_effort:
            raise TooMuchEffort
        if self._effort_since_find > EFFORT_FOR_A_STANDARD:
            self.progress("Searching the whole dictionary", self._effort_since_find, None)


def _gap(value: int, span: range) -> int:
    return max(span.start - value, value - span[-1], 0)
