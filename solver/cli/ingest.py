"""`ladder ingest`."""

import sys
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Typer

from solver.alphabets import CHARACTERS, CLUSTERS
from solver.cli.options import Db, Json, note_how_to_undo, open_database, with_options
from solver.cli.output import note, say, say_json
from solver.db.catalogue import DEFAULT
from solver.editing.options import IngestOptions
from solver.errors import LadderError
from solver.languages.packs import ENGLISH
from solver.messages import counted
from solver.options.declaring import ask
from solver.results import json_data
from solver.wordlists import SourceReport

if TYPE_CHECKING:
    from solver.editing.storing import IngestReport

app = Typer()


@app.command(rich_help_panel="Manage")
@with_options()
def ingest(
    options: IngestOptions,
    files: Annotated[
        list[str] | None, Argument(help="Word lists; - is standard input.", metavar="FILE...")
    ] = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Add word lists, in almost any form, to a dictionary.

    Example: ladder ingest words.txt -d club
    """
    if not files and not options.bundled and not sys.stdin.isatty():
        files = ["-"]
    with open_database(db) as database:
        result = ask(
            database.ingest, options, *(sys.stdin.buffer if file == "-" else file for file in files or ())
        )
        readers_use = None
        if result.dictionary == DEFAULT and not options.dry_run:
            with suppress(LadderError):  # the words are stored, and this is only for a note
                readers_use = database.default()
    show_ingest(result, as_json)
    if readers_use == DEFAULT and result.created:
        note(
            f"{DEFAULT!r} now takes the place of {ENGLISH.name!r} in commands that name no dictionary with -d."
        )
    note_ingest(result, db)


def show_ingest(result: "IngestReport", as_json: bool) -> None:
    if as_json:
        say_json(result)
    else:
        for source in result.sources:
            _show_source(source, result.dry_run)
        if result.with_borrowed:
            say(f"Borrowed frequencies for {result.with_borrowed:,} of {counted(result.words, 'word')}.")
        say(_outcome(result))
    sys.stdout.flush()


def note_ingest(result: "IngestReport", db: str | None) -> None:
    for advice in chain(result.notes, *(source.notes for source in result.sources)):
        note(advice)
    if result.revision:
        note_how_to_undo(result.dictionary, result.revision, result.removed, db)


def _show_source(source: SourceReport, with_sample: bool) -> None:
    decided = [source.container, source.member and repr(source.member), source.encoding, source.layout]
    say(f"Read {source.name}: {', '.join(filter(None, decided))}.")
    counts = [counted(source.entries, "entry", "entries"), counted(source.words, "word")]
    if source.with_frequency:
        counts.append(f"{source.with_frequency:,} with a frequency")
    if source.duplicates:
        counts.append(counted(source.duplicates, "duplicate"))
    say(f"  {', '.join(counts)}")
    for group in source.skipped:
        say(f"  skipped {group.count:,}, {group.reason}: {', '.join(map(repr, group.examples))}")
    if with_sample:
        shown = (word if count is None else f"{word} ({json_data(count)})" for word, count in source.sample)
        say(f"  begins: {', '.join(shown)}")


def _outcome(result: "IngestReport") -> str:
    changes = f"{result.added:,} added" + (f", {result.removed:,} removed" if result.removed else "")
    spelling = "".join(f", {key} {value}" for key in ("language", "fold") if (value := getattr(result, key)))
    spelling += "" if result.alphabet in (CLUSTERS, CHARACTERS) else f", alphabet {result.alphabet}"
    size = f"{counted(result.words, 'word')} ({changes}, {result.skipped:,} skipped{spelling})"
    if result.dry_run:
        return f"Nothing was stored. The dictionary {result.dictionary!r} would have {size}."
    return f"The dictionary {result.dictionary!r} has {size}."
