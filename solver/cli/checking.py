"""`ladder neighbours`, `check` and `hint`: help with a ladder that one is making."""

import sys
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from solver.cli.options import (
    WORDS,
    Anagrams,
    Avoid,
    Classic,
    ClueFile,
    Csv,
    Db,
    Family,
    Json,
    Name,
    Strict,
    Top,
    open_dictionary,
    words_to_avoid,
)
from solver.cli.output import (
    note,
    note_outsiders,
    report,
    say,
    say_json,
    say_json_or_text,
    with_new_letters_marked,
)
from solver.errors import BadInput, NoLadder
from solver.games.checking import Verdict, against_par, clue_line, no_hint_as_json
from solver.words import counted, split_words

app = Typer()

_MAX_LADDER_BYTES = 10_000_000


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
    with open_dictionary(db, name) as dictionary:
        near = dictionary.neighbours(word, classic=classic, anagrams=anagrams, family=family)
        note_outsiders(dictionary.outsider(word, family=family))
    report(near, ("word", "move"), near, as_json, as_csv)
    if not near:
        note(f"{word.strip()} has no neighbours.")


@app.command(rich_help_panel="Solve")
def check(
    words: Annotated[
        list[str], Argument(help="The ladder, with both its ends; - is standard input.", metavar="WORD...")
    ],
    goal: Annotated[str | None, Option(metavar="WORD", help="Where the ladder must end.")] = None,
    classic: Classic = False,
    anagrams: Anagrams = False,
    strict: Strict = False,
    family: Annotated[
        bool,
        Option(
            "--family", help="Suggest no profanity or slurs. Any word may be played.", rich_help_panel="Rules"
        ),
    ] = False,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Check a ladder, and compare its steps with par.

    Example: ladder check head heal teal tell tall tail
    """
    text = _piped_ladder() if words == ["-"] else " ".join(words)
    with open_dictionary(db, name) as dictionary:
        verdict = dictionary.check(
            text, goal=goal, classic=classic, anagrams=anagrams, strict=strict, family=family
        )
    note_outsiders(*verdict.outside)
    say_json_or_text(verdict, _in_words(verdict, goal), as_json)
    if not verdict.finished:
        sys.stdout.flush()
        raise Exit(1)


@app.command(rich_help_panel="Solve")
def hint(
    word: Annotated[str, Argument(help="Where you stand.", metavar="WORD")],
    goal: Annotated[str, Argument(help="Where you are going.", metavar="GOAL")],
    used: Annotated[
        list[str] | None,
        Option(metavar="WORDS", help="Words already used, with commas between.", show_default=False),
    ] = None,
    avoid: Avoid = None,
    top: Top = None,
    clues: Annotated[
        bool, Option("--clues", help="Give its clue instead, if it has one.", rich_help_panel=WORDS)
    ] = False,
    clue_file: ClueFile = None,
    classic: Classic = False,
    anagrams: Anagrams = False,
    strict: Strict = False,
    family: Family = False,
    as_json: Json = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Give the next word of a shortest ladder, and no more.

    Example: ladder hint cold warm
    """
    spent = split_words(" ".join(used or ()))
    with open_dictionary(db, name) as dictionary:
        try:
            found = dictionary.hint(
                word,
                goal,
                used=spent,
                avoid=words_to_avoid(avoid, dictionary),
                top=top,
                clues=clues,
                clue_file=clue_file,
                classic=classic,
                anagrams=anagrams,
                strict=strict,
                family=family,
            )
        except NoLadder as error:
            note_outsiders(*error.outside)
            if as_json:
                say_json(no_hint_as_json(error))
            raise
    note_outsiders(*found.outside)
    if as_json:
        say_json(found)
    elif found.clue:
        say(clue_line(found.clue, found.word))
    elif sys.stdout.isatty():
        left = f"then {counted(found.steps_left, 'more step')}" if found.steps_left else "which is the goal"
        say(f"{with_new_letters_marked(found.after, found.word)}, {left}.")
    else:
        say(found.word)


def _piped_ladder() -> str:
    data = sys.stdin.buffer.read(_MAX_LADDER_BYTES + 1)
    if len(data) > _MAX_LADDER_BYTES:
        raise BadInput(
            f"Standard input holds more than the limit of {_MAX_LADDER_BYTES:,} bytes. Give one ladder."
        )
    return data.decode("utf-8-sig", errors="replace")


def _in_words(verdict: Verdict, goal: str | None) -> str:
    if verdict.problem:
        return f"Invalid at word {verdict.problem.index + 1}: {verdict.problem.reason}"
    if goal and not verdict.finished:
        par = "No ladder leads there from its start" if verdict.par is None else f"Par is {verdict.par}"
        return (
            f"Unfinished: every move is valid, but it ends at {verdict.words[-1]}, not {goal.strip()}. {par}."
        )
    assert verdict.par is not None
    return f"Valid: {against_par(verdict.steps, verdict.par)}."
