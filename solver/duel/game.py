"""`duel` and its hint, from the words played so far. Only the board is remembered, for its revision."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.analysis.statistics import swap_counts
from solver.checking.verdicts import Problem, first_problem, with_suggestion
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.duel.board import Board, Game, Outcome, Scores, Turn
from solver.duel.bots import choose
from solver.duel.openings import openings
from solver.duel.options import BotLevel, DuelKind, DuelOptions, DuelRules
from solver.errors import BadInput, NoPuzzle, UnknownWord
from solver.messages import counted, hint_to_drop, phrase
from solver.options.shared import word_list
from solver.puzzles.chance import seed_or_new, stable_random
from solver.puzzles.vocabulary import dull_end_rule, vocabulary_of
from solver.solving.blocklists import blocklist, heteronyms, is_family_game, unfit_for_class
from solver.solving.neighbours import did_you_mean, other_language_note, outsider_if_not_stored, what_counts
from solver.words import Rules, Spelling

DEFAULT_LENGTH = 4
DEFAULT_TARGET = 5000


@dataclass(frozen=True)
class Duel:
    """A game as it stands, with the player to move unless there is an `outcome`."""

    kind: DuelKind
    level: BotLevel
    length: int
    target: int | None
    seed: int
    words: tuple[str, ...]
    turns: tuple[Turn, ...]
    scores: Scores
    """In a last-move duel each move scores 1."""
    choices: int
    """How many words the player could play next."""
    reply: str | None
    """The word that the bot has just added."""
    problem: Problem | None
    """Why the player's entry was refused. It is then left out of `words`."""
    outcome: Outcome | None
    """The winner, or "tie"."""
    reason: str | None
    """Why the game is over."""


class _PlayableWords(NamedTuple):
    board: Board
    spelling: Spelling
    family: bool
    blocked: frozenset[str]
    openings: list[str]
    """Empty once a game has begun."""


def duel(reader: RevisionReader, options: DuelOptions) -> Duel:
    seed = seed_or_new(options.seed)
    game, problem = _replay(reader, word_list(options.words), options, seed)
    length, reply = len(game.board.cut(game.words[0])), None
    if game.to_move == "bot" and not game.over:
        reply = choose(game, options.level, seed)
        game = game.after(reply)
    return Duel(
        options.chosen_kind, options.level, length, game.target, seed, game.words, game.turns, game.scores,
        0 if game.over else len(game.moves), reply, problem, game.outcome(), game.reason(),
    )  # fmt: skip


def duel_hint(reader: RevisionReader, entries: Sequence[str], rules: DuelRules) -> str:
    options = DuelOptions(kind=rules.kind, target=rules.target, anagrams=rules.anagrams, family=rules.family)
    game, problem = _replay(reader, entries, options, 0)
    if problem or game.over:
        raise BadInput(
            f"{problem.reason if problem else game.reason()} Give the words of a duel in progress."
        )
    return choose(game, "perfect", 0)


def _replay(
    reader: RevisionReader, entries: Sequence[str], options: DuelOptions, seed: int
) -> tuple[Game, Problem | None]:
    """The game up to the player's latest entry, and with it unless it has a problem."""
    playable = reader.read(_playable_words, entries, options)
    words = list(map(playable.spelling.normal, entries)) or [_opening(playable, options, seed)]
    if words[0] not in playable.board.graph:
        outsider = reader.read(outsider_if_not_stored, words[0], playable.family)
        why = _why_unplayable(words[0], playable) + did_you_mean(outsider)
        why += reader.read(what_counts) if outsider else ""
        raise UnknownWord(why, "Open with another word.", other_language_note(outsider))
    if problem := _problem(words, playable, options.rules):
        problem = reader.read(with_suggestion, problem, words, playable.family)
    if problem and (problem.index < len(words) - 1 or problem.index % 2 == 0):
        raise BadInput(f"Word {problem.index + 1} of this duel is wrong: {problem.reason} Start a new duel.")
    target = (options.target or DEFAULT_TARGET) if options.chosen_kind == "points" else None
    game = Game(playable.board, words[:-1] if problem else words, target)
    if game.reached_target and Game(playable.board, game.words[:-1], target).over:
        raise BadInput("These words go on after the target was reached.", "Start a new duel.")
    return game, problem


def _playable_words(snapshot: Snapshot, entries: Sequence[str], options: DuelOptions) -> _PlayableWords:
    alphabet = snapshot.alphabet
    length = (
        alphabet.length(snapshot.spelling.word(entries[0])) if entries else options.length or DEFAULT_LENGTH
    )
    if options.length not in (None, length):
        raise BadInput(
            f"The opening word has {counted(length, alphabet.unit)}, not {options.length}.",
            hint_to_drop("length"),
        )
    family = is_family_game(snapshot, options.family)
    blocked = blocklist(snapshot, family)

    def lay_out() -> Board:
        # Blocked words leave the board for both sides: the perfect bot's proof needs both to have the same moves.
        graph = {
            word: tuple(other for other in near if other not in blocked)
            for word, near in snapshot.adjacency(options.rules, length).items()
            if word not in blocked
        }
        swaps = {swap.letters: swap.edges for swap in swap_counts(snapshot, length)}
        unfit = unfit_for_class(snapshot, family) | heteronyms(snapshot)
        return Board(
            graph,
            alphabet,
            swaps,
            vocabulary_of(snapshot).obscurity,
            dull_end_rule(snapshot.spelling),
            unfit,
        )

    board = snapshot.cached_until_edit(("duel", length, options.anagrams, blocked), lay_out)
    # Against that bot, nothing but a forced win can be won.
    fair = options.level == "perfect" and options.chosen_kind == "last-move"
    first = (
        []
        if entries
        else snapshot.cached_until_edit((board, fair), lambda: openings(board, must_be_winnable=fair))
    )
    return _PlayableWords(board, snapshot.spelling, family, blocked, first)


def _opening(playable: _PlayableWords, options: DuelOptions, seed: int) -> str:
    if playable.openings:
        return min(playable.openings, key=lambda word: stable_random(seed, word))
    permitted = "permitted " if any(playable.board.graph.values()) else ""
    raise NoPuzzle(
        f"No two {permitted}{options.length or DEFAULT_LENGTH}-{playable.board.alphabet.unit} words are a change "
        "apart, so there can be no duel.",
        phrase("Choose another {length}."),
    )


def _problem(words: Sequence[str], playable: _PlayableWords, rules: Rules) -> Problem | None:
    unplayable = {word for word in words if word not in playable.board.graph}
    problem = first_problem(words, unplayable, rules, playable.spelling, playable.board.alphabet)
    if problem and problem.word in playable.blocked:
        return problem._replace(reason=_why_unplayable(problem.word, playable))
    return problem


def _why_unplayable(word: str, playable: _PlayableWords) -> str:
    return (
        "That word is left out of family games."
        if word in playable.blocked
        else f"{word} is not in the dictionary."
    )
