"""The next revision of a dictionary, while it is being written."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa
from psycopg import sql
from sqlalchemy.dialects.postgresql import Range, insert

from solver.db import catalogue, queries, schema
from solver.db.engine import Engine, driver
from solver.db.graph import Graph, NeighbourCache
from solver.db.reader import check_again
from solver.errors import LadderError
from solver.progress import Progress
from solver.words import Rules, Spelling, fold_table, letter_ranges

_table = schema.dictionary
_COLUMNS = [
    _table.c[name] for name in ("id", "name", "revision", "words", "next_component", "language", "fold")
]


@contextmanager
def drafting(
    engine: Engine, name: str | None, progress: Progress, *, create: bool = False
) -> Iterator["Draft"]:
    """One write to a dictionary, all or nothing."""
    with engine.transaction() as connection:
        draft = Draft(connection, name, progress, create)
        yield draft
    if draft.rewritten:
        progress("Tidying up", 0, None)
        _analyze_and_vacuum(engine, draft.words_before)


class Draft:
    """Holds the dictionary's row lock, so other writers queue. Readers never wait for it."""

    def __init__(self, connection: sa.Connection, name: str | None, progress: Progress, create: bool) -> None:
        catalogue.require_current_schema(driver(connection))
        if create:
            # Updating on conflict takes the lock in the same statement, even against a racing first ingest.
            new = (
                insert(_table)
                .values(name=name)
                .on_conflict_do_update(index_elements=["name"], set_={"name": name})
            )
            row = connection.execute(new.returning(*_COLUMNS)).first()
        else:
            chosen = sa.select(*_COLUMNS).where(_table.c.name.in_(catalogue.names_to_try(name)))
            row = connection.execute(chosen.order_by(_table.c.name).limit(1).with_for_update()).first()
        if row is None:
            raise catalogue.unknown_dictionary(driver(connection), name)
        check_again()
        self.connection, self.progress = connection, progress
        self.id: int = row.id
        self.name: str = row.name
        self.revision: int = row.revision
        self.words: int = row.words
        self.words_before: int = row.words
        self.next_component: int = row.next_component
        self.spelling = Spelling(row.language, row.fold)
        self.rewritten = False

    def query(self, name: str, /, **values: Any) -> queries.Rows:
        """Run a query of `queries.sql` inside this transaction."""
        return queries.run(driver(self.connection), name, id=self.id, **values)

    def graph(self, rules: Rules) -> Graph:
        return Graph(NeighbourCache(rules, self.words), self.query)

    def owns(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return table.c.dictionary_id == self.id

    def clear(self, *tables: sa.Table) -> None:
        for table in tables:
            self.connection.execute(sa.delete(table).where(self.owns(table)))

    def copy(self, table: sa.Table, batches: Iterable[Iterable[str]]) -> None:
        """Load lines of COPY's text format. Words are letters only, so they need no escaping."""
        columns = sql.SQL(", ").join(map(sql.Identifier, table.columns.keys()))
        statement = sql.SQL("COPY ladder.{} ({}) FROM STDIN").format(sql.Identifier(table.name), columns)
        with driver(self.connection).cursor().copy(statement) as copy:
            for lines in batches:
                copy.write("".join(lines))

    def update_words(self, values: Mapping[str, Mapping[str, Any]]) -> None:
        """Set the same columns of several words, in one pipelined batch."""
        if values:
            table = schema.word
            statement = sa.update(table).where(self.owns(table), table.c.word == sa.bindparam("chosen"))
            self.connection.execute(statement, [{"chosen": word, **row} for word, row in values.items()])

    def new_component(self) -> int:
        self.next_component += 1
        return self.next_component - 1

    def respell(self, spelling: Spelling) -> None:
        self.spelling = spelling
        self._update(
            language=spelling.language,
            fold=spelling.fold,
            lower_case=spelling.lower_case(),
            folds={chr(code): letters for code, letters in fold_table(spelling.fold).items()},
            alphabet=[Range(codes.start, codes.stop) for codes in letter_ranges()],
        )

    def forget_sources(self) -> None:
        self.clear(schema.source)

    def record_source(self, name: str, sha256: str, words: int) -> None:
        printable = "".join(character if character.isprintable() else "\ufffd" for character in name)
        values = {"dictionary_id": self.id, "revision": self.revision, "sha256": sha256, "words": words}
        self.connection.execute(sa.insert(schema.source).values(name=printable, **values))

    def publish(self) -> None:
        """Make this a new revision, which tells every client's cache."""
        self.revision += 1
        self._update(
            revision=self.revision,
            stamp=sa.func.gen_random_uuid(),
            updated_at=sa.func.clock_timestamp(),
            words=self.words,
            next_component=self.next_component,
        )

    def drop(self) -> None:
        self.clear(schema.key, schema.word, schema.component)
        self.connection.execute(sa.delete(_table).where(_table.c.id == self.id))
        self.rewritten = True

    def _update(self, **values: Any) -> None:
        self.connection.execute(sa.update(_table).where(_table.c.id == self.id).values(values))


def _analyze_and_vacuum(engine: Engine, discarded: int) -> None:
    """After a big write, refresh the statistics and free dead rows, those of killed writers included.

    For a role that does not own the tables PostgreSQL skips both, and autovacuum does them soon after.
    The write has been committed, so a failure here must not be reported as the write's.
    """
    with suppress(LadderError), engine.autocommit() as connection:
        session = driver(connection)
        session.execute(sql.SQL("ANALYZE (SKIP_LOCKED) {}").format(schema.TABLES))
        if queries.run(session, "worth_vacuuming", discarded=discarded)[0][0]:
            # Truncating would take a lock that stalls readers, on replicas too.
            session.execute(sql.SQL("VACUUM (SKIP_LOCKED, TRUNCATE false) {}").format(schema.TABLES))
