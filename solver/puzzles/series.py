"""`puzzle`: the puzzles of given pairs, a set, a ramp, or the days of a calendar."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby, islice
from operator import attrgetter

from solver.db.reader import RevisionReader
from solver.errors import NoPuzzle
from solver.languages.packs import ENGLISH_PHONICS
from solver.messages import Progress, phrase
from solver.puzzles import shortfall
from solver.puzzles.daily import Calendar, grade_in_ramp, grades_by_weekday
from solver.puzzles.ends import Ends, ends_asked_for, stored_ends
from solver.puzzles.given import of_given_pairs
from solver.puzzles.options import Grade, PuzzleOptions
from solver.puzzles.pool import WordPool, from_pool
from solver.puzzles.puzzle import Puzzle
from solver.puzzles.setter import PuzzleSet, Request, Setter, TooMuchEffort
from solver.puzzles.spreading import spread
from solver.puzzles.steady import SteadyReader
from solver.puzzles.vocabulary import for_beginners
from solver.solving.blocklists import is_english

_DOUBTFUL_PAR = 20
"""Above this, it is quicker to ask first whether any two words are so far apart."""

_by_difficulty = attrgetter("difficulty", "par")


def set_puzzles(reader: RevisionReader, options: PuzzleOptions) -> tuple[Puzzle, ...]:
    asked = ends_asked_for(options, reader.spelling())

    def make(pool: WordPool, steady: SteadyReader) -> tuple[Puzzle, ...]:
        ends = stored_ends(asked, options, steady)
        if asked.theme and ends.theme is not None:
            pool = replace(pool, unknown=pool.unknown | (asked.theme - ends.theme))
        if asked.theme and not pool.alphabet.is_phonics and steady.read(is_english):
            pool = replace(pool, for_children=steady.stored(ENGLISH_PHONICS.pronunciations))
        if options.grade == "beginner":  # a teacher knows what the class can read
            own = {*(pool.listed or ()), *((asked.theme and ends.theme) or ())}
            pool = pool.for_beginners(steady.read(for_beginners) | own)
        if not ends.given:
            return puzzles_from(pool, ends, options, reader.progress)
        found, error = of_given_pairs(
            Setter(pool.allowing(ends.named), ends, options, reader.progress), steady
        )
        if error:
            raise error.having(_arranged(found, options))
        return tuple(_arranged(found, options))

    return from_pool(reader, options, make)


def puzzles_from(
    pool: WordPool, ends: Ends, options: PuzzleOptions, progress: Progress
) -> tuple[Puzzle, ...]:
    """Raises `NoPuzzle` where too few exist, and `GaveUp` where that is only likely."""
    setter = Setter(pool.allowing(ends.named), ends, options, progress)
    if ends.fixed and ends.fixed not in setter.pool:
        raise NoPuzzle(phrase("There is no such puzzle: {} {}.", ends.fixed, setter.pool.why_not(ends.fixed)))
    days = options.days(options.number) if options.date else []
    found: list[Puzzle] = []

    def missing_grade() -> Grade | None:
        return grades_by_weekday(options)[days[len(found)].weekday()] if days else options.grade

    try:
        if not _is_beyond_the_diameter(setter):
            for puzzle in Calendar(setter).puzzles(days) if days else _undated(setter):
                found.append(puzzle)
                progress("Setting puzzles", len(found), options.number)
    except TooMuchEffort:
        raise shortfall.gave_up(setter, found, missing_grade()) from None
    if len(found) < options.number:
        raise shortfall.too_few(setter, found, missing_grade()).having(
            found if days else _arranged(found, options)
        )
    return tuple(found if days else _arranged(spread(setter, found), options))


def _is_beyond_the_diameter(setter: Setter) -> bool:
    steps = setter.options.steps or 0
    return setter.allows_any_pair and steps > _DOUBTFUL_PAR and steps > setter.diameter.steps


def _undated(setter: Setter) -> Iterator[Puzzle]:
    """A ramp takes each grade's share where good puzzles can be had, and makes up its number with any."""
    options, puzzle_set = setter.options, PuzzleSet()
    if options.ramp:
        shares = Counter(grade_in_ramp(place, options.number) for place in range(options.number))
        for grade, share in shares.items():
            yield from islice(
                setter.search(Request(options.chosen_seed, grade), puzzle_set, setter.standards.high), share
            )
    rest = options.number - len(puzzle_set.pairs)
    yield from islice(
        setter.search(Request(options.chosen_seed, options.grade), puzzle_set, setter.standards), rest
    )


def _arranged(puzzles: list[Puzzle], options: PuzzleOptions) -> Iterable[Puzzle]:
    """Puzzles that were chosen with no thought of order: rising if asked, and on their days."""
    if not options.date:
        return sorted(puzzles, key=_by_difficulty) if options.ramp else puzzles
    days = options.days(len(puzzles))
    if options.ramp:
        weeks = groupby(zip(days, puzzles, strict=True), key=lambda dated: date.isocalendar(dated[0])[:2])
        puzzles = [one for _, week in weeks for one in sorted((one for _, one in week), key=_by_difficulty)]
    return (replace(puzzle, date=day) for day, puzzle in zip(days, puzzles, strict=True))
