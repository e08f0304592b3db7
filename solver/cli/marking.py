"""`ladder check --batch`."""

import sys
from collections.abc import Iterator

from solver.checking.answers_file import AnswerLine, read_answers
from solver.checking.options import CheckOptions
from solver.checking.verdicts import Verdict, verdict_in_words
from solver.cli.output import note, say, say_csv, say_json
from solver.cli.progress import display
from solver.cli.wording import worded
from solver.dictionary import Dictionary
from solver.messages import counted
from solver.options.declaring import ask
from solver.options.reading import FileOptions
from solver.spreadsheets import beside_kept

_PROGRESS_EVERY = 100
_MARKS = ("words", "valid", "finished", "steps", "par")


def check_file(
    dictionary: Dictionary,
    file: str,
    reading: FileOptions,
    options: CheckOptions,
    as_json: bool,
    as_csv: bool,
) -> int:
    """Return 2 if any line has no verdict."""
    lines = read_answers(sys.stdin.buffer if file == "-" else file, reading)
    headings = dict.fromkeys((heading for line in lines for heading in line.others), "")
    finished = bad = 0
    rows = []
    for line, outcome in _marked(lines, dictionary, options):
        verdict = outcome if isinstance(outcome, Verdict) else None
        text = verdict_in_words(verdict, line.goal) if verdict else str(outcome)
        finished += bool(verdict and verdict.finished)
        bad += not verdict
        if as_json:
            say_json(verdict or {"line": line.line, "error": outcome})
        elif as_csv:
            marks = (getattr(verdict, field, None) for field in _MARKS)
            own = (headings | dict(line.others)).values()
            rows.append([*own, line.line, line.start, line.goal, *marks, text])
        else:
            say(f"{'' if verdict else '# '}Line {line.line}: {text}")
    if as_csv:
        columns = dict.fromkeys(("line", "start", "goal", *_MARKS, "verdict"))
        say_csv(list(beside_kept(headings, columns)), rows)
    sys.stdout.flush()
    note(f"Valid and finished: {finished:,} of {counted(len(lines) - bad, 'answer')}.")
    if bad:
        note(f"{counted(bad, 'line')} could not be used. Each is reported in its place.", problem=True)
    return 2 if bad else 0


def _marked(
    lines: list[AnswerLine], dictionary: Dictionary, options: CheckOptions
) -> Iterator[tuple[AnswerLine, Verdict | str]]:
    """Each line with its verdict, or with why it has none."""
    outcomes = ask(dictionary.check_batch, options, (line._asdict() for line in lines))
    for done, (line, outcome) in enumerate(zip(lines, outcomes, strict=True), 1):
        if done % _PROGRESS_EVERY == 0 and not sys.stdout.isatty():
            display.update("Checking answers", done, len(lines))
        line = line._replace(start=line.start or options.start, goal=line.goal or options.goal)
        yield line, line.error or (outcome if isinstance(outcome, Verdict) else worded(outcome.message))
