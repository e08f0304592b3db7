"""`ladder neighbours`, `check` and `hint`: help with a ladder that one is making."""

import sys
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from solver.checking.hints import NoHint, clue_line
from solver.checking.options import CheckOptions, Here, HintOptions
from solver.checking.verdicts import verdict_in_words
from solver.cli.options import Csv, Db, Json, Name, open_dictionary, with_options, words_to_avoid
from solver.cli.output import (
    alphabet_of,
    note,
    note_outsiders,
    report,
    say,
    say_json,
    say_json_or_text,
    say_table,
    shows_sounds,
    with_new_letters_marked,
    with_sounds,
)
from solver.dictionary import Dictionary
from solver.errors import BadInput, NoLadder
from solver.messages import counted
from solver.options.declaring import ask, given_in
from solver.options.reading import FileOptions
from solver.options.shared import Goal
from solver.solving.options import AnyWord, NeighbourOptions

app = Typer()

_MAX_LADDER_BYTES = 10_000_000


@app.command("neighbors", hidden=True)
@app.command(rich_help_panel="Solve")
@with_options()
def neighbours(
    dictionary: Dictionary,
    word: AnyWord,
    options: NeighbourOptions,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """List the words one move away.

    Example: ladder neighbours cold
    """
    near = ask(dictionary.neighbours, options, word)
    note_outsiders(dictionary.outsider(word, family=options.family))
    if shows_sounds(dictionary, as_json, as_csv):
        said = dictionary.segments([word, *(other for other, _ in near)])
        say(with_sounds(word.strip(), said[word], said[word]))
        say_table(
            ("word", "move"), ((with_sounds(other, said[other], said[word]), move) for other, move in near)
        )
    else:
        report(near, ("word", "move"), near, as_json, as_csv)
    if not near:
        note(f"{word.strip()} has no neighbours.")


@app.command(rich_help_panel="Solve")
@with_options()
def check(
    options: CheckOptions,
    reading: FileOptions,
    words: Annotated[
        list[str] | None,
        Argument(help="The ladder, with both its ends; - is standard input.", metavar="WORD..."),
    ] = None,
    batch: Annotated[
        str | None,
        Option(metavar="FILE", help="Check a ladder a line, or a table of answers; - is standard input."),
    ] = None,
    as_json: Json = False,
    as_csv: Csv = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Check a ladder, and compare its steps with par.

    Example: ladder check head heal teal tell tall tail
    """
    if bool(words) == (batch is not None):
        raise BadInput("Give a ladder, as in `ladder check cat cot cog dog`, or else --batch FILE.")
    if words and (as_csv or given_in(reading)):
        raise BadInput(
            "--csv, --column, --encoding and --member are about a file of answers. Give --batch too."
        )
    if as_csv and as_json:
        raise BadInput("--json and --csv are two forms of the same output. Choose one.")
    if batch is not None:
        from solver.cli.marking import check_file  # the readers are slow to import

        with open_dictionary(db, name) as dictionary:
            raise Exit(check_file(dictionary, batch, reading, options, as_json, as_csv))
    text = _piped_ladder() if words == ["-"] else " ".join(words or ())
    with open_dictionary(db, name) as dictionary:
        verdict = ask(dictionary.check, options, text)
    note_outsiders(*verdict.outside)
    say_json_or_text(verdict, verdict_in_words(verdict, options.goal), as_json)
    if not verdict.finished:
        sys.stdout.flush()
        raise Exit(1)


@app.command(rich_help_panel="Solve")
@with_options()
def hint(dictionary: Dictionary, word: Here, goal: Goal, options: HintOptions, as_json: Json = False) -> None:
    """Give the next word of a shortest ladder, and no more.

    Example: ladder hint cold warm
    """
    options.avoid = words_to_avoid(options.avoid, options, dictionary)
    try:
        found = ask(dictionary.hint, options, word, goal)
    except NoLadder as error:
        note_outsiders(*error.outside)
        if as_json:
            say_json(NoHint(reason=error.reason))
        raise
    note_outsiders(*found.outside)
    if as_json:
        say_json(found)
    elif found.clue:
        say(
            clue_line(found.clue, dictionary.segments([found.word])[found.word], alphabet_of(dictionary).unit)
        )
    elif sys.stdout.isatty():
        left = f"then {counted(found.steps_left, 'more step')}" if found.steps_left else "which is the goal"
        _, marked = with_new_letters_marked([found.after, found.word], dictionary)
        say(f"{marked}, {left}.")
    else:
        say(found.word)


def _piped_ladder() -> str:
    data = sys.stdin.buffer.read(_MAX_LADDER_BYTES + 1)
    if len(data) > _MAX_LADDER_BYTES:
        raise BadInput(
            f"Standard input holds more than the limit of {_MAX_LADDER_BYTES:,} bytes. Give one ladder."
        )
    return data.decode("utf-8-sig", errors="replace")
