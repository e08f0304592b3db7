"""`ladder puzzle`."""

from typing import Annotated

from typer import Option, Typer

from solver.cli.game_options import Date, FamilySafe, Length, Steps, Unique
from solver.cli.options import Anagrams, Avoid, Classic, Csv, Db, Json, Name, Seed, avoided, reading
from solver.cli.output import note, note_family_limit, report, say
from solver.errors import BadInput
from solver.games.worksheet import DEFAULT_TITLE, worksheet
from solver.words import Rules, counted

app = Typer()

_COLUMNS = ("start", "goal", "par", "difficulty", "grade", "solution")


@app.command(rich_help_panel="Play")
def puzzle(
    length: Length = None,
    steps: Steps = None,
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
    with reading(db, name) as dictionary:
        puzzles = dictionary.puzzle(
            length=length, steps=steps, number=number, unique=unique, seed=seed, date=date,
            classic=classic, anagrams=anagrams, avoid=avoided(avoid, dictionary), family=family,
        )  # fmt: skip
    if as_html:
        say(worksheet(puzzles, Rules(classic, anagrams), title or DEFAULT_TITLE))
    else:
        columns = ("date", *_COLUMNS) if date else _COLUMNS
        rows = [[getattr(puzzle, column) for column in columns] for puzzle in puzzles]
        report(puzzles, columns, rows, as_json, as_csv)
    if family:
        note_family_limit(puzzle.start for puzzle in puzzles)
    if obscure := sum(not puzzle.familiar for puzzle in puzzles):
        note(
            f"Too few were found among familiar words, so rarer ones appear in {counted(obscure, 'puzzle')}."
        )
