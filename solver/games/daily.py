"""The daily series. A day's puzzle follows from its date, so a day asked for alone agrees with a run.

Pairs are shared out among the days of a cycle that is longer than a year, so no day picks another's.
Days are set a fortnight at a time, with no end used twice. Where the ends are free, alternate fortnights
take them from different halves of the words, so an end comes back after 15 days at the soonest.
"""

from collections.abc import Iterator, Sequence, Set
from datetime import date
from functools import cache
from itertools import dropwhile

from solver.games.chance import stable_random
from solver.games.puzzles import GRADES, Grade, Puzzle, PuzzleOptions
from solver.games.setter import Batch, Setter, Standard, Wish

_WEEK, _FORTNIGHT = 7, 14
_CYCLE = 28 * _FORTNIGHT
_STRIDE = 149
"""It shares no factor with the cycle, and scatters the days on which a word may start."""
_STARTS_A_DAY = 12


def grade_in_ramp(place: int, number: int) -> Grade:
    """A third of each."""
    return list(GRADES)[(2 * place + 1) * len(GRADES) // (2 * number)]


class Calendar:
    """Here a day is a number, from a Monday."""

    def __init__(self, setter: Setter) -> None:
        self._setter, self._seed, ends = setter, setter.options.seed, setter.ends
        self._halves = 2 if ends.are_free else 1
        self._days = _CYCLE // self._halves
        # Each word may start on a few days, and more where words are few, so that every day has a choice.
        starts = max(1 if ends.fixed else len(setter.high_standards[0].ends), 1)
        self._days_a_start = min(self._days, -(-_CYCLE * _STARTS_A_DAY // starts))
        words = {*ends.named, *setter.high_standards[-1].ends}
        self._lots = {word: stable_random(self._seed, "word", word) for word in words}
        self._words_by_half = [
            {word for word, lot in self._lots.items() if (lot >> 32) % self._halves == half}
            for half in range(self._halves)
        ]
        self._good_standards, self._decks = cache(self._fruitful_standards), cache(self._deck)

    @staticmethod
    def grade(day: date, options: PuzzleOptions) -> Grade | None:
        return grade_in_ramp(day.weekday(), _WEEK) if options.ramp else options.grade

    def puzzles(self, dates: Sequence[date]) -> Iterator[Puzzle]:
        """It stops at the first day that can have none."""
        batch, chosen = Batch(), dict[int, Puzzle]()
        days = range(dates[0].toordinal() - 1, dates[-1].toordinal())
        for first in range(days[0] // _FORTNIGHT * _FORTNIGHT, days[-1] + 1, _FORTNIGHT):
            self._setter.progress("Setting puzzles", len(chosen), len(days))
            for day, own in self._own_puzzles(first, days[-1]).items():
                if day in days and not batch.has(*own[:2]):
                    batch.add(own)
                    chosen[day] = own
        for day, dated in zip(days, dates, strict=True):
            if not (puzzle := chosen.get(day) or self._borrowed(day, batch, chosen)):
                return
            chosen[day] = puzzle
            yield puzzle._replace(date=dated)

    def _borrowed(self, day: int, batch: Batch, chosen: dict[int, Puzzle]) -> Puzzle | None:
        """Any puzzle that the run lacks, and if possible one whose ends the days around it lack too."""
        setter, wish = self._setter, self._wish(day)
        around = (chosen[other] for other in range(day - _FORTNIGHT, day + _FORTNIGHT + 1) if other in chosen)
        near = {end for puzzle in around for end in puzzle[:2]} - {setter.ends.fixed}
        spaced = wish._replace(starts=lambda words: words - near, goals=lambda _, words: words - near)
        good = self._good_standards(wish.grade)
        for attempt, standards in ((spaced, good), (wish, good)):
            if puzzle := next(setter.search(attempt, batch, standards), None):
                return puzzle
        return next(setter.search(wish, batch, setter.last_standards), None)

    def _own_puzzles(self, first: int, needed: int) -> dict[int, Puzzle]:
        """For those days of a fortnight that own a good one, up to the end of the last week that is needed."""
        batch, own = Batch(), {}
        for day in range(first, first + (_WEEK if needed < first + _WEEK else _FORTNIGHT)):
            if puzzle := self._dealt(day) if self._setter.ends.related else self._own(day, batch):
                own[day] = puzzle
        if not self._setter.options.ramp:
            return own
        rising = sorted(own, key=lambda day: (day // _WEEK, own[day].difficulty))
        return {day: own[other] for day, other in zip(own, rising, strict=True)}

    def _wish(self, day: int) -> Wish:
        return Wish(
            f"{self._seed} {day}", self.grade(date.fromordinal(day % _WEEK + 1), self._setter.options)
        )

    def _dealt(self, day: int) -> Puzzle | None:
        """Related pairs are too few for chance to give every day one, so those of a grade come in rotation."""
        week, weekday = divmod(day, _WEEK)
        grades = [self._wish(other).grade for other in range(_WEEK)]
        deck = self._decks(grade := grades[weekday])
        return (
            deck[(week * grades.count(grade) + grades[:weekday].count(grade)) % len(deck)] if deck else None
        )

    def _deck(self, grade: Grade | None) -> list[Puzzle]:
        puzzles = self._setter.search(Wish(self._seed, grade), Batch(), self._setter.high_standards)
        return sorted(puzzles, key=lambda puzzle: stable_random(self._seed, *puzzle[:2]))

    def _own(self, day: int, batch: Batch) -> Puzzle | None:
        ends = self._setter.ends
        fortnight, weekday = divmod(day, _FORTNIGHT)
        turn, half = divmod(fortnight, self._halves)
        place, lots, days = (turn * _FORTNIGHT + weekday) * _STRIDE, self._lots, self._days_a_start
        used, todays_half = batch.uses.keys() - {ends.fixed}, self._words_by_half[half]

        def starts(words: Set[str]) -> list[str]:
            return [word for word in (words & todays_half) - used if (place - lots[word]) % self._days < days]

        def goals(start: str, words: Set[str]) -> Iterator[str]:
            """A pair's lot says which of its ends is the start, and on which of that one's days it comes."""
            nth_day = (place - lots[start]) % self._days
            for goal in (words & todays_half) - used:
                lot, backwards = divmod(lots[start] * lots[goal] >> 32, 2)
                if lot % days == nth_day and (ends.fixed or backwards == (start > goal)):
                    yield goal

        wish = self._wish(day)._replace(starts=starts, goals=goals)
        return next(self._setter.search(wish, batch, self._good_standards(wish.grade)), None)

    def _fruitful_standards(self, grade: Grade | None) -> list[Standard]:
        """A standard that gives the whole series nothing need not be tried for each day."""

        def is_barren(standard: Standard) -> bool:
            return not any(self._setter.search(Wish(self._seed, grade), Batch(), [standard]))

        return list(dropwhile(is_barren, self._setter.high_standards))
