"""Giving words that have no frequencies those of their language."""

from typing import NamedTuple

from solver import frequencies
from solver.db.catalogue import BORROWED, DictionaryInfo, Source
from solver.errors import BadInput
from solver.words import Frequencies, Spelling, changes_spelling


class Borrowed(NamedTuple):
    """A dictionary's words and spelling after borrowing, and the source that records it."""

    words: Frequencies
    spelling: Spelling
    source: Source


def borrowed_from(
    language: str, given: Frequencies, spelling: Spelling, kept: DictionaryInfo | None, stored: Frequencies
) -> Borrowed:
    """For the given words and, if they are being added to a dictionary that is `kept`, its stored ones."""
    if _counted(given):
        raise BadInput(
            "These words have frequencies of their own. Drop --borrow, or ignore theirs with --frequency-column none."
        )
    if kept and _has_its_own(_counted(stored), kept.borrowed, spelling):
        raise BadInput(
            f"The dictionary {kept.name!r} has frequencies of its own, which borrowing would overwrite. "
            "To be rid of them, export its words and ingest them with --replace --borrow CODE."
        )
    words = frequencies.per_million(stored | given, language, spelling)
    if not (found := len(_counted(words))):
        raise BadInput(f"wordfreq has none of these words in the language {language}. Borrow from another.")
    if not spelling.language and not changes_spelling(language):
        spelling = Spelling(language, spelling.fold)
    return Borrowed(
        words, spelling, Source(BORROWED + language, frequencies.sha256(language), found, revision=0)
    )


def _has_its_own(counted: Frequencies, borrowed: str | None, spelling: Spelling) -> bool:
    """Figures that were themselves borrowed can be had again, so overwriting them loses nothing."""
    return counted != (frequencies.per_million(counted, borrowed, spelling) if borrowed else {})


def _counted(words: Frequencies) -> Frequencies:
    return {word: frequency for word, frequency in words.items() if frequency is not None}
