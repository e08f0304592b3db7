"""What the whole-graph questions return. Nothing heavy is imported here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from solver.alphabets import Segments
from solver.results import Huge, Omissible, PythonOnly
from solver.spreadsheets import beside_kept
from solver.words import Move, Words

Pairs = tuple[tuple[str, str], ...]


class Letter(NamedTuple):
    letter: str
    uses: int


class ChartEntry(NamedTuple):
    """A letter, a sound or a grapheme, and a common word that has it."""

    segment: str
    example: str


class Hub(NamedTuple):
    word: str
    degree: int


class Degree(NamedTuple):
    """How many words have exactly so many neighbours."""

    degree: int
    words: int


@dataclass(frozen=True)
class Stats:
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


@dataclass(frozen=True)
class Farthest:
    """The pairs at the greatest distance, and a ladder for the first. `pair_count` ignores the limit."""

    steps: int
    pairs: Pairs
    pair_count: int
    ladder: Words


@dataclass(frozen=True, slots=True)
class Widest:
    """The pairs with the most shortest ladders, and a ladder for the first. `pair_count` ignores the limit."""

    count: Huge[int]
    pairs: Pairs
    pair_count: int
    ladder: Words


class SwapsAtLength(NamedTuple):
    length: int
    edges: int


class Swap(NamedTuple):
    """Two letters, and how many edges exchange one for the other."""

    letters: tuple[str, str]
    edges: int
    lengths: tuple[SwapsAtLength, ...]


class MinimalPair(NamedTuple):
    """Two words that differ in one segment alone, at this position from 1. One of them may lack it."""

    a: str
    b: str
    position: int


@dataclass(frozen=True)
class Measures:
    """A word's neighbourhood, by letters or by sounds. A file's entry that is not a word has only an `error`."""

    word: str
    length: int | None = None
    in_dictionary: bool | None = None
    frequency: float | None = None
    changes: int | None = None
    """Coltheart's N."""
    adds: int | None = None
    drops: int | None = None
    anagrams: int | None = None
    old20: float | None = None
    mean_frequency: float | None = None
    more_frequent: int | None = None
    neighbours: Words = ()
    error: str | None = None
    transpositions: int | None = None
    """How many other words are this one with two adjacent letters exchanged."""
    segments: Segments = ()
    homophones: int | None = None
    """How many other words have the same segments."""
    summed_frequency: float | None = None
    clustering: float | None = None
    """The share of the pairs of its neighbours that are neighbours too."""
    density: int | None = None
    """How many neighbours it has, by all the moves that the rules allow."""
    kept: PythonOnly[Mapping[str, str] | None] = field(default=None, hash=False)
    """With `keep`, the cells of the file's own row, by their headings."""


def measures_table(rows: Sequence[Measures], columns: Sequence[str]) -> tuple[list[str], Iterator[list[Any]]]:
    """The headings and the cells, after any that were kept from a file."""
    figures, kept = attrgetter(*columns), [row.kept or {} for row in rows]
    headings = list(beside_kept(kept[0] if kept else {}, dict.fromkeys(columns)))
    return headings, ([*own.values(), *figures(row)] for own, row in zip(kept, rows, strict=True))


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
    ladder: Omissible[Words] = ()
    count: Omissible[Huge[int | None]] = None
    segments: PythonOnly[Mapping[str, Segments]] = field(default_factory=dict, hash=False, repr=False)
    """Each word's letters or, if it `is_spoken`, its sounds."""
    is_spoken: PythonOnly[bool] = False
