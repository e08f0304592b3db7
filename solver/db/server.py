"""Where the database is, and how to open a connection to it."""

import os
import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from solver.db.embedded import EmbeddedServer
from solver.db.failures import explained
from solver.errors import BadInput, DatabaseError
from solver.progress import Progress, silent

Connection = psycopg.Connection[tuple[Any, ...]]

OLDEST_POSTGRESQL = 14


class Server:
    """A shared server at a URL or, given none, the embedded one, which starts when it is needed."""

    def __init__(self, url: str | None, progress: Progress = silent) -> None:
        self.embedded = None if url else EmbeddedServer()
        self._url = re.sub(r"^postgres(ql)?\+\w+://", "postgresql://", (url or "").strip())
        self._settings = _parsed(self._url) if url else {}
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

    def login(self) -> tuple[str, str | None]:
        """The connection string without its password, which must stay off command lines, and the password."""
        settings = _parsed(self.url())
        password = settings.pop("password", None)
        return make_conninfo(**settings), password

    def connect(self, *, writing: bool = False) -> Connection:
        """A new connection in autocommit mode. One for writing goes to the primary among several hosts."""
        try:
            connection = (
                self._open_embedded(self.embedded) if self.embedded else _open(self._settings, writing)
            )
        except psycopg.Error as error:
            raise explained(error, self.address(), connecting=True) from None
        if problem := _unfit(connection):
            connection.close()
            raise DatabaseError(problem)
        return connection

    def _open_embedded(self, embedded: EmbeddedServer) -> Connection:
        if url := embedded.url():
            with suppress(psycopg.OperationalError):
                return _open(_parsed(url))
        return _open(_parsed(embedded.start(self._progress)))


def _parsed(url: str) -> dict[str, Any]:
    # libpq's own complaints quote the URL, and it takes the tail of a password with a bare @ or / for a host.
    with suppress(psycopg.Error, UnicodeError):
        settings: dict[str, Any] = conninfo_to_dict(url)
        path = re.match(r"[^/]*//[^/]*/([^?]*)", url) if url.startswith("postgres") else None
        host = settings.get("host", "")
        stray_at = (path and "@" in path[1]) or ("@" in host[1:] and not host.startswith("/"))
        if not stray_at and re.fullmatch(r"[\d, ]*", settings.get("port", "")):
            return settings
    raise BadInput(
        "The database URL cannot be read. Write it as postgresql://user:password@host:5432/database, with "
        "any @, / or % in the password percent-encoded, or as libpq's key=value pairs."
    )


def _open(settings: dict[str, Any], writing: bool = False) -> Connection:
    defaults = {
        "connect_timeout": os.getenv("PGCONNECT_TIMEOUT", "10"),
        "fallback_application_name": "ladder",
    }
    chosen = defaults | settings | {"client_encoding": "UTF8"}
    if writing:
        chosen["target_session_attrs"] = "read-write"
    # Nothing is prepared, since PgBouncer in transaction mode may hand each query to another session.
    return psycopg.connect(make_conninfo("", **chosen), autocommit=True, prepare_threshold=None)


def _unfit(connection: Connection) -> str | None:
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        return (
            f"The database {connection.info.dbname} is encoded in {encoding}, and Ladder needs UTF-8. "
            "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
        )
    if (major := connection.info.server_version // 10_000) < OLDEST_POSTGRESQL:
        return f"The server runs PostgreSQL {major}. Use one with {OLDEST_POSTGRESQL} or newer."
    return None
