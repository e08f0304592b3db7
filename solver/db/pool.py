"""Connections for reading: lent to one thread at a time, and replaced when the server has gone away.

psycopg_pool would add threads and start-up time to every command, and report a wrong password as a timeout.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TypeVar

import psycopg
from psycopg.pq import TransactionStatus

from solver.db.failures import explained
from solver.db.server import Connection, Server

T = TypeVar("T")

_PAUSES = (0, 0.05, 0.25)
_IDLE, _IN_TRANSACTION = TransactionStatus.IDLE, TransactionStatus.INTRANS


class Pool:
    def __init__(self, server: Server, size: int, query_seconds: float | None = None) -> None:
        self.server = server
        # The planner overrates index probes in a loop, and would compile them for longer than they run.
        self.begin = b"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL jit = off"
        if query_seconds:
            self.begin += b"; SET LOCAL statement_timeout = %d" % max(1, round(query_seconds * 1000))
        self._idle: list[Connection] = []
        self._process = os.getpid()
        self._tickets: SimpleQueue[None] = SimpleQueue()
        for _ in range(size):
            self._tickets.put(None)

    def run(self, read: Callable[[Connection], T]) -> T:
        """Do the read and end its transaction. If a restart or a failover breaks it, do it again."""
        failures = 0
        while True:
            connection = None
            self._tickets.get()
            try:
                connection = self._take()
                return read(connection)
            except KeyboardInterrupt:
                if connection:
                    connection.close()  # a rollback would wait for the server, which may be why the user is leaving
                raise
            except psycopg.Error as error:
                passing = isinstance(error, psycopg.OperationalError)
                if not passing or isinstance(error, psycopg.errors.QueryCanceled) or failures == len(_PAUSES):
                    raise explained(error, self.server.address()) from error
            finally:
                self._give_back(connection)
            self.close()
            time.sleep(_PAUSES[failures])
            failures += 1

    def close(self) -> None:
        """Close the idle connections. The pool opens others if it is used again."""
        with suppress(IndexError):
            while True:
                self._own_idle().pop().close()

    def _give_back(self, connection: Connection | None) -> None:
        try:
            if connection and connection.pgconn.transaction_status == _IN_TRANSACTION:
                # What was read stays true even if the server has since hung up, as it may in a long search.
                with suppress(psycopg.Error):
                    connection.rollback()
        finally:
            if connection and connection.pgconn.transaction_status == _IDLE:
                self._idle.append(connection)
            elif connection:
                connection.close()
            self._tickets.put(None)

    def _take(self) -> Connection:
        try:
            return self._own_idle().pop()
        except IndexError:
            pass
        return self.server.connect()

    def _own_idle(self) -> list[Connection]:
        if self._process != os.getpid():
            # After a fork the idle connections are the parent's, and must be neither used nor closed.
            self._process, self._idle = os.getpid(), []
        return self._idle
