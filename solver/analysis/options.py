"""The options of the questions about the whole graph."""

from dataclasses import field
from typing import Annotated

from solver.errors import BadInput
from solver.messages import Remedy, phrase
from solver.options.declaring import About, Options
from solver.options.reading import LayoutOptions
from solver.options.shared import RULES, Family, FilePath, Length, RuleOptions, SomeWords
from solver.words import Rules

Strings = Annotated[SomeWords, About("Words or non-words.", example=("cold", "blarg"))]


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


class MeasureOptions(RuleOptions):
    family: Annotated[bool, About("List no profanity or slurs. They still count.", group=RULES)] = False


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
