"""The command as a process: first use, signals, pipes, terminals and imports."""

import os
import signal
import subprocess
import sys

import pytest
from psycopg.conninfo import make_conninfo

from tests.support import Command


def finished(process, stdin=None):
    out, err = process.communicate(stdin, timeout=120)
    assert "Traceback" not in err
    return process.returncode, out, err


def test_first_use_needs_no_setup_even_twice_at_once(home):
    ladder = Command()
    assert ladder.json("db", "status")["running"] is False
    for process in [ladder.spawn("solve", "cold", "warm") for _ in range(2)]:
        assert finished(process)[:2] == (0, "cold cord card ward warm\n")
    assert [(row["name"], row["revision"]) for row in ladder.json("dict", "list")] == [("english", 1)]
    assert (
        finished(ladder.spawn("db", "shell", "-XAtc", "select name from ladder.dictionaries"))[1]
        == "english\n"
    )
    assert ladder.json("db", "stop") == {"stopped": True}
    assert ladder("db", "url").stdout.startswith("postgresql://")
    assert "up to date" in ladder("db", "status").stdout


def test_a_missing_file_is_refused_before_a_server_is_made(home):
    assert "absent.txt" in Command()("ingest", "absent.txt", status=2).stderr
    assert not home.status().exists


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("postgresql://ann:hunter2@/words?host={folder}", 3),
        ("postgresql+psycopg://ann:hunter2@/words?host={folder}", 3),
        ("postgres://ann@/words?host={folder}&password=hunter2", 3),
        ("host={folder} password=hunter2", 3),
        ("postgresql://ann:hunter2%zz@/words?host={folder}", 2),
        ("postgresql://ann:a@hunter2@localhost/words", 2),
        ("postgresql://ann:a/hunter2@localhost/words", 2),
        ("postgresql://localhost:/hunter2@localhost/words", 2),
        ("postgresql://ann:a@localhost/hunter2@localhost/words", 2),
        ("mysql://ann:hunter2@localhost/words", 2),
    ],
)
def test_a_bad_url_never_shows_its_password(url, status, tmp_path):
    for command in (["solve", "cold", "warm"], ["ingest", "--bundled"], ["db", "status"]):
        message = Command()(*command, "--db", url.format(folder=tmp_path), status=status).stderr
        assert "URL" in message
        assert "hunter2" not in message


def test_a_wrong_password(shared_url):
    message = Command(make_conninfo(shared_url, password="hunter2"))("solve", "a", "i", status=3).stderr
    assert "password authentication failed" in message
    assert "hunter2" not in message


def test_a_closed_pipe_ends_quietly(ladder):
    with ladder.spawn("dict", "export", "-d", "english") as process:
        assert process.stdout.readline() == "a\n"
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, "")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_ends_with_a_word(ladder):
    with ladder.spawn("solve", "--batch", "-", "-d", "english") as process:
        process.stdin.write("cat cot\n")
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, "Interrupted.\n")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_the_changed_letter_marked(ladder, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    screen, terminal = os.openpty()
    finished(ladder.spawn("solve", "cat", "cot", "-d", "english", stdout=terminal))
    shown = os.read(screen, 1000).decode()
    os.close(screen)
    os.close(terminal)
    assert shown == "cat → c\x1b[32m\x1b[1m\x1b[4mo\x1b[0mt\r\n"


def test_solve_imports_nothing_heavy(shared_url):
    command = [sys.executable, "-X", "importtime", "-m", "solver", "solve", "cat", "dog", "--db", shared_url]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "psycopg" in imported
    assert not imported & {
        "sqlalchemy",
        "alembic",
        "numpy",
        "scipy",
        "rich",
        "fastapi",
        "uvicorn",
        "matplotlib",
    }


def test_an_ingest_outlives_the_reader_of_its_notes(url, db):
    program = "from solver.cli import main, progress; progress._QUIET_SECONDS = -1; main()"
    gone, notes = os.pipe()
    os.close(gone)
    command = [sys.executable, "-c", program, "ingest", "-", "--db", url]
    done = subprocess.run(command, input=b"cat\ncot\n", stdout=subprocess.DEVNULL, stderr=notes)
    os.close(notes)
    assert (done.returncode, len(db.dictionary())) == (0, 2)


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("line", "status"), [("solve cat cqt 2>&-", 0), ("solve cat cot >&-", 0), ("ingest <&-", 2)]
)
def test_a_closed_stream_is_an_empty_one(ladder, line, status):
    command = ["sh", "-c", f'"$0" -m solver {line}', sys.executable]
    assert subprocess.run(command, env=os.environ | ladder.env, capture_output=True).returncode == status


def test_the_shell_completes_dictionary_names(shared_url):
    shell = Command(shared_url)
    shell.env |= {
        "_LADDER_COMPLETE": "complete_bash",
        "COMP_WORDS": "ladder solve -d engl",
        "COMP_CWORD": "3",
    }
    assert finished(shell.spawn())[1] == "english\n"
