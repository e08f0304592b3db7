"""`ladder puzzle`, `chain` and `themes`: what a setter or a teacher hands out."""

from collections.abc import Sequence
from typing import Annotated, Any

from typer import Option, Typer

from solver.cli.options import OUTPUT, Csv, Db, Json, Name, open_dictionary, with_options, words_to_avoid
from solver.cli.output import ladder_line, note, report, require_one_form, say, say_json_or_text
from solver.cli.wording import flag
from solver.errors import BadInput
from solver.options.declaring import ask, given_in
from solver.puzzles import ends
from solver.puzzles.options import ChainOptions, PuzzleOptions, SheetOptions
from solver.puzzles.shortfall import disappointments
from solver.results import json_data

app = Typer()

_COLUMNS = ("start", "goal", "par", "difficulty", "grade", "solution")


Html = Annotated[bool, Option("--html", help="Print a worksheet with an answer key.", rich_help_panel=OUTPUT)]


@app.command(rich_help_panel="Play")
@with_options()
def puzzle(
    options: PuzzleOptions,
    sheet: SheetOptions,
    as_html: Html = False,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Set puzzles between familiar words, each with its true par.

    Example: ladder puzzle --theme animals --grade easy --number 3
    """
    _check_output(sheet, as_html, as_json, as_csv)
    with open_dictionary(db, name) as dictionary:
        options.avoid = words_to_avoid(options.avoid, options, dictionary)
        puzzles = ask(dictionary.puzzle, options)
        if as_html:
            say(ask(dictionary.worksheet, sheet, puzzles))
        else:
            _report(
                puzzles,
                [
                    *["date"] * bool(options.date),
                    *_COLUMNS,
                    *(name for name in ("relation", "clues") if getattr(puzzles[0], name)),
                ],
                as_json,
                as_csv,
            )
    for warning in disappointments(puzzles, options):
        note(warning.message)


@app.command(rich_help_panel="Play")
@with_options()
def chain(
    options: ChainOptions,
    sheet: SheetOptions,
    as_html: Html = False,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Make chains for spelling practice, which vary the position that changes.

    Example: ladder chain --letters satpin --steps 6 --number 3
    """
    _check_output(sheet, as_html, as_json, as_csv)
    with open_dictionary(db, name) as dictionary:
        options.avoid = words_to_avoid(options.avoid, options, dictionary)
        chains = ask(dictionary.chain, options)
        if as_html:
            say(ask(dictionary.worksheet, sheet, chains))
        elif as_csv or options.clues:
            _report(chains, list(json_data(chains[0])), as_json, as_csv)
        else:
            say_json_or_text(
                chains, "\n".join(ladder_line(chain.words, dictionary) for chain in chains), as_json
            )


@app.command(rich_help_panel="Play")
def themes(as_json: Json = False, as_csv: Csv = False, name: Name = None, db: Db = None) -> None:
    """List the themes that `puzzle --theme` knows. With -d, only the words that the dictionary has.

    Example: ladder themes
    """
    if name is None:
        found = ends.themes()
    else:
        with open_dictionary(db, name) as dictionary:
            found = dictionary.themes()
    report(found, ends.Theme._fields, found, as_json, as_csv)


def _check_output(sheet: SheetOptions, as_html: bool, as_json: bool, as_csv: bool) -> None:
    require_one_form(as_html, as_json, as_csv)
    for name in () if as_html else given_in(sheet):
        if name not in ("classic", "anagrams"):
            raise BadInput(f"{flag(name)} is for the worksheet. Add --html.")


def _report(exercises: Sequence[Any], columns: Sequence[str], as_json: bool, as_csv: bool) -> None:
    rows = (
        [" | ".join(exercise.clues) if column == "clues" else getattr(exercise, column) for column in columns]
        for exercise in exercises
    )
    report(exercises, columns, rows, as_json, as_csv)
