"""Every error and warning that Ladder gives."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, NamedTuple, Self, cast

from solver.messages import Message, Remedy, joined


class Explained(Exception):
    """Made from a sentence that names the cause, and then a hint for each way on."""

    @property
    def cause(self) -> str:
        return cast(str, self.args[0]) if self.args else ""

    @property
    def hints(self) -> tuple[str, ...]:
        return tuple(filter(None, self.args[1:]))

    @property
    def message(self) -> Message:
        return joined([self.cause, *self.hints], "\n" if "\n" in self.cause else " ")

    @property
    def remedies(self) -> tuple[Remedy, ...]:
        """The changes of one option that the hints offer."""
        return self.message.remedies

    def __str__(self) -> str:
        return str(self.message)


class LadderError(Explained):
    """The root of Ladder's errors."""


class BadInput(LadderError):
    """The question or the file cannot be used as it stands."""


class NotAWord(BadInput):
    """Some text is not 1 to 64 letters."""


class UnknownWord(BadInput):
    """A word had to be in the dictionary and is not."""


class NoPronunciation(UnknownWord):
    """A dictionary of sounds does not know how a word is said."""


class LetterWithoutValue(BadInput):
    """A word was to be scored, and the letter values lack one of its letters."""


class UnknownDictionary(BadInput):
    """No dictionary has that name."""


class Choice(NamedTuple):
    """One way to read a file: the keywords that ask for it, and some of the words that it gives."""

    options: dict[str, Any]
    begins: tuple[str, ...]
    summary: str


class BadWordList(BadInput):
    """A word list is missing, unreadable, ambiguous, past a limit or without words.

    An ambiguous one has a `question`, and `choices` that answer it, the likeliest first.
    """

    question: str | None = None
    choices: tuple[Choice, ...] = ()


chooser: ContextVar[Callable[[BadWordList], Choice] | None] = ContextVar("chooser", default=None)
"""Where someone can answer at once, it is asked in place of raising: a pipe could not be read again."""


class DatabaseError(LadderError):
    """The database cannot be used."""


class SchemaMismatch(DatabaseError):
    """The database's schema is missing, or older or newer than this client's."""


class Impossible(LadderError):
    """A proved "no": what was asked for does not exist."""


class GaveUp(LadderError):
    """A bounded or heuristic search stopped without an answer, though one may exist."""


class NoPuzzle(Impossible):
    """The dictionary holds no puzzles, or too few, of the kind asked for. `found` has those that there are."""

    found: tuple[Any, ...] = ()

    def having(self, found: Iterable[Any]) -> Self:
        self.found = tuple(found)
        return self


class Unsolved(LadderError):
    """`solve` has no ladder to give. `outside` and `trace` are as they would be on a `Ladder`.

    `advice` has each change of one option that would give a ladder.
    """

    proved: bool
    outside: tuple[Any, ...] = ()
    trace: Any = None
    advice: tuple[Any, ...] = ()

    def __init__(self, start: str, goal: str, reason: str) -> None:
        super().__init__(start, goal, reason)
        self.start, self.goal, self.reason = start, goal, reason

    @property
    def cause(self) -> str:
        return f"No ladder from {self.start} to {self.goal}: {self.reason}." if self.proved else self.reason

    @property
    def hints(self) -> tuple[str, ...]:
        return tuple(change.hint() for change in self.advice)


class NoLadder(Unsolved, Impossible):
    """No ladder joins the two words under the rules given."""

    proved = True


class LadderNotFound(Unsolved, GaveUp):
    """The search for a ladder gave up."""

    proved = False


class LadderWarning(Explained, UserWarning):
    """The root of Ladder's warnings. The command shows each as a note."""


class NoBlocklistWarning(LadderWarning):
    """A game may have any word, since no blocklist covers the dictionary."""


class UnknownWordsWarning(LadderWarning):
    """Some `words` of a user's list are not in the dictionary, and were left out."""

    words: tuple[str, ...] = ()
