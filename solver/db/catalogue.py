"""What a database holds: which revision of the schema, and which dictionaries."""

from datetime import datetime
from typing import Any, NamedTuple, Self

from solver.db import queries
from solver.db.connection import Connection
from solver.errors import BadInput, SchemaMismatch, UnknownDictionary
from solver.words import Spelling, quoted

SCHEMA_REVISION = "0004"
DEFAULT = "default"
BUNDLED = "english"
MAX_NAME = 100


class NoSchema(SchemaMismatch):
    """The database has nothing of Ladder's."""


class OldSchema(SchemaMismatch):
    """The database needs migrating."""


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
        *fields, language, fold = row
        return cls._make([*fields, Spelling(language, fold)])


class Source(NamedTuple):
    """A list that was ingested, and the revision that it made."""

    name: str
    sha256: str
    words: int
    revision: int


class DictionaryInfo(NamedTuple):
    name: str
    words: int
    revision: int
    updated_at: datetime
    language: str
    fold: str
    sources: tuple[Source, ...]


def schema_revision(connection: Connection) -> str | None:
    rows = queries.run(connection, "has_schema")[0][0] and queries.run(connection, "schema_revision")
    return rows[0][0] if rows else None


def require_current_schema(connection: Connection) -> None:
    found = schema_revision(connection)
    if found is None:
        raise NoSchema(
            "This database has no Ladder schema yet. Load a list with `ladder ingest FILE`, or the bundled "
            "English with `ladder ingest --bundled`."
        )
    if found < SCHEMA_REVISION:
        raise OldSchema(
            f"The database's schema (revision {found}) is older than this client's ({SCHEMA_REVISION}). "
            "Have its owner run `ladder db upgrade`."
        )
    if found > SCHEMA_REVISION:
        raise SchemaMismatch(
            f"The database's schema (revision {found}) is newer than this client's ({SCHEMA_REVISION}). "
            "Upgrade Ladder on this machine."
        )


def checked_name(name: str) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME or not name.isprintable():
        raise BadInput(
            f"{quoted(str(name))} cannot name a dictionary. Use 1 to {MAX_NAME} printable characters."
        )
    return name


def current_revision(connection: Connection, name: str | None) -> Revision:
    """Of the dictionary that a reader of this name would use. Raises `UnknownDictionary`."""
    require_current_schema(connection)
    for row in queries.run(connection, "current_revision", name=name, schema=SCHEMA_REVISION):
        return Revision.of(row)
    raise unknown_dictionary(connection, name)


def may_be_bundled(name: str | None) -> bool:
    """Whether the bundled dictionary would serve a reader of this name, if it found none."""
    return name in (None, BUNDLED)


def unknown_dictionary(connection: Connection, name: str | None, how: str = "with -d") -> UnknownDictionary:
    names = [quoted(stored) for (stored,) in queries.run(connection, "dictionary_names")]
    tried = (DEFAULT, BUNDLED) if name is None else (name,)
    missing = f"There is no dictionary named {' or '.join(map(quoted, tried))}."
    if not names:
        return UnknownDictionary(
            f"{missing} Make one with `ladder ingest FILE` or `ladder ingest --bundled`."
        )
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return UnknownDictionary(f"{missing} Choose one {how} ({listed}), or make it with `ladder ingest`.")


def dictionaries(connection: Connection) -> tuple[DictionaryInfo, ...]:
    require_current_schema(connection)
    return dictionary_infos(queries.run(connection, "dictionaries", id=None))


def dictionary_infos(rows: queries.Rows) -> tuple[DictionaryInfo, ...]:
    return tuple(
        DictionaryInfo._make([*row, tuple(map(Source._make, sources or ()))]) for *row, sources in rows
    )
