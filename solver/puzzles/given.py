"""The puzzles of the user's own pairs, and why any pair makes none."""

from itertools import pairwise, starmap

from solver.db.snapshot import Snapshot
from solver.errors import NoLadder, NoPuzzle
from solver.messages import hint_to_drop, joined, phrase, some_of
from solver.puzzles.ends import wrong_length
from solver.puzzles.options import BEGINNERS_PARS
from solver.puzzles.pool import HOW_TO_ALLOW, WordPool
from solver.puzzles.puzzle import Puzzle
from solver.puzzles.setter import Setter
from solver.puzzles.steady import SteadyReader
from solver.search import ladders
from solver.search.frontier import Allowed
from solver.search.shortest import shortest
from solver.solving.advice import solve_or_advise
from solver.solving.neighbours import is_stored, why_refused, with_suggestions
from solver.solving.options import SolveOptions

_FAULTS_SHOWN = 20


def of_given_pairs(setter: Setter, steady: SteadyReader) -> tuple[list[Puzzle], NoPuzzle | None]:
    """Those that can be set, and an error that names the others, so that a file can be mended at one go."""
    ends, puzzles = setter.ends, []
    faults = [NoPuzzle(fault) for fault in ends.unreadable]
    setter.max_effort, stored = float("inf"), steady.stored(ends.named)
    for done, (start, goal) in enumerate(ends.given):
        setter.progress("Setting puzzles", done, len(ends.given))
        puzzle = setter.between(start, goal, setter.pool) if stored >= {start, goal} else None
        unlike = _why_not_as_asked(setter, puzzle) if puzzle else []
        if puzzle and not unlike:
            puzzles.append(puzzle)
        elif len(faults) >= _FAULTS_SHOWN:  # to find a reason may take several searches
            faults.append(NoPuzzle())
        else:
            why, *hints = unlike or _why_none(setter, steady, start, goal)
            faults.append(NoPuzzle(phrase("No puzzle from {} to {}: {}", start, goal, why), *hints))
    if (pairs := len(puzzles) + len(faults)) == 1 or not faults:
        return puzzles, next(iter(faults), None)
    first = f" The first {_FAULTS_SHOWN}:" if len(faults) > _FAULTS_SHOWN else ""
    lead = f"{len(faults):,} of the {pairs:,} pairs cannot be set.{first}"
    return puzzles, NoPuzzle(joined([lead, *(fault.message for fault in faults[:_FAULTS_SHOWN])], "\n"))


def _why_not_as_asked(setter: Setter, puzzle: Puzzle) -> list[str]:
    """A reason and a hint, if it is not."""
    options = setter.options
    if fault := wrong_length(puzzle.ends, options.length, setter.pool.alphabet):
        return fault
    if options.steps not in (None, puzzle.par):
        return [f"its par is {puzzle.par}, not {options.steps}.", hint_to_drop("steps")]
    if options.unique and puzzle.ladders > 1:
        return [f"it has {puzzle.ladders:,} shortest ladders.", hint_to_drop("unique")]
    if options.grade == "beginner" and puzzle.grade != "beginner":
        return _not_for_beginners(puzzle.par)
    if options.grade not in (None, puzzle.grade):
        return [f"it is {puzzle.grade}, not {options.grade}.", hint_to_drop("grade")]
    return []


def _not_for_beginners(par: int) -> list[str]:
    return [f"its par is {par}, and a beginner's is 2 or 3.", hint_to_drop("grade")]


def _why_none(setter: Setter, steady: SteadyReader, start: str, goal: str) -> list[str]:
    """A reason and any advice, as `solve` would give them."""
    allowed = Allowed(without=(frozenset(setter.pool.blocked),))
    rules = SolveOptions(classic=setter.options.classic, anagrams=setter.options.anagrams)

    def why(snapshot: Snapshot) -> list[str]:
        if unknown := [word for word in (start, goal) if not is_stored(snapshot, word)]:
            return [why_refused(snapshot, with_suggestions(snapshot, word, allowed)) for word in unknown]
        try:
            solve_or_advise(snapshot, start, goal, rules)
        except NoLadder as error:
            return [f"{error.reason}.", *error.hints]
        return []

    return steady.read(why) or _what_is_lacking(setter.pool, start, goal)


def _what_is_lacking(pool: WordPool, start: str, goal: str) -> list[str]:
    nearest = ladders.best(shortest(start, goal, pool.expand), lambda word: word not in pool)
    if pool.readable is not None and len(nearest) - 1 not in BEGINNERS_PARS:
        return _not_for_beginners(len(nearest) - 1)
    lacking: dict[str, list[str]] = {}
    for word in nearest:
        if word not in pool:
            lacking.setdefault(pool.why_not(word), []).append(word)
    reasons = [
        f"{some_of(words)}, {'each of ' * (len(words) > 1)}which " + why for why, words in lacking.items()
    ]
    needs = joined(reasons, " and ") or max(starmap(pool.why_not_step, pairwise(nearest)))
    why = phrase("its par is {}, but the nearest ladder that short needs {}.", len(nearest) - 1, needs)
    return [why, *(HOW_TO_ALLOW.get(reason, "") for reason in lacking)]
