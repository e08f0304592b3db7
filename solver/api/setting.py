"""Answers `puzzle`. The search runs outside any transaction, and reads neighbours as it needs them."""

from collections.abc import Callable, Collection, Set
from contextlib import suppress

from solver.api.base import blocklist
from solver.api.material import Read, T, vocabulary
from solver.db import reads
from solver.db.snapshot import Snapshot
from solver.errors import GaveUp
from solver.games.puzzles import Order, Puzzle
from solver.games.setter import Setter, Stock
from solver.progress import Progress
from solver.search.frontier import Words
from solver.words import Rules

_ATTEMPTS = 3


class _Edited(Exception):
    """The dictionary changed during the search."""


def set_puzzles(
    read: Read, order: Order, rules: Rules, avoid: Set[str], family: bool, progress: Progress
) -> tuple[Puzzle, ...]:
    for _ in range(_ATTEMPTS):
        with suppress(_Edited):
            return Setter(_Revision(read, rules).stock(avoid, family), order, progress).puzzles()
    raise GaveUp("The dictionary kept changing while the puzzles were being set. Ask again when it is quiet.")


class _Revision:
    """Short reads that must all find the same revision."""

    def __init__(self, read: Read, rules: Rules) -> None:
        self._read, self._rules = read, rules
        self._header = read(lambda snapshot: snapshot.header)
        self._neighbours: dict[str, Words] = {}

    def stock(self, avoid: Set[str], family: bool) -> Stock:
        spelling = self._header.spelling
        blocked = {*map(spelling.word, avoid), *blocklist(spelling, family)}
        return Stock(self._expand, self._ask(vocabulary), self._all_words, blocked)

    def _expand(self, words: Collection[str]) -> list[Words]:
        known = self._neighbours
        try:
            return list(map(known.__getitem__, words))
        except KeyError:
            missing = [word for word in words if word not in known]
            found = self._ask(lambda snapshot: snapshot.graph(self._rules).expand(missing))
            known.update(zip(missing, found, strict=True))
            return list(map(known.__getitem__, words))

    def _all_words(self) -> Set[str]:
        return self._ask(reads.frequencies).keys()

    def _ask(self, question: Callable[[Snapshot], T]) -> T:
        answers = self._read(lambda snapshot: [question(snapshot)] if snapshot.header == self._header else [])
        if not answers:
            raise _Edited
        return answers[0]
