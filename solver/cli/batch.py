"""`ladder solve --batch`: an answer for each line, as the lines arrive."""

import sys
from collections.abc import Iterator
from typing import Any

from solver.api.dictionary import Dictionary
from solver.api.results import Ladder
from solver.cli import answers
from solver.cli.output import note, say, say_json
from solver.cli.progress import display
from solver.errors import Unsolved
from solver.wordlists.pairs import read_pairs
from solver.words import counted

_PROGRESS_EVERY = 100


def solve_batch(dictionary: Dictionary, file: str, options: dict[str, Any], style: answers.Style) -> int:
    """Return the exit status: 2 if any line was bad, else 4 if any search gave up, else 0."""
    style = style._replace(batch=True)
    line = bad = 0
    gave_up = False

    def refuse(problem: str) -> None:
        nonlocal bad
        bad += 1
        if style.as_json:
            say_json({"line": line, "error": problem})
        else:
            say(f"# Line {line}: {problem}")

    def pairs() -> Iterator[tuple[str, str]]:
        nonlocal line
        for done, given in enumerate(read_pairs(sys.stdin.buffer if file == "-" else file), 1):
            line = given.line
            if given.error:
                refuse(given.error)
            else:
                yield given.start, given.goal
            sys.stdout.flush()
            if done % _PROGRESS_EVERY == 0 and not sys.stdout.isatty():
                display.update("Solving pairs", done, None)

    for outcome in dictionary.solve_batch(pairs(), **options):
        if isinstance(outcome, Ladder):
            answers.show(outcome, style)
        elif isinstance(outcome, Unsolved):
            gave_up |= not outcome.proved
            answers.show_unsolved(outcome, style)
        else:
            refuse(str(outcome))
    if bad:
        note(f"{counted(bad, 'line')} could not be used. Each is reported in its place.", problem=True)
    return 2 if bad else 4 if gave_up else 0
