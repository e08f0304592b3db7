"""How to read a file: the answers to the reader's questions, and overrides for what it would work out."""

from dataclasses import fields
from typing import Annotated, Any, ClassVar, Literal, Self

from solver.errors import BadInput, BadWordList
from solver.messages import phrase, quoted
from solver.options.declaring import About, Options

FORMATS = (
    *("lines", "words", "definitions", "csv", "tsv", "json", "xlsx", "hunspell", "graphbase", "text"),
    *("code", "markdown", "android", "lemmas", "xml", "yaml", "pronunciations"),
)

READING, SOUNDS = "How to read a file", "Pronunciations"


class FileOptions(Options):
    """For a file of any kind."""

    encoding: Annotated[
        str | None, About("Such as cp1251, for a file that is not Unicode.", "NAME", READING)
    ] = None
    column: Annotated[
        str | int | None,
        About("A heading, or a number from 1. Put commas between several.", "COLUMN", READING),
    ] = None
    member: Annotated[
        str | None, About("The file in a zip, the sheet, or the list among several.", "NAME", READING)
    ] = None


class LayoutOptions(FileOptions):
    """For a list or a table of words."""

    format: Annotated[str | None, About(f"One of {', '.join(FORMATS)}.", "FORMAT", READING)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.format is not None and self.format not in FORMATS:
            raise BadWordList(f"{quoted(self.format)} is not a format.", f"Give one of {', '.join(FORMATS)}.")


class ListOptions(LayoutOptions):
    """For a list of which only the words are kept."""

    take: Annotated[
        Literal["first", "second", "all", "none"] | None,
        About("Which words to take from an entry such as 'der Igel' or 'cold/MS'.", group=READING),
    ] = None


class ReadOptions(ListOptions):
    """The lengths count a word's letters as the dictionary spells it."""

    has_nonwords: ClassVar[bool] = False
    """Whether a column of pronunciations may be the one of entries."""
    trusts_headings: ClassVar[bool] = True
    """If not, any column of words may be wanted, and a "word" at its top may be one."""

    frequency_column: Annotated[
        str | int | None, About("The counts' column, or none.", "COLUMN", READING)
    ] = None
    rank_column: Annotated[
        str | int | None, About("A column of ranks, where 1 is the commonest word.", "COLUMN", READING)
    ] = None
    all_rows: Annotated[
        bool, About("Also read what the file hides, marks false or calls banned.", group=READING)
    ] = False
    sounds: Annotated[bool, About("Go by each word's pronunciation, not its letters.", group=SOUNDS)] = False
    sounds_column: Annotated[
        str | int | None, About("The pronunciations' column, in a table.", "COLUMN", SOUNDS)
    ] = None
    join: Annotated[
        str | None, About("More sounds of several symbols, such as ts,pf. Or none.", "SOUNDS", SOUNDS)
    ] = None
    skip_capitalized: Annotated[bool, About("Leave out names.")] = False
    min_length: Annotated[int | None, About("Leave out shorter words.", least=1)] = None
    max_length: Annotated[int | None, About("Leave out longer words.", least=1)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.sounds = self.sounds or self.sounds_column is not None or self.join is not None
        if self.min_length and self.max_length and self.max_length < self.min_length:
            raise BadInput(phrase("{max_length} cannot be less than {min_length}."), "Change either.")
        if self.frequency_column is not None and self.rank_column is not None:
            raise BadInput(phrase("{frequency_column} and {rank_column} both rank the words."), "Give one.")

    @classmethod
    def for_words_alone(cls, options: FileOptions) -> Self:
        """Those among a feature's options that say how to read a file, with no use for its numbers."""
        given: dict[str, Any] = {one.name: getattr(options, one.name, None) for one in fields(ListOptions)}
        return cls(**given, frequency_column="none")

    @property
    def ignores_numbers(self) -> bool:
        return str(self.frequency_column).lower() == "none" and self.frequency_column is not None

    @property
    def number_column(self) -> str | int | None:
        return (
            self.rank_column
            if self.ignores_numbers or self.frequency_column is None
            else self.frequency_column
        )

    @property
    def names_columns(self) -> bool:
        return self.column is not None or self.number_column is not None or self.sounds
