"""A write that dies leaves the old list whole."""

import itertools
import subprocess
import sys
import threading

import psutil
import psycopg
import pytest

import solver

OLD = {"cat": None, "cot": None, "cog": None, "dog": None}
BIG = ["".join(letters) for letters in itertools.product("abcdefg", repeat=4)]

DYING_CLIENT = """
import os, sys, solver
def die(stage, done, total):
    if stage == sys.argv[2]:
        os._exit(9)
solver.connect(sys.argv[1], progress=die).ingest(sys.stdin, dictionary=sys.argv[3], replace=True)
"""


def assert_whole(db):
    assert [(info.name, info.revision) for info in db.dictionaries()] == [("default", 1)]
    assert dict(db.dictionary().export()) == OLD
    db.dictionary().add("dot")
    assert db.dictionary().solve("cat", "dog", count=True).count == 2
    with psycopg.connect(db.url()) as connection:
        assert connection.execute("SELECT count(*) FROM ladder._key").fetchone() == (15,)


@pytest.mark.parametrize(("stage", "name"), [("Storing keys", "new"), ("Storing neighbour sets", "default")])
def test_a_killed_client(db, url, stage, name):
    db.ingest(OLD)
    client = subprocess.run(
        [sys.executable, "-c", DYING_CLIENT, url, stage, name], input="\n".join(BIG), text=True
    )
    assert client.returncode == 9
    assert_whole(db)


def test_an_interrupted_client(url):
    def interrupt(stage, done, total):
        if stage == "Storing keys" and total > 100:
            raise KeyboardInterrupt

    with solver.connect(url, progress=interrupt) as db:
        db.ingest(OLD)
        with pytest.raises(KeyboardInterrupt):
            db.ingest(BIG, replace=True)
        assert_whole(db)


def test_a_killed_server_and_a_client_that_outlives_it(home):
    killed = threading.Event()

    def kill(stage, done, total):
        if stage == "Storing neighbour sets" and total > 100 and not killed.is_set():
            killed.set()
            postmaster = psutil.Process(home.status().pid)
            for process in [*postmaster.children(), postmaster]:
                process.kill()

    with solver.connect(home.start(), progress=kill) as db:
        db.ingest(OLD)
        assert len(db.dictionary()) == 4
        with pytest.raises(solver.DatabaseError, match="Lost"):
            db.ingest(BIG, replace=True)
        home.start()
        assert_whole(db)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of another process")
def test_a_disk_that_takes_no_more(home):
    url = home.start()
    limit = 17 << 20  # room for a WAL segment, but not for the keys
    postmaster = psutil.Process(home.status().pid)
    limiter = ["prlimit", f"--pid={postmaster.pid}", f"--fsize={limit}"]
    account = {"user": postmaster.uids().real, "group": postmaster.gids().real}
    subprocess.run(limiter, check=True, **account)
    with solver.connect(url) as db:
        db.ingest(OLD)
        with pytest.raises(solver.DatabaseError, match="could not extend file"):
            db.ingest([word * 16 for word in BIG], replace=True)
        assert_whole(db)
