"""Why puzzles cannot be had as they were asked for, and what can be had instead."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from operator import itemgetter

from solver.errors import GaveUp, LadderWarning, NoPuzzle
from solver.messages import Mention, Remedy, counted, joined, phrase, silent, some_of
from solver.puzzles.ends import Ends
from solver.puzzles.options import Grade, PuzzleOptions
from solver.puzzles.puzzle import GRADES, Puzzle
from solver.puzzles.setter import EFFORT_FOR_A_STANDARD, PuzzleSet, Request, Setter, TooMuchEffort
from solver.puzzles.standards import LEAST_PAR, Standard

_WAYS_OFFERED, _WORDS_NAMED = 3, 50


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
    tally, fewer = _tally(setter, words, found, grade), _ask_for_fewer(setter, found)
    if (own := pool.listed if pool.listed is not None else setter.ends.theme) is None:
        possible = (
            phrase("{} is possible." if change.value else "Without {} it is possible.", change)
            for change, other in _other_options(setter, grade)
            if _how_many(other, 1, other.standards.last)
        )
        return NoPuzzle(f"This dictionary has {tally}.", fewer or next(possible, _last_resort(setter)))
    lead = "This dictionary has" if pool.listed is None else "Your list gives"
    cause = joined([f"{lead} {tally}.", *_useless_words(setter, own)], "\n")
    ways = _ways_to_more(setter, len(found), grade)
    return NoPuzzle(cause, *ways, fewer, "" if ways or fewer else _last_resort(setter))


def gave_up(setter: Setter, found: Sequence[Puzzle], grade: Grade | None) -> GaveUp:
    tally = _tally(setter, setter.pool.described(setter.options.length), found, grade)
    hint = _ask_for_fewer(setter, found) or phrase("Ask for {} {steps}.", "other" if grade else "fewer")
    return GaveUp(f"The search gave up, having found {tally}.", hint)


def disappointments(puzzles: Sequence[Puzzle], options: PuzzleOptions) -> Iterator[LadderWarning]:
    """How puzzles that were set fall short of what was asked."""
    if not options.words and (obscure := sum(not puzzle.familiar for puzzle in puzzles)):
        yield LadderWarning(
            f"Familiar words were not enough, so rarer ones appear in {counted(obscure, 'puzzle')}."
        )
    yield from hard_for_children(puzzles)
    if options.ramp and not options.date and options.number >= len(GRADES):
        found = {puzzle.grade for puzzle in puzzles}
        if lacking := [grade for grade in GRADES if grade not in found]:
            yield LadderWarning(
                f"No {' or '.join(lacking)} puzzles were found, so the ramp rises only a little."
            )


def hard_for_children(puzzles: Iterable[Puzzle]) -> Iterator[LadderWarning]:
    if hard := sorted({word for puzzle in puzzles for word in puzzle.hard_words}):
        cause = f"These shortest ladders need words that a child may not know: {some_of(hard)}."
        yield LadderWarning(cause, phrase("To leave one out, give it to {avoid}."))


def _tally(setter: Setter, words: str, found: Sequence[Puzzle], grade: Grade | None) -> str:
    """Such as "only 2 hard puzzles of 5 steps from cat, in words with clues"."""
    options, ends = setter.options, setter.ends
    number = sum(grade in (None, puzzle.grade) for puzzle in found)
    noun = f"{grade} puzzle" if grade else "puzzle"
    parts = [f"only {counted(number, noun)}" if number else f"no {noun}"]
    if options.steps or ends.are_free:
        usual = f"{LEAST_PAR} to {setter.standards.usual_pars[-1]} steps"
        parts.append(f"of {counted(options.steps, 'step') if options.steps else usual}")
    among = f" among {words}" * (words != "words")
    if ends.fixed:
        parts.append(f"{'from' if options.goal is None else 'to'} {ends.fixed}{among}")
    elif ends.are_free:
        parts.append(f"between {words}")
    else:
        parts.append(f"with {'related ends' if options.related else 'ends from the theme'}{among}")
    return " ".join(parts) + (" with a single shortest ladder" if options.unique else "")


def _ask_for_fewer(setter: Setter, found: Sequence[Puzzle]) -> str:
    or_else = phrase(", or other {steps}") if setter.options.steps or setter.ends.are_free else ""
    if setter.pool.listed is not None:
        or_else = ", or list more words"
    return phrase("Ask for {}{}.", Remedy("number", len(found)), or_else) if found else ""


def _useless_words(setter: Setter, own: Set[str]) -> Iterator[str]:
    """Those of a list or a theme that can be in no puzzle, by their reasons."""
    pool = setter.pool
    usable = sorted(pool.among(own))
    near = zip(usable, pool.expand(usable), strict=True)
    where = " in the list" if pool.listed is not None else " that may be used" * pool.is_narrowed
    kinds = {
        "Not in the dictionary": pool.unknown,
        "Unfit for a classroom": (own & pool.blocked) - pool.heteronyms - pool.avoided,
        "Avoided": own & pool.blocked & pool.avoided,
        "Said in two ways": own & pool.heteronyms,
        "With no clue": set() if pool.clues is None else own - pool.blocked - pool.clues.keys(),
        f"With no neighbour{where}": {
            word for word, others in near if not any(map(pool.__contains__, others))
        },
    }
    return (kind + f": {some_of(sorted(words), _WORDS_NAMED)}." for kind, words in kinds.items() if words)


def _ways_to_more(setter: Setter, found: int, grade: Grade | None) -> list[str]:
    """The best few ways for a list or a theme to give more puzzles, each with how many."""
    wanted, ways = setter.options.number, list[tuple[int, str, Setter]]()
    for way, other in _other_ways(setter, grade):
        if sum(count == wanted for count, _, _ in ways) >= (1 if other.options.steps == 1 else 2):
            break
        ways.append((_how_many(other, wanted, other.standards), way, other))
    return [
        way + f" it gives {'all ' * (1 < wanted == count)}{counted(count, 'puzzle')}{_if_long(other, count)}."
        for count, way, other in sorted(ways, key=itemgetter(0), reverse=True)[:_WAYS_OFFERED]
        if count > found
    ]


def _if_long(setter: Setter, count: int) -> str:
    """A theme's ends may be any number of steps apart, and a class can do only so many."""
    if setter.ends.theme is None or setter.options.steps:
        return ""
    pars = range(LEAST_PAR, setter.standards.usual_pars.stop)
    short = _how_many(setter, count, [replace(setter.standards.last[0], pars=[pars])])
    return f", but {'some' if short else 'each'} of more than {pars[-1]} steps" * (short < count)


def _other_ways(setter: Setter, grade: Grade | None) -> Iterator[tuple[str, Setter]]:
    """The beginning of a sentence, and the setter that it leads to. Puzzles of one step are the last resort."""
    pool, options = setter.pool, replace(setter.options, grade=grade, ramp=False, date=None)
    if pool.listed is not None and setter.ends.are_free:
        wider, theme = replace(pool, listed=None), Ends(theme=pool.listed)
        way = phrase("With {theme} for the list, so that other words may come between,")
        yield way, Setter(wider, theme, options, silent)
        if pool.clues is not None:
            yield (
                phrase("With {theme} and without {clues}"),
                Setter(replace(wider, clues=None), theme, options, silent),
            )
        if grade == "beginner":
            easy = Setter(replace(wider, readable=None), theme, replace(options, grade="easy"), silent)
            yield phrase("With {theme} and {}", Mention("grade", "easy")), easy
    one_step = Remedy("steps", 1)
    for change, other in sorted(_other_options(setter, grade), key=lambda pair: pair[0] == one_step):
        remark = ", which leaves nothing to fill in," * (change == one_step)
        yield phrase("With {}{}" if change.value else "Without {}{}", change, remark), other


def _other_options(setter: Setter, grade: Grade | None) -> Iterator[tuple[Remedy, Setter]]:
    """Changes of one option that may give a puzzle, the least first, each with its setter."""
    asked, usual = replace(setter.options, grade=grade, ramp=False, date=None), setter.standards.usual_pars
    aim = asked.steps or usual[-1]
    deepest = setter.diameter.steps if setter.allows_any_pair else max(setter.deepest, usual[-1] + 2)
    pars = (
        usual
        if grade == "beginner"
        else range(1, deepest + 1)
        if asked.steps or setter.ends.are_free
        else [1]
    )
    changes = [
        *([Remedy("clues", False)] if asked.clue_file is None else []),
        *(Remedy("grade", other) for other in (["easy"] if grade == "beginner" else GRADES) if grade),
        *(Remedy("steps", par) for par in sorted(pars, key=lambda par: abs(par - aim))),
        Remedy("unique", False),
        Remedy("length"),
    ]
    for change in changes:
        if getattr(asked, change.option) != change.value:
            options = replace(asked, **{change.option: change.value})
            pool = setter.pool if options.grade == "beginner" else replace(setter.pool, readable=None)
            other = Setter(
                replace(pool, clues=None) if change.option == "clues" else pool, setter.ends, options, silent
            )
            if setter.allows_any_pair and options.length == asked.length:
                other.diameter = setter.diameter
            yield change, other


def _how_many(setter: Setter, wanted: int, standards: Iterable[Standard]) -> int:
    """As many as a short search finds."""
    setter.max_effort, found = EFFORT_FOR_A_STANDARD, PuzzleSet()
    with suppress(TooMuchEffort):
        deque(islice(setter.search(Request(0, setter.options.grade), found, standards), wanted), 0)
    return len(found.pairs)


def _last_resort(setter: Setter) -> str:
    if setter.pool.listed is not None:
        return "No shortest ladder keeps to these words. List more words."
    if setter.pool.clues is not None:
        return phrase("Every word of a solution needs a clue. Give more with {clue_file}.")
    if setter.ends.fixed:
        return "Choose another word."
    return "List more words for the ends." if setter.ends.theme is not None else "Drop an option."
