"""The work of `farthest` and `widest`: words go in as numbers, and come back as words."""

from bisect import bisect_left
from collections.abc import Collection
from typing import NamedTuple

from solver.analysis.network import Network
from solver.analysis.record import Record
from solver.analysis.results import Pairs
from solver.api.base import blocklist
from solver.db.census import linked_words
from solver.db.snapshot import Snapshot
from solver.search.frontier import Words
from solver.search.ladders import best
from solver.search.shortest import shortest
from solver.words import Rules


class Loaded(NamedTuple):
    """A graph in memory. A word's number is its place among the sorted words."""

    words: list[str]
    rarities: list[int]
    network: Network

    def holders(self, record: Record) -> tuple[Pairs, int, Words]:
        """The record's pairs as words, how many there are in all, and the first's most familiar ladder."""
        pairs = tuple((self.words[a], self.words[b]) for a, b in record.pairs())
        return pairs, record.ties, best(shortest(*pairs[0], self._expand), self._rarity) if pairs else ()

    def _expand(self, words: Collection[str]) -> list[Words]:
        numbers = (self.network.around(bisect_left(self.words, word)) for word in words)
        return [tuple(map(self.words.__getitem__, near)) for near in numbers]

    def _rarity(self, word: str) -> int:
        return self.rarities[bisect_left(self.words, word)]


def load(snapshot: Snapshot, rules: Rules, length: int | None, family: bool) -> Loaded:
    banned = blocklist(snapshot.spelling, family)

    def read() -> Loaded:
        rows = [row for row in linked_words(snapshot, rules, length) if row[0] not in banned]
        words, neighbours = [row[0] for row in rows], [row[2] for row in rows]
        if banned:
            neighbours = [" ".join(set(text.split()) - banned) for text in neighbours]
        return Loaded(words, [row[1] for row in rows], Network.of(words, neighbours))

    return snapshot.remember(("network", rules, length, banned), read)
