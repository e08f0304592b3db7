"""Programs keep working: no line of interface.txt may stop being true.

After adding to the interface, run these tests with PIN_INTERFACE=1, which appends the new lines.
"""

import dataclasses
import inspect
import os
import re
from pathlib import Path

import psycopg
import pytest
import typer

import solver
import solver.errors
import solver.wordlists
from solver.cli.app import build
from solver.web.answers import ServedDatabase
from solver.web.app import create_app
from solver.words import Spelling
from tests.support import Command

PINNED = Path(__file__).with_name("interface.txt")

WORDS = "cat 9\ncot 8\ncog 7\ndog 6\ndot 5\ncart 4\nzebra 3\nmr. 2\n"
REPORTS = [
    ("ingest -", WORDS, 0),
    ("solve cit dog --all --by tiles", "", 0),
    ("solve cat dog --longest", "", 0),
    ("solve cat zebra --count", "", 1),
    ("solve --batch -", "cat\n", 2),
    ("neighbours cat", "", 0),
    ("check cit dog", "", 1),
    ("hint cit dog", "", 0),
    ("play cat cog", "cot\ncog\n", 0),
    ("duel cat --seed 1", "cot\n", 0),
    ("puzzle --steps 2 --seed 1", "", 0),
    ("ingest - -d related --language en", "cold\ncord\nword\nworm\nwarm\n", 0),
    ("puzzle --related --clues -d related", "", 0),
    *((command, "", 0) for command in ("chain --steps 2 --clues", "themes")),
    *((command, "", 0) for command in ("hint cat dog --clues", "solve cat dog --via cog")),
    *((command, "", 0) for command in ("rack tac", "match c_t", "stats", "farthest", "widest", "swaps")),
    *(
        (command, "", 0)
        for command in ("measure cat", "graph cat dog", "dict list", "dict show", "dict export")
    ),
    *((command, "", 0) for command in ("dict add cut", "dict remove cut", "dict history", "dict diff 1")),
    *(
        (command, "", 0)
        for command in ("dict restore 1", "dict undo", "dict default", "dict drop default --yes")
    ),
    ("dict available", "", 0),
    ("dict install russian", "", 0),
    ("ingest - -d plain", "cat\ncot\nact\n", 0),
    ("dict borrow en -d plain", "", 0),
    ("solve cot act -d plain", "", 1),
    ("db revoke pg_monitor", "", 0),
    ("db listen --off", "", 0),
    *((command, "", 0) for command in ("db status", "db upgrade", "db url")),
]

SQL_OBJECTS = r"""
    SELECT format('sql view %s column %s: %s %s', relname, attnum, attname, format_type(atttypid, atttypmod))
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'ladder'::regnamespace AND relkind = 'v' AND relname NOT LIKE '\_%'
    UNION ALL
    SELECT format('sql function %s returns %s', proname, pg_get_function_result(oid))
    FROM pg_proc WHERE pronamespace = 'ladder'::regnamespace AND proname NOT LIKE '\_%'
    UNION ALL
    SELECT format('sql function %s argument %s: %s', proname, place, argument)
    FROM pg_proc, string_to_table(pg_get_function_arguments(oid), ', ') WITH ORDINALITY AS a (argument, place)
    WHERE pronamespace = 'ladder'::regnamespace AND proname NOT LIKE '\_%'"""


def commands(command, name="ladder"):
    yield f"command {name}"
    for parameter in command.params:
        if parameter.param_type_name == "option":
            yield from (f"command {name} {option}" for option in parameter.opts + parameter.secondary_opts)
        if parameter.envvar:
            yield f"command {name} ${parameter.envvar}"
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{name} {child}")


def keys(value, path=""):
    for item in value if isinstance(value, list) else ():
        yield from keys(item, f"{path}[]")
    for key, item in value.items() if isinstance(value, dict) else ():
        yield f"{path}.{key}"
        yield from keys(item, f"{path}.{key}")


def reports(ladder):
    for command, stdin, status in REPORTS:
        name = " ".join(command.split()[: 2 if command.startswith(("dict", "db")) else 1])
        run = Command() if name == "db listen" else ladder  # it is for the embedded server only
        yield from (
            f"json {name} {key}" for key in keys(run.json(*command.split(), stdin=stdin, status=status))
        )


def parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        position = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
        plain = isinstance(parameter.default, int | str | None)
        yield f"python {name}({position}: {parameter.name}{f'={parameter.default!r}' if plain else ''})"


def python_names(module):
    for name in module.__all__:
        value, path = getattr(module, name), f"{module.__name__}.{name}"
        yield f"python {path}"
        if inspect.isfunction(value):
            yield from parameters(path, value)
        elif inspect.isclass(value):
            yield from members(path, value)


def members(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("solver")]
    if issubclass(kind, Exception):
        yield from (f"python {path} is a {base.__name__}" for base in ours[1:])
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    yield from (
        f"python {path}[{place}] is {name}" for place, name in enumerate(getattr(kind, "_fields", ()))
    )
    for name in {name for base in ours for name in vars(base)}.union(fields) - {
        *getattr(kind, "_fields", ())
    }:
        if not name.startswith("_"):
            yield f"python {path}.{name}"
            if inspect.isfunction(method := getattr(kind, name, None)):
                yield from parameters(f"{path}.{name}", method)


def names_outside_the_packages():
    yield from members("solver.words.Spelling", Spelling)
    yield from parameters("solver.words.Spelling", Spelling)
    yield from parameters("solver.words.Spelling.parse", Spelling.parse)
    yield from (f"python solver.errors.{name}" for name in solver.__all__ if hasattr(solver.errors, name))


def fields_of_errors(url):
    """They are set on the instance, so only an error that was raised shows them."""
    with solver.connect(url) as db:
        db.ingest(["cat", "emu"], dictionary="apart")
        with pytest.raises(solver.Unsolved) as raised:
            db.dictionary("apart").solve("cat", "emu")
    fields = ("proved", *vars(raised.value))
    return (f"python solver.Unsolved.{name}" for name in fields if hasattr(raised.value, name))


def environment_variables():
    for file in Path(solver.__file__).parent.rglob("*.py"):
        for name in re.findall(r'environ.get\("(LADDER_\w+)"', file.read_text(encoding="utf-8")):
            yield f"environment {name}"


def routes():
    for path, methods in create_app(ServedDatabase()).openapi()["paths"].items():
        yield f"route GET {path}"
        yield from (f"route GET {path}?{option['name']}" for option in methods["get"].get("parameters", ()))


@pytest.fixture(scope="module")
def interface(migrated_database):
    with migrated_database() as url, psycopg.connect(url, autocommit=True) as connection:
        return {
            *commands(typer.main.get_command(build())),
            *reports(Command(url)),
            *python_names(solver),
            *python_names(solver.wordlists),
            *(line for (line,) in connection.execute(SQL_OBJECTS)),
            *routes(),
            *names_outside_the_packages(),
            *fields_of_errors(url),
            *environment_variables(),
        }


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_released_is_gone(interface):
    assert sorted(pinned() - interface) == []


def test_everything_public_is_pinned(interface):
    if os.environ.get("PIN_INTERFACE"):
        PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | interface)), encoding="utf-8")
    assert sorted(interface - pinned()) == []
