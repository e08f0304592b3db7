"""The results that only the API has. Every other reply is that of the Python method."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from solver.analysis.results import Edge, Node
from solver.db.catalogue import Available, DictionaryInfo
from solver.solving.neighbours import Outsider
from solver.words import Words


@dataclass(frozen=True)
class Health:
    status: Literal["ok"] = "ok"


@dataclass(frozen=True)
class DuelHint:
    word: str


@dataclass(frozen=True, kw_only=True)
class NoGraph:
    """In place of a graph of ladders, where there is none."""

    kind: Literal["ladders"] = "ladders"
    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()
    count: int = 0
    reason: str


@dataclass(frozen=True)
class ListedDictionary(DictionaryInfo):
    default: bool
    """Whether questions that name no dictionary use this one."""


@dataclass(frozen=True)
class DescribedDictionary(DictionaryInfo):
    has_frequencies: bool
    """Without them, no ladder is more familiar than another."""
    has_blocklist: bool
    """Without one, `family` is refused."""
    is_english: bool
    """Whether the bundled themes, related pairs and clues apply."""
    played_as: Mapping[str, str]
    """The letters that are no tiles, with those that a rack uses."""
    unit: str
    """What a move changes: "letter", "sound" or "grapheme"."""
    is_bundled: bool
    what_counts: str
    """A sentence for players, if it leaves out whole kinds of word."""
    has_phonics: bool
    """Whether its chains take a `stage`."""


@dataclass(frozen=True)
class OfferedLanguage(Available):
    installable: bool
    """Whether the first request that names it will install it."""


@dataclass(frozen=True)
class Outsiders:
    spelled: Words
    """All the words, as the dictionary spells them."""
    outside: tuple[Outsider, ...]
    languages: Words
    """The other bundled languages that have the most of those."""


@dataclass(frozen=True)
class Taken:
    """What was read from some text."""

    words: Words = ()
    pairs: tuple[Words, ...] = ()
    layout: str = ""
    """A sentence that says how the words were found."""
    title: str | None = None
    """A line above the pairs that is none."""
    left_out: Words = ()
    """The entries that were passed over, with the reasons."""
