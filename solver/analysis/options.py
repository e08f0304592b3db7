"""The options of the questions about the whole graph."""

from contextlib import suppress
from dataclasses import field
from typing import Annotated, Literal

from solver.errors import BadInput
from solver.messages import Remedy, hint_to_drop, phrase, quoted
from solver.options.declaring import About, Options
from solver.options.reading import LayoutOptions, ListOptions
from solver.options.shared import (
    RULES,
    Avoid,
    Family,
    FilePath,
    FirstFew,
    Length,
    RuleOptions,
    SomeWords,
    word_list,
    word_set,
)
from solver.words import Rules

Strings = Annotated[SomeWords, About("Words or non-words.", example=("cold", "blarg"))]
Contrasted = Annotated[str, About("A sound in IPA or ARPAbet, or a letter.", "A", example="a")]
ContrastedWith = Annotated[str, About("The one that takes its place, or none.", "B", example="o")]

_FIGURES = (
    "length", "frequency", "density", "changes", "adds", "drops", "anagrams", "transpositions", "homophones",
    "old20", "mean_frequency", "summed_frequency", "more_frequent", "clustering",
)  # fmt: skip


class StatsOptions(RuleOptions):
    length: Length = None
    family: Family = False

    @property
    def rules(self) -> Rules:
        return super().rules.at_length(self.length)


class RecordOptions(StatsOptions):
    limit: Annotated[int, About("List only the first N pairs; 0 for all.", least=0)] = 100_000


class FarthestOptions(RecordOptions):
    start: Annotated[
        str | None, About("The hardest goals for this word instead.", "WORD", example="cold", alias="from")
    ] = field(default=None, kw_only=False)


class SwapsOptions(Options):
    length: Length = None
    output: Annotated[FilePath | None, About("Draw a heat map, as .svg or .png.", "FILE")] = None


class AlphabetOptions(Options):
    characters: Annotated[bool, About("The characters that the words are typed with instead.")] = False


class PairOptions(ListOptions):
    at: Annotated[Literal["start", "middle", "end"] | None, About("Only where they differ here.")] = None
    length: Length = None
    top: Annotated[int | None, About("Use only the N commonest words.", least=1)] = None
    family: Annotated[
        bool | None, About("Leave out profanity and slurs. For cards it is on, and keeps to classroom words.")
    ] = None
    avoid: Avoid = frozenset()
    limit: FirstFew = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.avoid = word_set(self.avoid)


class MeasureOptions(RuleOptions):
    family: Annotated[bool, About("List no profanity or slurs. They still count.", group=RULES)] = False
    merge_homophones: Annotated[bool, About("Count pronunciations, not words.", group=RULES)] = False
    range: Annotated[
        SomeWords,
        About("Only rows within such bounds as changes=5..10.", "BOUNDS", example=("changes=5..20",)),
    ] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.bounds = [_bounds(text) for text in word_list(self.range)]


class MeasureWordsOptions(MeasureOptions):
    words: Strings = field(default=(), kw_only=False)
    all: Annotated[bool, About("Every word of the dictionary.")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.words = [self.words] if isinstance(self.words, str) else list(self.words)
        if self.all and self.words:
            raise BadInput(phrase("{all} measures every word, so it takes none."), hint_to_drop("all"))


class MeasureFileOptions(MeasureOptions, LayoutOptions):
    keep: Annotated[bool, About("Keep the file's own columns in each row.")] = False


class GraphOptions(StatsOptions):
    start: Annotated[
        str | None, About("The centre of a neighbourhood, or a start.", "WORD", example="cold")
    ] = field(default=None, kw_only=False)
    goal: Annotated[str | None, About("Show every shortest ladder to this word.", "GOAL", example="warm")] = (
        field(default=None, kw_only=False)
    )
    steps: Annotated[int | None, About("The neighbourhood's reach. Otherwise 1.", least=1)] = None
    output: Annotated[
        FilePath | None, About("An .svg, .png, .graphml, .dot or .csv file to write.", "FILE")
    ] = None
    max_words: Annotated[int | None, About("Refuse a graph as soon as it has more words than this.")] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.start is None and self.goal is not None:
            raise BadInput("A goal needs a start.", "Give both words.")
        if self.steps is not None and (self.start is None or self.goal is not None):
            hint = phrase("Give one word, or drop {}.", Remedy("steps"))
            raise BadInput(phrase("{steps} is the reach of one word's neighbourhood."), hint)


def _bounds(text: str) -> tuple[str, float, float]:
    """Of such as changes=5..10, old20=..2 or length=3."""
    name, _, span = text.partition("=")
    low, high = span.split("..", 1) if ".." in span else (span, span)
    with suppress(ValueError):
        bounds = name.strip().lower(), float(low or "-inf"), float(high or "inf")
        if span and bounds[0] in _FIGURES and bounds[1] <= bounds[2]:
            return bounds
    raise BadInput(
        phrase("{range} cannot be {}.", quoted(text)),
        f"Give such as changes=5..10, old20=..2 or length=3, for any of {', '.join(_FIGURES)}.",
    )
