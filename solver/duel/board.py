"""The rules of the duel: a player and a bot take turns changing one letter, and no word is used twice.

A game is just its words. The first is the opening, the player's are at odd places and the bot's at even.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from solver.alphabets import Alphabet
from solver.duel.matching import Adjacency, Matching, maximum_matching
from solver.forks import cached_property
from solver.puzzles.vocabulary import IsDull
from solver.words import compare

Side = Literal["player", "bot"]
Outcome = Literal["player", "bot", "tie"]


class Turn(NamedTuple):
    side: Side
    word: str
    points: int


class Scores(NamedTuple):
    player: int
    bot: int


class Board:
    """The words that both sides may play. It never changes, so any number of games can share it."""

    def __init__(
        self,
        graph: Adjacency,
        alphabet: Alphabet,
        swaps: Mapping[tuple[str, str], int],
        obscurity: Callable[[str], int],
        is_dull: IsDull,
        unfit: Container[str],
    ) -> None:
        """`unfit` words may be played, but never open a duel, and the bot takes one only to its advantage."""
        self.graph, self.alphabet, self.obscurity, self.unfit = graph, alphabet, obscurity, unfit
        self.cut, self._swaps, self.is_dull = cache(alphabet.cut), swaps, is_dull
        self._ceiling = max(swaps.values(), default=0) + 1

    @cached_property
    def matching(self) -> Matching:
        return maximum_matching(self.graph)

    def worth(self, before: str, word: str) -> int:
        """The rarer the swap, the more points. An anagram is worth as little as the commonest swap."""
        old, new = self.cut(before), self.cut(word)
        move, (place, *_) = compare(old, new)
        pair = old[place], new[place]
        return self._ceiling - self._swaps[min(pair), max(pair)] if move == "change" else 1


class Game:
    """Legal words on a board. With no `target` the last move wins, and otherwise the higher score."""

    def __init__(self, board: Board, words: Sequence[str], target: int | None) -> None:
        self.board, self.words, self.target = board, tuple(words), target
        self.used = frozenset(words)
        self.moves = self.open_from(words[-1])
        self.turns = tuple(
            Turn("bot" if place % 2 else "player", word, board.worth(before, word) if target else 1)
            for place, (before, word) in enumerate(pairwise(words))
        )
        self.scores = Scores(*(sum(turn.points for turn in self.turns[side::2]) for side in (0, 1)))
        self.to_move: Side = "player" if len(words) % 2 else "bot"
        self.reached_target = target is not None and max(self.scores) >= target
        self.over = self.reached_target or not self.moves

    def after(self, word: str) -> "Game":
        return Game(self.board, (*self.words, word), self.target)

    def open_from(self, word: str) -> list[str]:
        return [other for other in self.board.graph[word] if other not in self.used]

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        if self.target is None:
            return "bot" if self.to_move == "player" else "player"
        player, bot = self.scores
        return "tie" if player == bot else "player" if player > bot else "bot"

    def reason(self) -> str | None:
        if self.reached_target:
            return f"The target of {self.target:,} has been reached."
        return f"There is no move left from {self.words[-1]}." if self.over else None
