"""`ladder puzzle`."""

from dataclasses import replace
from typing import Annotated

from typer import Option, Typer

from solver.cli.options import (
    Anagrams,
    Avoid,
    Classic,
    Csv,
    Date,
    Db,
    EndLength,
    FamilySafe,
    Json,
    Name,
    Par,
    Seed,
    Unique,
    open_dictionary,
    words_to_avoid,
)
from solver.cli.output import note, report, say
from solver.errors import BadInput
from solver.games.puzzles import PuzzleOptions
from solver.games.worksheet import DEFAULT_TITLE, worksheet
from solver.words import counted

app = Typer()

_COLUMNS = ("start", "goal", "par", "difficulty", "grade", "solution")


@app.command(rich_help_panel="Play")
def puzzle(
    length: EndLength = None,
    steps: Par = None,
    number: Annotated[int, Option("--number", "-n", metavar="N", help="How many puzzles.")] = 1,
    unique: Unique = False,
    date: Date = None,
    seed: Seed = None,
    classic: Classic = False,
    anagrams: Anagrams = False,
    avoid: Avoid = None,
    family: FamilySafe = True,
    as_json: Json = False,
    as_csv: Csv = False,
    as_html: Annotated[
        bool, Option("--html", help="Print a worksheet with an answer key.", rich_help_panel="Output")
    ] = False,
    title: Annotated[
        str | None, Option(metavar="TEXT", help="The worksheet's heading.", rich_help_panel="Output")
    ] = None,
    name: Name = None,
    db: Db = None,
) -> None:
    """Set puzzles between familiar words, each with its true par.

    Example: ladder puzzle --length 4 --steps 5 --number 3
    """
    if as_json + as_csv + as_html > 1:
        raise BadInput("--json, --csv and --html are forms of the same output. Choose one.")
    if title is not None and not as_html:
        raise BadInput("--title heads the worksheet. Add --html.")
    options = PuzzleOptions.picked_from(locals())
    with open_dictionary(db, name) as dictionary:
        puzzles = dictionary.puzzle(**vars(replace(options, avoid=words_to_avoid(avoid, dictionary))))
    if as_html:
        say(worksheet(puzzles, options.rules, title or DEFAULT_TITLE))
    else:
        columns = ("date", *_COLUMNS) if date else _COLUMNS
        rows = [[getattr(puzzle, column) for column in columns] for puzzle in puzzles]
        report(puzzles, columns, rows, as_json, as_csv)
    if obscure := sum(not puzzle.familiar for puzzle in puzzles):
        note(
            f"Too few were found among familiar words, so rarer ones appear in {counted(obscure, 'puzzle')}."
        )
