"""`ladder solve`."""

import json
import sys
from dataclasses import replace
from itertools import tee
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Exit, Option, Typer

from solver.cli.options import Db, Json, Name, open_dictionary, with_options, words_to_avoid
from solver.cli.output import ladder_line, note, note_outsiders, say, say_json
from solver.cli.progress import display
from solver.cli.wording import worded
from solver.dictionary import Dictionary
from solver.errors import BadInput, Unsolved
from solver.messages import counted
from solver.options.declaring import ask
from solver.results import json_data
from solver.solving.options import SolveOptions
from solver.solving.results import Ladder, Listing, NoSolution, Trace

app = Typer()

_USUAL_LIMIT = 1000  # Python finds ladders as they are read, but printing billions would never end
_TRACED_WORDS = 12
_PROGRESS_EVERY = 100


@app.command(rich_help_panel="Solve")
@with_options()
def solve(
    options: SolveOptions,
    start: Annotated[str | None, Argument(help="The first word.", metavar="START")] = None,
    goal: Annotated[str | None, Argument(help="The last word.", metavar="GOAL")] = None,
    batch: Annotated[
        str | None, Option(metavar="FILE", help="Solve a pair a line; - is standard input.")
    ] = None,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Find a shortest ladder between two words.

    Example: ladder solve cold warm
    """
    if (batch is None and goal is None) or (batch is not None and start is not None):
        raise BadInput("Give two words, as in `ladder solve cold warm`, or else --batch FILE.")
    if options.all and options.limit is None:
        options.limit = _USUAL_LIMIT
    with open_dictionary(db, name) as dictionary:
        options.avoid = words_to_avoid(options.avoid, options, dictionary)
        style = _Style(dictionary, options, as_json, batch=batch is not None)
        if batch is not None:
            raise Exit(_solve_batch(batch, style))
        try:
            ladder = ask(dictionary.solve, options, start, goal)
        except Unsolved as error:
            _show_notes(error)
            _show_unsolved(error, style)
            raise
        _show_notes(ladder)
        _show(ladder, style)


class _Style(NamedTuple):
    dictionary: Dictionary
    options: SolveOptions
    as_json: bool
    batch: bool


def _solve_batch(file: str, style: _Style) -> int:
    """Answer each line as it arrives. Return 2 if any was bad, else 4 if any search gave up, else 0."""
    from solver.solving.pairs import read_pairs

    is_file = sys.stdin.seekable() if file == "-" else Path(file).is_file()
    lines, ahead = tee(read_pairs(sys.stdin.buffer if file == "-" else file, style.options))
    pairs = ((given.start, given.goal) for given in ahead if not given.error)
    outcomes = ask(style.dictionary.solve_batch, style.options, list(pairs) if is_file else pairs)
    bad = 0
    gave_up = had_outsider = False
    for done, given in enumerate(lines, 1):
        if done % _PROGRESS_EVERY == 0 and not sys.stdout.isatty():
            display.update("Solving pairs", done, None)
        if isinstance(outcome := BadInput(given.error) if given.error else next(outcomes), BadInput):
            bad += 1
            _show_refused(given.line, worded(outcome.message), style)
            continue
        _show_notes(outcome, other_languages=not had_outsider)  # once is enough, and it takes milliseconds
        had_outsider |= bool(outcome.outside)
        if isinstance(outcome, Ladder):
            _show(outcome, style)
        else:
            gave_up |= not outcome.proved
            _show_unsolved(outcome, style)
    next(outcomes, None)  # with no good line, the options have yet to be checked
    if bad:
        note(f"{counted(bad, 'line')} could not be used. Each is reported in its place.", problem=True)
    return 2 if bad else 4 if gave_up else 0


def _show(ladder: Ladder, style: _Style) -> None:
    if style.as_json:
        _show_json(ladder)
    elif style.options.count and not style.options.all:
        _show_count(ladder, style)
    else:
        for words in ladder.ladders:
            say(ladder_line(words, style.dictionary))
    sys.stdout.flush()
    if (
        style.options.all
        and isinstance(ladder.ladders, Listing)
        and ladder.ladders.size < (ladder.count or 0)
    ):
        note(
            f"Listed {ladder.ladders.size:,} of {ladder.count:,} ladders. Give a higher --limit, or 0 for all."
        )
    elif not style.batch and (summary := _summary(ladder, style)):
        note(summary)


def _show_refused(line: int, problem: str, style: _Style) -> None:
    if style.as_json:
        say_json({"line": line, "error": problem})
    else:
        say(f"# Line {line}: {problem}")
    sys.stdout.flush()


def _show_unsolved(error: Unsolved, style: _Style) -> None:
    if style.as_json:
        say_json(NoSolution.of(error, style.options, advised=not style.batch))
    elif style.batch:
        say("# " + error.message)
    elif style.options.count:
        say("0")
    sys.stdout.flush()


def _show_count(ladder: Ladder, style: _Style) -> None:
    if not sys.stdout.isatty():
        say(str(ladder.count))
        return
    kind = "shortest ladder" if style.options.by in (None, "steps") else "cheapest ladder"
    say(f"{counted(ladder.count or 0, kind)}, such as {ladder_line(ladder.words, style.dictionary)}")


def _show_json(ladder: Ladder) -> None:
    """Ladders are written as they are found, since there may be more than memory holds."""
    head = json_data(replace(ladder, ladders=()))
    head["ladders"] = head.pop("ladders")  # it must come last
    say(json.dumps(head, ensure_ascii=False).removesuffix("]}"), end="")
    for place, words in enumerate(ladder.ladders):
        say((", " if place else "") + json.dumps(words, ensure_ascii=False), end="")
    say("]}")


def _summary(ladder: Ladder, style: _Style) -> str | None:
    steps = counted(ladder.steps, "step")
    if ladder.upper_bound is not None:
        if ladder.optimal:
            return f"{steps}, proved the longest."
        bound = f"No ladder has more than {ladder.upper_bound:,}"
        return f"{steps}, the best found in the time. {bound}, and more --seconds may come closer."
    if ladder.optimal is False and style.options.via:
        return f"{steps}, the fewest found in the time. More --seconds may find fewer."
    if ladder.optimal is False:
        return f"{steps}. The genetic method is a heuristic, so this may not be the shortest."
    if style.as_json:
        return None
    if style.options.by in ("tiles", "familiar"):
        return f"{steps}, at a cost of {ladder.cost:,}."
    if not sys.stdout.isatty():
        return None
    return f"{counted(ladder.count or 0, 'ladder')} of {steps}." if style.options.all else f"{steps}."


def _show_notes(outcome: Ladder | Unsolved, other_languages: bool = True) -> None:
    note_outsiders(*outcome.outside, other_languages=other_languages)
    if outcome.trace:
        _show_trace(outcome.trace)


def _show_trace(trace: Trace) -> None:
    for side, distance, words in trace.levels:
        shown = " ".join(words[:_TRACED_WORDS]) + (" ..." if len(words) > _TRACED_WORDS else "")
        note(f"{side:>5} +{distance}: {counted(len(words), 'word')}: {shown}")
    examined, queries = counted(trace.examined, "word"), counted(trace.queries, "query", "queries")
    note(f"Examined {examined} with {queries} in {trace.seconds * 1000:.1f} ms.")
