"""The games. Every command loads this module, so each method imports its own work."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from solver.api.base import FilePath, Questions, word_set
from solver.api.request import Request
from solver.tiles import Points
from solver.words import Rules, split_words

if TYPE_CHECKING:
    import datetime

    from solver.api.checking import Hint, Verdict
    from solver.games.duel import BotLevel, Duel, DuelKind
    from solver.games.patterns import Match
    from solver.games.puzzles import Puzzle
    from solver.games.racks import RackWord


class Games(Questions):
    def puzzle(
        self,
        *,
        length: int | None = None,
        steps: int | None = None,
        number: int = 1,
        unique: bool = False,
        seed: int | None = None,
        date: datetime.date | str | None = None,
        avoid: str | Iterable[str] = (),
        classic: bool = False,
        anagrams: bool = False,
        family: bool = True,
    ) -> tuple[Puzzle, ...]:
        """Different pairs of familiar words, each with its par on the whole dictionary and a solution.

        Both ends have `length` letters, par is `steps`, and `unique` means one shortest ladder only.
        A `date` ("today", or such as "2030-01-31") gives the daily puzzles from that day on.
        The ends and the solution leave out the words to `avoid`, though par still counts them.

        Raises `NoPuzzle` where too few exist, and `GaveUp` where a long search found too few.
        """
        from solver.api.setting import set_puzzles
        from solver.games.chance import seed_or_new
        from solver.games.puzzles import Order, parse_date

        day = None if date is None else parse_date(date)
        order = Order(length, steps, number, unique, (seed or 0) if day else seed_or_new(seed), day)
        order.check()
        return set_puzzles(
            self._read, order, Rules(classic, anagrams), word_set(avoid), family, self._backend.progress
        )

    def check(
        self,
        words: str | Iterable[str],
        *,
        goal: str | None = None,
        classic: bool = False,
        anagrams: bool = False,
        strict: bool = False,
        family: bool = False,
    ) -> Verdict:
        """Whether the words make a ladder, and its steps against par. One string is split into its words.

        With a `goal`, they are a ladder on its way there: par is to the goal, and the last word must be
        in the dictionary unless it is the goal. `family` concerns only the near words suggested for an end.
        """
        from solver.api.checking import check

        entries, rules = _listed(words), Rules(classic, anagrams)
        return self._read(lambda snapshot: check(snapshot, entries, goal, rules, strict, family))

    def hint(
        self,
        word: str,
        goal: str,
        *,
        used: str | Iterable[str] = (),
        avoid: str | Iterable[str] = (),
        top: int | None = None,
        classic: bool = False,
        anagrams: bool = False,
        strict: bool = False,
        family: bool = False,
    ) -> Hint:
        """The next word of the best ladder to the goal that repeats none of the `used`. Raises `NoLadder`."""
        from solver.api.checking import hint

        request = Request(Rules(classic, anagrams), strict, word_set(used) | word_set(avoid), top, family)
        request.check()
        return self._read(lambda snapshot: hint(snapshot, word, goal, request))

    def duel(
        self,
        words: str | Iterable[str] = (),
        *,
        length: int | None = None,
        kind: DuelKind = "last-move",
        level: BotLevel = "greedy",
        target: int | None = None,
        seed: int | None = None,
        anagrams: bool = False,
        family: bool = True,
    ) -> Duel:
        """The duel after these words and the bot's reply. Nothing is kept between calls.

        With no words, an opening word of `length` letters (4) is chosen. To move, call again with the
        result's `words` plus the player's entry, the result's `seed`, and the same other options. A wrong
        entry comes back as `problem`; a wrong word earlier on raises `BadInput`. A "points" duel ends
        at `target` (5,000).
        """
        from solver.api.duelling import Terms, duel

        terms = Terms(length, kind, level, target, seed, anagrams, family)
        return duel(self._read, _listed(words), terms)

    def duel_hint(
        self,
        words: str | Iterable[str],
        *,
        kind: DuelKind = "last-move",
        target: int | None = None,
        anagrams: bool = False,
        family: bool = True,
    ) -> str:
        """The word that the perfect bot would play next."""
        from solver.api.duelling import Terms, advice

        return advice(self._read, _listed(words), Terms(None, kind, "perfect", target, 0, anagrams, family))

    def rack(
        self,
        letters: str,
        *,
        longest: bool = False,
        exact: bool = False,
        limit: int | None = None,
        points: Points | FilePath | None = None,
        family: bool = False,
    ) -> tuple[RackWord, ...]:
        """The words that the tiles can make, best score first. `?` is a blank, worth 0.

        `longest` keeps only the longest of them, and `exact` those that use every tile. Unless other
        `points` are given, a letter that English Scrabble lacks is worth 1.
        """
        from solver.api.lookups import rack

        return rack(self._read, letters, longest, exact, limit, points, family)

    def match(self, pattern: str, *, limit: int | None = None, family: bool = False) -> tuple[Match, ...]:
        """The words that fit, in alphabetical order. `_` or `?` is one letter, and `*` any run, or none."""
        from solver.api.lookups import match

        return match(self._read, pattern, limit, family)


def _listed(words: str | Iterable[str]) -> list[str]:
    return split_words(words) if isinstance(words, str) else list(words)
