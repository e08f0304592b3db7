"""`ladder puzzle`, `chain` and `themes`: what a setter or a teacher hands out."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Annotated, Any

from typer import Option, Typer

from solver.cli.options import OUTPUT, Csv, Db, Json, Name, open_dictionary, with_options, words_to_avoid
from solver.cli.output import ladder_line, note, report, require_one_form, say, say_json_or_text
from solver.cli.wording import flag
from solver.dictionary import Dictionary
from solver.errors import BadInput, NoPuzzle
from solver.languages.phonics import Grapheme, taught_by
from solver.options.declaring import ask, given_in
from solver.options.shared import RuleOptions
from solver.puzzles import ends
from solver.puzzles.options import (
    ChainOptions,
    GraphemeOptions,
    PoolOptions,
    PuzzleOptions,
    SheetOptions,
    any_number,
)
from solver.puzzles.pool import own_lists
from solver.puzzles.shortfall import disappointments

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
        if sheet.pages:
            _say_full_pages(dictionary, dictionary.puzzle, options, sheet)
            return
        try:
            puzzles, refusal = ask(dictionary.puzzle, options), None
        except NoPuzzle as error:
            if options.pairs is None or not error.found:
                raise
            puzzles, refusal = error.found, error
        if as_html:
            say(ask(dictionary.worksheet, sheet, puzzles))
        else:
            extras = [name for name in ("relation", "clues") if getattr(puzzles[0], name)]
            _report(puzzles, [*["date"] * bool(options.date), *_COLUMNS, *extras], as_json, as_csv)
    sys.stdout.flush()  # so that what follows comes last
    for warning in disappointments(puzzles, options):
        note(warning.message)
    if refusal:
        raise refusal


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
    """Make chains for phonics and spelling practice, which vary the position that changes.

    Example: ladder chain --stage 6 --focus sh --number 3
    """
    _check_output(sheet, as_html, as_json, as_csv)
    with open_dictionary(db, name) as dictionary:
        options.avoid = words_to_avoid(options.avoid, options, dictionary)
        if sheet.pages:
            _say_full_pages(dictionary, dictionary.chain, options, sheet)
            return
        chains = ask(dictionary.chain, options)
        if as_html:
            say(ask(dictionary.worksheet, sheet, chains))
        elif as_csv or options.clues:
            columns = [name for name in ("words", "clues", "prompts") if getattr(chains[0], name)]
            _report(chains, columns, as_json, as_csv)
        else:
            lines = (ladder_line(chain.words, dictionary, chain.segments) for chain in chains)
            say_json_or_text(chains, "\n".join(lines), as_json)


@app.command(rich_help_panel="Play")
@with_options()
def graphemes(options: GraphemeOptions, as_json: Json = False, as_csv: Csv = False) -> None:
    """List the graphemes that `chain --letters` knows, in the order of teaching, with their sounds and examples.

    Example: ladder graphemes --stage 6
    """
    found = taught_by(options.stage)
    report(found, Grapheme._fields, found, as_json, as_csv)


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


def _say_full_pages(
    dictionary: Dictionary, method: Callable[..., Any], options: PoolOptions, sheet: SheetOptions
) -> None:
    spelling = dictionary.show().spelling
    options.words, options.clue_file = own_lists(options, spelling)
    if isinstance(options, PuzzleOptions) and options.theme is not None:
        options.theme = ends.ends_asked_for(options, spelling).theme or options.theme
    say(ask(dictionary.worksheet, sheet, any_number(method, options)))


def _check_output(sheet: SheetOptions, as_html: bool, as_json: bool, as_csv: bool) -> None:
    require_one_form(as_html, as_json, as_csv)
    for name in () if as_html else given_in(sheet):
        if name not in {rule.name for rule in fields(RuleOptions)}:
            raise BadInput(f"{flag(name)} is for the worksheet. Add --html.")


def _report(exercises: Sequence[Any], columns: Sequence[str], as_json: bool, as_csv: bool) -> None:
    rows = (
        [
            " | ".join(getattr(exercise, column))
            if column in ("clues", "prompts")
            else getattr(exercise, column)
            for column in columns
        ]
        for exercise in exercises
    )
    report(exercises, columns, rows, as_json, as_csv)
