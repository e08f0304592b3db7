"""A failure names its real cause, and a wait is explained or has an end."""

import itertools
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import psycopg
import pytest
from psycopg.conninfo import make_conninfo
from psycopg.sql import SQL, Identifier

import solver
from solver.db import migrate
from solver.db.engine import driver
from tests.db.sharing.cluster import eventually
from tests.support import Command, transaction

WORDS = ("cat", "cot", "cog", "dog")


@pytest.mark.parametrize(
    ("code", "meaning"),
    [
        ("25P04", "Raise its transaction_timeout"),
        ("53100", "disk is full"),
        ("53200", "short of a resource"),
        ("53300", "too many connections"),
        ("54000", "past a limit"),
        ("55000", "no state"),
        ("55P03", "holds a lock"),
        ("58030", "refused"),
    ],
)
def test_a_refusal_is_not_called_a_lost_server(db, url, code, meaning):
    db.ingest(WORDS)
    with psycopg.connect(url) as sql:
        sql.execute(
            f"""CREATE FUNCTION refuse() RETURNS text LANGUAGE plpgsql
                AS $$ BEGIN RAISE 'its own words' USING ERRCODE = '{code}'; END $$;
                ALTER TABLE ladder._word ADD CHECK (refuse() = '') NOT VALID;
                ALTER TABLE ladder._source RENAME TO real_source;
                CREATE VIEW ladder._source AS SELECT * FROM ladder.real_source WHERE refuse() = ''"""
        )
    for command in (["dict", "add", "dot"], ["dict", "list"]):
        message = Command(url)(*command, status=3).stderr
        assert (meaning in message, "its own words" in message, "running" in message) == (True, True, False)


def test_an_error_that_the_caller_is_handling_is_not_taken_for_the_cause(db, url):
    db.ingest(WORDS)

    def hang_up(stage, done, total):
        if stage == "Linking words":
            with socket.socket(fileno=os.dup(writer.fileno())) as link:
                link.shutdown(socket.SHUT_RDWR)

    with solver.connect(url, progress=hang_up) as client, psycopg.connect(url) as sql:
        writer = client._client.engine.run(driver)
        try:
            sql.execute("SELECT 1 / 0")
        except psycopg.Error:
            with pytest.raises(solver.DatabaseError, match=r"^Lost"):
                client.ingest(["emu"], replace=True)
            with pytest.raises(solver.DatabaseError, match="password authentication failed"):
                solver.connect(make_conninfo(url, password="wrong")).status()


def test_too_many_connections(team):
    with psycopg.connect(team.superuser_url) as sql:
        sql.execute(SQL("ALTER ROLE {} CONNECTION LIMIT 0").format(Identifier(team.analyst.name)))
    message = Command(team.analyst.url)("dict", "list", status=3).stderr
    assert ("too many connections for role" in message, "running" in message) == (True, False)


def dawdle(url):
    """Wait until the server has ended the transaction that is idle."""
    idle = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'"
    with psycopg.connect(url, autocommit=True) as sql:
        eventually(lambda: not sql.execute(idle).fetchall())


def test_a_transaction_that_was_ended_for_idling_is_tried_again(db, url):
    db.ingest(WORDS)
    pauses = ["read", "write"]

    def question(snapshot):
        snapshot.query("first_words")
        if "read" in pauses:
            pauses.remove("read")
            dawdle(url)
        return len(snapshot.query("all_words", length=None))

    def progress(stage, done, total):
        if stage == "Linking words" and pauses:
            pauses.pop()
            dawdle(url)

    impatient = make_conninfo(url, options="-c idle_in_transaction_session_timeout=1500")
    import_module("solver.db.writes.links")  # or importing SciPy would be a pause of its own
    with solver.connect(impatient, progress=progress) as client:
        assert client.dictionary()._reader.read(question) == 4
        assert (client.ingest(["emu"], replace=True).removed, pauses) == (4, [])
        pauses += ["write", "write"]
        with pytest.raises(solver.DatabaseError, match=r"idle-in-transaction timeout\. Nothing changed"):
            client.ingest(["elk"], replace=True)
        assert client.dictionary().show().revision == 2


def test_the_time_limit_covers_every_read(db, url):
    db.ingest(WORDS)
    with solver.connect(url, query_seconds=0.5) as client, psycopg.connect(url) as holder:
        named, unnamed = client.dictionary("default"), client.dictionary()
        assert named.solve("cat", "dog") == unnamed.solve("cat", "dog")
        holder.execute("LOCK ladder._dictionary")
        for read in (
            lambda: named.solve("cat", "dog"),
            lambda: unnamed.solve("cat", "dog"),
            lambda: client.dictionary("another"),
            lambda: client.ingest(["emu"], dry_run=True),
            client.dictionaries,
            client.status,
            client.default,
        ):
            with pytest.raises(solver.GaveUp, match="statement timeout"):
                read()
        waiting = (
            "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        assert holder.execute(waiting).fetchall() == []
        holder.rollback()
        assert len(named) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_the_time_limit_holds_though_the_server_is_frozen(migrated_home):
    with solver.connect(migrated_home.start(), query_seconds=1) as db:
        db.ingest(WORDS)
        words = db.dictionary()
        backend = db._client.pool.lend(lambda connection: connection.info.backend_pid)
        os.kill(backend, signal.SIGSTOP)
        try:
            with pytest.raises(solver.DatabaseError, match="no answer came in 3 seconds"):
                words.solve("cat", "dog")
            assert words.solve("cat", "dog").steps == 3
        finally:
            os.kill(backend, signal.SIGCONT)


@pytest.mark.parametrize(
    ("command", "lock"),
    [
        ("dict add dot", "SELECT FROM ladder._dictionary FOR UPDATE"),
        ("dict add dot", "LOCK ladder._dictionary"),
        ("dict default default", "SELECT FROM ladder._dictionary FOR UPDATE"),
        ("ingest -", "LOCK ladder._key"),
        ("db upgrade", "SELECT FROM ladder.dictionaries"),
    ],
)
def test_a_wait_for_a_lock_says_who_holds_it(team, command, lock):
    if command == "db upgrade":
        with transaction(team.owner.url) as connection:
            migrate.upgrade(connection, "0002")
    else:
        Command(team.owner.url)("ingest", "-", stdin="cat\n")
    with (
        psycopg.connect(team.superuser_url, application_name="psql") as holder,
        ThreadPoolExecutor(1) as thread,
    ):
        holder.execute(lock)
        with Command(team.owner.url).spawn(*command.split()) as process:
            process.stdin.write("dot\n")
            process.stdin.close()
            try:
                said = thread.submit(next, (line for line in process.stderr if "lock" in line)).result(60)
            finally:
                holder.rollback()
        holding = f"{holder.info.user!r} (psql, process {holder.info.backend_pid})"
        assert (said, process.returncode) == (f"Waiting for a lock held by {holding}...\n", 0)


def test_a_server_that_dies_during_a_write_prints_nothing_in_a_program(db, url):
    db.ingest(WORDS)
    with psycopg.connect(url) as sql:
        sql.execute(
            """CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql
               AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
               CREATE TRIGGER die BEFORE UPDATE ON ladder._word FOR EACH ROW EXECUTE FUNCTION die()"""
        )
    program = """if True:
        import solver, sys
        try:
            solver.connect(sys.argv[1]).dictionary().add("dot")
        except solver.DatabaseError as error:
            print(error)"""
    done = subprocess.run([sys.executable, "-c", program, url], capture_output=True, text=True)
    assert (done.stdout[:4], done.stderr) == ("Lost", "")


def test_a_transaction_timeout_is_named_even_during_a_copy(db, url):
    with psycopg.connect(url) as sql:
        if sql.info.server_version < 170_000:
            pytest.skip("needs PostgreSQL 17: name one in LADDER_TEST_DB or LADDER_PG_BIN")

    stages = set()

    def outlast(stage, done, total):
        if stage == "Storing keys" and stage not in stages:
            time.sleep(2.5)
        stages.add(stage)

    words = ("".join(letters) for letters in itertools.product("abcdefgh", repeat=5))
    with (
        solver.connect(make_conninfo(url, options="-c transaction_timeout=2000"), progress=outlast) as client,
        pytest.raises(solver.DatabaseError, match=r"Nothing changed\. Raise its transaction_timeout"),
    ):
        client.ingest(words)
