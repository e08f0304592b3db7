"""The options that commands share, so that each means the same everywhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Option

from solver.api.database import Database, connect
from solver.api.dictionary import Dictionary
from solver.cli.progress import display

_WHERE, _RULES, _OUTPUT = "Where", "Rules", "Output"

Db = Annotated[
    str | None,
    Option(
        "--db",
        metavar="URL",
        envvar="LADDER_DB",
        help="A shared PostgreSQL server, instead of the embedded one.",
        rich_help_panel=_WHERE,
    ),
]
Name = Annotated[
    str | None,
    Option(
        "--dictionary",
        "-d",
        metavar="NAME",
        envvar="LADDER_DICTIONARY",
        help="The dictionary. Otherwise 'default' if it exists, else 'english'.",
        rich_help_panel=_WHERE,
    ),
]
Classic = Annotated[
    bool, Option("--classic", help="Only change letters; never add or drop.", rich_help_panel=_RULES)
]
Anagrams = Annotated[
    bool, Option("--anagrams", help="Rearranging the letters is a move too.", rich_help_panel=_RULES)
]
Strict = Annotated[
    bool, Option("--strict", help="Refuse ends that are not in the dictionary.", rich_help_panel=_RULES)
]
Family = Annotated[bool, Option("--family", help="Leave out profanity and slurs.", rich_help_panel=_RULES)]
PointsFile = Annotated[
    Path | None, Option("--points", metavar="FILE", help="Letter values, instead of English Scrabble's.")
]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="Make the same random choices again.")]
Json = Annotated[bool, Option("--json", help="Print JSON.", rich_help_panel=_OUTPUT)]
Csv = Annotated[bool, Option("--csv", help="Print CSV.", rich_help_panel=_OUTPUT)]


@contextmanager
def opened(db: str | None) -> Iterator[Database]:
    """The database, with its progress shown on standard error until something is printed."""
    try:
        with connect(db, progress=display.update) as database:
            yield database
    finally:
        display.clear()


@contextmanager
def reading(db: str | None, name: str | None) -> Iterator[Dictionary]:
    with opened(db) as database:
        yield database.dictionary(name)
