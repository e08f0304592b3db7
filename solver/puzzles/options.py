"""The options of `puzzle`, `chain` and `worksheet`."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import field, replace
from typing import Annotated, Literal, TypeVar

from solver.errors import BadInput
from solver.languages.phonics import LAST_STAGE
from solver.messages import Mention, Remedy, hint_to_choose, hint_to_drop, phrase, quoted
from solver.options.declaring import About, Options, ask, given_in
from solver.options.reading import ListOptions
from solver.options.shared import (
    WORDS,
    Avoid,
    ClueFile,
    FamilyGame,
    FilePath,
    Length,
    RuleOptions,
    Seed,
    word_set,
)
from solver.puzzles import sheet
from solver.puzzles.chance import seed_or_new
from solver.words import MAX_LETTERS, Spelling, is_letter

MAX_NUMBER = 10_000
BEGINNERS_PARS = range(2, 4)
_MOST_PAGES = 20

Result = TypeVar("Result")
Grade = Literal["beginner", "easy", "medium", "hard"]
WordsOrFile = FilePath | Iterable[str]
"""A file of words, or the words themselves."""

_ENDS, _HOW_HARD, _PHONICS, _SHEET = "The ends", "How hard", "Phonics", "Worksheet"


class PoolOptions(ListOptions, RuleOptions):
    """What `puzzle` and `chain` share."""

    number: Annotated[int, About("How many.", least=1, most=MAX_NUMBER)] = 1
    seed: Seed = None
    length: Length = None
    words: Annotated[
        WordsOrFile | None,
        About("Use only this list's words.", "FILE", WORDS, example=("cat", "cot", "dot", "dog")),
    ] = None
    clues: Annotated[
        bool, About("Give a clue for each word, and use only words that have one.", group=WORDS)
    ] = False
    clue_file: ClueFile = None
    avoid: Avoid = frozenset()
    family: FamilyGame = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.avoid, self.clues = word_set(self.avoid), self.clues or self.clue_file is not None
        self.chosen_seed = seed_or_new(self.seed)


class PuzzleOptions(PoolOptions):
    start: Annotated[str | None, About("The first word.", "WORD", _ENDS, example="cold")] = None
    goal: Annotated[str | None, About("The last word.", "WORD", _ENDS, example="warm")] = None
    pairs: Annotated[
        FilePath | Iterable[tuple[str, str]] | None, About("A puzzle for each pair, in order.", "FILE", _ENDS)
    ] = None
    related: Annotated[bool, About("The ends go together, as head and tail do.", group=_ENDS)] = False
    theme: Annotated[
        WordsOrFile | None, About("Both ends are from a bundled theme, or from a list.", "NAME|FILE", _ENDS)
    ] = None
    length: Annotated[
        int | None,
        About(
            "The letters in each end. Otherwise 4 or 5, or 3 or 4 sounds, if they are free.",
            "N",
            _ENDS,
            least=1,
            most=MAX_LETTERS,
        ),
    ] = None
    steps: Annotated[
        int | None, About("The par. Otherwise 4 to 6, if the ends are free.", group=_HOW_HARD, least=1)
    ] = None
    unique: Annotated[bool, About("With exactly one shortest ladder.", group=_HOW_HARD)] = False
    grade: Annotated[Grade | None, About("Only this grade.", group=_HOW_HARD)] = None
    ramp: Annotated[
        bool, About("Rising from easy to hard: in a set, or from Monday to Sunday.", group=_HOW_HARD)
    ] = False
    date: Annotated[
        datetime.date | str | None,
        About(
            "The daily puzzles from this day on: today, or such as 2030-01-31.", "DAY", example="2030-01-31"
        ),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.date is not None:
            self.date, self.chosen_seed = _parse_date(self.date), self.seed or 0
        sources = {
            "goal" if self.start is None else "start": (self.start, self.goal) != (None, None),
            "pairs": self.pairs is not None,
            "related": self.related,
            "theme": self.theme is not None,
        }
        if (chosen := [name for name, given in sources.items() if given])[1:]:
            raise BadInput(
                phrase("{} and {} both say where the ends come from.", *map(Mention, chosen)),
                hint_to_choose(*chosen[:2]),
            )
        if self.grade and self.ramp:
            raise BadInput(
                phrase("{grade} keeps to one grade, but {ramp} rises through all three."),
                hint_to_choose("grade", "ramp"),
            )
        if self.grade == "beginner" and (self.anagrams or self.steps not in (None, *BEGINNERS_PARS)):
            raise BadInput(
                "A beginner's puzzle has 2 or 3 steps, and each is a change.",
                hint_to_choose("grade", "anagrams" if self.anagrams else "steps"),
            )
        if self.number > 1 and self.pairs is not None:
            raise BadInput(phrase("{pairs} sets one puzzle for each pair."), hint_to_drop("number"))
        if self.number > 1 and None not in (self.start, self.goal):
            hint = phrase("Drop one of them, or give {}.", Remedy("number", 1))
            raise BadInput(phrase("{start} and {goal} together make just one puzzle."), hint)

    def days(self, number: int) -> list[datetime.date]:
        assert isinstance(self.date, datetime.date)
        if (datetime.date.max - self.date).days < number - 1:
            raise BadInput("Those puzzles would run past the year 9999.", phrase("Give an earlier {date}."))
        return [self.date + datetime.timedelta(days) for days in range(number)]


class ChainOptions(PoolOptions):
    start: Annotated[str | None, About("A first word of your own.", "START", example="cold")] = field(
        default=None, kw_only=False
    )
    steps: Annotated[
        int | None,
        About(
            "The moves in each chain. Otherwise 8, or in phonics as many of those as can be.",
            least=1,
            most=100,
        ),
    ] = None
    letters: Annotated[
        str | None,
        About(
            "Only these letters or, in English, graphemes: s,a,t,sh,oo:book.",
            "LETTERS",
            _PHONICS,
            example="satpin",
        ),
    ] = None
    stage: Annotated[
        int | None,
        About("Only the graphemes taught by this stage.", group=_PHONICS, least=1, most=LAST_STAGE),
    ] = None
    focus: Annotated[str | None, About("Make this one come often.", "LETTERS", _PHONICS, example="t")] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, example in ("letters", "those taught so far, such as satpin"), ("focus", "one such as sh"):
            if (given := getattr(self, name)) is not None and not any(map(is_letter, "".join(given))):
                raise BadInput(phrase("{} has no letters.", Mention(name)), f"Give {example}.")

    @property
    def is_for_phonics(self) -> bool:
        return (self.letters, self.stage, self.focus) != (None, None, None)


class GraphemeOptions(Options):
    stage: Annotated[int | None, About("Only those taught by this stage.", least=1, most=LAST_STAGE)] = None


class SheetOptions(RuleOptions):
    title: Annotated[str | None, About("The sheet's heading.", "TEXT", _SHEET, example="Week 3")] = None
    bank: Annotated[bool, About("List the missing words under each ladder.", group=_SHEET)] = False
    given: Annotated[int, About("Fill in the first N letters of each rung.", group=_SHEET, least=0)] = 0
    mark: Annotated[bool, About("Shade the box of each new letter.", group=_SHEET)] = False
    lower_case: Annotated[bool, About("Use small letters in the boxes.", group=_SHEET)] = False
    large_print: Annotated[bool, About("Use 16-point text and larger boxes.", group=_SHEET)] = False
    pages: Annotated[
        int | None,
        About("As many as fill N pages, before the answers.", group=_SHEET, least=1, most=_MOST_PAGES),
    ] = None
    language: Annotated[
        str | None,
        About("Of the sheet's own text. Otherwise the dictionary's.", "CODE", _SHEET, example="es"),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.language is not None:
            self.language = Spelling.parse(self.language).language
            if self.language not in sheet.texts():
                known = ", ".join(sheet.texts())
                raise BadInput(
                    f"There is no sheet in the language {quoted(self.language)}.", f"Give one of {known}."
                )


def any_number(method: Callable[..., Result], options: PoolOptions) -> Callable[[int], Result]:
    """Asks `puzzle` or `chain` for as many as will fill some pages."""
    names = given_in(options)
    for fixing in ["number"], ["pairs"], ["start", "goal"]:
        if all(name in names for name in fixing):
            cause = phrase("{pages} and {} both say how many.", Mention(fixing[-1]))
            raise BadInput(cause, hint_to_choose("pages", fixing[-1]))
    return lambda number: ask(method, replace(options, number=number, seed=options.chosen_seed))


def _parse_date(date: datetime.date | str) -> datetime.date:
    """A date, or text: "today" (by this machine's calendar) or such as 2030-01-31."""
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # a datetime's hour must not change the puzzle
    if date.strip().lower() == "today":
        return datetime.date.today()
    try:
        return datetime.date.fromisoformat(date.strip())
    except ValueError:
        raise BadInput(f"{date[:70]!r} is not a date.", "Give today, or one such as 2030-01-31.") from None
