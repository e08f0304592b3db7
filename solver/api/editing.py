"""A dictionary's words as a whole: `add`, `remove`, `export` and `drop`."""

import sys
from collections.abc import Callable, Iterable, Mapping
from itertools import starmap
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from solver.api.base import Questions
from solver.db import reads
from solver.db.neighbours import frequencies_of
from solver.errors import BadInput
from solver.search.frontier import Words
from solver.words import Frequencies

if TYPE_CHECKING:
    from solver.db.writes.changes import Change
    from solver.db.writes.draft import Draft

Given = str | Iterable[str | tuple[str, float | None]] | Mapping[str, float | None]


class Entry(NamedTuple):
    word: str
    frequency: float | None


class EditReport(NamedTuple):
    """`words` is the total afterwards. `unchanged` were given, but were already as asked."""

    dictionary: str
    words: int
    added: int
    removed: int
    updated: int
    unchanged: Words
    revision: int


class Editing(Questions):
    def add(self, *words: Given, frequency: float | None = None) -> EditReport:
        """Add words: strings, collections of them or of (word, frequency) pairs, or mappings.

        A frequency given for a word already there takes the place of its old one. One non-word refuses all.
        """
        from solver.db.writes import changes

        given = _gathered(words, frequency)
        return self._edit(given, lambda draft, spelled: changes.merge(draft, spelled, self._backend.progress))

    def remove(self, *words: Given) -> EditReport:
        """Remove words. Those that are not there are reported as unchanged."""
        from solver.db.writes import changes

        def write(draft: "Draft", spelled: Frequencies) -> "Change":
            return changes.remove(draft, frequencies_of(spelled, draft.query), self._backend.progress)

        return self._edit(_gathered(words, None), write)

    def export(self) -> tuple[Entry, ...]:
        """Every word with its frequency, in code point order. `Database.ingest` takes the result back."""
        return tuple(starmap(Entry, self._read(reads.all_words).items()))

    def drop(self) -> EditReport:
        """Delete the dictionary."""
        from solver.db.writes import upkeep
        from solver.db.writes.draft import Draft

        def write() -> EditReport:
            with self._backend.engine.transaction() as connection:
                draft = Draft(connection, self._name)
                self._backend.progress("Dropping the dictionary", 0, None)
                draft.drop()
            upkeep.tidy(self._backend.engine, draft.words_before)
            return EditReport(draft.name, 0, 0, draft.words, 0, (), draft.revision)

        return self._backend.prepared(write)

    def _edit(self, given: Frequencies, edit: Callable[["Draft", Frequencies], "Change"]) -> EditReport:
        from solver.db.writes import upkeep
        from solver.db.writes.draft import Draft

        def write() -> EditReport:
            with self._backend.engine.transaction() as connection:
                draft = Draft(connection, self._name)
                spelled = {draft.spelling.word(text): frequency for text, frequency in given.items()}
                change = edit(draft, spelled)
                touched = {*change.added, *change.removed, *change.recounted}
                if touched:
                    draft.publish()
            if change.rebuilt:
                upkeep.tidy(self._backend.engine, draft.words_before)
            counts = len(change.added), len(change.removed), len(change.recounted)
            unchanged = tuple(word for word in spelled if word not in touched)
            return EditReport(draft.name, draft.words, *counts, unchanged, draft.revision)

        return self._backend.prepared(write, may_load_english=self._may_be_english)


def _gathered(groups: Iterable[Given], frequency: float | None) -> Frequencies:
    given: dict[Any, Any] = {}
    for group in groups:
        if isinstance(group, Mapping):
            given |= group
        elif isinstance(group, str) or not isinstance(group, Iterable):
            given[group] = frequency
        else:
            given.update(
                entry if isinstance(entry, tuple) and len(entry) == 2 else (entry, frequency)
                for entry in group
            )
    for word, count in given.items():
        if count is not None and not (
            isinstance(count, Real) and not count < 0 and count <= sys.float_info.max
        ):
            raise BadInput(f"{count!r} cannot be the frequency of {word!r}. Give a number from 0.")
    return {word: None if count is None else float(count) for word, count in given.items()}
