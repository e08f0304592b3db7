"""Which lengths, pars and grades would give a puzzle, so that a form need offer no others."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, get_args

from solver.db.reader import RevisionReader
from solver.errors import BadInput
from solver.messages import silent
from solver.puzzles.ends import ends_asked_for, stored_ends
from solver.puzzles.options import Grade, PuzzleOptions
from solver.puzzles.pool import WordPool, from_pool
from solver.puzzles.setter import PuzzleSet, Request, Setter, TooMuchEffort
from solver.puzzles.steady import SteadyReader
from solver.puzzles.vocabulary import for_beginners

_STARTS, _EFFORT = 400, 1_000_000
_TRIED = {"length": range(3, 8), "steps": range(2, 11), "grade": get_args(Grade)}


@dataclass(frozen=True)
class PuzzleChoices:
    """The values of each option with which a short search finds a puzzle, while the others stay as they are."""

    length: tuple[int, ...]
    """Of 3 to 7."""
    steps: tuple[int, ...]
    """Of 2 to 10."""
    grade: tuple[Grade, ...]


def possible_choices(reader: RevisionReader, given: dict[str, Any]) -> PuzzleChoices:
    """The options that are `given` need not go together."""
    base = PuzzleOptions(**{name: value for name, value in given.items() if name not in _TRIED})
    asked = ends_asked_for(base, reader.spelling())

    def find(pool: WordPool, steady: SteadyReader) -> PuzzleChoices:
        ends, easy = stored_ends(asked, base, steady), pool.for_beginners(steady.read(for_beginners))

        commonest = sorted(sorted(pool.words), key=pool.vocabulary.rarity)

        def starts(words: Set[str]) -> list[str]:
            """To shuffle a whole dictionary's would take longer than the search."""
            return list(islice(filter(words.__contains__, commonest), _STARTS))

        def works(change: dict[str, Any]) -> bool:
            try:
                options = PuzzleOptions(**given | change)
            except BadInput:
                return False
            setter = Setter(easy if options.grade == "beginner" else pool, ends, options, silent)
            setter.max_effort, request = _EFFORT, Request(0, options.grade, starts)
            # The last standard would first measure the whole dictionary, to prove a "no".
            standards = [replace(each, is_last=False) for each in setter.standards.last]
            with suppress(TooMuchEffort):
                return any(setter.search(request, PuzzleSet(), standards))
            return False

        found: Any = {
            name: tuple(one for one in values if works({name: one})) for name, values in _TRIED.items()
        }
        return PuzzleChoices(**found)

    return from_pool(reader, base, find)
