"""`ladder neighbours`."""

from typing import Annotated

from typer import Argument, Typer

from solver.api.pair import outsider_note
from solver.cli.options import Anagrams, Classic, Csv, Db, Family, Json, Name, reading
from solver.cli.output import note, report

app = Typer()


@app.command("neighbors", hidden=True)
@app.command(rich_help_panel="Solve")
def neighbours(
    word: Annotated[str, Argument(help="Any word, in the dictionary or not.", metavar="WORD")],
    classic: Classic = False,
    anagrams: Anagrams = False,
    family: Family = False,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """List the words one move away.

    Example: ladder neighbours cold
    """
    with reading(db, name) as dictionary:
        near = dictionary.neighbours(word, classic=classic, anagrams=anagrams, family=family)
        if outsider := dictionary.outsider(word, family=family):
            note(outsider_note(outsider))
    report(near, ("word", "move"), near, as_json, as_csv)
    if not near:
        note(f"{word.strip()} has no neighbours.")
