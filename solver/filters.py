"""Which words an answer may use: `avoid`, `top` and `family`."""

import os
from functools import lru_cache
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
from solver.search.frontier import Allowed
from solver.words import Frequencies, Spelling

_Rank = tuple[float, int, str]


def allowed_words(
    snapshot: Snapshot, *, avoid: frozenset[str] = frozenset(), top: int | None = None, family: bool = False
) -> Allowed | None:
    """A test for the words that a ladder may pass through or a list may show; None where all may."""
    if not avoid and top is None and not family:
        return None
    unwanted = _spelled(avoid, snapshot.spelling), blocklist(snapshot.spelling, family)
    return Allowed(None if top is None else _top_words(snapshot, top), tuple(filter(None, unwanted)))


def _top_words(snapshot: Snapshot, number: int) -> frozenset[str] | None:
    def read() -> _Commonest:
        snapshot.rarity_range(needed_by="--top")
        ranks, first = _ranks(snapshot.commonest(number + MOST_MENDED)), max(number - MOST_MENDED, 0)
        return _Commonest(number, frozenset(word for _, _, word in ranks[:first]), ranks[first:])

    if number < snapshot.revision.words:
        return snapshot.kept(("top", number), read).words
    snapshot.rarity_range(needed_by="--top")
    return None


class _Commonest:
    """A number of the commonest words. Those on either side of the cut keep their ranks, for when it moves."""

    def __init__(self, number: int, safe: frozenset[str], borderline: list[_Rank]) -> None:
        self._safe, self._borderline = safe, borderline
        self.words = safe.union(word for _, _, word in borderline[: number - len(safe)])
        # It is read whole or not at all, so there must be room for one of any size.
        self.size = min((len(safe) + len(borderline)) * EDGES_IN_A_WORD, MAX_EDGES // 2)

    def mended(self, changed: set[str], query: Query) -> Self | None:
        number, first, last = len(self.words), self._borderline[0], self._borderline[-1]
        ranks = _ranks(frequencies_of(changed, query))
        safe = self._safe.difference(changed).union(rank[2] for rank in ranks if rank < first)
        borderline = [rank for rank in self._borderline if rank[2] not in changed]
        borderline = sorted(borderline + [rank for rank in ranks if first <= rank <= last])
        # The last frequency may have gone, and reading afresh would then refuse `top`.
        if len(safe) < number <= len(safe) + len(borderline) and borderline[0][0] < 0:
            return type(self)(number, safe, borderline)
        return None


def _ranks(frequencies: Frequencies) -> list[_Rank]:
    """They sort as `Snapshot.commonest` does."""
    return [(inf if count is None else -count, len(word), word) for word, count in frequencies.items()]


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
