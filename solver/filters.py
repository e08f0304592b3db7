"""Which words an answer may use: `avoid`, `top` and `family`."""

import os
from bisect import insort
from functools import lru_cache
from itertools import filterfalse
from math import inf
from pathlib import Path
from typing import Self

from solver.data import FAMILY_BLOCKLIST
from solver.db.caches import EDGES_IN_A_WORD, MAX_EDGES, MOST_MENDED
from solver.db.embedded import default_home
from solver.db.graph import frequencies_of
from solver.db.queries import Query
from solver.db.snapshot import Snapshot
from solver.options import FilePath
from solver.search.frontier import Allowed, Ranking
from solver.words import Frequencies, Spelling


def allowed_words(
    snapshot: Snapshot, *, avoid: frozenset[str] = frozenset(), top: int | None = None, family: bool = False
) -> Allowed | None:
    """A test for the words that a ladder may pass through or a list may show; None where all may."""
    if not avoid and top is None and not family:
        return None
    unwanted = tuple(filter(None, [_spelled(avoid, snapshot.spelling), blocklist(snapshot.spelling, family)]))
    if top is not None:
        if top < snapshot.revision.words:
            return Allowed(snapshot.kept("commonest", _Commonest).at_least(top, snapshot), top, unwanted)
        snapshot.rarity_range(needed_by="--top")
    return Allowed(without=unwanted)


class _Commonest:
    """As many of the commonest words as any `top` has needed, in order."""

    def __init__(self) -> None:
        self._frequencies: Frequencies = {}
        self._ranking = Ranking(())

    @property
    def size(self) -> int:
        """It is read whole or not at all, so there must be room for one of any length."""
        return min(len(self._frequencies) * EDGES_IN_A_WORD, MAX_EDGES // 2)

    def at_least(self, number: int, snapshot: Snapshot) -> Ranking:
        ranking = self._ranking
        if len(ranking.places) < number:
            snapshot.rarity_range(needed_by="--top")
            # With some to spare, for removals and for a larger `top`.
            frequencies = snapshot.commonest(max(number + MOST_MENDED, 2 * len(ranking.places)))
            self._frequencies |= frequencies
            self._ranking = ranking = Ranking(frequencies)
        return ranking

    def mended(self, changed: set[str], query: Query) -> Self | None:
        words, found = list(filterfalse(changed.__contains__, self._ranking)), frequencies_of(changed, query)
        mended = type(self)()
        mended._frequencies = self._frequencies | found
        for word in found:
            if words and mended._order(word) < mended._order(words[-1]):
                insort(words, word, key=mended._order)
        mended._ranking = Ranking(words)
        # The last frequency may have gone, and reading afresh would then refuse `top`.
        return mended if words and mended._frequencies[words[0]] else None

    def _order(self, word: str) -> tuple[float, int, str]:
        """That of `Snapshot.commonest`."""
        frequency = self._frequencies[word]
        return inf if frequency is None else -frequency, len(word), word


def blocklist(spelling: Spelling, family: bool) -> frozenset[str]:
    """What `family` leaves out: the bundled list, and the user's own in LADDER_BLOCKLIST or the home."""
    if not family:
        return frozenset()
    chosen = os.environ.get("LADDER_BLOCKLIST")
    own = Path(chosen) if chosen else default_home() / FAMILY_BLOCKLIST.name
    try:
        return _read_blocklists(spelling, own, own.stat().st_mtime_ns)
    except OSError:
        return _read_blocklists(spelling, own if chosen else None, 0)


def words_in_file(path: FilePath, spelling: Spelling) -> frozenset[str]:
    """A list of words to leave out. Unlike a dictionary, it may be empty."""
    from solver.wordlists.model import EmptyList
    from solver.wordlists.reader import read_list

    try:
        return frozenset(read_list(path, spelling).frequencies)
    except EmptyList:
        return frozenset()


@lru_cache(8)
def _read_blocklists(spelling: Spelling, own: Path | None, _modified: int) -> frozenset[str]:
    lines = FAMILY_BLOCKLIST.read_text(encoding="utf-8").splitlines()
    bundled = frozenset(spelling.normal(line) for line in lines if line and not line.startswith("#"))
    return bundled | words_in_file(own, spelling) if own else bundled


@lru_cache(8)
def _spelled(words: frozenset[str], spelling: Spelling) -> frozenset[str]:
    return frozenset(map(spelling.word, words))
