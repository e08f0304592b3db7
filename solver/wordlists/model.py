"""What comes of reading a word list."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, TypeVar, cast

from solver.errors import BadWordList, Explained
from solver.messages import quoted, some_of
from solver.words import Frequencies

Row = list[str]
Answer = dict[str, Any]
"""Options that settle a question."""
Item = TypeVar("Item")

NO_SOUNDS = "has no pronunciations.", "Give each word's after it, as in: cat /kæt/"


@dataclass(frozen=True, slots=True)
class Skipped:
    """The entries left out for one reason."""

    reason: str
    count: int
    examples: tuple[str, ...]

    def __str__(self) -> str:
        return f"{some_of(self.examples, total=self.count)} ({self.reason})"


@dataclass(frozen=True, slots=True)
class SourceReport:
    """What was decided about a source and found in it. `entries` is words + duplicates + skipped."""

    name: str
    sha256: str
    container: str | None
    member: str | None
    encoding: str | None
    format: str
    layout: str
    entries: int
    words: int
    duplicates: int
    with_frequency: int
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    sample: tuple[tuple[str, float | None], ...]


class Origin(NamedTuple):
    """The first fields of a `SourceReport`."""

    name: str
    sha256: str
    container: str | None = None
    member: str | None = None
    encoding: str | None = None


@dataclass(frozen=True, slots=True)
class WordList:
    """A source's words, in order of first appearance, and the report of reading them."""

    frequencies: Frequencies
    report: SourceReport
    headings: Sequence[str] = ()
    """Words that were left out only because they are usual headings."""
    pronunciations: dict[str, str] = field(default_factory=dict)


class EmptyCell(str):
    """Stands for a row that has no word. Its text is the rest of the row, to show in a report."""


class HiddenRow(list[str]):
    """A row that its sheet does not show."""


class Chunk(NamedTuple):
    """Some entries as they are written, without the format's own marks."""

    texts: Sequence[str]
    frequencies: Sequence[float | None] | None = None
    rows: Sequence[Row] | None = None
    """In a table that is read without frequencies, the row of each entry."""
    disowned: Sequence[tuple[str, str]] = ()
    """Further entries that the file itself leaves out, each after the reason."""
    sounds: Sequence[str] | None = None
    """Beside each entry, its pronunciations as they are written."""
    is_cut: bool = False
    """Whether the source itself says that each part of those is one sound."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What a format makes of a source. Its notes are complete once its chunks have been read."""

    format: str
    layout: str
    chunks: Iterable[Chunk]
    notes: list[str] = field(default_factory=list)
    member: str | None = None
    header: Sequence[str] = ()
    headings: Sequence[str] = ()


class Unreadable(Explained):
    """Why a source is refused, as the rest of a sentence that the reader begins with the source's name."""


class NoWords(Unreadable):
    """Read in this way it has no words, so this way is no rival to another."""


class EmptyList(BadWordList):
    """A dictionary must have words, but a list of words to leave out need not."""


class NoEntries(NoWords):
    """The refusal that becomes an `EmptyList`."""


@dataclass
class Ambiguous(Exception):
    """There may be several readings. `questions.py` tries the answers, which come likeliest first."""

    cause: str
    question: str
    answers: list[Answer]
    insists: bool = False
    """It is asked even if a single answer gives words."""
    is_prose: bool = False
    """Then it is no rival to a list."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """By an answer's value, a line that shows its effect where the first words may not."""


def chunked(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Enough at a time to be handled fast, and few enough to need little memory."""
    remaining = iter(items)
    return iter(lambda: list(islice(remaining, 20_000)), [])


def once(make: Callable[..., Item], owner: object, *arguments: object) -> Item:
    """`make(owner, *arguments)`. The owner keeps the latest, since each answer reads its file anew."""
    if (kept := vars(owner).get(make.__qualname__)) is None or kept[0] != arguments:
        kept = vars(owner)[make.__qualname__] = arguments, make(owner, *arguments)
    return cast(Item, kept[1])


def listed(names: Collection[str]) -> str:
    return some_of(list(map(quoted, names)))


def at_line(number: int, text: str) -> str:
    return f"line {number:,}, {quoted(text.strip())}"
