"""`ladder dict ...`."""

import sys
from typing import Annotated

import typer
from typer import Argument, Option, Typer

from solver.cli.options import Csv, Db, Json, Name, dictionary_names, open_database, open_dictionary
from solver.cli.output import note, report, say, say_json, say_table
from solver.editing import EditReport
from solver.errors import BadInput
from solver.json_data import json_data
from solver.words import counted

app, group = Typer(), Typer(no_args_is_help=True)
app.add_typer(
    group,
    name="dict",
    help="List, edit, export and drop dictionaries.\n\nExample: ladder dict list",
    rich_help_panel="Manage",
)

Given = Annotated[list[str], Argument(help="One or more words.", metavar="WORD...")]


@group.command("list")
def list_(as_json: Json = False, as_csv: Csv = False, db: Db = None) -> None:
    """List the dictionaries.

    Example: ladder dict list
    """
    with open_database(db) as database:
        found = database.dictionaries()
    report(found, ("name", "words", "revision"), (info[:3] for info in found), as_json, as_csv)
    if not found:
        note("There are no dictionaries. Make one with `ladder ingest FILE` or `ladder ingest --bundled`.")


@group.command()
def show(
    which: Annotated[
        str | None,
        Argument(help="The dictionary, as with -d.", metavar="NAME", autocompletion=dictionary_names),
    ] = None,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Show a dictionary's revision, spelling and sources.

    Example: ladder dict show english
    """
    with open_dictionary(db, which or name) as dictionary:
        info = dictionary.show()
    if as_json:
        say_json(info)
        return
    say(
        f"{info.name}: {counted(info.words, 'word')}, revision {info.revision} of {info.updated_at:%Y-%m-%d %H:%M %Z}"
    )
    if info.language or info.fold:
        say(f"Language: {info.language or 'none'}. Fold: {info.fold or 'none'}.")
    say_table(("source", "sha256", "words", "revision"), info.sources)


@group.command()
def add(
    words: Given,
    frequency: Annotated[float | None, Option(metavar="N", help="The frequency to give each word.")] = None,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Add words to a dictionary.

    Example: ladder dict add blog vlog
    """
    with open_dictionary(db, name) as dictionary:
        result = dictionary.add(words, frequency=frequency)
    updated = f" and updated {result.updated:,}" if result.updated else ""
    _show_edit(result, f"Added {counted(result.added, 'word')}{updated}", "Already there", as_json)


@group.command()
def remove(words: Given, as_json: Json = False, name: Name = None, db: Db = None) -> None:
    """Remove words from a dictionary.

    Example: ladder dict remove blog vlog
    """
    with open_dictionary(db, name) as dictionary:
        result = dictionary.remove(words)
    _show_edit(result, f"Removed {counted(result.removed, 'word')}", "Not there", as_json)


@group.command()
def export(
    frequencies: Annotated[
        bool, Option("--frequencies", help="Follow each word with a tab and its count.")
    ] = False,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Print a dictionary, a word a line. JSON and CSV include frequencies, and ingest reads every form back.

    Example: ladder dict export --frequencies
    """
    with open_dictionary(db, name) as dictionary:
        entries = dictionary.export()
    if as_json or as_csv:
        report(entries, ("word", "frequency"), entries, as_json, as_csv)
        return
    sys.stdout.writelines(
        f"{word}\t{json_data(count)}\n" if frequencies and count is not None else f"{word}\n"
        for word, count in entries
    )


@group.command()
def drop(
    name: Annotated[
        str, Argument(help="The dictionary to delete.", metavar="NAME", autocompletion=dictionary_names)
    ],
    yes: Annotated[bool, Option("--yes", "-y", help="Don't ask first.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Delete a dictionary for every client.

    Example: ladder dict drop club --yes
    """
    if not yes and not (sys.stdin.isatty() and typer.confirm(f"Delete the dictionary {name!r}?", err=True)):
        raise BadInput(f"The dictionary {name!r} was not dropped. To delete it for good, add --yes.")
    with open_database(db) as database:
        result = database.drop(name)
    if as_json:
        say_json(result)
    else:
        say(f"Dropped the dictionary {name!r} and its {counted(result.removed, 'word')}.")


def _show_edit(result: EditReport, done: str, unchanged: str, as_json: bool) -> None:
    if result.unchanged:
        note(f"{unchanged}: {', '.join(result.unchanged)}.")
    if as_json:
        say_json(result)
    else:
        say(f"{done}. The dictionary {result.dictionary!r} has {counted(result.words, 'word')}.")
