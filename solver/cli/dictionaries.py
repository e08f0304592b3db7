"""`ladder dict ...`."""

import os
import sys
from dataclasses import astuple
from itertools import chain
from typing import Annotated

from typer import Argument, Option, Typer

from solver.cli import history
from solver.cli.ingest import note_ingest, show_ingest
from solver.cli.options import (
    Csv,
    Db,
    Json,
    Name,
    dictionary_names,
    note_how_to_undo,
    open_database,
    open_dictionary,
    with_options,
)
from solver.cli.output import note, report, say, say_json, say_json_or_text, say_table, table_of
from solver.db.catalogue import HOW_TO_BEGIN, Available
from solver.db.history import KEPT_TIME
from solver.dictionary import Dictionary
from solver.editing.edits import EditReport
from solver.editing.options import ExportOptions
from solver.errors import BadInput
from solver.languages.packs import PACKS
from solver.messages import counted
from solver.options.declaring import ask
from solver.results import json_data
from solver.sounds import slashed
from solver.wordlists.numbers import written
from solver.words import Entry, SpokenEntry

app, group = Typer(), Typer(no_args_is_help=True)
app.add_typer(
    group,
    name="dict",
    help="List, install, edit, restore, export and drop dictionaries.\n\nExample: ladder dict list",
    rich_help_panel="Manage",
)
group.add_typer(history.group)

Given = Annotated[list[str], Argument(help="One or more words.", metavar="WORD...")]

_MANY_WORDS = 20


@group.command("list")
def list_(as_json: Json = False, as_csv: Csv = False, db: Db = None) -> None:
    """List the dictionaries.

    Example: ladder dict list
    """
    with open_database(db) as database:
        found = database.dictionaries()
    report(
        found,
        ("name", "words", "revision"),
        ((info.name, info.words, info.revision) for info in found),
        as_json,
        as_csv,
    )
    if not found:
        note("There are no dictionaries. " + HOW_TO_BEGIN)


@group.command()
def available(as_json: Json = False, as_csv: Csv = False, db: Db = None) -> None:
    """List the bundled languages, and say which are installed.

    Example: ladder dict available
    """
    with open_database(db) as database:
        found = database.available()
    if as_json or as_csv:
        report(found, *table_of(Available, found), as_json, as_csv)
    else:
        rows = ((pack.name, pack.language, pack.words, _standing(pack)) for pack in found)
        say_table(("name", "language", "words", "status"), rows)
    sys.stdout.flush()
    for pack in found:
        if pack.newer:
            note(
                f"The bundled {PACKS[pack.name].title} is newer than the stored one. To replace that, and any edits of "
                f"it, run: ladder dict install {pack.name} --replace"
            )


@group.command()
def install(
    name: Annotated[str, Argument(help="One that `dict available` lists.", metavar="NAME")],
    replace: Annotated[bool, Option("--replace", help="Replace a stored dictionary of that name.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Store a bundled language. The embedded server does so itself when one is first named with -d.

    Example: ladder dict install italian
    """
    with open_database(db) as database:
        result = database.install(name, replace=replace)
    show_ingest(result, as_json)
    note_ingest(result, db)


@group.command()
def borrow(
    code: Annotated[str, Argument(help="The words' language, such as en or pl.", metavar="CODE")],
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Give words that have no frequencies those of their language, from wordfreq.

    Example: ladder dict borrow en -d club
    """
    with open_dictionary(db, name) as dictionary:
        result = dictionary.borrow(code)
    show_ingest(result, as_json)
    note_ingest(result, db)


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
    made = f"{info.updated_at.astimezone():%Y-%m-%d %H:%M %Z}"
    say(f"{info.name}: {counted(info.words, 'word')}, revision {info.revision} of {made}")
    say(f"Language: {info.language or 'none'}. Fold: {info.fold or 'none'}. Alphabet: {info.alphabet}.")
    if info.borrowed:
        say(f"The frequencies are borrowed from wordfreq ({info.borrowed}).")
    if info.credit:
        say(info.credit)
    say_table(("source", "sha256", "words", "revision"), (astuple(source)[:4] for source in info.sources))


@group.command()
def add(
    words: Given,
    frequency: Annotated[float | None, Option(metavar="N", help="The frequency to give each word.")] = None,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Add words to a dictionary. In one of sounds, each is followed by its own: blick '/b l ɪ k/'

    Example: ladder dict add blog vlog
    """
    with open_dictionary(db, name) as dictionary:
        result = dictionary.add(words, frequency=frequency)
        if any("/" in word for word in words):
            said = dictionary.segments([word for word in words if "/" not in word])
            note("\n".join(f"{word} is {slashed(sounds)}." for word, sounds in said.items()))
    updates = max(result.reweighted, result.repronounced)
    updated = f" and updated {updates:,}" if updates else ""
    _show_edit(result, f"Added {counted(result.added, 'word')}{updated}", "Already there", as_json)


@group.command()
def remove(words: Given, as_json: Json = False, name: Name = None, db: Db = None) -> None:
    """Remove words from a dictionary.

    Example: ladder dict remove blog vlog
    """
    with open_dictionary(db, name) as dictionary:
        result = dictionary.remove(words)
    _show_edit(result, f"Removed {counted(result.removed, 'word')}", "Not there", as_json)
    if result.removed >= min(_MANY_WORDS, result.words):
        note_how_to_undo(result.dictionary, result.revision, result.removed, db)


@group.command()
def default(
    name: Annotated[
        str | None,
        Argument(help="The dictionary to choose.", metavar="NAME", autocompletion=dictionary_names),
    ] = None,
    clear: Annotated[
        bool, Option("--clear", help="Go back to 'default' if it exists, else 'english'.")
    ] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Show or choose the dictionary that every client reads and edits when it names none.

    Example: ladder dict default
    """
    with open_database(db) as database:
        found = database.default(name, clear=clear)
    if found or as_json:
        say_json_or_text({"name": found}, found or "", as_json)
    if not found:
        note("Readers have no dictionary to use. Choose one with `ladder dict default NAME`.")
    elif name:
        note("Every client that names no dictionary now uses this one.")
    if (own := os.environ.get("LADDER_DICTIONARY")) and own != found:
        note(f"Your own commands use {own!r}, because LADDER_DICTIONARY is set.")


@group.command()
@with_options()
def export(
    dictionary: Dictionary,
    options: ExportOptions,
    frequencies: Annotated[
        bool, Option("--frequencies", help="Follow each word with a tab and its count, under a header.")
    ] = False,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Print a word a line, with any sounds. JSON and CSV include frequencies, and ingest reads every form back.

    Example: ladder dict export --frequencies
    """
    entries = ask(dictionary.export, options)
    info = dictionary.show()
    is_spoken, credit = info.spelling.alphabet.is_spoken, info.credit
    header = (SpokenEntry if is_spoken else Entry)._fields
    rows = (
        (word, "" if count is None else written(json_data(count)), *(" ".join(said) for said in sounds))
        for word, count, *sounds in entries
    )
    if as_json or as_csv:
        segments = dictionary.segments([entry.word for entry in entries] if as_json else ())
        records = (entry._asdict() | {"segments": segments[entry.word]} for entry in entries)
        report(records, header, rows, as_json, as_csv)
    elif frequencies:  # with no header, small counts could be taken for something else
        sys.stdout.writelines("\t".join(row) + "\n" for row in chain([header], rows))
    else:
        sys.stdout.writelines(
            "\t".join([word, *map(" ".join, sounds)]) + "\n" for word, _, *sounds in entries
        )
    if credit and (as_json or as_csv or frequencies or is_spoken):
        sys.stdout.flush()
        note(credit)


@group.command()
def drop(
    name: Annotated[
        str, Argument(help="The dictionary to delete.", metavar="NAME", autocompletion=dictionary_names)
    ],
    purge: Annotated[bool, Option("--purge", help="Delete its history too. This cannot be undone.")] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Don't ask first.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Delete a dictionary, for every client. `dict undo` can bring it back for 30 days.

    Example: ladder dict drop club --yes
    """
    after = "This cannot be undone." if purge else f"It can be brought back for {KEPT_TIME.days} days."
    if not yes and not _confirmed(f"Delete the dictionary {name!r}? {after}"):
        raise BadInput(f"The dictionary {name!r} was not dropped. To delete it, add --yes. {after}")
    with open_database(db) as database:
        result = database.drop(name, purge=purge)
    what = f"its {counted(result.removed, 'word')}" if result.removed or not purge else "its history"
    say_json_or_text(
        result, f"{'Purged' if purge else 'Dropped'} the dictionary {name!r} and {what}.", as_json
    )
    if not purge:
        note_how_to_undo(name, result.revision, result.removed, db)


def _standing(pack: Available) -> str:
    if pack.installed:
        return "installed, but this one is newer" if pack.newer else "installed"
    return "another list has the name" if pack.name_taken else "dropped" if pack.dropped else "not installed"


def _confirmed(question: str) -> bool:
    """Typer's own `confirm` ends with status 1 at Ctrl-C or Ctrl-D."""
    if not sys.stdin.isatty():
        return False
    print(f"{question} [y/N]: ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _show_edit(result: EditReport, done: str, unchanged: str, as_json: bool) -> None:
    if result.unchanged:
        note(f"{unchanged}: {', '.join(result.unchanged)}.")
    text = f"{done}. The dictionary {result.dictionary!r} has {counted(result.words, 'word')}."
    say_json_or_text(result, text, as_json)
