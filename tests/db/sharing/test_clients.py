"""Many clients at once."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

import solver
from solver.db import migrate
from solver.words import Rules
from tests.support import Command, transaction

OLD = ("cat", "cot", "cog", "dog")
NEW = ("cat", "cqt", "cqg", "dqg", "dog")
HANG_UP_ON_READERS = """SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
                        WHERE datname = current_database() AND state = 'idle in transaction'"""


def test_a_client_sees_anothers_edit_on_its_next_call(db, url):
    db.ingest(OLD)
    reader = db.dictionary()
    assert reader.solve("cat", "dog").words == OLD
    with solver.connect(url) as other:
        other.dictionary().remove("cog")
        with pytest.raises(solver.NoLadder):
            reader.solve("cat", "dog")
        other.dictionary().add("dot")
        assert reader.solve("cat", "dog").words[2] == "dot"
        other.drop("default")
        with pytest.raises(solver.UnknownDictionary):
            reader.solve("cat", "dog")


def test_questions_asked_at_once_share_one_check(db):
    db.ingest(OLD)
    reader = db.dictionary()
    with ThreadPoolExecutor(1) as elsewhere, db.at_once():
        assert len(reader) == 4
        elsewhere.submit(reader.add, "dot").result()
        assert len(reader) == 4
        reader.add("cut")
        assert len(reader) == 6
        elsewhere.submit(reader.add, "dug").result()
    with db.at_once():
        assert len(reader) == 7


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_forked_children_use_connections_of_their_own(db, url):
    db.ingest(OLD)
    forking = f"""
import os, solver
words = solver.connect({url!r}).dictionary()
words.add("cub")
for word in ("dot", "dug", "cut"):
    if not os.fork():
        os._exit(words.add(word).added != 1 or word not in words)
print([os.wait()[1] for _ in range(3)], words.add("cob").words)"""
    assert subprocess.check_output([sys.executable, "-c", forking], text=True) == "[0, 0, 0] 9\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_while_other_threads_hold_every_connection_and_are_computing(db, url):
    db.ingest(OLD)
    forking = f"""
import os, signal, threading, solver
from solver.forks import cached_property
words = solver.connect({url!r}, connections=2).dictionary()
parent, reading = os.getpid(), threading.Semaphore(0)

class Slow:
    @cached_property
    def value(self):
        if os.getpid() == parent:
            reading.release()
            threading.Event().wait()
        return 7

def question(snapshot):
    return snapshot.frequencies(), snapshot.cached_until_edit("slow", lambda: Slow().value)

for _ in range(2):
    threading.Thread(target=words._reader.read, args=[question], daemon=True).start()
    assert reading.acquire(timeout=60)
if not os.fork():
    signal.alarm(60)
    os._exit(words.solve("cat", "dog").steps != 3 or words._reader.read(question)[1] != 7)
print(os.wait()[1])"""
    assert subprocess.check_output([sys.executable, "-c", forking], text=True) == "0\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_while_another_thread_uses_a_feature_for_the_first_time(db, url):
    db.ingest(OLD)
    forking = f"""
import os, signal, sys, threading, time, solver
words, importing = solver.connect({url!r}).dictionary(), threading.Event()

def dawdle(event, details):
    if event == "exec" and details[0].co_filename.endswith("patterns.py") and not importing.is_set():
        importing.set()
        time.sleep(0.3)

sys.addaudithook(dawdle)
threading.Thread(target=words.match, args=["c_t"]).start()
assert importing.wait(60)
if not os.fork():
    signal.alarm(20)
    os._exit(len(words.match("c_t")) != 2)
print(os.wait()[1])"""
    assert subprocess.check_output([sys.executable, "-c", forking], text=True) == "0\n"


def test_an_answer_outlives_a_server_that_hangs_up_after_the_last_read(db, url):
    db.ingest(OLD)
    asked = []

    def question(snapshot):
        words = snapshot.frequencies()
        with psycopg.connect(url) as other:
            asked.append(other.execute(HANG_UP_ON_READERS).fetchall())
        return len(words)

    assert (db.dictionary()._reader.read(question), asked) == (4, [[(True,)]])


def test_a_write_that_the_server_stops_says_that_nothing_changed(db, url):
    db.ingest(OLD)
    with psycopg.connect(url) as holder:
        holder.execute("SELECT FROM ladder._dictionary FOR UPDATE")
        for setting in ("statement_timeout", "lock_timeout"):
            with (
                solver.connect(make_conninfo(url, options=f"-c {setting}=500")) as hurried,
                pytest.raises(solver.DatabaseError, match=r"timeout\. Nothing changed"),
            ):
                hurried.dictionary().add("dot")


@pytest.mark.parametrize("cached", [False, True])
def test_one_question_reads_one_revision(db, url, cached):
    db.ingest(OLD)
    reader = db.dictionary()._reader
    if cached:
        reader.read(lambda snapshot: snapshot.graph(Rules()).neighbours_of("cat", snapshot.alphabet))
    pending = [NEW]

    def question(snapshot):
        graph = snapshot.graph(Rules())
        first = graph.neighbours_of("cat", snapshot.alphabet)
        if pending:
            db.ingest(pending.pop(), replace=True)
        return first, graph.neighbours_of("dog", snapshot.alphabet)

    assert reader.read(question) == ((("cqt",), ("dqg",)) if cached else (("cot",), ("cog",)))


def test_threads_share_a_client_while_a_writer_replaces(db, url):
    db.ingest(OLD)
    dictionary, done = db.dictionary(), threading.Event()

    def read():
        answers = set()
        while not done.wait(0.002):
            answers.add(dictionary.solve("cat", "dog").words)
        return answers

    with ThreadPoolExecutor(12) as threads, solver.connect(url) as writer:
        readers = [threads.submit(read) for _ in range(12)]
        try:
            for words in (NEW, OLD) * 5:
                writer.ingest(words, replace=True)
        finally:
            done.set()
        assert set().union(*(reader.result() for reader in readers)) == {OLD, NEW}


def test_readers_answer_and_writers_queue_during_an_ingest(db, url):
    db.ingest(OLD)
    seen, queued = [], []

    def meanwhile(stage, done, total):
        if stage == "Storing neighbour sets":
            seen.append(db.dictionary().solve("cat", "dog").words)
            queued.append(threads.submit(db.dictionary().add, "zoo"))
            with psycopg.connect(url, autocommit=True) as watcher:
                waiting = """SELECT 1 FROM pg_stat_activity
                             WHERE datname = current_database() AND wait_event_type = 'Lock'"""
                while not watcher.execute(waiting).fetchone() and not queued[0].done():
                    time.sleep(0.01)

    with ThreadPoolExecutor(1) as threads, solver.connect(url, progress=meanwhile) as writer:
        writer.ingest(NEW, replace=True)
    assert (seen, queued[0].result().words) == ([OLD], len(NEW) + 1)


@pytest.mark.parametrize("revision", ["a schema", "0002"])
def test_upgrades_at_once_all_succeed_and_one_does_the_work(empty_url, revision):
    with transaction(empty_url) as connection:
        if revision == "a schema":
            connection.exec_driver_sql("CREATE SCHEMA ladder")
        else:
            migrate.upgrade(connection, revision)
    processes = [Command(empty_url).spawn("db", "upgrade") for _ in range(4)]
    said = sorted(process.communicate()[0].split()[3:4] for process in processes)
    assert said == [["already"]] * 3 + [["now"]]


def test_first_ingests_into_an_empty_database_all_succeed(empty_url):
    def ingest(word):
        with solver.connect(empty_url) as db:
            return db.ingest([word]).words

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(ingest, OLD)) == [1, 2, 3, 4]
    with solver.connect(empty_url) as db:
        assert db.dictionary().solve("cat", "dog").words == OLD
