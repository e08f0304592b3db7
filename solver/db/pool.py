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
_IDLE = TransactionStatus.IDLE


class Pool:
    def __init__(self, server: Server, size: int, query_seconds: float | None = None) -> None:
        self.server = server
        # The planner overrates index probes in a loop, and would compile them for longer than they run.
        self.begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL jit = off"
        if query_seconds:
            self.begin += f"; SET LOCAL statement_timeout = {max(1, round(query_seconds * 1000))}"
        self._idle: list[Connection] = []
        self._process = os.getpid()
        self._tickets: SimpleQueue[None] = SimpleQueue()
        for _ in range(size):
            self._tickets.put(None)

    def run(self, read: Callable[[Connection], T]) -> T:
        """Do the read, and do it again on a new connection if a restart or a failover breaks it."""
        failures = 0
        while True:
            try:
                return self._lend(read)
            except psycopg.Error as error:
                passing = isinstance(error, psycopg.OperationalError)
                if not passing or isinstance(error, psycopg.errors.QueryCanceled) or failures == len(_PAUSES):
                    raise explained(error, self.server.address()) from error
            self.close()
            time.sleep(_PAUSES[failures])
            failures += 1

    def close(self) -> None:
        """Close the idle connections. The pool opens others if it is used again."""
        with suppress(IndexError):
            while True:
                self._own_idle().pop().close()

    def _lend(self, read: Callable[[Connection], T]) -> T:
        self._tickets.get()
        connection = None
        try:
            connection = self._take()
            return read(connection)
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
