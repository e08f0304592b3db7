"""`ladder duel`."""

from dataclasses import replace
from itertools import cycle
from typing import Annotated

from typer import Argument, Option, Typer

from solver.cli.dialogue import (
    command_in,
    conversation,
    list_commands,
    next_line,
    remark,
    remark_on_namesake,
    styled,
    tiles,
    wrapped,
)
from solver.cli.options import Db, JsonResult, Name, open_dictionary, with_options
from solver.cli.output import alphabet_of, say, say_json
from solver.dictionary import Dictionary
from solver.duel.game import Duel
from solver.duel.options import DuelOptions
from solver.errors import BadInput
from solver.messages import counted
from solver.options.declaring import ask
from solver.puzzles.chance import stable_random

app = Typer()

JOKES = (
    "I asked LEAD how it became GOLD. It said LOAD, then GOAD, and that alchemists overthink things.",
    "COLD went to therapy. Four steps later it was WARM, but it still keeps in touch with CORD.",
    "Never lend an anagram anything. You get it all back, but the LEMON is a MELON.",
    "PLANET dropped its last letter and has been a PLANE ever since. It says it needed less space.",
    "ORANGE complained that nothing rhymes with it. I told it to drop the O and show some RANGE.",
    "I lost a duel to a palindrome. It was the same story from both sides.",
    "FRIEND is one letter from FIEND, which is why I always count the Rs in an invitation.",
    "The blank tile applied for a job. It could fill any position, but they said there was no point.",
    "Q has moved out. It says that it needs to find out who it is without U.",
    "I would tell you the one about the silent K, but you would never hear the start of it.",
    "SHORT added two letters and got SHORTER. It is asking for its money back.",
)

_ENDINGS = {
    "player": ("You win!", "green"),
    "bot": ("The bot wins.", "red"),
    "tie": ("It is a tie.", "yellow"),
}


@app.command(rich_help_panel="Play")
@with_options("words")
def duel(
    options: DuelOptions,
    opening: Annotated[str | None, Argument(help="An opening word of your own.", metavar="WORD")] = None,
    _classic: Annotated[
        bool, Option("--classic", help="A duel never adds or drops a letter anyway.", rich_help_panel="Rules")
    ] = False,
    as_json: JsonResult = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Take turns with a bot at changing one letter.

    Example: ladder duel --level perfect
    """
    if options.kind == "last-move" and options.target is not None:
        raise BadInput("--target ends a duel for points. Drop it, or give --kind points.")
    options.words = [] if opening is None else [opening]
    with open_dictionary(db, name) as dictionary:
        first = ask(dictionary.duel, options)
        if first.outcome:
            raise BadInput(f"No move can be made from {first.words[0]}. Open with another word.")
        dialogue = _DuelDialogue(dictionary, first, options)
        with conversation(as_json):
            dialogue.run()
        if not as_json:
            dialogue.sum_up()
    if as_json:
        say_json(dialogue.state)


class _DuelDialogue:
    def __init__(self, dictionary: Dictionary, state: Duel, options: DuelOptions) -> None:
        self._dictionary, self.state, self._options = dictionary, state, options
        self._jokes = cycle(sorted(JOKES, key=lambda joke: stable_random(state.seed, joke)))
        self._left = False
        self._commands = {
            "hint": self._hint,
            "words": self._list_words,
            "joke": self._joke,
            "quit": self._quit,
            "help": self._help,
        }

    def run(self) -> None:
        kind = "for points" if self.state.target else "to the last move"
        say(styled(f"A duel {kind}, against the {self.state.level} bot.", bold=True))
        self._help()
        say(f"\n     {tiles(self._dictionary, self.state.words[0])}")
        while not self.state.outcome and not self._left:
            line = next_line(f"you  ({counted(self.state.choices, 'choice')}) > ")
            command = command_in(line, self._commands)
            after = ask(
                self._dictionary.duel,
                replace(self._options, words=[*self.state.words, line], seed=self.state.seed),
            )
            if not after.problem:
                self._advance(after, command)
            elif command:
                self._commands[command]()
            else:
                remark(after.problem.reason, problem=True)

    def sum_up(self) -> None:
        state = self.state
        say()
        if state.outcome:
            ending, colour = _ENDINGS[state.outcome]
            say(f"{state.reason} {styled(ending, fg=colour, bold=True)}")
        self._list_words()
        say(
            f"{'Points' if state.target else 'Moves'}: you {state.scores.player:,}, bot {state.scores.bot:,}."
        )

    def _advance(self, after: Duel, namesake: str | None) -> None:
        played, self.state = len(self.state.turns), after
        for before, turn in zip(after.words[played:], after.turns[played:], strict=False):
            row = f"{'you' if turn.side == 'player' else 'bot'}  {tiles(self._dictionary, turn.word, before)}"
            total = getattr(after.scores, turn.side)
            say(f"{row}  {turn.points:>+5,} = {total:,}" if after.target else row)
        if namesake and not after.outcome:
            remark_on_namesake(namesake)

    def _hint(self) -> None:
        remark(f"Try {styled(ask(self._dictionary.duel_hint, self._options, self.state.words), bold=True)}.")

    def _list_words(self) -> None:
        say(wrapped(f"Words used: {' '.join(self.state.words)}"))

    def _joke(self) -> None:
        remark(next(self._jokes))

    def _quit(self) -> None:
        self._left = True
        say("Goodbye.")

    def _help(self) -> None:
        move = f"changing one {alphabet_of(self._dictionary).unit}" + (
            " or rearranging them" if self._options.anagrams else ""
        )
        say(f"Take turns {move}. No word may be used twice.")
        if self.state.target:
            say(f"Rarer swaps score more. It ends at {self.state.target:,}, or when nobody can move.")
        else:
            say("Whoever cannot move loses.")
        list_commands(self._commands)
