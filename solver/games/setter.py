"""Finds puzzles: to the highest standard that yields any, and at the last among all words, to prove a "no"."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence, Set
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, partial
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from solver.db.reader import Reader
from solver.db.snapshot import Snapshot
from solver.errors import GaveUp, NoPuzzle
from solver.filters import blocklist, unfit_for_class
from solver.forks import cached_property
from solver.games.chance import stable_random
from solver.games.puzzles import Puzzle, PuzzleOptions, puzzle_between
from solver.games.vocabulary import IsDull, Vocabulary, dull_end_rule, look_related, vocabulary_of
from solver.progress import Progress
from solver.search.diameter import Diameter, diameter
from solver.search.frontier import Expand, levels
from solver.words import Words, counted

T = TypeVar("T")

USUAL_LENGTHS = (4, 5)
USUAL_PARS = (4, 5, 6)
_DOUBTFUL_PAR = 20
"""Above this, it is quicker to ask first whether any two words are so far apart."""

# Effort is counted in words visited, never in time, so that every machine sets the same puzzles.
_VISITS_FOR_A_STANDARD = 400_000
MAX_VISITS = 12_000_000
_HIGH_STANDARDS = 4

_ATTEMPTS = 3
_DAYS = 366
_STARTS_A_DAY = 12


def set_puzzles(reader: Reader, options: PuzzleOptions) -> tuple[Puzzle, ...]:
    """The search holds no transaction. It reads neighbours as it needs them, and starts again after an edit."""
    for _ in range(_ATTEMPTS):
        with suppress(_Edited):
            return Setter(_words_of_one_revision(reader, options), options, reader.progress).puzzles()
    raise GaveUp("The dictionary kept changing while the puzzles were being set. Ask again when it is quiet.")


class PuzzleWords(NamedTuple):
    expand: Expand
    """The whole dictionary, which decides par."""
    vocabulary: Vocabulary
    all_words: Callable[[], Set[str]]
    blocked: Set[str]
    is_dull: IsDull


class _Edited(Exception):
    """The dictionary changed during the search."""


def _words_of_one_revision(reader: Reader, options: PuzzleOptions) -> PuzzleWords:
    revision = reader.read(lambda snapshot: snapshot.revision)
    known: dict[str, Words] = {}

    def ask(question: Callable[[Snapshot], T]) -> T:
        answers = reader.read(lambda snapshot: [question(snapshot)] if snapshot.revision == revision else [])
        if not answers:
            raise _Edited
        return answers[0]

    def expand(words: Collection[str]) -> list[Words]:
        try:
            return list(map(known.__getitem__, words))
        except KeyError:
            missing = [word for word in words if word not in known]
            found = ask(lambda snapshot: snapshot.graph(options.rules).expand(missing))
            known.update(zip(missing, found, strict=True))
            return list(map(known.__getitem__, words))

    spelling, family = revision.spelling, options.family
    blocked = ask(partial(blocklist, family=family)).union(
        unfit_for_class(spelling, family), map(spelling.word, options.avoid)
    )
    return PuzzleWords(
        expand, ask(vocabulary_of), lambda: ask(Snapshot.frequencies).keys(), blocked, dull_end_rule(spelling)
    )


class _Standard(NamedTuple):
    words: Set[str]
    ends: Set[str]
    pars: Sequence[int]
    is_high: bool
    """A high standard refuses related ends, and soon makes way for the next."""


class Setter:
    def __init__(self, words: PuzzleWords, options: PuzzleOptions, progress: Progress) -> None:
        self._words, self._options, self._progress = words, options, progress
        self._pars = (options.steps,) if options.steps else USUAL_PARS
        self._taken: set[frozenset[str]] = set()
        self._uses: Counter[str] = Counter()
        self._standards_so_far: list[_Standard] = []
        self._lower_standards = self._falling_standards()
        self._visits_since_find = self._longest_seen = 0

    def puzzles(self) -> tuple[Puzzle, ...]:
        """Raises `NoPuzzle` where too few exist, and `GaveUp` where that is only likely."""
        options = self._options
        if options.steps and options.steps > _DOUBTFUL_PAR and options.steps > self._diameter.steps:
            raise NoPuzzle(self._shortfall(proved=True))
        found: list[Puzzle] = []
        for puzzle in self._dated(options.date) if options.date else self._search(options.seed):
            found.append(puzzle)
            if len(found) == options.number:
                return tuple(found)
            self._progress("Setting puzzles", len(found), options.number)
        raise NoPuzzle(self._shortfall(proved=True))

    def _dated(self, first: date) -> Iterator[Puzzle]:
        for day in (first + timedelta(days) for days in range(self._options.number)):
            self._uses.clear()  # a day's choice must not depend on the days before
            seed = f"{self._options.seed} {day}"
            if not (puzzle := next(self._search(seed, day), None) or next(self._search(seed), None)):
                return
            yield puzzle._replace(date=day)

    def _search(self, seed: object, day: date | None = None) -> Iterator[Puzzle]:
        """Puzzles not yet taken; with a day, only good ones that it owns."""
        for standard in islice(self._standards(), _HIGH_STANDARDS if day else None):
            for start, goal in self._pairs(standard, seed, day):
                self._taken.add(frozenset((start, goal)))
                self._uses.update((start, goal))
                yield puzzle_between(start, goal, standard.words, self._words.expand, self._words.vocabulary)

    def _pairs(self, standard: _Standard, seed: object, day: date | None) -> Iterator[tuple[str, str]]:
        """One pair from each start in turn, round and round, so that a batch is varied."""
        starts = [start for start in standard.ends if not day or self._calendar.may_start(day, start)]
        if not standard.is_high:
            starts = [start for start in starts if self._diameter.at_most[start] >= min(standard.pars)]
        tries = [(start, par) for start in starts for par in standard.pars]
        tries.sort(key=lambda attempt: (self._words.is_dull(attempt[0]), stable_random(seed, *attempt)))
        self._visits_since_find = 0
        while tries:
            again = []
            for start, par in tries:
                if standard.is_high and self._visits_since_find > _VISITS_FOR_A_STANDARD:
                    return
                goals = self._goals(start, par, standard)
                if day:
                    goals = [goal for goal in goals if self._calendar.owns(day, start, goal)]
                if goals:
                    self._visits_since_find = 0
                    again.append((start, par))
                    yield (
                        start,
                        min(goals, key=lambda goal: (self._dullness(goal), stable_random(seed, start, goal))),
                    )
            tries = again

    def _dullness(self, goal: str) -> tuple[bool, int]:
        return self._words.is_dull(goal), self._uses[goal]

    def _goals(self, start: str, par: int, standard: _Standard) -> list[str]:
        """The ends exactly `par` away in the whole dictionary, by a ladder of the standard's words."""
        expand, trail = self._words.expand, {start}
        for steps, (before, level) in enumerate(islice(pairwise(levels(start, expand)), par), 1):
            self._count_visits(len(level))
            trail = {word for word in level & set().union(*expand(trail)) if word in standard.words}
            if self._options.unique:
                parents = map(before.intersection, expand(trail))
                trail = {word for word, ways in zip(trail, parents, strict=True) if len(ways) == 1}
            if not trail:
                break
            if goals := trail & standard.ends:
                self._longest_seen = max(self._longest_seen, steps)
            if steps == par:
                fresh = [goal for goal in goals if frozenset((start, goal)) not in self._taken]
                return [goal for goal in fresh if not (standard.is_high and look_related(start, goal))]
        return []

    def _count_visits(self, words: int) -> None:
        self._visits_since_find += words
        if self._visits_since_find > MAX_VISITS:
            raise GaveUp(self._shortfall(proved=False))
        if self._visits_since_find > _VISITS_FOR_A_STANDARD:
            self._progress("Searching the whole dictionary", self._visits_since_find, None)

    def _standards(self) -> Iterator[_Standard]:
        """Each is made when first needed, since the last ones read the whole dictionary."""
        yield from self._standards_so_far
        for standard in self._lower_standards:
            self._standards_so_far.append(standard)
            yield standard

    def _falling_standards(self) -> Iterator[_Standard]:
        length, pars = self._options.length, self._pars
        vocabulary, blocked = self._words.vocabulary, self._words.blocked
        for circle in (vocabulary.everyday, vocabulary.familiar):
            # Whoever asks for a length expects to keep to it, even where the rules allow adds and drops.
            words = self._of_length(circle) - blocked
            ends = {word for word in words if length or len(word) in USUAL_LENGTHS}
            yield _Standard(words, self._lively(ends), pars, is_high=True)
        words = vocabulary.familiar - blocked
        yield _Standard(words, self._lively(self._of_length(words)), pars, is_high=True)
        yield _Standard(words, self._of_length(words), pars, is_high=True)
        for lower in [pars] if self._options.steps else [pars, (3,), (2,), (1,)]:
            yield _Standard(self._any_words, self._of_length(self._any_words), lower, is_high=False)

    def _lively(self, words: Set[str]) -> Set[str]:
        return {word for word in words if len(word) > 2 and not self._words.is_dull(word)} or words

    def _of_length(self, words: Set[str]) -> Set[str]:
        length = self._options.length
        return {word for word in words if len(word) == length} if length else words

    @cached_property
    def _any_words(self) -> Set[str]:
        return self._words.all_words() - self._words.blocked

    @cached_property
    def _diameter(self) -> Diameter:
        self._visits_since_find = 0
        return diameter(set(self._of_length(self._any_words)), self._words.expand, self._count_visits)

    @cached_property
    def _calendar(self) -> "_Calendar":
        return _Calendar(self._options.seed, len(self._standards_so_far[0].ends))

    def _shortfall(self, proved: bool) -> str:
        """What was asked for and not found, and what can be had instead."""
        options, found = self._options, len(self._taken)
        words = f"{options.length}-letter words" if options.length else "words"
        if proved and len(self._any_words) < len(self._words.all_words()):
            words = f"permitted {words}"
        if proved and not self._diameter.steps:
            other = "another --length or dictionary" if options.length else "a larger dictionary"
            return f"No ladder joins any two {words}, so there is no puzzle. Choose {other}."
        par = counted(options.steps, "step") if options.steps else f"up to {USUAL_PARS[-1]} steps"
        if proved and options.steps and options.steps > self._diameter.steps:
            first, second = sorted(self._diameter.farthest)
            return (
                f"No two {words} are {par} apart. The farthest are {first} and {second}, at "
                f"{self._diameter.steps}. Ask for --steps {self._diameter.steps} or fewer."
            )
        kind = f"of {par} between {words}{' with a single shortest ladder' if options.unique else ''}"
        lead = "This dictionary has" if proved else "The search gave up, having found"
        if found:
            return (
                f"{lead} only {counted(found, 'puzzle')} {kind}. Ask for --number {found}, or other --steps."
            )
        advice = (
            f"--steps {self._longest_seen} is possible" if self._longest_seen else "Ask for fewer --steps"
        )
        return f"{lead} no puzzle {kind}. {advice}."


class _Calendar:
    """Shares the puzzles out among the days of a year, so each day can pick alone and none picks another's.

    Each word may start puzzles for a run of days, and gives each of its pairs to one of them. Runs are
    longer where there are fewer starts, so that every day has some to choose from.
    """

    def __init__(self, seed: int, starts: int) -> None:
        self._seed = seed
        self._run = min(_DAYS, -(-_DAYS * _STARTS_A_DAY // max(starts, 1)))
        self._first_day: Callable[[str], int] = cache(lambda word: stable_random(seed, "spell", word))

    def may_start(self, day: date, start: str) -> bool:
        return self._days_into_run(day, start) < self._run

    def owns(self, day: date, start: str, goal: str) -> bool:
        lot, backwards = divmod(stable_random(self._seed, "pair", min(start, goal), max(start, goal)), 2)
        return backwards == (start > goal) and lot % self._run == self._days_into_run(day, start)

    def _days_into_run(self, day: date, start: str) -> int:
        return (day.toordinal() - self._first_day(start)) % _DAYS
