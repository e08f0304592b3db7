"""The next revision of a dictionary, while it is being written."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import astuple, replace
from itertools import starmap
from typing import Any, TypeVar, TypeVarTuple

import sqlalchemy as sa
from psycopg import sql
from sqlalchemy.dialects.postgresql import Range, insert

from solver.alphabets import Alphabet
from solver.db import catalogue, queries, schema
from solver.db.catalogue import Source
from solver.db.client import Client
from solver.db.engine import Engine, driver
from solver.db.graph import pronunciations
from solver.db.history import KEPT_REVISIONS, KEPT_TIME, Change
from solver.db.reader import check_again
from solver.db.writes import dropped
from solver.errors import LadderError
from solver.graphemes import spoken_alphabet
from solver.languages.frequencies import Weighing
from solver.messages import Progress
from solver.sounds import Pronunciations
from solver.words import Spelling, fold_table, letter_ranges

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

NULL = "-"

_WORDS_IN_A_ROW = 10_000
_table = schema.dictionary


def write(
    client: Client,
    name: str | None,
    work: Callable[["Draft", *Arguments], T],
    *arguments: *Arguments,
    create: bool = False,
    reviving: bool = False,
) -> T:
    """`work(draft, *arguments)` as one write to a dictionary, all or nothing. It may be called again.

    Where no dictionary has the name, `create` makes one, and `reviving` does so only if a dropped one had it.
    """

    def drafted(connection: sa.Connection) -> tuple[Draft, T]:
        catalogue.require_current_schema(driver(connection))
        revives = reviving and name in catalogue.dropped_names(driver(connection))
        draft = Draft(connection, name, client.progress, create or revives)
        result = work(draft, *arguments)
        dropped.purge_expired(connection)
        return draft, result

    draft, result = client.on_current_schema(client.engine.run, drafted)
    if draft.rewritten:
        try:
            draft.progress("Tidying up", 0, None)
            _analyze_and_vacuum(client.engine, draft.words_before)
        except KeyboardInterrupt as interruption:
            interruption.add_note(
                f"That came too late: the dictionary {draft.name!r} had already been changed."
            )
            raise
    return result


def choose_default(client: Client, name: str | None) -> None:
    """Make this the dictionary of readers that name none or, given None, leave them to the usual rule."""

    def choose(connection: sa.Connection) -> None:
        catalogue.require_current_schema(driver(connection))
        _wait_for_other_choosers(connection)
        is_named = _table.c.name.is_not_distinct_from(name)
        update = sa.update(_table).where(_table.c.chosen | is_named).values(chosen=is_named)
        if not any(connection.scalars(update.returning(_table.c.chosen)).all()) and name is not None:
            raise catalogue.unknown_dictionary(driver(connection), name)
        check_again()

    client.on_current_schema(client.engine.run, choose)


def _wait_for_other_choosers(connection: sa.Connection) -> None:
    """The lock keeps no reader or writer waiting."""
    driver(connection).execute("LOCK ladder._dictionary IN SHARE UPDATE EXCLUSIVE MODE")


class Draft:
    """Holds the dictionary's row lock, so other writers queue. Readers never wait for it."""

    def __init__(self, connection: sa.Connection, name: str | None, progress: Progress, create: bool) -> None:
        if name is None:
            name = catalogue.current_revision(driver(connection), None).name
        if create:
            # Updating on conflict takes the lock in the same statement, even against a racing first ingest.
            new = insert(_table).values(name=name)
            connection.execute(new.on_conflict_do_update(index_elements=["name"], set_={"name": name}))
        if not (rows := queries.run(driver(connection), "lock_dictionary", name=name)):
            raise catalogue.unknown_dictionary(driver(connection), name)
        check_again()
        self.connection, self.progress = connection, progress
        self.id: int
        self.revision: int
        self.words: int
        self.next_component: int
        self.id, self.revision, self.words, self.next_component, *spelling = rows[0]
        self.name, self.words_before, self.spelling = name, self.words, catalogue.stored_spelling(*spelling)
        self._old_alphabet = self.spelling.alphabet
        said = pronunciations(self.query) if self._old_alphabet.is_spoken else {}
        self._old_sounds = spoken_alphabet(self._old_alphabet.name, said, name)
        self.sounds = self._old_sounds
        """The stored pronunciations, and those that `pronounce` has been given."""
        self.rewritten = False
        self.is_new = self.revision == 0
        """No dictionary had the name. If a dropped one did, its revisions go on."""
        self._was_chosen = False
        self._old_sources: tuple[Source, ...] = ()
        if self.is_new:
            self._take_over_history()
        self.sources = self._old_sources = self.info().sources
        self._old_weighing = self.weighing

    @property
    def alphabet(self) -> Alphabet:
        return self.sounds if self.spelling.alphabet.is_spoken else self.spelling.alphabet

    @property
    def old_alphabet(self) -> Alphabet:
        """That of the stored keys."""
        return self._old_sounds if self._old_alphabet.is_spoken else self._old_alphabet

    def pronounce(self, given: Pronunciations) -> None:
        """Before any word is written."""
        self.sounds = replace(self.sounds, pronunciations={**self.sounds.pronunciations, **given})

    @property
    def weighing(self) -> Weighing:
        """Set the spelling and the sources, which decide this, before any word is written."""
        return catalogue.weighing(self.sources, self.spelling)

    @property
    def weighs_anew(self) -> bool:
        """Whether a word may have another rarity, though it keeps its frequency."""
        return self.weighing != self._old_weighing

    @property
    def cuts_anew(self) -> bool:
        """Whether a word may have other letters, and so other keys and neighbours."""
        return self.spelling.alphabet != self._old_alphabet

    def query(self, name: str, /, **values: Any) -> queries.Rows:
        """Run a query of `queries.sql` inside this transaction."""
        return queries.run(driver(self.connection), name, id=self.id, **values)

    def owns(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return table.c.dictionary_id == self.id

    def clear(self, *tables: sa.Table) -> None:
        for table in tables:
            self.connection.execute(sa.delete(table).where(self.owns(table)))

    def copy(self, table: sa.Table, batches: Iterable[Iterable[str]]) -> None:
        """Load lines of COPY's text format, unescaped. A sound may have a backslash, but is never `NULL`."""
        columns = sql.SQL(", ").join(map(sql.Identifier, table.columns.keys()))
        statement = sql.SQL("COPY ladder.{} ({}) FROM STDIN (NULL {})").format(
            sql.Identifier(table.name), columns, NULL
        )
        session = driver(self.connection)
        with ExitStack() as stack:
            with session.waiting:  # it may have to wait for a lock to begin
                copy = stack.enter_context(session.cursor().copy(statement))
            for lines in batches:
                copy.write("".join(lines).replace("\\", r"\\"))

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
        if spelling.alphabet == self._old_alphabet:  # whose pattern made the stored keys
            spelling = replace(spelling, alphabet=self._old_alphabet)
        self.spelling = spelling
        self._update(
            language=spelling.language,
            fold=spelling.fold,
            lower_case=spelling.lower_case(),
            folds={chr(code): letters for code, letters in fold_table(spelling.fold).items()},
            code_points=[Range(codes.start, codes.stop) for codes in letter_ranges()],
            alphabet=spelling.alphabet.name,
            letter_pattern=spelling.alphabet.pattern,
        )

    def info(self) -> catalogue.DictionaryInfo:
        return catalogue.dictionary_info(self.query("dictionaries")[0])

    def as_it_was(self, revision: int) -> tuple[Spelling, tuple[Source, ...]]:
        ((*spelling, copy),) = self.query("spelling_and_sources_as_they_were", revision=revision)
        sources = self._old_sources if copy is None else starmap(Source, copy)
        kept = tuple(source for source in sources if source.revision <= revision)
        return catalogue.stored_spelling(*spelling), kept

    def choose_again(self) -> None:
        """If it was the readers' chosen dictionary when it was dropped, and no other is now."""
        if self._was_chosen:
            _wait_for_other_choosers(self.connection)
            self._update(chosen=~sa.exists().where(_table.alias().c.chosen))

    def publish(self, action: str, change: Change) -> None:
        """Make this a new revision, which tells every client's cache, and enter it in the history."""
        self.revision += 1
        if self.sources != self._old_sources:
            self.clear(schema.source)
            if rows := [{"dictionary_id": self.id, **vars(source)} for source in self.sources]:
                self.connection.execute(sa.insert(schema.source), rows)
        earlier = tuple(source for source in self.sources if source.revision < self.revision)
        has_lost_sources = earlier != self._old_sources
        made_at = self._update(
            revision=self.revision,
            stamp=sa.func.gen_random_uuid(),
            updated_at=sa.func.clock_timestamp(),
            words=self.words,
            next_component=self.next_component,
        )
        entry = sa.insert(schema.revision).values(
            dictionary_id=self.id,
            revision=self.revision,
            made_at=made_at,
            made_by=sa.func.session_user(),
            action=action,
            words=self.words,
            language=self.spelling.language,
            fold=self.spelling.fold,
            alphabet=self.spelling.alphabet.name,
            old_sources=list(map(astuple, self._old_sources))
            if has_lost_sources or self.weighs_anew
            else None,
            **change.counts(),
        )
        self.connection.execute(entry)
        if self.revision > 1:  # nothing comes before the first, so there is no way back to record
            self._log(change)
        if self.revision > KEPT_REVISIONS:
            self._forget_old_revisions()

    def _take_over_history(self) -> None:
        history, self._was_chosen = dropped.take_back(self.connection, self.name)
        if history is not None:
            self._update(id=history)
            self.id = history
            self.revision = self.query("kept_revisions")[0][1]
            self.respell(self.as_it_was(self.revision)[0])

    def _forget_old_revisions(self) -> None:
        # To take a write back needs the revision before it.
        ((recent,),) = self.query("first_recent_revision", kept=KEPT_TIME)
        oldest = min(self.revision - KEPT_REVISIONS + 1, recent - 1)
        for table in (schema.revision, schema.change):
            self.connection.execute(sa.delete(table).where(self.owns(table), table.c.revision < oldest))

    def _log(self, change: Change) -> None:
        if self.rewritten:
            self.progress("Recording the history", 0, None)
        lines = _log_lines(change, self._old_sounds.pronunciations)
        self.copy(schema.change, ([f"{self.id}\t{self.revision}\t{line}\n"] for line in lines))

    def _update(self, **values: Any) -> Any:
        """Returns `updated_at`."""
        update = sa.update(_table).where(_table.c.id == self.id).values(values)
        return self.connection.scalar(update.returning(_table.c.updated_at))


def _log_lines(change: Change, said: Pronunciations) -> Iterator[str]:
    for kind, frequencies in change._asdict().items():
        words = sorted(frequencies)  # which compresses best
        for number, first in enumerate(range(0, len(words), _WORDS_IN_A_ROW)):
            part = words[first : first + _WORDS_IN_A_ROW]
            old = () if kind == "added" else map(frequencies.get, part)
            array = ",".join("NULL" if frequency is None else str(frequency) for frequency in old)
            sounds = ".".join(map(said.__getitem__, part)) if said and kind != "added" else ""
            yield f"{kind}\t{number}\t{' '.join(part)}\t{{{array}}}\t{sounds}"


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
