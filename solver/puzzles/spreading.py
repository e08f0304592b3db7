"""Spreads a set of puzzles over a list or a theme, so that the same few words are not the answer every time.

The search takes puzzles as they come, and in a short list most lead through the same middle. So each puzzle in
turn is exchanged for the best of some spares. At first the shortest is best, since it leaves the most rungs
for the others. Then it is the one that brings in the most words of the list, with no more repeats.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cache
from itertools import compress, islice

from solver.puzzles.pool import Subgraph, WordPool
from solver.puzzles.puzzle import Puzzle
from solver.puzzles.setter import PuzzleSet, Request, Setter
from solver.puzzles.standards import LEAST_PAR

_MOST_SPREAD = 100
"""A larger set is no class's sheet, and the work grows as its square."""
_SPARES_OF_A_PAR = 60
"""Beyond one for each puzzle that is to be exchanged."""


def spread(setter: Setter, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    chosen, own = list(puzzles), setter.ends.theme or setter.pool.listed
    if not own or len(chosen) > _MOST_SPREAD:
        return chosen
    strangeness = cache(lambda word: 0 if word in own else _strangeness(word, setter.pool))
    uses = Counter(word for puzzle in chosen for word in puzzle.solution)
    # In a list, ends that recur leave other words out. A theme's ends are spread already.
    weighed = slice(None) if setter.pool.listed and not setter.ends.fixed else slice(1, -1)
    places = [
        place
        for place, puzzle in enumerate(chosen)
        if any(uses[word] > 1 or strangeness(word) for word in puzzle.solution[weighed])
    ]
    if not places:
        return chosen
    spares = [*((0, chosen[place]) for place in places), *_spares(setter, own, len(places))]
    for is_making_room in (True, True, False, False):
        for place in places:
            others = _Others(
                [*chosen[:place], *chosen[place + 1 :]], own, strangeness, setter.standards.usual_pars
            )
            grade = chosen[place].grade if setter.options.ramp else None
            fitting = [
                row for row in spares if row[1].ends not in others.pairs and grade in (None, row[1].grade)
            ]
            chosen[place] = others.best(fitting, is_making_room)
    if setter.pool.for_children is not None:
        chosen = [
            replace(puzzle, hard_words=tuple(word for word in puzzle.solution if strangeness(word) > 1))
            for puzzle in chosen
        ]
    return sorted(chosen, key=lambda puzzle: puzzle.par)


def _strangeness(word: str, pool: WordPool) -> int:
    """The cost of a word that the class may not know, where a repeated rung costs 1."""
    if pool.for_children is None:
        return pool.vocabulary.obscurity(word)
    return 0 if word in pool.for_children else 1 + 2 * pool.vocabulary.obscurity(word)


def _spares(setter: Setter, own: Set[str], places: int) -> Iterator[tuple[int, Puzzle]]:
    """Some of each par, ranked from the best, and of a list each with its other solutions."""
    options, pool, usual = setter.options, setter.pool, setter.standards.usual_pars
    standards = [
        setter.standards.high[0],
        setter.standards.last[0] if pool.listed else setter.standards.high[-1],
    ]
    if pool.for_children is not None:
        simple = Subgraph(pool.among({*pool.for_children, *own}), pool)
        standards[0] = replace(standards[0], graph=simple, is_choosy=False)
    setter.max_effort = float("inf")  # each standard still makes way when it stops giving
    for par in [options.steps] if options.steps else range(LEAST_PAR, usual.stop):
        of_par = [replace(standard, pars=[range(par, par + 1)], is_last=False) for standard in standards]
        found = setter.search(Request(options.chosen_seed, options.grade), PuzzleSet(), of_par)
        for rank, puzzle in enumerate(islice(found, _SPARES_OF_A_PAR + places), 1):
            yield from (
                (rank, each) for each in (puzzle, *(setter.other_solutions(puzzle) if pool.listed else ()))
            )


class _Others:
    """The rest of a set, for choosing one more puzzle."""

    def __init__(
        self, puzzles: Sequence[Puzzle], own: Set[str], strangeness: Callable[[str], int], usual_pars: range
    ) -> None:
        self.pairs = {ends for puzzle in puzzles for ends in (puzzle.ends, puzzle.ends[::-1])}
        self._rungs = Counter(word for puzzle in puzzles for word in puzzle.solution[1:-1])
        self._ends = Counter(end for puzzle in puzzles for end in puzzle.ends)
        self._own, self._strangeness, self._usual_pars = own, strangeness, usual_pars

    def best(self, ranked: Sequence[tuple[int, Puzzle]], is_making_room: bool) -> Puzzle:
        repeats = [
            sum([self._rungs.get(word, 0) + self._strangeness(word) for word in puzzle.solution[1:-1]])
            for _, puzzle in ranked
        ]
        fewest = compress(ranked, map(min(repeats).__eq__, repeats))
        return min(fewest, key=lambda row: ((row[1].par,) if is_making_room else self._cost(row[1]), row[0]))[
            1
        ]

    def _cost(self, puzzle: Puzzle) -> tuple[int, ...]:
        new = sum(
            word in self._own and word not in self._rungs and word not in self._ends
            for word in puzzle.solution
        )
        gain = min(new, self._usual_pars.start + 1)  # or every puzzle would be of the longest
        ends_again = sum(map(self._ends.__getitem__, puzzle.ends))
        # A rung that is printed as another puzzle's end is given away.
        given_away = sum(map(self._ends.__contains__, puzzle.solution[1:-1])) + sum(
            map(self._rungs.__contains__, puzzle.ends)
        )
        return -gain, ends_again, given_away, puzzle.par not in self._usual_pars
