"""The manual is true: its examples run and print what it shows, and its links lead somewhere."""

import doctest
import inspect
import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest
from typer.testing import CliRunner

import solver
from solver.cli.app import build
from tests.conftest import temporary_server
from tests.support import CHECKOUT, Command

PAGES = [*sorted(CHECKOUT.glob("*.md")), *sorted((CHECKOUT / "docs").glob("*.md"))]
REFERENCE = runpy.run_path(str(CHECKOUT / "scripts" / "build_reference.py"))

# These wait for a person, or need a role; other tests run them.
NOT_RUN = ("play", "duel", "serve", "db grant", "db revoke")


def examples(page):
    """Each command, its output and its exit status, which is 0 unless an `echo $?` after it shows another."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M):
        for example in re.split(r"^\$ (?!echo \$\?)", block, flags=re.M)[1:]:
            if not example.startswith(("curl", "ladder serve")):  # tests/web runs those, against a server
                example, _, status = example.partition("$ echo $?\n")
                command, _, shown = example.partition("\n")
                yield command, shown, int(status or 0)


def shows(shown, printed):
    """A line of three dots stands for any lines."""
    parts = [
        "(?:.*\n)*" if line == "..." else re.escape(line.rstrip()) + "[ \t]*\n" for line in shown.splitlines()
    ]
    return re.fullmatch("".join(parts), printed)


def run(command):
    """Only a line that needs the shell, or starts psql, is worth a process."""
    if re.fullmatch(r"ladder (?!db )[-\w ,.=]+", command):
        result = CliRunner().invoke(build(command.split()[1:2]), command.split()[1:], catch_exceptions=False)
        return subprocess.CompletedProcess(command, result.exit_code, result.stdout, result.stderr)
    shell = ["bash", "-o", "pipefail", "-c", command]  # or a pipe would hide Ladder's own status
    return subprocess.run(shell, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)


@pytest.fixture(scope="module")
def server():
    with temporary_server() as server:
        yield server


@pytest.fixture
def reader(server, monkeypatch, tmp_path):
    """Someone with the embedded server and its English, in an empty folder."""
    monkeypatch.setenv("LADDER_HOME", str(server.home))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    with solver.connect() as db:
        db.dictionary("english")
        yield
        with psycopg.connect(db.url()) as sql:
            dropped = [name for (name,) in sql.execute("SELECT name FROM ladder._dropped")]
        changed = [info.name for info in db.dictionaries() if info.name != "english" or info.revision > 1]
        for name in dropped + changed:
            db.drop(name, purge=True)


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_console_examples(page, reader):
    for command, shown, status in examples(page):
        done = run(command)
        assert done.returncode == status, f"{command}: {done.stderr}"
        notes = re.sub(
            r"(?m)^[A-Z].*\w\.\.\.\n", "", done.stderr
        )  # on a busy machine, any command shows its progress
        forms = done.stdout, notes + done.stdout, done.stdout + notes
        assert any(shows(shown, form) for form in forms), f"{command}\n{done.stdout}{done.stderr}"


@pytest.mark.parametrize("page", ["python.md", "sounds.md", "phonics.md"])
def test_python_examples(page, reader):
    result = doctest.testfile(str(CHECKOUT / "docs" / page), module_relative=False, encoding="utf-8")
    assert result.failed == 0 < result.attempted


def test_every_commands_help_has_an_example_that_runs(reader):
    Path("words.txt").write_text("cat\ncot\n")
    for name, command in REFERENCE["commands"]():
        arguments = shlex.split(command.help.partition("Example: ladder ")[2])
        assert command.hidden or arguments[: len(name.split())] == name.split()
        if name not in NOT_RUN:
            Command()(*arguments)


def test_the_command_reference_is_up_to_date():
    assert REFERENCE["PAGE"].read_text(encoding="utf-8") == REFERENCE["page"](), (
        "Run scripts/build_reference.py"
    )


def test_every_method_is_on_the_python_page():
    page = (CHECKOUT / "docs" / "python.md").read_text(encoding="utf-8")
    methods = {name for kind in (solver.Database, solver.Dictionary) for name in dir(kind) if name[0] != "_"}
    assert {name for name in methods if f"`{name}`" not in page} == set()


def test_every_option_is_a_keyword_unless_the_python_page_says_otherwise():
    page = (CHECKOUT / "docs" / "python.md").read_text(encoding="utf-8")
    exceptions = " ".join(re.findall(r"^\| (.*?) \|", page.partition("the exceptions:")[2], re.M))
    for name, command in REFERENCE["commands"]():
        if f"`{name}`" in exceptions:
            continue
        verb = name.split()[-1].replace("measure", "measure_file").replace("-", "_")
        method = getattr(solver.Dictionary, verb, None) or getattr(solver.Database, verb)
        keywords = {f"--{keyword.replace('_', '-')}" for keyword in inspect.signature(method).parameters}
        options = {option for parameter in command.params for option in parameter.opts if option[:2] == "--"}
        excused = {option for option in options if re.search(rf"`({name} )?{option}[` ]", exceptions)}
        assert options - keywords - excused == set(), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in {
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            }


def test_every_name_in_the_manual_is_used_by_an_example_or_a_test():
    """The manual is the contract, so nothing in it may be free to break unseen."""
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES if page.parent.name == "docs")
    tested = "".join(
        [
            *(command for page in PAGES for command, *_ in examples(page)),
            *re.findall(r"^(?:>>>|\.\.\.) .*\n", manual, re.M),
            *(test.read_text(encoding="utf-8") for test in (CHECKOUT / "tests").rglob("*.py")),
        ]
    )
    flags = {name for _, command in REFERENCE["commands"]() for one in command.params for name in one.opts}
    classes = [kind for name in solver.__all__ if isinstance(kind := getattr(solver, name), type)]
    python = {
        *solver.__all__,
        *(name for kind in classes for name in (*dir(kind), *inspect.get_annotations(kind))),
    }
    names = python.intersection(re.findall(r"`(\w+)[`(]", manual)) | set(re.findall(r"LADDER_\w+", manual))
    # A flag is made from its keyword, so either runs it.
    patterns = {flag: rf"{flag}\b|\b{flag[2:].replace('-', '_')}[=\"]" for flag in flags if flag[:2] == "--"}
    patterns |= {name: rf"\b{name}\b" for name in names}
    assert [name for name, pattern in patterns.items() if not re.search(pattern, tested)] == []
