"""What a write changed, and what the log of changes says of an earlier revision."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from solver.db.queries import Query
from solver.errors import BadInput
from solver.words import Frequencies

KEPT_REVISIONS, KEPT_TIME = 1000, timedelta(days=30)
"""A write can be taken back until it is past both."""


class Change(NamedTuple):
    """The added words have their new frequencies, and the others the ones that they had before."""

    added: Frequencies
    removed: Frequencies
    reweighted: Frequencies
    repronounced: Frequencies

    def counts(self) -> dict[str, int]:
        return {kind: len(words) for kind, words in self._asdict().items()}


class Past(NamedTuple):
    """Of the words that have changed since a revision, those that it had and those that it lacked."""

    present: Frequencies
    absent: list[str]
    pronunciations: dict[str, str]


def difference(stored: Frequencies, wanted: Frequencies, unwanted: Iterable[str]) -> Change:
    """`stored` need only have those of the dictionary's words that are wanted or unwanted."""
    if not stored:
        return Change(wanted, {}, {}, {})  # a first list may be millions of words, so it is not copied
    return Change(
        {word: frequency for word, frequency in wanted.items() if word not in stored},
        {word: stored[word] for word in unwanted if word in stored},
        {
            word: stored[word]
            for word, frequency in wanted.items()
            if stored.get(word, frequency) != frequency
        },
        {},
    )


def check_kept(query: Query, name: str, revision: int) -> None:
    """Raises `BadInput` unless the history of the dictionary of this name has the revision."""
    ((oldest, newest),) = query("kept_revisions")
    if not oldest <= revision <= newest:
        kept = f"only revision {newest}" if oldest == newest else f"revisions {oldest} to {newest}"
        rule = f" Ladder keeps the last {KEPT_REVISIONS:,}, and all of the last {KEPT_TIME.days} days."
        why = rule if 0 < revision <= newest - KEPT_REVISIONS else ""
        raise BadInput(f"There is no revision {revision} of {name!r}: its history has {kept}.{why}")


def past(query: Query, name: str, revision: int) -> Past:
    check_kept(query, name, revision)
    rows = query("words_as_they_were", revision=revision)
    return Past(
        {word: frequency for word, was_there, frequency, _ in rows if was_there},
        [word for word, was_there, *_ in rows if not was_there],
        {word: sounds for word, *_, sounds in rows if sounds},
    )
