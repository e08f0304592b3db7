"""What goes into a reading of a word list, and what comes out."""

from dataclasses import dataclass

from solver.words import Frequencies

FORMATS = ("lines", "csv", "tsv", "json", "hunspell", "graphbase", "text")
MAX_WORDS = 20_000_000


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """Overrides for what the reader would otherwise work out.

    A column is a header's name or a number from 1. A `frequency_column` of "none" ignores numbers.
    """

    format: str | None = None
    encoding: str | None = None
    column: str | int | None = None
    frequency_column: str | int | None = None
    member: str | None = None
    skip_capitalized: bool = False


@dataclass(frozen=True, slots=True)
class Skipped:
    """The entries left out for one reason."""

    reason: str
    count: int
    examples: tuple[str, ...]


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


@dataclass(frozen=True, slots=True)
class WordList:
    """A source's words, in order of first appearance, and the report of reading them."""

    frequencies: Frequencies
    report: SourceReport
