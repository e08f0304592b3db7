from collections import Counter

from hypothesis import given, settings, strategies as st

from solver.alphabets import Alphabet
from solver.duel.board import Board, Game
from solver.duel.bots import choose, winning_moves
from solver.duel.openings import openings
from tests.support import network


def board_of(words):
    graph = {word: tuple(near) for word, near in network(words, classic=True).adjacency()}
    swaps = Counter(
        pair
        for word in graph
        for near in graph[word]
        for pair in zip(word, near, strict=True)
        if pair[0] < pair[1]
    )
    return Board(graph, Alphabet(), swaps, lambda word: 0, is_dull=lambda word: False, unfit=())


def boards(most):
    return st.sets(st.text("abc", min_size=3, max_size=3), min_size=5, max_size=most).map(board_of)


def minimax(game):
    """1, 0 or -1 for the side to move, by trying every game to its end."""
    if game.over:
        return 0 if game.outcome() == "tie" else 1 if game.outcome() == game.to_move else -1
    best = -1
    for word in game.moves:
        if (best := max(best, -minimax(game.after(word)))) == 1:
            break
    return best


@settings(max_examples=150)
@given(boards(13), st.data())
def test_the_winning_moves_are_those_of_minimax_throughout_a_game(board, data):
    game = Game(board, [data.draw(st.sampled_from(sorted(board.graph)))], None)
    while not game.over:
        winning = [word for word in game.moves if minimax(game.after(word)) == -1]
        assert winning_moves(game, game.moves) == winning
        assert choose(game, "perfect", 0) in (winning or game.moves)
        game = game.after(data.draw(st.sampled_from(game.moves)))


@given(boards(9), st.integers(1, 15), st.data())
def test_lookahead_for_points_is_exact_where_it_sees_the_end(board, target, data):
    game = Game(board, [data.draw(st.sampled_from(sorted(board.graph)))], target)
    while not game.over:
        assert -minimax(game.after(choose(game, "perfect", 0))) == minimax(game)
        game = game.after(data.draw(st.sampled_from(game.moves)))


@given(boards(9))
def test_the_player_can_win_from_the_opening_if_from_any(board):
    winnable = [word for word in board.graph if minimax(Game(board, [word], None)) == 1]
    playable = [word for word, near in board.graph.items() if near]
    found = openings(board, must_be_winnable=True)
    assert bool(found) == bool(playable)
    assert set(found) <= set(winnable or playable)


def test_greedy_leaves_the_fewest_replies_or_takes_the_most_points():
    board = board_of(["cat", "cot", "bat", "bot", "cab", "hat", "hot"])
    assert choose(Game(board, ["cat"], None), "greedy", 0) == "cab"
    assert [board.worth("cat", word) for word in ("cot", "bat", "cab")] == [1, 2, 3]
    assert choose(Game(board, ["cat"], 100), "greedy", 0) == "cab"
    assert {choose(Game(board, ["cat"], None), "random", seed) for seed in range(40)} == set(
        board.graph["cat"]
    )
