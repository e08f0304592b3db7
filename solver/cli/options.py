"""From the features' options to flags, and the options that only the command has."""

import functools
import inspect
import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from inspect import Parameter
from typing import Annotated, Any, Literal, get_origin

from typer import Argument, Context, Option

from solver.cli.output import note
from solver.cli.progress import display
from solver.cli.questions import asking
from solver.cli.wording import flag
from solver.database import Database, connect
from solver.dictionary import Dictionary
from solver.errors import BadInput, LadderError
from solver.messages import counted
from solver.options.declaring import About, about, ask, parameters_of, typed_as
from solver.options.reading import READING, ListOptions
from solver.options.shared import SomeWords
from solver.words import is_word, split_words

Command = Callable[..., None]

WHERE, OUTPUT = "Where", "Output"

_SHORT = {"number": "-n", "output": "-o", "dictionary": "-d"}
_FILES = ("file", "batch", "avoid", "avoid_file", "points", "words", "pairs", "theme", "clue_file")
_ALSO = {"avoid": " It also takes a file of them."}


def dictionary_names(ctx: Context, incomplete: str) -> list[str]:
    """For the shell's completion, which must never start a server or show an error."""
    with suppress(LadderError), connect(ctx.params.get("db")) as database:
        if database.status().dictionaries:
            return [info.name for info in database.dictionaries() if info.name.startswith(incomplete)]
    return []


Db = Annotated[
    str | None,
    Option(
        "--db",
        metavar="URL",
        envvar="LADDER_DB",
        help="A shared PostgreSQL server, instead of the embedded one.",
        rich_help_panel=WHERE,
    ),
]
Name = Annotated[
    str | None,
    Option(
        "--dictionary",
        "-d",
        metavar="NAME",
        envvar="LADDER_DICTIONARY",
        autocompletion=dictionary_names,
        help="The dictionary. Otherwise the one that `ladder dict default` shows.",
        rich_help_panel=WHERE,
    ),
]
_WHERE = {"name": Name, "db": Db}
Json = Annotated[bool, Option("--json", help="Print JSON.", rich_help_panel=OUTPUT)]
Csv = Annotated[bool, Option("--csv", help="Print CSV.", rich_help_panel=OUTPUT)]

JsonResult = Annotated[
    bool,
    Option("--json", help="Play on standard error, and print the result as JSON.", rich_help_panel=OUTPUT),
]


def with_options(*without: str) -> Callable[[Command], Command]:
    """Gives a command a flag for each option of the classes in its signature, and builds those once.

    A parameter of the command's own takes the place of an option of its name. If it has an `About`, it is an
    argument. A parameter `dictionary` is the open one that -d and --db name.
    """

    def decorate(command: Command) -> Command:
        own, kinds = parameters_of(command)
        if opens := own.pop("dictionary", None):
            own |= {
                name: Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
                for name, kind in _WHERE.items()
            }
        declared = {name: inspect.signature(kind).parameters for name, kind in kinds.items()}
        flags = {
            name: option
            for options in declared.values()
            for name, option in options.items()
            if name not in own and name not in without
        }

        reading = [name for name, option in flags.items() if about(option.annotation).group == READING]
        flags |= {name: flags.pop(name) for name in reading}  # late in the help

        @functools.wraps(command)
        def run(**values: Any) -> None:
            given = {name: _split(name, values[name]) for name in flags if values[name] is not None}
            built = {
                name: kind(**{option: given[option] for option in declared[name] if option in given})
                for name, kind in kinds.items()
            }
            rest = {name: values[name] for name in own}
            if (
                (stray := [name for name in reading if values[name]])
                and not any(map(values.get, _FILES))
                and "files" not in own
            ):
                raise BadInput(f"{flag(stray[0])} says how to read a file, but no file is given.")
            with asking(values.get("as_json", False)):
                if not opens:
                    return command(**built, **rest)
                with open_dictionary(rest.pop("db"), rest.pop("name")) as dictionary:
                    return command(**built, **rest, dictionary=dictionary)

        def is_ours(parameter: Parameter) -> bool:
            return isinstance(parameter.annotation.__metadata__[-1], About)

        # Those that say where, and in what form, come last in the help.
        last = [one for name, one in own.items() if name.startswith("as_") or name in _WHERE]
        parameters = [
            (_for_typer(one) if is_ours(one) else one).replace(kind=Parameter.KEYWORD_ONLY)
            for one in (*(one for one in own.values() if one not in last), *flags.values(), *last)
        ]
        vars(run)["__signature__"] = inspect.Signature(parameters)
        run.__annotations__ = {one.name: one.annotation for one in parameters}
        return run

    return decorate


def _for_typer(option: Parameter) -> Parameter:
    meaning, kind, default = about(option.annotation), typed_as(option.annotation), option.default
    text, is_choice = meaning.text + _ALSO.get(option.name, ""), get_origin(kind) is Literal
    if kind == list[str]:
        text, default = f"{text} Repeat it, or put commas between.", None
    if option.kind is not Parameter.KEYWORD_ONLY and not meaning.alias:
        return option.replace(annotation=Annotated[kind | None, Argument(help=text, metavar=meaning.value)])
    name = f"--{meaning.alias or option.name.replace('_', '-')}"
    described = Option(
        f"{name}/--no-{name[2:]}" if kind is bool and default is None else name,
        *([_SHORT[option.name]] if option.name in _SHORT else []),
        help=text,
        metavar=None if kind is bool or is_choice else meaning.value,
        rich_help_panel=meaning.group,
        show_default=bool(default),
        case_sensitive=False,
        envvar="LADDER_DICTIONARY" if option.name == "dictionary" else None,
        autocompletion=dictionary_names if option.name == "dictionary" else None,
    )
    return option.replace(annotation=Annotated[kind | None, described], default=default)


def _split(name: str, value: Any) -> Any:
    """A file's name may have a comma, so `words_to_avoid` splits its own."""
    if not isinstance(value, list) or name == "avoid":
        return value
    return [word for typed in value for word in split_words(typed) or [typed]]


@contextmanager
def open_database(db: str | None) -> Iterator[Database]:
    """The database, with its progress shown on standard error until something is printed."""
    display.begin()
    try:
        with connect(db, progress=display.update) as database:
            yield database
    finally:
        display.clear()


@contextmanager
def open_dictionary(db: str | None, name: str | None) -> Iterator[Dictionary]:
    with open_database(db) as database:
        yield database.dictionary(name)


def note_how_to_undo(name: str, revision: int, removed: int, db: str | None) -> None:
    """The command names the revision, since a colleague may write before it is run."""
    if removed:
        sys.stdout.flush()  # so that this comes last
        same_server = " with the same --db" if db and db != os.environ.get("LADDER_DB") else ""
        command = shlex.join(["ladder", "dict", "undo", str(revision), "-d", name])
        note(f"That removed {counted(removed, 'word')}. If it was a mistake, run{same_server}: {command}")


def words_to_avoid(values: SomeWords, options: ListOptions, dictionary: Dictionary) -> frozenset[str]:
    """The words of each --avoid: one, several with commas between, or a file's."""
    words: list[str] = []
    for given in sorted(values):
        is_file = os.path.isfile(given)  # noqa: PTH113 (Path's may raise)
        if is_word(given.strip()):
            if is_file:
                raise BadInput(
                    f"--avoid {given} names both a word and a file. Give ./{given} for the file, or {given}, with "
                    "a comma for the word."
                )
            words.append(given)
        elif is_file or any(mark in given for mark in "./\\"):
            words += ask(dictionary.words_in, options, given)
        else:
            words += split_words(given)
    return frozenset(words)
