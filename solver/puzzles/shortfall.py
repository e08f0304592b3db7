"""Why puzzles cannot be had as they were asked for, and what can be had instead."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from solver.errors import GaveUp, LadderWarning, NoPuzzle
from solver.messages import Call, Remedy, hint_to_drop, joined, phrase, silent
from solver.puzzles.options import Grade, PuzzleOptions
from solver.puzzles.pool import WordPool
from solver.puzzles.puzzle import GRADES, Puzzle
from solver.puzzles.setter import EFFORT_FOR_A_STANDARD, PuzzleSet, Request, Setter, TooMuchEffort
from solver.puzzles.standards import USUAL_PARS
from solver.search import ladders
from solver.search.frontier import Exhausted
from solver.search.shortest import shortest
from solver.words import counted, some_of

_FAULTS_SHOWN = 20


def too_few(setter: Setter, found: Sequence[Puzzle], grade: Grade | None) -> NoPuzzle:
    """After a search that missed none."""
    options, pool = setter.options, setter.pool
    words = pool.described(options.length)
    if not pool.is_narrowed and len(pool.words) < len(pool.all_words()):
        words = f"permitted {words}"
    if setter.allows_any_pair and not setter.diameter.steps:
        other = phrase("another {length} or dictionary") if options.length else "a larger dictionary"
        return NoPuzzle(
            f"No ladder joins any two {words}, so there is no puzzle.", phrase("Choose {}.", other)
        )
    if setter.allows_any_pair and options.steps and options.steps > setter.diameter.steps:
        (first, second), most = sorted(setter.diameter.farthest), setter.diameter.steps
        return NoPuzzle(
            f"No two {words} are {counted(options.steps, 'step')} apart. "
            f"The farthest are {first} and {second}, at {most}.",
            phrase("Ask for {} or fewer.", Remedy("steps", most)),
        )
    lead = "This dictionary has" if pool.listed is None else "Your list gives"
    hint = _ask_for_fewer(setter, found) or next(_possible(setter, grade), _last_resort(setter))
    return NoPuzzle(f"{lead} {_tally(setter, words, found, grade)}.", hint)


def gave_up(setter: Setter, found: Sequence[Puzzle], grade: Grade | None) -> GaveUp:
    tally = _tally(setter, setter.pool.described(setter.options.length), found, grade)
    hint = _ask_for_fewer(setter, found) or phrase("Ask for {} {steps}.", "other" if grade else "fewer")
    return GaveUp(f"The search gave up, having found {tally}.", hint)


def of_pair(setter: Setter, start: str, goal: str, puzzle: Puzzle | None) -> NoPuzzle | None:
    """What is wrong with a given pair, if anything."""
    options = setter.options
    if not puzzle:
        fault, hint = _why_unreachable(setter.pool, start, goal)
    elif options.steps not in (None, puzzle.par):
        fault, hint = f"its par is {puzzle.par}, not {options.steps}", hint_to_drop("steps")
    elif options.unique and puzzle.ladders > 1:
        fault, hint = f"it has {puzzle.ladders:,} shortest ladders", hint_to_drop("unique")
    elif options.grade not in (None, puzzle.grade):
        fault, hint = f"it is {puzzle.grade}, not {options.grade}", hint_to_drop("grade")
    else:
        return None
    return NoPuzzle(phrase("No puzzle from {} to {}: {}.", start, goal, fault), hint)


def of_pairs(faults: Sequence[NoPuzzle], pairs: int) -> NoPuzzle:
    if pairs == 1:
        return faults[0]
    first = f" The first {_FAULTS_SHOWN}:" if len(faults) > _FAULTS_SHOWN else ""
    lead = f"{len(faults):,} of the {pairs:,} pairs cannot be set. Change or remove them.{first}"
    return NoPuzzle(joined([lead, *(fault.message for fault in faults[:_FAULTS_SHOWN])], "\n"))


def disappointments(puzzles: Sequence[Puzzle], options: PuzzleOptions) -> Iterator[LadderWarning]:
    """How puzzles that were set fall short of what was asked."""
    if not options.words and (obscure := sum(not puzzle.familiar for puzzle in puzzles)):
        yield LadderWarning(
            f"Familiar words were not enough, so rarer ones appear in {counted(obscure, 'puzzle')}."
        )
    if options.words and not options.steps and (trivial := sum(puzzle.par == 1 for puzzle in puzzles)):
        yield LadderWarning(
            f"The list links too few words, so there is no word to find in {counted(trivial, 'puzzle')}.",
            phrase("List more, or give the list to {theme}, which lets any familiar word come between."),
        )
    if options.ramp and not options.date and options.number >= len(GRADES):
        found = {puzzle.grade for puzzle in puzzles}
        if lacking := [grade for grade in GRADES if grade not in found]:
            yield LadderWarning(
                f"No {' or '.join(lacking)} puzzles were found, so the ramp rises only a little."
            )


def _why_unreachable(pool: WordPool, start: str, goal: str) -> tuple[str, str]:
    """And a hint, if there is one."""
    if pool.alphabet.sound_alike(start, goal):
        return "they sound alike", ""
    try:
        onward = shortest(start, goal, pool.expand)
    except Exhausted:
        return "no ladder joins them", phrase("{} says why.", Call("solve", start, goal))
    nearest = ladders.best(onward, lambda word: word not in pool)
    lacking: dict[str, list[str]] = {}
    for word in nearest:
        if word not in pool:  # a blocked word is not shown, since it may be what is being kept from a class
            lacking.setdefault(pool.why_not(word), []).append(
                "a word" if word in pool.blocked - pool.heteronyms else word
            )
    reasons = (
        f"{some_of(words)}, {'each of ' * (len(words) > 1)}which " + why for why, words in lacking.items()
    )
    return f"its par is {len(nearest) - 1}, but the nearest ladder that short needs " + joined(
        reasons, " and "
    ), ""


def _tally(setter: Setter, words: str, found: Sequence[Puzzle], grade: Grade | None) -> str:
    """Such as "only 2 hard puzzles of 5 steps from cat, in words with clues"."""
    options, ends = setter.options, setter.ends
    number = sum(grade in (None, puzzle.grade) for puzzle in found)
    noun = f"{grade} puzzle" if grade else "puzzle"
    parts = [f"only {counted(number, noun)}" if number else f"no {noun}"]
    if options.steps or ends.are_free:
        parts.append(
            f"of {counted(options.steps, 'step') if options.steps else f'up to {USUAL_PARS[-1]} steps'}"
        )
    if ends.fixed:
        parts.append(f"{'from' if options.goal is None else 'to'} {ends.fixed} among {words}")
    elif ends.are_free:
        parts.append(f"between {words}")
    else:
        parts.append(f"with {'related ends' if options.related else 'ends from the theme'} among {words}")
    return " ".join(parts) + (" with a single shortest ladder" if options.unique else "")


def _ask_for_fewer(setter: Setter, found: Sequence[Puzzle]) -> str:
    or_else = phrase(", or other {steps}") if setter.options.steps or setter.ends.are_free else ""
    if setter.pool.listed is not None:
        or_else = ", or list more words"
    return phrase("Ask for {}{}.", Remedy("number", len(found)), or_else) if found else ""


def _possible(setter: Setter, grade: Grade | None) -> Iterator[str]:
    """Changes of one option that give a puzzle, the least first."""
    asked = replace(setter.options, grade=grade, ramp=False, date=None)
    aim = asked.steps or USUAL_PARS[-1]
    deepest = setter.diameter.steps if setter.allows_any_pair else max(setter.deepest, USUAL_PARS[-1] + 2)
    pars = (
        sorted(range(1, deepest + 1), key=lambda par: abs(par - aim))
        if asked.steps or setter.ends.are_free
        else []
    )
    changes = [
        *(Remedy("grade", other) for other in GRADES if grade),
        *(Remedy("steps", par) for par in pars),
        Remedy("unique", False),
        Remedy("length"),
    ]
    for change in changes:
        if getattr(asked, change.option) != change.value:
            options = replace(asked, **{change.option: change.value})
            other = Setter(setter.pool, setter.ends, options, silent)
            other.max_effort = EFFORT_FOR_A_STANDARD
            if setter.allows_any_pair and options.length == asked.length:
                other.diameter = setter.diameter
            with suppress(TooMuchEffort):
                if any(other.search(Request(0, options.grade), PuzzleSet(), other.standards.last)):
                    yield phrase("{} is possible." if change.value else "Without {} it is possible.", change)


def _last_resort(setter: Setter) -> str:
    if setter.pool.listed is not None:
        return phrase(
            "Par is the whole dictionary's, and these words reach none. List more words, or try them as a {theme}."
        )
    if setter.pool.clues is not None:
        return phrase("Every word of a solution needs a clue. Give more with {clue_file}.")
    if setter.ends.fixed:
        return "Choose another word."
    return "Give the theme more words." if setter.ends.theme is not None else "Drop an option."
