"""`ladder solve`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option, Typer

from solver.api.request import Measure, Method, Request
from solver.cli import answers
from solver.cli.options import (
    Anagrams,
    Avoid,
    Classic,
    Db,
    Family,
    Json,
    Name,
    PointsFile,
    Seed,
    Strict,
    Top,
    avoided,
    reading,
)
from solver.cli.output import note_family_limit
from solver.errors import BadInput, Unsolved
from solver.words import Rules

app = Typer()


def _option(name: str, panel: str, text: str, metavar: str | None = None) -> Any:
    return Option(name, help=text, metavar=metavar, rich_help_panel=panel, show_default=False)


_RULES, _TIES, _KINDS = "Rules", "Among equally good ladders", "Other kinds of ladder"


@app.command(rich_help_panel="Solve")
def solve(
    start: Annotated[str | None, Argument(help="The first word.", metavar="START")] = None,
    goal: Annotated[str | None, Argument(help="The last word.", metavar="GOAL")] = None,
    batch: Annotated[
        str | None, Option(metavar="FILE", help="Solve a pair a line; - is standard input.")
    ] = None,
    classic: Classic = False,
    anagrams: Anagrams = False,
    strict: Strict = False,
    avoid: Avoid = None,
    avoid_file: Annotated[
        Path | None, _option("--avoid-file", _RULES, "Leave out a file's words.", "FILE")
    ] = None,
    top: Top = None,
    family: Family = False,
    all: Annotated[bool, _option("--all", _TIES, "List them, most familiar first.")] = False,
    limit: Annotated[
        int | None, _option("--limit", _TIES, "Cut the list at N (1,000); 0 for never.", "N")
    ] = None,
    count: Annotated[bool, _option("--count", _TIES, "Count them exactly.")] = False,
    random: Annotated[bool, _option("--random", _TIES, "Pick one, each as likely as another.")] = False,
    seed: Seed = None,
    by: Annotated[
        Measure | None, _option("--by", _KINDS, "Fewest steps, fewest points, or friendliest words.")
    ] = None,
    points: PointsFile = None,
    steps: Annotated[int | None, _option("--steps", _KINDS, "Take exactly N steps.", "N")] = None,
    longest: Annotated[bool, _option("--longest", _KINDS, "Take as many steps as can be found.")] = False,
    method: Annotated[
        Method, _option("--method", _KINDS, "Search exactly, or by a genetic heuristic.")
    ] = "bfs",
    seconds: Annotated[
        float | None, _option("--seconds", _KINDS, "The time for those three (5).", "S")
    ] = None,
    trace: Annotated[bool, _option("--trace", "Output", "Show the search on standard error.")] = False,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Find a shortest ladder between two words.

    Example: ladder solve cold warm
    """
    if (batch is None and goal is None) or (batch is not None and start is not None):
        raise BadInput("Give two words, as in `ladder solve cold warm`, or else --batch FILE.")
    options: dict[str, Any] = {
        "strict": strict, "top": top, "family": family, "by": by, "points": points, "all": all, "limit": limit,
        "random": random, "seed": seed, "steps": steps, "longest": longest, "seconds": seconds,
        "method": method, "trace": trace,
    }  # fmt: skip
    Request(Rules(classic, anagrams), counting=count, **options).check()
    options |= {"classic": classic, "anagrams": anagrams, "count": count, "avoid_file": avoid_file}
    style = answers.Style(as_json, listing=all, counting=count, by=by, bounded=longest or method == "genetic")
    with reading(db, name) as dictionary:
        options["avoid"] = avoided(avoid, dictionary)
        if batch is not None:
            from solver.cli.batch import solve_batch

            raise Exit(solve_batch(dictionary, batch, options, style))
        try:
            ladder = dictionary.solve(start or "", goal or "", **options)
        except Unsolved as error:
            answers.show_unsolved(error, style)
            raise
        answers.show(ladder, style)
    if family:
        note_family_limit(ladder.words)
