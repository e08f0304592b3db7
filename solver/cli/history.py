"""`ladder dict history`, `diff`, `restore` and `undo`."""

import sys
from typing import Annotated

from typer import Argument, Typer

from solver.cli.options import (
    Csv,
    Db,
    Json,
    Name,
    note_how_to_undo,
    open_database,
    open_dictionary,
    with_options,
)
from solver.cli.output import note, report, say, say_json_or_text, say_table, table_of
from solver.editing.history import HistoryEntry, RestoreReport, changes_in_words
from solver.editing.options import HistoryOptions
from solver.messages import counted
from solver.options.declaring import ask
from solver.results import json_data

group = Typer()


@group.command()
@with_options()
def history(
    options: HistoryOptions, as_json: Json = False, as_csv: Csv = False, name: Name = None, db: Db = None
) -> None:
    """Show who changed a dictionary and when, newest first.

    Example: ladder dict history
    """
    with open_dictionary(db, name) as dictionary:
        entries, name = ask(dictionary.history, options), dictionary.name
    if as_json or as_csv or not sys.stdout.isatty():
        report(entries, *table_of(HistoryEntry, entries), as_json, as_csv)
        return
    say(f"The history of {name!r}:")
    rows = (
        (
            entry.revision,
            f"{entry.made_at.astimezone():%Y-%m-%d %H:%M}",
            entry.made_by,
            entry.action,
            changes_in_words(entry),
        )
        for entry in entries
    )
    say_table(("revision", "made_at", "made_by", "action", "words"), rows)


@group.command()
def diff(
    first: Annotated[int, Argument(help="The revision to start from.", metavar="REVISION")],
    second: Annotated[
        int | None,
        Argument(help="The one to compare it with. Otherwise the current one.", metavar="REVISION"),
    ] = None,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """List the words that were added, removed, or given a new frequency or pronunciation between two revisions.

    Example: ladder dict diff 1
    """
    with open_dictionary(db, name) as dictionary:
        found, name = dictionary.diff(first, second), dictionary.name
    rows = ((word, change) for change, words in vars(found).items() for word in words)
    report(found, ("word", "change"), rows, as_json, as_csv)
    if sys.stdout.isatty():
        counts = ", ".join(f"{len(words):,} {change}" for change, words in json_data(found).items())
        note(f"In {name!r}: {counts}.")


@group.command()
def restore(
    revision: Annotated[int, Argument(help="One that `dict history` lists.", metavar="REVISION")],
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Make a new revision with the words, frequencies and spelling of an earlier one.

    Example: ladder dict restore 1
    """
    with open_dictionary(db, name) as dictionary:
        _show_restore(dictionary.restore(revision), as_json, db)


@group.command()
def undo(
    revision: Annotated[
        int | None,
        Argument(
            help="The one that the write made. Otherwise the latest, if it is yours.", metavar="REVISION"
        ),
    ] = None,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Take back one write and keep the later ones, or bring back a dropped dictionary.

    Example: ladder dict undo
    """
    with open_database(db) as database:
        _show_restore(database.undo(revision, dictionary=name), as_json, db)


def _show_restore(result: RestoreReport, as_json: bool, db: str | None) -> None:
    done = f"Restored revision {result.restored}"
    if undone := result.undone:
        done = f"Undid revision {undone.revision} ({undone.action}, by {undone.made_by!r})"
    text = (
        f"{done} as revision {result.revision}. The dictionary {result.dictionary!r} has "
        f"{counted(result.words, 'word')} ({changes_in_words(result)})."
    )
    say_json_or_text(result, text, as_json)
    if result.standing:
        note(f"Later writes changed {result.standing:,} of the same words, and those stay as they are.")
    if not (result.added or result.removed or result.reweighted or result.repronounced):
        note("To go further back, find a revision with `ladder dict history`, and use `ladder dict restore`.")
    elif result.removed > result.added:  # otherwise it has more likely mended a mistake than made one
        note_how_to_undo(result.dictionary, result.revision, result.removed, db)
