"""What a database holds: which revision of the schema, and which dictionaries."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import starmap
from pathlib import PureWindowsPath
from typing import Any, Literal, NamedTuple, Self

from solver.alphabets import Alphabet
from solver.db import queries
from solver.db.connection import Connection
from solver.db.history import KEPT_TIME
from solver.errors import BadInput, SchemaMismatch, UnknownDictionary
from solver.languages.frequencies import CREDIT, UNLISTED, Weighing
from solver.languages.packs import BY_LANGUAGE, ENGLISH, PACKS, SOUNDS_CREDIT, Pack, english_in
from solver.messages import Call, Message, phrase, quoted
from solver.words import Spelling

SCHEMA_REVISION = "0009"
DEFAULT = "default"
MAX_NAME = 100
HOW_TO_BEGIN = phrase(
    "Load a list with {}, or the bundled English with {}.", Call("ingest FILE"), Call("ingest", bundled=True)
)


class NoSchema(SchemaMismatch):
    """The database has nothing of Ladder's."""


class OldSchema(SchemaMismatch):
    """The database needs migrating."""


class NotInstalled(UnknownDictionary):
    """The name is that of a bundled language, which has been neither stored nor dropped."""


def stored_spelling(language: str, fold: str, alphabet: str, letter_pattern: str | None = None) -> Spelling:
    return Spelling(language, fold, Alphabet(alphabet, letter_pattern))


class Revision(NamedTuple):
    """A dictionary as it stands between two writes. Each write gives it a new `stamp`."""

    dictionary_id: int
    name: str
    stamp: str
    words: int
    number: int
    made_at: datetime
    spelling: Spelling

    @classmethod
    def of(cls, row: tuple[Any, ...]) -> Self:
        return cls._make([*row[:-4], stored_spelling(*row[-4:])])


@dataclass(frozen=True)
class Source:
    """What a dictionary's words or frequencies came from, and the revision that it made."""

    name: str
    sha256: str
    words: int
    revision: int
    kind: Literal["list", "bundled", "borrowed"] = "list"
    language: str | None = None
    """Of a bundled language, or of borrowed frequencies."""


@dataclass(frozen=True)
class DictionaryInfo:
    name: str
    words: int
    revision: int
    updated_at: datetime
    language: str
    fold: str
    alphabet: str
    """What a letter is: "clusters", "characters", "jamo", "sounds", "graphemes", or digraphs with commas between."""
    sources: tuple[Source, ...]
    borrowed: str | None
    """The language whose frequencies the words have borrowed, if any."""
    credit: str | None
    """What must go with wordfreq's frequencies and CMUdict's pronunciations, wherever they are passed on."""

    @property
    def spelling(self) -> Spelling:
        return stored_spelling(self.language, self.fold, self.alphabet)


@dataclass(frozen=True)
class Available:
    """A bundled language, and how it stands to the stored dictionary of its name."""

    name: str
    language: str
    words: int
    installed: bool
    newer: bool
    """The dictionary has words from another edition than the bundled one."""
    name_taken: bool
    """A dictionary has the name, but was made from other lists."""
    dropped: bool
    """A dictionary of the name was dropped, and can still be brought back."""


def schema_revision(connection: Connection) -> str | None:
    rows = queries.run(connection, "has_schema")[0][0] and queries.run(connection, "schema_revision")
    return rows[0][0] if rows else None


def require_current_schema(connection: Connection) -> None:
    found = schema_revision(connection)
    if found is None:
        raise NoSchema("This database has no Ladder schema yet.", HOW_TO_BEGIN)
    if found < SCHEMA_REVISION:
        raise OldSchema(
            f"The database's schema (revision {found}) is older than this client's ({SCHEMA_REVISION}).",
            phrase("Have its owner run {}.", Call("db upgrade")),
        )
    if found > SCHEMA_REVISION:
        raise SchemaMismatch(
            f"The database's schema (revision {found}) is newer than this client's ({SCHEMA_REVISION}).",
            "Upgrade Ladder on this machine.",
        )


def name_or_environment(name: str | None) -> str | None:
    return os.environ.get("LADDER_DICTIONARY") or None if name is None else name


def checked_name(name: str) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME or not name.isprintable():
        raise BadInput(
            f"{quoted(str(name))} cannot name a dictionary.", f"Use 1 to {MAX_NAME} printable characters."
        )
    return name


def current_revision(connection: Connection, name: str | None) -> Revision:
    """Of the dictionary that a reader of this name would use. Raises `UnknownDictionary`."""
    require_current_schema(connection)
    for row in queries.run(connection, "current_revision", name=name, schema=SCHEMA_REVISION):
        return Revision.of(row)
    raise unknown_dictionary(connection, name)


def pack_for(name: str | None) -> Pack | None:
    """The pack that would serve a reader of this name, if it found no dictionary."""
    return PACKS.get(name or ENGLISH.name)


def pack_in(sources: Iterable[Source]) -> Pack | None:
    """The pack that a dictionary was stored from, whatever it is called. For one of sounds it is its language's."""
    languages = {source.language for source in sources if source.kind == "bundled"}
    # English comes last, since it can be added to any other.
    return next((pack for pack in reversed(BY_LANGUAGE.values()) if pack.language in languages), None)


def weighing(sources: Sequence[Source], spelling: Spelling) -> Weighing:
    if pack := pack_in(sources):
        return Weighing(spelling, pack.language, UNLISTED)
    return Weighing(spelling, language) if (language := _borrowed_in(sources)) else Weighing()


def _borrowed_in(sources: Sequence[Source]) -> str | None:
    return next((source.language for source in reversed(sources) if source.kind == "borrowed"), None)


def available(connection: Connection) -> tuple[Available, ...]:
    return standings(dictionaries(connection), dropped_names(connection))


def standings(stored: Iterable[DictionaryInfo], dropped: Collection[str]) -> tuple[Available, ...]:
    infos = {info.name: info for info in stored}

    def standing(pack: Pack) -> Available:
        editions = editions_in(infos[pack.name], pack) if pack.name in infos else set()
        newer, name_taken = bool(editions - {pack.sha256}), pack.name in infos and not editions
        return Available(
            pack.name, pack.language, pack.size, bool(editions), newer, name_taken, pack.name in dropped
        )

    return tuple(map(standing, PACKS.values()))


def editions_in(info: DictionaryInfo, pack: Pack) -> set[str]:
    """Those of the pack that the dictionary was stored from."""
    is_alike = english_in(info.alphabet) is english_in(pack.spelling.alphabet.name)
    bundled = (source for source in info.sources if source.kind == "bundled" and is_alike)
    return {source.sha256 for source in bundled if source.language == pack.language}


def pack_named(name: str) -> Pack | None:
    """As people type it: in any case, or by its language's code."""
    return (PACKS | BY_LANGUAGE).get(str(name).strip().lower())


def base_name(path: str) -> str:
    """A file's name without its folders, whichever system wrote it, and fit to print."""
    name = PureWindowsPath(path).name or path
    return "".join(character if character.isprintable() else "\ufffd" for character in name)


def how_to_borrow(name: str) -> Message:
    """The end of a sentence, for a dictionary whose words have no frequencies."""
    return phrase(
        "borrow some with {}, where the code is a language's, such as en or pl.",
        Call("dict borrow CODE", on=name),
    )


def unknown_dictionary(connection: Connection, name: str | None) -> UnknownDictionary:
    names = [quoted(stored) for (stored,) in queries.run(connection, "dictionary_names")]
    tried = (DEFAULT, ENGLISH.name) if name is None else (name,)
    missing = f"There is no dictionary named {' or '.join(map(quoted, tried))}."
    dropped: dict[str, bool] = dict(queries.run(connection, "dropped", kept=KEPT_TIME))
    # Whoever names a pack of which nothing is left asks for it afresh.
    stays_dropped = dropped.get(name) if name else ENGLISH.name in dropped
    kind = NotInstalled if pack_for(name) and not stays_dropped else UnknownDictionary
    hints = [
        phrase("{} was dropped, and {} brings it back.", quoted(gone), Call("dict undo", dictionary=gone))
        for gone in filter(dropped.get, tried)
    ]
    if name and (pack := pack_named(name)) and quoted(pack.name) not in names:
        return kind(
            missing, *hints, phrase("Store {} with {}.", pack.source, Call("dict install", pack.name))
        )
    if not names:
        return kind(missing, *hints, HOW_TO_BEGIN)
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return kind(missing, *hints, f"Choose one of {listed}.", phrase("To make it, use {}.", Call("ingest")))


def dropped_names(connection: Connection) -> list[str]:
    """Those that can be brought back."""
    return [name for name, is_kept in queries.run(connection, "dropped", kept=KEPT_TIME) if is_kept]


def dictionaries(connection: Connection) -> tuple[DictionaryInfo, ...]:
    require_current_schema(connection)
    return tuple(map(dictionary_info, queries.run(connection, "dictionaries", id=None)))


def dictionary_info(row: tuple[Any, ...]) -> DictionaryInfo:
    name, words, revision, updated_at, language, fold, alphabet, stored = row
    sources = tuple(starmap(Source, stored or ()))
    credit = CREDIT if any(source.kind != "list" for source in sources) else None
    if Alphabet(alphabet).is_spoken and pack_in(sources):
        credit = f"{SOUNDS_CREDIT} {CREDIT}"
    return DictionaryInfo(
        name, words, revision, updated_at, language, fold, alphabet, sources, _borrowed_in(sources), credit
    )
