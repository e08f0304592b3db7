"""What the whole-graph questions return. Nothing heavy is imported here."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from solver.extras import WithExtras
from solver.words import Move, Words

Pairs = tuple[tuple[str, str], ...]


class Letter(NamedTuple):
    letter: str
    uses: int


class Hub(NamedTuple):
    word: str
    degree: int


class Degree(NamedTuple):
    """How many words have exactly so many neighbours."""

    degree: int
    words: int


class Stats(NamedTuple):
    """The shape of a graph: that of the words of one `length` alone, or else the whole dictionary's."""

    length: int | None
    words: int
    edges: int
    components: int
    largest_component: int
    isolated: int
    hubs: tuple[Hub, ...]
    degrees: tuple[Degree, ...]
    lengths: tuple["Stats", ...] = ()


class Farthest(NamedTuple):
    """The pairs at the greatest distance, and a ladder for the first. `pair_count` ignores the limit."""

    steps: int
    pairs: Pairs
    pair_count: int
    ladder: Words


@dataclass(frozen=True, slots=True)
class Widest:
    """The pairs with the most shortest ladders, and a ladder for the first. `pair_count` ignores the limit."""

    count: int
    pairs: Pairs
    pair_count: int
    ladder: Words

    def as_json(self) -> dict[str, Any]:
        counts = {"count": self.count, "count_text": str(self.count)}
        return counts | {"pairs": self.pairs, "pair_count": self.pair_count, "ladder": self.ladder}


class SwapsAtLength(NamedTuple):
    length: int
    edges: int


class Swap(NamedTuple):
    """Two letters, and how many edges exchange one for the other."""

    letters: tuple[str, str]
    edges: int
    lengths: tuple[SwapsAtLength, ...]


class _Measures(NamedTuple):
    word: str
    length: int | None = None
    in_dictionary: bool | None = None
    frequency: float | None = None
    changes: int | None = None
    adds: int | None = None
    drops: int | None = None
    anagrams: int | None = None
    old20: float | None = None
    mean_frequency: float | None = None
    more_frequent: int | None = None
    neighbours: Words = ()
    error: str | None = None


class Measures(WithExtras, _Measures):
    """A word's orthographic neighbourhood. A file's entry that is not a word has only an `error`."""

    transpositions: int | None = None
    """How many other words are this one with two adjacent letters exchanged."""
    kept: Mapping[str, str] | None = None
    """With `keep`, the cells of the file's own row, by their headings."""

    def as_json(self) -> dict[str, Any]:
        return beside_kept(self.kept or {}, self._asdict() | {"transpositions": self.transpositions})


def beside_kept(kept: Mapping[str, str], measured: Mapping[str, Any]) -> dict[str, Any]:
    """A file's cells keep their headings, so a measure of the same name takes a prefix."""
    row: dict[str, Any] = dict(kept)
    for name, value in measured.items():
        while name in row:
            name = f"ladder_{name}"
        row[name] = value
    return row


class Stimuli(NamedTuple):
    """A row for each entry of a file, with how the file was read and any doubts about that."""

    rows: tuple[Measures, ...]
    layout: str
    notes: tuple[str, ...]


class Node(NamedTuple):
    """`level` is the steps from the centre or the start, in a graph that has one."""

    word: str
    level: int | None
    frequency: float | None
    in_dictionary: bool


class Edge(NamedTuple):
    """`move` turns the source into the target. The source is the earlier of the two among the nodes."""

    source: str
    target: str
    move: Move


@dataclass(frozen=True, slots=True)
class WordGraph:
    """Words, by level and then alphabetically, and the moves between them.

    A graph of ladders also has their `count`, and the most familiar `ladder`.
    """

    kind: Literal["neighbourhood", "ladders", "words"]
    title: str
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    ladder: Words = ()
    count: int | None = None

    def as_json(self) -> dict[str, Any]:
        found = {"kind": self.kind, "title": self.title, "nodes": self.nodes, "edges": self.edges}
        if self.count is None:
            return found
        return found | {"ladder": self.ladder, "count": self.count, "count_text": str(self.count)}
