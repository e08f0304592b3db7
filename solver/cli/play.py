"""`ladder play`."""

from dataclasses import asdict
from itertools import pairwise
from typing import Annotated, Any

from typer import Argument, Typer

from solver.checking.hints import Hint, clue_line
from solver.checking.verdicts import against_par, rules_in_words
from solver.cli.dialogue import (
    command_in,
    conversation,
    list_commands,
    next_line,
    remark,
    remark_on_namesake,
    styled,
    tiles,
)
from solver.cli.options import Db, JsonResult, Name, open_dictionary, with_options
from solver.cli.output import alphabet_of, ladder_line, note_outsiders, say, say_json
from solver.cli.wording import flag
from solver.dictionary import Dictionary
from solver.errors import BadInput, NoLadder, NotAWord
from solver.messages import counted
from solver.options.declaring import ask, given_in
from solver.puzzles.clues import own_clues
from solver.puzzles.options import PuzzleOptions
from solver.puzzles.puzzle import Puzzle
from solver.words import Rules, Words, compare

app = Typer()

_OF_ANY_GAME = ("classic", "anagrams", "family", "clues", "clue_file", "encoding", "column", "member")


@app.command(rich_help_panel="Play")
@with_options("pairs", "number", "avoid")
def play(
    options: PuzzleOptions,
    start: Annotated[str | None, Argument(help="A first word of your own.", metavar="START")] = None,
    goal: Annotated[str | None, Argument(help="A last word of your own.", metavar="GOAL")] = None,
    as_json: JsonResult = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Play a puzzle, with hints and undo.

    Example: ladder play --date today
    """
    if start is not None and goal is None:
        raise BadInput("Give two words, as in `ladder play cold warm`, or none for a new puzzle.")
    if start is not None and (choosing := [name for name in given_in(options) if name not in _OF_ANY_GAME]):
        raise BadInput(f"{flag(choosing[0])} chooses a puzzle. Drop it, or your own words.")
    with open_dictionary(db, name) as dictionary:
        if options.clue_file:
            options.clue_file = own_clues(options.clue_file, dictionary.show().spelling, options)
        plan = {}
        if start is None or goal is None:
            (puzzle,) = ask(dictionary.puzzle, options)
            start, goal, plan = puzzle.start, puzzle.goal, _hints_along(puzzle, dictionary)
        helping = {name: getattr(options, name) for name in ("family", "clues", "clue_file")}
        game = _PlayDialogue(dictionary, start, goal, options.rules, helping, plan)
        with conversation(as_json):
            game.run()
    if as_json:
        say_json(game.result())


def _hints_along(puzzle: Puzzle, dictionary: Dictionary) -> dict[Words, Hint]:
    """For each beginning of the setter's solution, which alone is sure to keep to their words and clues."""
    hints, segments = {}, dictionary.segments(puzzle.solution)
    for place, (before, word) in enumerate(pairwise(puzzle.solution), 1):
        move = compare(segments[before], segments[word]).move
        assert move
        clue = puzzle.clues[place] if puzzle.clues else None
        hints[puzzle.solution[:place]] = Hint(word, puzzle.par - place, before, move, clue=clue)
    return hints


class _PlayDialogue:
    def __init__(
        self,
        dictionary: Dictionary,
        start: str,
        goal: str,
        rules: Rules,
        helping: dict[str, Any],
        plan: dict[Words, Hint],
    ) -> None:
        self._dictionary, self._rules, self._helping, self._plan = dictionary, rules, helping, plan
        self._moves, self._family, self._unit = asdict(rules), helping["family"], alphabet_of(dictionary).unit
        note_outsiders(
            *dictionary.check([start], start=start, goal=goal, family=self._family, **self._moves).outside
        )
        best = dictionary.solve(start, goal, **self._moves)
        if not best.steps:
            raise BadInput(f"{best.start} is the goal already. Give two different words.")
        self._words, self._goal, self._par = [best.start], best.goal, best.steps
        self._hinted: set[tuple[str, ...]] = set()
        self._over = False
        self._commands = {
            "hint": self._hint,
            "undo": self._undo,
            "restart": self._restart,
            "giveup": self._give_up,
            "quit": self._quit,
            "help": self._help,
        }

    def run(self) -> None:
        say(styled(f"Turn {self._words[0]} into {self._goal}. Par is {self._par}.", bold=True))
        self._help()
        say()
        self._show_last()
        while not self._over:
            line = next_line(f"{len(self._words):>3}  to {self._goal} > ")
            command, problem = command_in(line, self._commands), self._enter(line)
            if problem is None:
                self._accepted(command)
            elif command:
                self._commands[command]()
            else:
                remark(problem, problem=True)

    def result(self) -> dict[str, Any]:
        return {
            "start": self._words[0],
            "goal": self._goal,
            "par": self._par,
            "solved": self._words[-1] == self._goal,
            "steps": len(self._words) - 1,
            "hints": len(self._hinted),
            "words": self._words,
        }

    def _enter(self, line: str) -> str | None:
        """Add the word to the ladder, or say why it cannot be added."""
        try:
            verdict = self._dictionary.check(
                [*self._words, line],
                start=self._words[0],
                goal=self._goal,
                family=self._family,
                **self._moves,
            )
        except NotAWord as error:
            return str(error)
        if verdict.problem:
            return verdict.problem.reason
        self._words = [*verdict.words[:-1], self._goal] if verdict.finished else list(verdict.words)
        return None

    def _accepted(self, namesake: str | None) -> None:
        self._show_last()
        if self._words[-1] == self._goal:
            self._finish()
        elif namesake:
            remark_on_namesake(namesake)

    def _finish(self) -> None:
        steps, self._over = len(self._words) - 1, True
        hints = f", with {counted(len(self._hinted), 'hint')}" if self._hinted else ""
        praise = "Perfect!" if steps == self._par and not hints else "Solved!"
        say("\n" + styled(f"{praise} {against_par(steps, self._par)}{hints}.", fg="green", bold=True))
        if steps > self._par:
            self._show_solution()

    def _next_after(self, words: list[str]) -> Hint | None:
        try:
            return self._plan.get(tuple(words)) or self._dictionary.hint(
                words[-1], self._goal, used=words, **self._helping, **self._moves
            )
        except NoLadder:
            return None

    def _hint(self) -> None:
        if not (hint := self._next_after(self._words)):
            advice = "Go back with /undo." if self._words[1:] else "Hints for this pair need --no-family."
            remark(f"No hint leads on from {self._words[-1]}. {advice}")
            return
        self._hinted.add(tuple(self._words))
        left = f"Then {counted(hint.steps_left, 'more step')}." if hint.steps_left else "That is the goal."
        remark(f"Try {styled(hint.word, bold=True)}. {left}")

    def _undo(self) -> None:
        if len(self._words) == 1:
            remark("There is nothing to undo.")
        else:
            remark(f"Took back {self._words.pop()}.")
            self._show_last()

    def _restart(self) -> None:
        del self._words[1:]
        remark("Back to the start.")
        self._show_last()

    def _give_up(self) -> None:
        self._over = True
        say()
        self._show_solution()

    def _quit(self) -> None:
        self._over = True
        say("Goodbye.")

    def _help(self) -> None:
        say(rules_in_words(self._rules, self._unit))
        list_commands(self._commands)

    def _show_last(self) -> None:
        *earlier, word = self._words
        say(f"{len(earlier):>3}  {tiles(self._dictionary, word, earlier[-1] if earlier else '', self._goal)}")
        if self._helping["clues"] and word != self._goal:
            hint = self._next_after(self._words)
            answer = self._dictionary.segments([hint.word])[hint.word] if hint else ()
            clue = hint and hint.clue and clue_line(hint.clue, answer, self._unit)
            remark(f"Clue: {clue}" if clue else "There is no clue from here. Try /hint or /undo.")

    def _show_solution(self) -> None:
        words = self._words[:1]
        while words[-1] != self._goal:  # by hints, since they keep to classroom words where they can
            if not (hint := self._next_after(words)):
                say(
                    "Every ladder for this pair has a word that family games leave out. See one with `ladder solve`."
                )
                return
            words.append(hint.word)
        if words != self._words:
            say(f"In {counted(len(words) - 1, 'step')}: {ladder_line(words, self._dictionary)}")
        if len(words) - 1 > self._par:
            say("Par takes a word that family games leave out.")
