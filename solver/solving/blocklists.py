"""The lists of words to keep off: the family and classroom ones, the user's own, and heteronyms.

Each is of a language, so a dictionary that names none is tested for being English.
"""

import os
import warnings
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Literal

from solver.db.snapshot import Snapshot
from solver.embedded import default_home
from solver.errors import BadInput, BadWordList, NoBlocklistWarning
from solver.forks import importing
from solver.languages.packs import ENGLISH, ENGLISH_SOUNDS, listed_for
from solver.messages import Call, Remedy, phrase
from solver.options.reading import ListOptions, ReadOptions
from solver.options.shared import FilePath
from solver.words import Spelling, spelled_words, standard_language


def blocklist(snapshot: Snapshot, family: bool) -> frozenset[str]:
    """What `family` leaves out: the language's list, and the user's in LADDER_BLOCKLIST or the home."""
    if not family:
        return frozenset()
    if not has_blocklist(snapshot):
        raise BadInput(phrase("{} needs a blocklist.", Remedy("family", False)), *_no_blocklist(snapshot))
    return _read_blocklists(_language(snapshot), snapshot.spelling, *_own_blocklist())


def has_blocklist(snapshot: Snapshot) -> bool:
    return bool(listed_for(_language(snapshot), "family") or _own_blocklist()[0])


def is_family_game(snapshot: Snapshot, family: bool | None) -> bool:
    """Unless the player says, a game is one wherever there is a blocklist."""
    if family is None and not (family := has_blocklist(snapshot)):
        warnings.warn(NoBlocklistWarning("Any word may come up.", *_no_blocklist(snapshot)), stacklevel=1)
    return bool(family)


def _own_blocklist() -> tuple[Path | None, int]:
    """With the time of its last change. One that was named but is missing is left for its reader to refuse."""
    chosen = os.environ.get("LADDER_BLOCKLIST")
    own = Path(chosen) if chosen else default_home() / "family-blocklist.txt"
    try:
        return own, own.stat().st_mtime_ns
    except OSError:
        return own if chosen else None, 0


def unfit_for_class(snapshot: Snapshot, family: bool) -> frozenset[str]:
    """The wider list, of words that a family game never offers but a player may use."""
    return _spelled_list(_language(snapshot), "classroom", snapshot.spelling) if family else frozenset()


def heteronyms(snapshot: Snapshot) -> frozenset[str]:
    """In a dictionary of sounds, the words that a reader may well say in another way, such as read."""
    return frozenset(
        ENGLISH_SOUNDS.listed("heteronyms") if snapshot.is_spoken and is_english(snapshot) else ()
    )


def _language(snapshot: Snapshot) -> str:
    return snapshot.spelling.language or (ENGLISH.language if is_english(snapshot) else "")


def is_english(snapshot: Snapshot) -> bool:
    """By its language or, where it names none, by a sample of its words."""

    def looks_it() -> bool:
        sample = [word for word, _ in snapshot.query("first_words")]
        last, lengths = max(sample, default=""), set(map(len, sample))
        english = {word for word in takewhile(last.__ge__, ENGLISH.words) if len(word) in lengths}
        # Either list may be the much fuller one.
        return 2 * len(english.intersection(sample)) > min(len(english), len(sample))

    language = snapshot.spelling.language
    return (
        standard_language(language) == ENGLISH.language
        if language
        else snapshot.cached_until_edit("is English", looks_it)
    )


def require_english(snapshot: Snapshot, what: str, instead: str) -> None:
    if not is_english(snapshot):
        raise BadInput(
            f"The bundled {what} are English, and the dictionary {snapshot.revision.name!r} is not.", instead
        )


def _no_blocklist(snapshot: Snapshot) -> list[str]:
    own = "a file of your own in LADDER_BLOCKLIST"
    if language := snapshot.spelling.language:
        return [f"No blocklist comes with the language {language}.", f"Name {own}."]
    again = Call("ingest FILE", dictionary=snapshot.revision.name, replace=True, language="CODE")
    return [
        f"No blocklist covers the dictionary {snapshot.revision.name!r}, which names no language.",
        phrase("Give it one with {}, or name {}.", again, own),
    ]


def words_in_file(path: FilePath, spelling: Spelling, options: ListOptions) -> frozenset[str]:
    """A list of words to leave out. It may be empty, and what it calls banned, or a "word" at its top, is one."""
    with importing:
        from solver.wordlists.model import EmptyList
        from solver.wordlists.read import read_list
    try:
        listed = read_list(path, spelling, replace(ReadOptions.for_words_alone(options), all_rows=True))
    except EmptyList:
        return frozenset()
    return frozenset([*listed.frequencies, *listed.headings])


@lru_cache(8)
def _read_blocklists(language: str, spelling: Spelling, own: Path | None, _modified: int) -> frozenset[str]:
    bundled = _spelled_list(language, "family", spelling)
    try:
        return bundled | words_in_file(own, spelling, ListOptions()) if own else bundled
    except BadWordList as error:  # no option reaches this file
        raise BadWordList(error.cause, "Save the blocklist as UTF-8, with a word on each line.") from None


@lru_cache(16)
def _spelled_list(language: str, name: Literal["family", "classroom"], spelling: Spelling) -> frozenset[str]:
    return spelled_words(listed_for(language, name), spelling)
