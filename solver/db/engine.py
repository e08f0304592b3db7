"""Connections for writing, through SQLAlchemy."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import psycopg
import sqlalchemy as sa

from solver.db.failures import explained
from solver.db.server import Connection, Server


class Engine:
    def __init__(self, server: Server) -> None:
        self._server, self._process = server, os.getpid()
        self._engine = sa.create_engine(
            "postgresql+psycopg://",
            creator=lambda: server.connect(writing=True),
            use_native_hstore=False,
            pool_pre_ping=True,
            pool_size=1,
            max_overflow=-1,
        )

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """All or nothing. Read committed, so a writer that waited for a lock sees what it waited for."""
        with self._connection("READ COMMITTED") as connection, connection.begin():
            yield connection

    @contextmanager
    def autocommit(self) -> Iterator[sa.Connection]:
        with self._connection("AUTOCOMMIT") as connection:
            yield connection

    def close(self) -> None:
        self._own().dispose()

    def _own(self) -> sa.Engine:
        if self._process != os.getpid():
            # After a fork the pooled connection is the parent's, and must be neither used nor closed.
            self._process = os.getpid()
            self._engine.dispose(close=False)
        return self._engine

    @contextmanager
    def _connection(self, isolation: str) -> Iterator[sa.Connection]:
        try:
            with self._own().connect() as connection:
                yield connection.execution_options(isolation_level=isolation)
        except (sa.exc.DBAPIError, psycopg.Error) as error:
            cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error
            raise explained(cast(psycopg.Error, cause), self._server.address(), writing=True) from error


def driver(connection: sa.Connection) -> Connection:
    """The psycopg connection underneath, for COPY and for the read path's queries."""
    return cast(Connection, connection.connection.driver_connection)
