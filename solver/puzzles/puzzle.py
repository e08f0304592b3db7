"""A puzzle, and how hard it is."""

import datetime
from dataclasses import dataclass, field

from solver.alphabets import Segments
from solver.puzzles.options import BEGINNERS_PARS, Grade
from solver.puzzles.pool import WordPool
from solver.results import Omissible, PythonOnly
from solver.words import Words

ANY_NUMBER = range(1, 10**9)

GRADES: dict[Grade, range] = {"easy": range(1, 6), "medium": range(6, 9), "hard": range(9, ANY_NUMBER.stop)}
"""Each grade's difficulties. A beginner's puzzle goes by its words and moves instead."""


@dataclass(frozen=True)
class Puzzle:
    start: str
    goal: str
    par: int
    solution: Words
    ladders: int
    """How many shortest ladders the whole dictionary has."""
    difficulty: int
    familiar: bool
    """Whether the solution has only familiar words. It has, unless too few such puzzles were found."""
    grade: Grade
    date: datetime.date | None = None
    relation: Omissible[str | None] = None
    """With `related`, how the ends go together."""
    clues: Omissible[Words | None] = None
    """With `clues`, one for each word of the solution."""
    hard_words: PythonOnly[Words] = field(default=(), repr=False, compare=False)
    """Between the words of one's own English theme, those that a child may not know."""

    @property
    def ends(self) -> tuple[str, str]:
        return self.start, self.goal


def puzzle_of(solution: Words, count: int, pool: WordPool, relation: str | None) -> Puzzle:
    """The puzzle that has this among its `count` shortest ladders."""
    hardness, familiar = difficulty(solution, count, pool), pool.vocabulary.familiar.issuperset(solution)
    grade = next(grade for grade, difficulties in GRADES.items() if hardness < difficulties.stop)
    grade = "beginner" if pool.readable is not None and len(solution) - 1 in BEGINNERS_PARS else grade
    return Puzzle(
        solution[0], solution[-1], len(solution) - 1, solution, count, hardness, familiar, grade,
        relation=relation, clues=pool.clues_of(solution),
    )  # fmt: skip


def difficulty(solution: Words, count: int, pool: WordPool) -> int:
    """Par, plus detours, plus the obscurity of the words to find, less 1 for each fourfold of ladders."""
    par, start, goal = len(solution) - 1, pool.alphabet.cut(solution[0]), pool.alphabet.cut(solution[-1])
    obscurity = sum(map(pool.vocabulary.obscurity, solution[1:-1]))
    return max(1, par + detours(start, goal, par) + obscurity - (count.bit_length() - 1) // 2)


def detours(start: Segments, goal: Segments, par: int) -> int:
    """The steps beyond those that the letters demand."""
    lacking = list(goal)
    for letter in start:
        if letter in lacking:
            lacking.remove(letter)
    return par - len(lacking) - max(len(start) - len(goal), 0)
