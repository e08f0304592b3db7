"""Spreads a set of puzzles over a list or a theme, so that the same few words are not the answer every time.

The search takes puzzles as they come, and in a short list most lead through the same middle. So each puzzle in
turn is exchanged for the best of some spares. At first the shortest is best, since it leaves the most rungs
for the others. Then it is the one that brings in the most words of the list, with no more repeats.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import islice

from solver.puzzles.puzzle import Puzzle
from solver.puzzles.setter import PuzzleSet, Request, Setter
from solver.puzzles.standards import LEAST_PAR

MOST_SPREAD = 100
"""A larger set is no class's sheet, and the work grows as its square."""
_SPARES_OF_A_PAR = 20
"""For each puzzle of the set."""


def spread(setter: Setter, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    chosen, own = list(puzzles), setter.ends.theme or setter.pool.listed
    words = [word for puzzle in puzzles for word in puzzle.solution if word != setter.ends.fixed]
    if not own or len(puzzles) > MOST_SPREAD or len(set(words)) == len(words):
        return chosen
    setter.max_effort = float("inf")  # each standard still makes way when it stops giving
    found = [*((0, puzzle) for puzzle in puzzles), *_spares(setter, len(puzzles))]
    spares = [(rank, each) for rank, puzzle in found for each in (puzzle, *setter.other_solutions(puzzle))]
    for is_making_room in (True, True, False, False):
        for place, old in enumerate(chosen):
            others = _Others([*chosen[:place], *chosen[place + 1 :]], own, setter)
            fitting = (
                (others.cost(new, is_making_room), rank, new)
                for rank, new in spares
                if frozenset(new.ends) not in others.pairs
                and (new.grade == old.grade or not setter.options.ramp)
            )
            chosen[place] = min(fitting, key=lambda row: row[:2])[-1]
    return sorted(chosen, key=lambda puzzle: puzzle.par)


def _spares(setter: Setter, number: int) -> Iterator[tuple[int, Puzzle]]:
    """Some of each par, ranked from the best. A theme's spares keep to familiar words."""
    options, standards = setter.options, setter.standards
    request = Request(options.chosen_seed, options.grade)
    for par in [options.steps] if options.steps else range(LEAST_PAR, standards.usual_pars.stop):
        wide = [*standards.high, *(standards.last[:1] if setter.pool.listed else ())]
        of_par = [replace(standard, pars=[range(par, par + 1)], is_last=False) for standard in wide]
        yield from enumerate(
            islice(setter.search(request, PuzzleSet(), of_par), _SPARES_OF_A_PAR * number), 1
        )


class _Others:
    """The rest of a set, for weighing one more puzzle."""

    def __init__(self, puzzles: Sequence[Puzzle], own: Set[str], setter: Setter) -> None:
        self.pairs = {frozenset(puzzle.ends) for puzzle in puzzles}
        self._rungs = Counter(word for puzzle in puzzles for word in puzzle.solution[1:-1])
        self._ends = Counter(end for puzzle in puzzles for end in puzzle.ends)
        self._own, self._usual_pars, self._known = own, setter.standards.usual_pars, setter.pool.vocabulary

    def cost(self, puzzle: Puzzle, is_making_room: bool) -> tuple[int, ...]:
        rungs = puzzle.solution[1:-1]
        # A word that the class may not know is as bad as a repeat.
        repeats = sum(
            self._rungs[word] + (word not in self._own) * self._known.obscurity(word) for word in rungs
        )
        if is_making_room:
            return repeats, puzzle.par
        new = sum(
            word in self._own and not (word in self._rungs or word in self._ends) for word in puzzle.solution
        )
        ends_again = sum(map(self._ends.__getitem__, puzzle.ends))
        # A rung that is printed as another puzzle's end is given away.
        given_away = sum(word in self._ends for word in rungs) + sum(
            end in self._rungs for end in puzzle.ends
        )
        gain = min(new, self._usual_pars.start + 1)  # or every puzzle would be of the longest
        return repeats, -gain, ends_again, given_away, puzzle.par not in self._usual_pars
