"""Where the database is, and how to open a connection to it."""

import re
import weakref
from contextlib import closing, suppress
from math import inf

import psycopg
from psycopg.conninfo import make_conninfo

from solver.db import queries, urls
from solver.db.connection import Connection, Watch, WatchedCursor
from solver.db.failures import explained
from solver.embedded import EmbeddedServer
from solver.errors import DatabaseError
from solver.messages import Progress, quoted, silent

OLDEST_POSTGRESQL = 14

_CONNECT_SECONDS = 10
_GLANCE_SECONDS = 2


class Server:
    """A shared server at a URL or, given none, the embedded one, which starts when it is needed."""

    def __init__(self, url: str | None, progress: Progress = silent) -> None:
        self.embedded = None if url else EmbeddedServer()
        self._url = re.sub(r"^postgres(ql)?\+\w+://", "postgresql://", (url or "").strip())
        self._settings = urls.parsed(self._url) if url else {}
        self._progress = progress

    def url(self) -> str:
        """A URL that psql accepts, password included."""
        return self.embedded.start(self._progress) if self.embedded else self._url

    def address(self) -> str:
        """Where the server is, with no secret."""
        if self.embedded:
            return f"the embedded server in {self.embedded.home}"
        shown = {name: self._settings.get(name) for name in ("service", "host", "port", "dbname", "user")}
        return make_conninfo("", **shown) or "the default server of libpq"

    def connect(self, *, writing: bool = False, patience: float = inf) -> Connection:
        """A new connection in autocommit mode. One for writing goes to the primary among several hosts."""
        try:
            if self.embedded:
                connection = self._open_embedded(self.embedded, patience)
            else:
                primary = {"target_session_attrs": "read-write"} if writing else {}
                connection = self._open(self._settings | primary, patience)
        except (psycopg.Error, UnicodeError) as error:  # the latter is for a host name that cannot be one
            raise explained(
                error, self.address(), connecting=True, writing=writing and not self.embedded
            ) from None
        if problem := _unfit(connection):
            connection.close()
            raise DatabaseError(problem)
        return connection

    def _open_embedded(self, embedded: EmbeddedServer, patience: float) -> Connection:
        if url := embedded.url():
            with suppress(psycopg.OperationalError):
                return self._open(urls.parsed(url), patience)
        return self._open(urls.parsed(embedded.start(self._progress)), patience)

    def _open(self, settings: urls.Settings, patience: float, reports_locks: bool = True) -> Connection:
        conninfo = make_conninfo("", **urls.with_defaults(settings, int(min(_CONNECT_SECONDS, patience))))
        # Nothing is prepared, since PgBouncer in transaction mode may hand each query to another session.
        connection = Connection.connect(
            conninfo, autocommit=True, prepare_threshold=None, cursor_factory=WatchedCursor
        )
        reports_locks = reports_locks and self._progress is not silent
        if not reports_locks and patience == inf:
            return connection
        # These are read now, since a connection is not for a second thread to ask.
        same_host = settings | {name: getattr(connection.info, name) for name in ("host", "hostaddr", "port")}
        announced_id, waiter = connection.info.backend_pid, weakref.proxy(connection)

        def when_kept_waiting() -> None:
            with suppress(psycopg.Error, ReferenceError):  # the wait simply goes on
                if reports_locks:
                    self._say_who_blocks(same_host, waiter.process_id or announced_id)

        connection.waiting = Watch(connection.fileno(), patience, when_kept_waiting)
        return connection

    def _say_who_blocks(self, settings: urls.Settings, process_id: int) -> None:
        with closing(self._open(settings, _GLANCE_SECONDS, reports_locks=False)) as connection:
            rows = queries.run(connection, "blockers", pid=process_id)
        holders = ", ".join(
            f"{quoted(role or 'the server')} ({f'{program}, ' if program else ''}process {pid})"
            for pid, role, program in rows[:3]
        )
        if holders:
            others = f" and {len(rows) - 3} more" if len(rows) > 3 else ""
            self._progress(f"Waiting for a lock held by {holders}{others}", 0, None)


def _unfit(connection: Connection) -> str | None:
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        return (
            f"The database {connection.info.dbname} is encoded in {encoding}, and Ladder needs UTF-8. "
            "Make one with: createdb -E UTF8 -T template0 NAME"
        )
    if (major := connection.info.server_version // 10_000) < OLDEST_POSTGRESQL:
        return f"The server runs PostgreSQL {major}. Use one with {OLDEST_POSTGRESQL} or newer."
    return None
