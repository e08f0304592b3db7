"""`farthest` and `widest`. Words go to their searches as numbers, outside any transaction, and come back."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from solver.analysis.graphs import search_at_length
from solver.analysis.options import FarthestOptions, RecordOptions
from solver.analysis.results import Farthest, Pairs, Widest
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.forks import importing
from solver.search import ladders
from solver.search.frontier import levels
from solver.search.shortest import shortest
from solver.solving.blocklists import blocklist
from solver.words import Words

if TYPE_CHECKING:  # NumPy and SciPy are slow to import, so each function brings only what it needs
    from solver.analysis.network import BestPairs, Network


def farthest(reader: RevisionReader, options: FarthestOptions) -> Farthest:
    if options.start is not None:
        return reader.read(_farthest_from, options.start, options)
    with importing:
        from solver.analysis.farthest import farthest_pairs
    graph = reader.read(_numbered_graph, options)
    best = farthest_pairs(graph.network, options.limit, reader.progress)
    return Farthest(best.score, *graph.in_words(best))


def widest(reader: RevisionReader, options: RecordOptions) -> Widest:
    with importing:
        from solver.analysis.widest import widest_pairs
    graph = reader.read(_numbered_graph, options)
    best = widest_pairs(graph.network, options.limit, reader.progress)
    return Widest(best.score, *graph.in_words(best))


def _farthest_from(snapshot: Snapshot, start: str, options: RecordOptions) -> Farthest:
    centre = search_at_length(snapshot, start, start, options.rules, options.length, options.family)
    *nearer, last = levels(centre.start, centre.expand)
    if not nearer:
        return Farthest(0, (), 0, ())
    pairs = tuple((centre.start, goal) for goal in sorted(last)[: options.limit or None])
    ladder = ladders.best(shortest(*pairs[0], centre.expand), centre.rarity)
    return Farthest(len(nearer), pairs, len(last), ladder)


class _NumberedGraph(NamedTuple):
    """A word's number is its place among the sorted words."""

    words: list[str]
    rarities: list[int]
    network: Network

    def in_words(self, best: BestPairs) -> tuple[Pairs, int, Words]:
        """The pairs, how many there are in all, and the first's most familiar ladder."""
        pairs = tuple((self.words[a], self.words[b]) for a, b in best.pairs())
        return (
            pairs,
            best.ties,
            ladders.best(shortest(*pairs[0], self._expand), self._rarity) if pairs else (),
        )

    def _expand(self, words: Collection[str]) -> list[Words]:
        numbers = (self.network.around(bisect_left(self.words, word)) for word in words)
        return [tuple(map(self.words.__getitem__, near)) for near in numbers]

    def _rarity(self, word: str) -> int:
        return self.rarities[bisect_left(self.words, word)]


def _numbered_graph(snapshot: Snapshot, options: RecordOptions) -> _NumberedGraph:
    with importing:
        from solver.analysis.network import Network
    rules, length, blocked = options.rules, options.length, blocklist(snapshot, options.family)

    def read() -> _NumberedGraph:
        rows = snapshot.query("linked_words", length=length, classic=rules.classic, anagrams=rules.anagrams)
        rows = [row for row in rows if row[0] not in blocked]
        words, neighbours = [row[0] for row in rows], [row[2] for row in rows]
        if blocked:
            neighbours = [" ".join(set(text.split()) - blocked) for text in neighbours]
        return _NumberedGraph(words, [row[1] for row in rows], Network.of(words, neighbours))

    snapshot.progress("Reading the graph", 0, None)
    return snapshot.cached_until_edit(("network", rules, length, blocked), read)
