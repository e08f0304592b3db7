"""`ladder measure`."""

import os
import sys
from collections.abc import Sequence
from dataclasses import fields
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from solver.analysis.options import MeasureFileOptions, MeasureOptions
from solver.analysis.results import Measures, measures_table
from solver.cli.options import Csv, Db, Json, Name, open_dictionary, with_options
from solver.cli.output import alphabet_of, note, report
from solver.errors import BadInput
from solver.messages import counted
from solver.options.declaring import ask, given_in
from solver.results import keys_of

app = Typer()

_MOVES = ("changes", "adds", "drops", "anagrams")
_OF_LETTERS = ("word", *_MOVES, "old20", "mean_frequency", "neighbours", "transpositions")
_OF_SOUNDS = ("word", "segments", *_MOVES, "old20", "mean_frequency")
_ENOUGH_WORDS = 21


@app.command(rich_help_panel="Study")
@with_options()
def measure(
    options: MeasureFileOptions,
    words: Annotated[list[str] | None, Argument(help="Words or non-words.", metavar="WORD...")] = None,
    file: Annotated[
        str | None, Option("--file", metavar="FILE", help="A list or table of them; - is standard input.")
    ] = None,
    every_word: Annotated[bool, Option("--all", help="Every word of the dictionary.")] = False,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Measure neighbourhoods for research on reading or speech: density, OLD20 or PLD20, and more.

    Example: ladder measure cold blarg
    """
    if bool(words) + (file is not None) + every_word != 1:
        raise BadInput("Give either words, --file or --all, such as: ladder measure cold blarg")
    shared = {one.name: getattr(options, one.name) for one in fields(MeasureOptions)}
    if file is None and set(given_in(options)) - shared.keys():
        raise BadInput(
            "--keep, --column, --format, --encoding and --member are about a file. Give --file too."
        )
    if paths := [word for word in words or () if "." in word and os.path.isfile(word)]:  # noqa: PTH113
        raise BadInput(f"{paths[0]!r} is a file. Give it with --file.")
    with open_dictionary(db, name) as dictionary:
        if file is None:
            rows = dictionary.measure(words or (), all=every_word, **shared)
        else:
            rows, layout, notes = ask(
                dictionary.measure_file, options, sys.stdin.buffer if file == "-" else file
            )
            for line in (f"Read {counted(len(rows), 'entry', 'entries')}: {layout}.", *notes):
                note(line)
        if (size := len(dictionary)) < _ENOUGH_WORDS:
            note(f"The dictionary has only {counted(size, 'word')}, so OLD20 may be a mean of fewer than 20.")
        on_screen = _OF_SOUNDS if alphabet_of(dictionary).is_spoken else _OF_LETTERS
    shown = [key.name for key in keys_of(Measures)] if as_csv or as_json else on_screen
    columns = [name for name in shown if options.anagrams or as_json or name != "anagrams"]
    headings, cells = measures_table(rows, columns)
    report((dict(zip(headings, row, strict=True)) for row in cells), headings, cells, as_json, as_csv)
    if options.bounds and not rows:
        note("No row is within that --range.")
    _leave_if_faulty(rows)


def _leave_if_faulty(rows: Sequence[Measures]) -> None:
    if faults := [(number, row.error) for number, row in enumerate(rows, 1) if row.error]:
        sys.stdout.flush()
        number, error = faults[0]
        note(
            f"{counted(len(faults), 'row is', 'rows are')} left blank. Entry {number}: {error}", problem=True
        )
        raise Exit(2)
