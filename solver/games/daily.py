"""Shares the puzzles out among the days of a year, so each day can pick alone and none picks another's."""

from collections.abc import Callable
from datetime import date
from functools import cache

from solver.games.chance import draw

DAYS = 366
_STARTS_A_DAY = 12


class Calendar:
    """A pair is always set the same way round, and its start lends it to one day of that word's spell.

    Spells are longer where there are fewer starts, so that every day has some to choose from.
    """

    def __init__(self, seed: int, starts: int) -> None:
        self._seed = seed
        self._spell = min(DAYS, -(-DAYS * _STARTS_A_DAY // max(starts, 1)))
        self._first_day: Callable[[str], int] = cache(lambda word: draw(seed, "spell", word))

    def may_start(self, day: date, start: str) -> bool:
        return self._days_into_spell(day, start) < self._spell

    def owns(self, day: date, start: str, goal: str) -> bool:
        lot, backwards = divmod(draw(self._seed, "pair", min(start, goal), max(start, goal)), 2)
        return backwards == (start > goal) and lot % self._spell == self._days_into_spell(day, start)

    def _days_into_spell(self, day: date, start: str) -> int:
        return (day.toordinal() - self._first_day(start)) % DAYS
