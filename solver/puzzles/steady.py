"""Long searches of one revision, which hold no transaction and start again after an edit."""

import warnings
from collections import deque
from collections.abc import Callable, Collection, Iterable, Set
from contextlib import suppress
from itertools import filterfalse
from typing import TypeVar

from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.errors import GaveUp, UnknownWord, UnknownWordsWarning
from solver.messages import Call, Mention, counted, phrase, some_of
from solver.solving.neighbours import other_language_note, why_refused, with_suggestions
from solver.words import Rules, Words

T = TypeVar("T")

_ATTEMPTS = 3
_MOST_EDGES_READ_AHEAD = 1_000_000


class _Edited(Exception):
    """The dictionary changed during the search."""


class SteadyReader:
    """Asks many questions of one revision, with no transaction held between them."""

    def __init__(self, reader: RevisionReader) -> None:
        self._reader, self._revision = reader, reader.read(lambda snapshot: snapshot.revision)
        self.spelling, self.alphabet = self._revision.spelling, self.read(lambda snapshot: snapshot.alphabet)

    def read(self, question: Callable[[Snapshot], T]) -> T:
        answers = self._reader.read(
            lambda snapshot: [question(snapshot)] if snapshot.revision == self._revision else []
        )
        if not answers:
            raise _Edited
        return answers[0]

    def stored(self, words: Collection[str]) -> Set[str]:
        return self.read(lambda snapshot: snapshot.frequencies_of(words)).keys()

    def stored_of_list(self, words: Set[str], option: str) -> Set[str]:
        """As `stored`, but a user is told what their own list loses."""
        if lost := sorted(words - (stored := self.stored(words))):
            lacks = f"The dictionary {self._revision.name!r} lacks {counted(len(lost), 'word')}"
            warning = UnknownWordsWarning(
                phrase("{} of {}, so left out: {}.", lacks, Mention(option), some_of(lost))
            )
            warning.words = tuple(lost)
            warnings.warn(warning, stacklevel=1)
        return stored

    def require_stored(self, words: Collection[str]) -> None:
        stored = self.stored(words)
        if lost := [word for word in dict.fromkeys(words) if word not in stored]:
            first = self.read(lambda snapshot: with_suggestions(snapshot, lost[0], None))
            refused = self.read(lambda snapshot: why_refused(snapshot, first))
            others = f" It also lacks {some_of(lost[1:])}." if lost[1:] else ""
            elsewhere = "" if stored or self.alphabet.is_phonics else other_language_note(first)
            sounds = [f"/{self.alphabet.unit.upper()}S/"] * self.alphabet.is_spoken
            adding = phrase("To add it, use {}.", Call("dict add", lost[0], *sounds, on=self._revision.name))
            raise UnknownWord(refused + others, "Choose another word.", adding, elsewhere)


class NeighbourReader:
    """A long search would make thousands of small queries, so each reads further ahead than the last."""

    def __init__(self, steady: SteadyReader, rules: Rules, likely: Iterable[str]) -> None:
        """It reads the words beside those that it knows, and when there are no more, the `likely` ones."""
        self._steady, self._rules = steady, rules
        self._known: dict[str, Words] = {}
        self._ahead: deque[Words] = deque()
        self._likely = zip(likely)
        self._queries = self._edges = 0

    def expand(self, words: Collection[str]) -> list[Words]:
        try:
            return list(map(self._known.__getitem__, words))
        except KeyError:
            self._read(set(filterfalse(self._known.__contains__, words)))
            return list(map(self._known.__getitem__, words))

    def _read(self, words: set[str]) -> None:
        self._queries += 1
        wanted = self._queries**2 if self._edges < _MOST_EDGES_READ_AHEAD else 0
        while len(words) < wanted and (
            more := self._ahead.popleft() if self._ahead else next(self._likely, ())
        ):
            words.update(filterfalse(self._known.__contains__, more))
        found = self._steady.read(lambda snapshot: snapshot.graph(self._rules).expand(words))
        self._known.update(zip(words, found, strict=True))
        self._ahead += filter(None, found)
        self._edges += sum(map(len, found))


def on_one_revision(reader: RevisionReader, work: Callable[[SteadyReader], T]) -> T:
    for _ in range(_ATTEMPTS):
        with suppress(_Edited):
            return work(SteadyReader(reader))
    raise GaveUp("The dictionary kept changing during the search.", "Ask again when it is quiet.")
