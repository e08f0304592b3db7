"""A database of dictionaries: the entry point of the Python API."""

import os
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple, Self

from solver.api.backend import Backend
from solver.api.dictionary import Dictionary
from solver.api.editing import EditReport
from solver.checks import check_count
from solver.db import catalogue
from solver.db.catalogue import BUNDLED, DEFAULT, DictionaryInfo
from solver.db.server import Connection
from solver.db.snapshot import one_moment
from solver.db.version import SCHEMA_REVISION, NoSchema, require_current, schema_revision
from solver.errors import BadInput
from solver.progress import Progress, silent

if TYPE_CHECKING:
    from solver.api.ingesting import IngestReport, WordSource

_CACHED_DICTIONARIES = 16
_LONGEST_QUERY = 2_000_000


class Status(NamedTuple):
    """The fields after `running` are None where the server is stopped or has no schema."""

    server: str
    embedded: bool
    running: bool
    client_revision: str = SCHEMA_REVISION
    schema_revision: str | None = None
    postgresql: str | None = None
    standby: bool | None = None
    dictionaries: int | None = None


def connect(
    url: str | None = None,
    *,
    progress: Progress = silent,
    connections: int = 8,
    query_seconds: float | None = None,
) -> "Database":
    """The database at `url`, or else at LADDER_DB, or else the embedded one. It connects on first use.

    `progress(stage, done, total)` hears of long work. At most `connections` threads read at once, and the
    server stops any read that takes longer than `query_seconds`.
    """
    check_count("connections", connections, 1)
    if query_seconds is not None and not 0 < query_seconds <= _LONGEST_QUERY:
        raise BadInput(f"query_seconds must be above 0, and at most {_LONGEST_QUERY:,}.")
    return Database(Backend(url or os.environ.get("LADDER_DB"), progress, connections, query_seconds))


class Database:
    """Get one from `connect`. Threads may share it, and it reconnects after the server restarts."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._dictionary = lru_cache(_CACHED_DICTIONARIES)(partial(Dictionary, backend))

    def dictionary(self, name: str | None = None) -> Dictionary:
        """The named dictionary, or else LADDER_DICTIONARY, `default` or `english`. Raises `UnknownDictionary`."""
        dictionary = self._dictionary(_chosen(name))
        len(dictionary)
        return dictionary

    def dictionaries(self) -> tuple[DictionaryInfo, ...]:
        """Every dictionary, by name."""
        try:
            return self._backend.prepared(lambda: self._backend.pool.run(catalogue.dictionaries))
        except NoSchema:
            return ()

    list = dictionaries

    def ingest(
        self,
        *sources: "WordSource",
        dictionary: str | None = None,
        replace: bool = False,
        bundled: bool = False,
        dry_run: bool = False,
        format: str | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        frequency_column: str | int | None = None,
        member: str | None = None,
        skip_capitalized: bool = False,
        language: str | None = None,
        fold: str | None = None,
    ) -> "IngestReport":
        """Add word lists to a dictionary, making it if need be. All of them are stored, or none.

        A source is a path, a binary file, an iterable of words or of (word, frequency) pairs, or a mapping
        of words to frequencies. The options are those of `ladder ingest`.
        """
        from solver.api.ingesting import Ingest
        from solver.wordlists import ReadOptions

        chosen = _chosen(dictionary)
        name = catalogue.checked_name((BUNDLED if bundled else DEFAULT) if chosen is None else chosen)
        options = ReadOptions(format, encoding, column, frequency_column, member, skip_capitalized)
        return Ingest(self._backend, name, replace, language, fold).run(sources, options, bundled, dry_run)

    def at_once(self) -> AbstractContextManager[None]:
        """A block for questions that were all asked before it began. It saves each a round trip.

        Its answers reflect every edit made before it began, and may miss others' edits since.
        """
        return one_moment()

    def drop(self, name: str) -> EditReport:
        """Delete the named dictionary."""
        return self._dictionary(catalogue.checked_name(name)).drop()

    def status(self) -> Status:
        """The state of the server and its schema. It starts and changes nothing."""
        server = self._backend.server
        status = Status(server.address(), server.embedded is not None, running=True)
        if server.embedded and not server.embedded.status().running:
            return status._replace(running=False)

        def inspect(connection: Connection) -> Status:
            revision = schema_revision(connection)
            return status._replace(
                schema_revision=revision,
                postgresql=connection.info.parameter_status("server_version"),
                standby=connection.info.parameter_status("in_hot_standby") == "on",
                dictionaries=len(catalogue.dictionaries(connection)) if revision == SCHEMA_REVISION else None,
            )

        return self._backend.pool.run(inspect)

    def upgrade(self) -> str | None:
        """Create the schema or bring it up to date. Return the revision that it had, if any."""
        return self._backend.upgrade()

    def url(self) -> str:
        """A URL that psql accepts. The embedded server is started and made ready first."""
        if self._backend.server.embedded:
            self.dictionaries()
        return self._backend.server.url()

    def shell(self, *arguments: str) -> int:
        """Run psql on the database, with any further arguments. Return its exit status."""
        from solver.db.shell import run_psql

        self.url()
        return run_psql(self._backend.server, arguments)

    def grant(self, role: str, *, write: bool = False) -> None:
        """Let an existing role read every dictionary, and change them only if `write`."""
        from solver.db.engine import driver
        from solver.db.writes import upkeep

        def grant() -> None:
            with self._backend.engine.transaction() as connection:
                require_current(schema_revision(driver(connection)))
                upkeep.grant(connection, role, write)

        self._backend.prepared(grant)

    def stop(self) -> bool:
        """Stop the embedded server, and say whether it was running. Its next use starts it again."""
        if not (embedded := self._backend.server.embedded):
            raise BadInput(
                "Only the embedded server can be stopped from here. Drop --db, and unset LADDER_DB."
            )
        self.close()
        return embedded.stop()

    def close(self) -> None:
        """Close the connections. The embedded server keeps running."""
        self._backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _chosen(name: str | None) -> str | None:
    return os.environ.get("LADDER_DICTIONARY") or None if name is None else name
