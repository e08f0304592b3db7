"""What a client keeps for its searches: within one bound, and from one revision to the next.

After a write, a cache is mended from the words that the history names. The mended one is a copy, since other
threads may still be answering from the old revision.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, Protocol, Self, TypeVar, cast

from solver.db.catalogue import Revision
from solver.db.queries import Query

MAX_EDGES = 36_000_000
"""For all of a client's dictionaries together. An edge is a word in another's neighbours, and takes 8 bytes."""
EDGES_IN_A_WORD = 40
"""A word's text and its entries in tables take as much memory as this many edges."""
MOST_MENDED = 1000
"""After more words than this have changed, it is quicker to start afresh."""


class Mendable(Protocol):
    @property
    def size(self) -> int:
        """In edges."""

    def mended(self, changed: set[str], query: Query) -> Self | None:
        """For the revision that `query` reads, which differs from ours in these words. None is to start afresh."""


Kept = TypeVar("Kept", bound=Mendable)


class _Entry(NamedTuple):
    revision: Revision
    cache: Mendable


class Caches:
    """Threads share it, with no lock for a fork to leave held."""

    def __init__(self) -> None:
        self._entries: dict[tuple[str, Hashable], _Entry] = {}

    def get(self, revision: Revision, kind: Hashable, query: Query, new: Callable[[], Kept]) -> Kept:
        """The revision's cache of this kind: as it was left, or mended from an earlier revision's, or new."""
        entry = self._entries.get((revision.stamp, kind)) or self._succeed(revision, kind, query, new)
        return cast(Kept, entry.cache)

    def trim(self) -> None:
        """Past the bound, start afresh. Refilling what is in use costs no more than reaching the bound did."""
        if sum(entry.cache.size for entry in self._entries.copy().values()) > MAX_EDGES:
            self._entries.clear()

    def clear(self, name: str) -> None:
        for key, entry in self._entries.copy().items():
            if entry.revision.name == name:
                self._entries.pop(key, None)

    def _succeed(self, revision: Revision, kind: Hashable, query: Query, new: Callable[[], Any]) -> _Entry:
        earlier = [
            entry
            for (stamp, other_kind), entry in self._entries.copy().items()
            if (entry.revision.name, other_kind) == (revision.name, kind)
            and stamp != revision.stamp
            and entry.revision.made_at <= revision.made_at
        ]
        cache = None
        last = max(earlier, key=lambda entry: entry.revision.made_at, default=None)
        # Another alphabet changes every word, and to mend around a word's sounds would need its old ones too.
        if last and last.revision.spelling == revision.spelling and not revision.spelling.alphabet.is_spoken:
            since = last.revision
            for (words,) in query("changed_words", since=since.number, at=since.made_at, most=MOST_MENDED):
                cache = last.cache.mended(set(words.split()), query)
        entry = _Entry(revision, new() if cache is None else cache)
        entry = self._entries.setdefault((revision.stamp, kind), entry)
        for outdated in earlier:
            self._entries.pop((outdated.revision.stamp, kind), None)
        return entry
