"""`hint`: the word that could come next."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from solver.alphabets import Segments
from solver.checking.options import HintOptions
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.messages import counted
from solver.puzzles.clues import clues_for
from solver.results import Omissible
from solver.search import ladders
from solver.search.familiarity import ABOVE_ANY_RARITY
from solver.solving.blocklists import is_family_game, unfit_for_class
from solver.solving.neighbours import (
    Outsider,
)
from solver.solving.options import SolveOptions
from solver.solving.results import Ladder
from solver.solving.solve import Search, solve
from solver.words import Move


@dataclass(frozen=True)
class Hint:
    word: str
    steps_left: int
    """After that word."""
    after: str
    move: Move
    outside: Omissible[tuple[Outsider, ...]] = ()
    clue: Omissible[str | None] = None
    """With `clues`, the word's, if it has one."""


@dataclass(frozen=True, kw_only=True)
class NoHint:
    """What JSON has in place of a `Hint` where no ladder is left."""

    word: None = None
    steps_left: None = None
    reason: str


def hint(
    snapshot: Snapshot,
    word: str,
    goal: str,
    asked: HintOptions,
    own: Mapping[str, str] | None,
) -> Hint:
    """`own` has the user's clues."""
    options = SolveOptions(
        classic=asked.classic, anagrams=asked.anagrams, strict=asked.strict, top=asked.top,
        avoid={*asked.avoid, *asked.used}, family=is_family_game(snapshot, asked.family),
    )  # fmt: skip
    clues = clues_for(snapshot, own) if asked.clues or own else None
    if options.family or clues:
        ladder = _fittest(snapshot, word, goal, options, clues or {})
    else:
        ladder = solve(snapshot, word, goal, options)
    if not ladder.steps:
        raise BadInput(
            f"{ladder.goal} is the goal already, so there is no next word.", "Give two different words."
        )
    move = options.rules.move(*map(snapshot.alphabet.cut, ladder.words[:2]))
    assert move
    next_word = ladder.words[1]
    return Hint(next_word, ladder.steps - 1, ladder.start, move, ladder.outside, (clues or {}).get(next_word))


def _fittest(
    snapshot: Snapshot, word: str, goal: str, options: SolveOptions, clued: Container[str]
) -> Ladder:
    """Of the shortest ladders, the one most fit for a class, and then most `clued`. Its next word counts most."""
    search = Search.asked_for(snapshot, word, goal, options)
    onward = search.best_ladders()
    unfit, many = unfit_for_class(snapshot, options.family), len(onward)

    def cost(other: str) -> int:
        flaws = (other in unfit) * many**2 + (other not in clued)
        return flaws * (many if other in onward[search.start] else 1) * ABOVE_ANY_RARITY + search.rarity(
            other
        )

    words = ladders.best(onward, cost)
    return Ladder.of(words, outside=search.outside)


def clue_line(clue: str, answer: Segments, unit: str) -> str:
    return f"{clue} ({counted(len(answer), unit)})"
