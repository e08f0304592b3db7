"""A puzzle, what can be asked of one, and how hard it is."""

import datetime
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from solver.errors import BadInput
from solver.games.chance import seed_or_new
from solver.games.vocabulary import Vocabulary
from solver.options import Options, check_length, word_set
from solver.search import ladders
from solver.search.frontier import Allowed, Expand, Ranking, only_allowed
from solver.search.shortest import shortest
from solver.words import Rules, Words

MAX_PUZZLES = 10_000

Grade = Literal["easy", "medium", "hard"]


class Puzzle(NamedTuple):
    start: str
    goal: str
    par: int
    solution: Words
    ladders: int
    """How many shortest ladders the whole dictionary has."""
    difficulty: int
    familiar: bool
    """Whether the solution has only familiar words. It has, unless too few such puzzles were found."""
    date: datetime.date | None = None

    @property
    def grade(self) -> Grade:
        return "easy" if self.difficulty <= 5 else "medium" if self.difficulty <= 8 else "hard"

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"grade": self.grade}


@dataclass(frozen=True)
class PuzzleOptions(Options):
    """`Dictionary.puzzle` says what each means. A seed that is not given is chosen here."""

    length: int | None = None
    steps: int | None = None
    number: int = 1
    unique: bool = False
    seed: int = 0
    date: datetime.date | None = None
    avoid: frozenset[str] = frozenset()
    classic: bool = False
    anagrams: bool = False
    family: bool = True

    def __post_init__(self) -> None:
        date = None if self.date is None else _parse_date(self.date)
        self._set_fields(
            date=date, seed=(self.seed or 0) if date else seed_or_new(self.seed), avoid=word_set(self.avoid)
        )
        check_length(self.length)
        if self.steps is not None and self.steps < 1:
            raise BadInput(f"A puzzle cannot have {self.steps} steps. Give --steps 1 or more.")
        if not 1 <= self.number <= MAX_PUZZLES:
            raise BadInput(f"Cannot make {self.number:,} puzzles. Give a --number from 1 to {MAX_PUZZLES:,}.")
        if self.date and (datetime.date.max - self.date).days < self.number - 1:
            raise BadInput("Those puzzles would run past the year 9999. Give an earlier --date.")

    @property
    def rules(self) -> Rules:
        return Rules(self.classic, self.anagrams)


def _parse_date(date: datetime.date | str) -> datetime.date:
    """A date, or text: "today" (by this machine's calendar) or such as 2030-01-31."""
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # a datetime's hour must not change the puzzle
    if date.strip().lower() == "today":
        return datetime.date.today()
    try:
        return datetime.date.fromisoformat(date.strip())
    except ValueError:
        raise BadInput(f"{date[:70]!r} is not a date. Give today, or one such as 2030-01-31.") from None


def puzzle_between(start: str, goal: str, words: Set[str], expand: Expand, vocabulary: Vocabulary) -> Puzzle:
    """The puzzle of two ends that have a shortest ladder within `words`."""
    onward = shortest(start, goal, expand)
    within = shortest(start, goal, only_allowed(Allowed(Ranking(filter(words.__contains__, onward))), expand))
    solution, count = ladders.best(within, vocabulary.rarity), ladders.count(onward)
    familiar = vocabulary.familiar.issuperset(solution)
    return Puzzle(
        start, goal, len(solution) - 1, solution, count, difficulty(solution, count, vocabulary), familiar
    )


def difficulty(solution: Words, count: int, vocabulary: Vocabulary) -> int:
    """Par, plus detours, plus the obscurity of the words to find, less 1 for each fourfold of ladders."""
    par = len(solution) - 1
    start, goal = Counter(solution[0]), Counter(solution[-1])
    detours = par - max((start - goal).total(), (goal - start).total())
    obscurity = sum(map(vocabulary.obscurity, solution[1:-1]))
    return max(1, par + detours + obscurity - (count.bit_length() - 1) // 2)
