"""Which dictionaries there are, and what each is made from."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from solver.db.neighbours import Query
from solver.db.server import Connection
from solver.db.version import require_current, schema_revision
from solver.errors import BadInput, UnknownDictionary
from solver.words import Spelling, quoted

DEFAULT = "default"
BUNDLED = "english"
MAX_NAME = 100

_DESCRIPTION = """
    SELECT name, words, revision, updated_at, language, fold,
           (SELECT json_agg(json_build_array(s.name, s.sha256, s.words, s.revision) ORDER BY s.id)
            FROM ladder._source s WHERE s.dictionary_id = d.id)
    FROM ladder._dictionary d"""


class Header(NamedTuple):
    """One revision of a dictionary."""

    id: int
    name: str
    revision: int
    stamp: UUID
    words: int
    spelling: Spelling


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


def checked_name(name: str) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME or not name.isprintable():
        raise BadInput(
            f"{quoted(str(name))} cannot name a dictionary. Use 1 to {MAX_NAME} printable characters."
        )
    return name


def candidates(name: str | None) -> list[str]:
    """The names that a reader tries. Their alphabetical order is also the order of preference."""
    return [DEFAULT, BUNDLED] if name is None else [checked_name(name)]


def header(connection: Connection, name: str | None) -> Header:
    """The dictionary that a reader of this name would use. Raises `UnknownDictionary`."""
    row = connection.execute(
        """SELECT id, name, revision, stamp, words, language, fold FROM ladder._dictionary
           WHERE name = ANY(%s) ORDER BY name LIMIT 1""",
        [candidates(name)],
    ).fetchone()
    if row:
        return Header._make([*row[:5], Spelling(*row[5:])])
    raise unknown(connection, name)


def unknown(connection: Connection, name: str | None) -> UnknownDictionary:
    names = [quoted(name) for (name,) in connection.execute("SELECT name FROM ladder._dictionary ORDER BY 1")]
    missing = f"There is no dictionary named {' or '.join(map(quoted, candidates(name)))}."
    if not names:
        return UnknownDictionary(
            f"{missing} Make one with `ladder ingest FILE` or `ladder ingest --bundled`."
        )
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return UnknownDictionary(f"{missing} Choose one with -d ({listed}), or make it with `ladder ingest`.")


def dictionaries(connection: Connection) -> tuple[DictionaryInfo, ...]:
    require_current(schema_revision(connection))
    return _described(connection.execute(f"{_DESCRIPTION} ORDER BY name"))


def described(query: Query) -> DictionaryInfo:
    """The dictionary that the query is bound to."""
    return _described(query(f"{_DESCRIPTION} WHERE id = %(id)s", {}))[0]


def _described(rows: Iterable[tuple[Any, ...]]) -> tuple[DictionaryInfo, ...]:
    return tuple(
        DictionaryInfo._make([*row, tuple(map(Source._make, sources or ()))]) for *row, sources in rows
    )
