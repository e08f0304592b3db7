"""Prints what `solve` found."""

import json
import sys
from typing import NamedTuple

from solver.api.documents import document, no_ladder_document
from solver.api.pair import outsider_note
from solver.api.results import Ladder, Listing, Trace
from solver.cli.output import ladder_line, note, say, say_json
from solver.errors import Unsolved
from solver.words import counted

_TRACED_WORDS = 12


class Style(NamedTuple):
    as_json: bool
    listing: bool
    counting: bool
    by: str | None
    bounded: bool
    batch: bool = False


def show(ladder: Ladder, style: Style) -> None:
    _show_notes(ladder)
    if style.as_json:
        _show_json(ladder)
    elif style.counting and not style.listing:
        _show_count(ladder, style)
    else:
        for words in ladder.ladders:
            say(ladder_line(words))
    sys.stdout.flush()
    if style.listing and isinstance(ladder.ladders, Listing) and ladder.ladders.size < (ladder.count or 0):
        note(
            f"Listed {ladder.ladders.size:,} of {ladder.count:,} ladders. Give a higher --limit, or 0 for all."
        )
    elif not style.batch and (summary := _summary(ladder, style)):
        note(summary)


def show_unsolved(error: Unsolved, style: Style) -> None:
    _show_notes(error)
    if style.as_json:
        say_json(
            no_ladder_document(
                error, counting=style.listing or style.counting, costed=bool(style.by), bounded=style.bounded
            )
        )
    elif style.batch:
        say(f"# {error}")
    elif style.counting:
        say("0")


def _show_count(ladder: Ladder, style: Style) -> None:
    if not sys.stdout.isatty():
        say(str(ladder.count))
        return
    kind = "shortest ladder" if style.by in (None, "steps") else "cheapest ladder"
    say(f"{counted(ladder.count or 0, kind)}, such as {ladder_line(ladder.words)}")


def _show_json(ladder: Ladder) -> None:
    """Ladders are written as they are found, since there may be more than memory holds."""
    head = document(ladder.as_json() | {"ladders": []})
    say(json.dumps(head, ensure_ascii=False).removesuffix("]}"), end="")
    for place, words in enumerate(ladder.ladders):
        say((", " if place else "") + json.dumps(words, ensure_ascii=False), end="")
    say("]}")


def _summary(ladder: Ladder, style: Style) -> str | None:
    steps = counted(ladder.steps, "step")
    if ladder.upper_bound is not None:
        if ladder.optimal:
            return f"{steps}, proved the longest."
        bound = f"No ladder has more than {ladder.upper_bound:,}"
        return f"{steps}, the best found in the time. {bound}, and more --seconds may come closer."
    if ladder.optimal is False:
        return f"{steps}. The genetic method is a heuristic, so this may not be the shortest."
    if style.as_json:
        return None
    if style.by in ("tiles", "familiar"):
        return f"{steps}, at a cost of {ladder.cost:,}."
    if not sys.stdout.isatty():
        return None
    return f"{counted(ladder.count or 0, 'ladder')} of {steps}." if style.listing else f"{steps}."


def _show_notes(outcome: Ladder | Unsolved) -> None:
    for outsider in outcome.outside:
        note(outsider_note(outsider))
    if outcome.trace:
        _show_trace(outcome.trace)


def _show_trace(trace: Trace) -> None:
    for side, distance, words in trace.levels:
        shown = " ".join(words[:_TRACED_WORDS]) + (" ..." if len(words) > _TRACED_WORDS else "")
        note(f"{side:>5} +{distance}: {counted(len(words), 'word')}: {shown}")
    examined, queries = counted(trace.examined, "word"), counted(trace.queries, "query", "queries")
    note(f"Examined {examined} with {queries} in {trace.seconds * 1000:.1f} ms.")
