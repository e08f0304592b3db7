"""Answers `duel` from the words played so far. Only the board is remembered, for its revision."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from solver.analysis.swaps import swap_counts
from solver.api.base import blocklist
from solver.api.material import Read, vocabulary
from solver.checks import check_length
from solver.db import reads
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, NoPuzzle, NotAWord, UnknownWord
from solver.games.bots import choose
from solver.games.chance import seed_or_new
from solver.games.duel import Board, BotLevel, Duel, DuelKind, Game
from solver.games.referee import Problem, first_problem
from solver.words import Rules, Spelling

DEFAULT_LENGTH = 4
DEFAULT_TARGET = 5000


class Terms(NamedTuple):
    """See `Dictionary.duel` for the meanings."""

    length: int | None
    kind: DuelKind
    level: BotLevel
    target: int | None
    seed: int | None
    anagrams: bool
    family: bool

    @property
    def rules(self) -> Rules:
        return Rules(classic=True, anagrams=self.anagrams)

    def check(self) -> None:
        if self.kind not in get_args(DuelKind):
            raise BadInput(f"There is no duel of the kind {self.kind!r}. Give last-move or points.")
        if self.level not in get_args(BotLevel):
            raise BadInput(f"There is no level {self.level!r}. Give random, greedy or perfect.")
        check_length(self.length)
        if self.target is not None and self.target < 1:
            raise BadInput(f"A duel cannot end at {self.target} points. Give a --target of 1 or more.")


class _Table(NamedTuple):
    board: Board
    spelling: Spelling
    blocked: frozenset[str]


def duel(read: Read, entries: Sequence[str], terms: Terms) -> Duel:
    seed = seed_or_new(terms.seed)
    game, problem = _replay(read, entries, terms, seed)
    reply = None
    if game.to_move == "bot" and not game.over:
        reply = choose(game, terms.level, seed)
        game = game.after(reply)
    return Duel(
        terms.kind, terms.level, len(game.words[0]), game.target, seed, game.words, game.turns, game.scores,
        0 if game.over else len(game.moves), reply, problem, game.outcome(), game.reason(),
    )  # fmt: skip


def advice(read: Read, entries: Sequence[str], terms: Terms) -> str:
    game, problem = _replay(read, entries, terms, 0)
    if problem or game.over:
        raise BadInput(
            f"{problem.reason if problem else game.reason()} Give the words of a duel in progress."
        )
    return choose(game, terms.level, 0)


def _replay(read: Read, entries: Sequence[str], terms: Terms, seed: int) -> tuple[Game, Problem | None]:
    """The game up to the player's latest entry, and with it unless it has a problem."""
    terms.check()
    table = read(lambda snapshot: _table(snapshot, entries, terms))
    words = list(map(table.spelling.normal, entries)) or [_opening(table.board, terms, seed)]
    if words[0] not in table.board.graph:
        raise UnknownWord(f"{_why_unplayable(words[0], table)} Open with another word.")
    problem = _problem(words, table, terms.rules)
    if problem and (problem.index < len(words) - 1 or problem.index % 2 == 0):
        raise BadInput(f"Word {problem.index + 1} of this duel is wrong: {problem.reason} Start a new duel.")
    target = (terms.target or DEFAULT_TARGET) if terms.kind == "points" else None
    game = Game(table.board, words[:-1] if problem else words, target)
    if game.reached_target and Game(table.board, game.words[:-1], target).over:
        raise BadInput("These words go on after the target was reached. Start a new duel.")
    return game, problem


def _table(snapshot: Snapshot, entries: Sequence[str], terms: Terms) -> _Table:
    length = len(snapshot.spelling.word(entries[0])) if entries else terms.length or DEFAULT_LENGTH
    if terms.length not in (None, length):
        raise BadInput(f"The opening word has {length} letters, not {terms.length}. Drop --length.")
    blocked = blocklist(snapshot.spelling, terms.family)

    def lay_out() -> Board:
        # Blocked words leave the board for both sides: the perfect bot's proof needs both to have the same moves.
        graph = {
            word: tuple(other for other in near if other not in blocked)
            for word, near in reads.adjacency(snapshot, terms.rules, length).items()
            if word not in blocked
        }
        swaps = swap_counts(reads.adjacency(snapshot, Rules(classic=True), length))
        return Board(graph, swaps, vocabulary(snapshot).obscurity)

    board = snapshot.remember(("duel", length, terms.anagrams, blocked), lay_out)
    return _Table(board, snapshot.spelling, blocked)


def _opening(board: Board, terms: Terms, seed: int) -> str:
    if word := board.opening(seed):
        return word
    raise NoPuzzle(
        f"No two {terms.length or DEFAULT_LENGTH}-letter words are a change apart, so there can be no duel. "
        "Choose another --length."
    )


def _problem(words: Sequence[str], table: _Table, rules: Rules) -> Problem | None:
    unplayable = {word for word in words if word not in table.board.graph}
    if not (problem := first_problem(words, unplayable, rules)):
        return None
    try:
        table.spelling.word(problem.word)
    except NotAWord as error:
        return problem._replace(reason=str(error))
    if problem.word in table.blocked:
        return problem._replace(reason=_why_unplayable(problem.word, table))
    return problem


def _why_unplayable(word: str, table: _Table) -> str:
    return (
        "That word is left out of family games."
        if word in table.blocked
        else f"{word} is not in the dictionary."
    )
