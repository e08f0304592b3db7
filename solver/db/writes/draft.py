"""The next revision of a dictionary, while it is being written."""

from collections.abc import Iterable, Mapping
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import Range, insert

from solver.db import catalogue, schema
from solver.db.engine import driver
from solver.db.neighbours import Graph, NeighbourCache
from solver.db.snapshot import next_moment
from solver.db.version import require_current, schema_revision
from solver.words import Rules, Spelling, fold_table, letter_ranges

_table = schema.dictionary
_COLUMNS = [
    _table.c[name] for name in ("id", "name", "revision", "words", "next_component", "language", "fold")
]


class Draft:
    """Holds the dictionary's row lock, so other writers queue. Readers never wait for it."""

    def __init__(self, connection: sa.Connection, name: str | None, *, create: bool = False) -> None:
        require_current(schema_revision(driver(connection)))
        if create:
            # Updating on conflict takes the lock in the same statement, even against a racing first ingest.
            new = (
                insert(_table)
                .values(name=name)
                .on_conflict_do_update(index_elements=["name"], set_={"name": name})
            )
            row = connection.execute(new.returning(*_COLUMNS)).first()
        else:
            chosen = sa.select(*_COLUMNS).where(_table.c.name.in_(catalogue.candidates(name)))
            row = connection.execute(chosen.order_by(_table.c.name).limit(1).with_for_update()).first()
        if row is None:
            raise catalogue.unknown(driver(connection), name)
        next_moment()
        self.connection = connection
        self.id: int = row.id
        self.name: str = row.name
        self.revision: int = row.revision
        self.words: int = row.words
        self.words_before: int = row.words
        self.next_component: int = row.next_component
        self.spelling = Spelling(row.language, row.fold)

    def query(self, statement: str, values: dict[str, Any]) -> list[tuple[Any, ...]]:
        """Run one of the read path's queries inside this transaction."""
        return driver(self.connection).execute(statement, {"id": self.id, **values}).fetchall()

    def graph(self, rules: Rules) -> Graph:
        return Graph(NeighbourCache(rules, self.words), self.query)

    def owns(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return table.c.dictionary_id == self.id

    def clear(self, *tables: sa.Table) -> None:
        for table in tables:
            self.connection.execute(sa.delete(table).where(self.owns(table)))

    def copy(self, table: sa.Table, batches: Iterable[Iterable[str]]) -> None:
        """Load lines of COPY's text format. Words are letters only, so they need no escaping."""
        columns = ", ".join(table.columns.keys())
        with driver(self.connection).cursor().copy(f"COPY {table.fullname} ({columns}) FROM STDIN") as copy:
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

    def _update(self, **values: Any) -> None:
        self.connection.execute(sa.update(_table).where(_table.c.id == self.id).values(values))
