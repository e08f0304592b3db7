"""Reading one revision of a dictionary, from a cache where it can and from PostgreSQL where it must.

A question is answered from the cached revision while the server is asked whether that is still current.
A transaction begins only if the cache falls short. If the revision has moved on, the question is asked
again of the new one, so an answer never mixes two.
"""

import select
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Lock
from typing import Any, TypeVar, cast

import psycopg
from psycopg import pq, sql

from solver.db import catalogue
from solver.db.catalogue import Header
from solver.db.neighbours import MAX_CACHED_WORDS, Graph, NeighbourCache
from solver.db.pool import Pool
from solver.db.server import Connection
from solver.db.version import require_current, schema_revision
from solver.errors import LadderError
from solver.words import Rules

T = TypeVar("T")

MAX_REMEMBERED = 24

_TUPLES_OK = pq.ExecStatus.TUPLES_OK


_moment: ContextVar[object] = ContextVar("moment", default=None)


@contextmanager
def one_moment() -> Iterator[None]:
    """Within this, a cache that has once been found current is not checked again."""
    token = _moment.set(object())
    try:
        yield
    finally:
        _moment.reset(token)


def next_moment() -> None:
    """After a write, so that its author sees it even within `one_moment`."""
    if _moment.get() is not None:
        _moment.set(object())


class _Stale(Exception):
    """The cached revision is no longer the current one."""


class _Cache:
    """All that is remembered of one revision."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.stamp = str(header.stamp).encode()
        self.graphs: dict[tuple[bool, bool], NeighbourCache] = {}
        self.remembered: dict[Hashable, Any] = {}
        self.lock = Lock()
        self.confirmed_in: object = None


class Snapshot:
    """One revision of one dictionary, for the length of one question."""

    def __init__(self, cache: _Cache, connection: Callable[[], Connection]) -> None:
        self.header = cache.header
        self.spelling = cache.header.spelling
        self.queries = 0
        self._cache, self._connection = cache, connection

    def query(self, statement: str, values: dict[str, Any]) -> list[tuple[Any, ...]]:
        """The rows of a statement, in which `%(id)s` is the dictionary's id."""
        self.queries += 1
        return self._connection().execute(statement, {"id": self.header.id, **values}).fetchall()

    def graph(self, rules: Rules) -> Graph:
        key = rules.classic, rules.anagrams
        cache = self._cache.graphs.get(key)
        if cache is None or len(cache.neighbours) > MAX_CACHED_WORDS:
            cache = self._cache.graphs[key] = NeighbourCache(rules, self.header.words)
        return Graph(cache, self.query)

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """A value that depends only on this revision. The last few used are kept; never change one."""
        remembered = self._cache.remembered
        try:
            value = remembered[key]
        except KeyError:
            value = compute()
        with self._cache.lock:
            remembered.pop(key, None)
            remembered[key] = value
            if len(remembered) > MAX_REMEMBERED:
                del remembered[next(iter(remembered))]
        return cast(T, value)


class Reader:
    """Answers questions about the dictionary of one name (or, given none, a reader's default)."""

    def __init__(self, pool: Pool, name: str | None) -> None:
        self._pool, self._name = pool, name
        self._cache: _Cache | None = None
        chosen = sql.SQL(", ").join(catalogue.candidates(name))
        preference = sql.SQL(" ORDER BY name LIMIT 1" if name is None else "")
        query = sql.SQL("SELECT stamp FROM ladder._dictionary WHERE name IN ({}){}")
        self._stamp_query = query.format(chosen, preference).as_bytes()

    def read(self, question: Callable[[Snapshot], T]) -> T:
        """Ask the question, perhaps more than once, so it must have no side effects."""

        def ask(connection: Connection) -> T:
            if cache := self._cache:
                try:
                    return self._ask_cached(question, connection, cache)
                except _Stale:
                    pass
            return self._ask_afresh(question, connection)

        return self._pool.run(ask)

    def forget(self) -> None:
        if cache := self._cache:
            self._cache = _Cache(cache.header)

    def _ask_cached(self, question: Callable[[Snapshot], T], connection: Connection, cache: _Cache) -> T:
        link, moment = connection.pgconn, _moment.get()
        awaited, begun = moment is None or cache.confirmed_in is not moment, False
        if awaited:
            link.send_query(self._stamp_query)

        def settle() -> None:
            nonlocal awaited
            if awaited:
                awaited = False
                _confirm(link, cache.stamp)
                cache.confirmed_in = moment

        def in_transaction() -> Connection:
            nonlocal begun
            if not begun:
                settle()
                begun = True
                link.send_query(b"%s; %s" % (self._pool.begin.encode(), self._stamp_query))
                _confirm(link, cache.stamp)
            return connection

        def finish() -> None:
            settle()
            if begun:
                _end_transaction(connection)

        try:
            answer = question(Snapshot(cache, in_transaction))
        except (LadderError, _Stale):
            finish()
            raise
        finish()
        return answer

    def _ask_afresh(self, question: Callable[[Snapshot], T], connection: Connection) -> T:
        connection.execute(self._pool.begin)
        try:
            require_current(schema_revision(connection))
            header = catalogue.header(connection, self._name)
            cache = self._cache
            if cache is None or cache.header != header:
                cache = self._cache = _Cache(header)
            answer = question(Snapshot(cache, lambda: connection))
        except LadderError:
            _end_transaction(connection)
            raise
        _end_transaction(connection)
        return answer


def _end_transaction(connection: Connection) -> None:
    """What was read stays true even if the server has since hung up, as it may during a long search."""
    with suppress(psycopg.Error):
        connection.rollback()


def _confirm(link: pq.abc.PGconn, stamp: bytes) -> None:
    """Await the stamp that was asked for. This is libpq's own protocol, for a cursor costs more than a search."""
    found = None
    while link.flush():
        _wait(link, writing=True)
    link.consume_input()
    while True:
        while link.is_busy():
            _wait(link)
            link.consume_input()
        if not (result := link.get_result()):
            break
        if result.status == _TUPLES_OK and result.ntuples:
            found = result.get_value(0, 0)
    if link.status == pq.ConnStatus.BAD:
        raise psycopg.OperationalError(link.get_error_message())
    # An error counts as stale too: asking afresh meets it again, and reports it properly.
    if found != stamp:
        raise _Stale


def _wait(link: pq.abc.PGconn, writing: bool = False) -> None:
    if hasattr(select, "poll"):  # select() fails on high descriptors, but is all that Windows has
        poll = select.poll()
        poll.register(link.socket, select.POLLOUT if writing else select.POLLIN)
        poll.poll()
    else:
        select.select([link.socket], [link.socket] if writing else [], [])
