"""`ladder graph`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from solver.analysis.results import Edge, WordGraph
from solver.api.pair import outsider_note
from solver.cli.analytics import Length
from solver.cli.options import Anagrams, Classic, Csv, Db, Family, Json, Name, reading
from solver.cli.output import note, report, say
from solver.words import counted

app = Typer()


@app.command(rich_help_panel="Study")
def graph(
    start: Annotated[
        str | None, Argument(help="The centre of a neighbourhood, or a start.", metavar="WORD")
    ] = None,
    goal: Annotated[str | None, Argument(help="Show every shortest ladder to this.", metavar="GOAL")] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="An .svg, .png, .graphml, .dot or .csv file to write."),
    ] = None,
    steps: Annotated[
        int | None, Option("--steps", metavar="N", help="The neighbourhood's reach. Otherwise 1.")
    ] = None,
    length: Length = None,
    classic: Classic = False,
    anagrams: Anagrams = False,
    family: Family = False,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Draw or export a word's neighbourhood, a pair's shortest ladders, or all the words.

    Example: ladder graph cold warm -o ladders.svg
    """
    with reading(db, name) as dictionary:
        for word in dict.fromkeys((start, goal)):
            if word is not None and (outsider := dictionary.outsider(word, family=family)):
                note(outsider_note(outsider))
        found = dictionary.graph(
            start,
            goal,
            steps=steps,
            length=length,
            classic=classic,
            anagrams=anagrams,
            family=family,
            output=output,
        )
    if output and not (as_json or as_csv):
        say(f"Wrote {output}: {counted(len(found.nodes), 'word')}, {counted(len(found.edges), 'edge')}.")
    else:
        report(found, Edge._fields, found.edges, as_json, as_csv)
    if output.suffix.lower() == ".csv" if output else not as_json:
        _note_isolated(found)


def _note_isolated(found: WordGraph) -> None:
    if alone := len(found.nodes) - len({word for edge in found.edges for word in edge[:2]}):
        note(
            f"A list of edges leaves out {counted(alone, 'word')} with no neighbours. A .graphml file has all."
        )
