from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings, strategies as st

from solver import BadInput, GaveUp, NoPuzzle
from solver.puzzles import chains
from solver.puzzles.chains import place_changed
from tests.support import adjacent, network, rules, words


@settings(max_examples=30)
@given(st.sets(words, min_size=1, max_size=9), rules, st.integers(1, 3))
def test_every_chain_is_found_and_one_more_is_a_proved_no(make, vocabulary, rules, steps):
    graph, dictionary = network(vocabulary, **rules), make(vocabulary)
    paths = (path for start in graph for path in nx.all_simple_paths(graph, start, set(graph), steps))
    expected = sorted(tuple(path) for path in paths if len(path) == steps + 1)
    found = dictionary.chain(steps=steps, number=len(expected), **rules) if expected else ()
    assert sorted(chain.words for chain in found) == expected
    with pytest.raises(NoPuzzle):
        dictionary.chain(steps=steps, number=len(expected) + 1, **rules)


@pytest.mark.parametrize(
    "options", [{}, {"letters": "S, a, t, p, i, n"}, {"start": "cat", "classic": True}], ids=str
)
@pytest.mark.usefixtures("phonics")
def test_a_chain_varies_the_position_that_changes(english, options):
    found = english.chain(steps=10, number=5, seed=1, **options)
    assert len(set(found)) == 5
    assert (
        found
        == english.chain(steps=10, number=5, seed=1, **options)
        != english.chain(steps=10, number=5, seed=2, **options)
    )
    for chain in found:
        assert len(set(chain.words)) == 11
        assert chain.words[0] == options.get("start", chain.words[0])
        assert all(adjacent(*move, classic="classic" in options) for move in pairwise(chain.words))
        assert all(a != b for a, b in pairwise(place_changed(*move) for move in pairwise(chain.words)))
        assert "letters" not in options or set("".join(chain.words)) <= set("satpin")


def test_adding_to_the_end_is_the_same_place_as_changing_it():
    moves = [("cat", "can"), ("can", "cans"), ("cans", "can"), ("at", "cat"), ("cat", "cot")]
    assert [place_changed(*move) for move in moves] == ["last", "last", "last", "0", "1"]


def test_a_list_of_rhymes_still_makes_a_chain(ladder, save):
    command = "chain", "--words", save("cat\nbat\nhat\nmat\n"), "--seed", 1, "--steps"
    (chain,) = ladder.json(*command, 3)
    assert (list(chain), sorted(chain["words"])) == (["words"], ["bat", "cat", "hat", "mat"])
    assert ladder(*command, 3).stdout.split() == chain["words"]
    assert ladder(*command, 3, "--csv").stdout == f"words\n{' '.join(chain['words'])}\n"
    assert "--steps 3 is possible" in ladder(*command, 4, status=1).stderr


@pytest.mark.usefixtures("phonics")
def test_refusals(english, make, monkeypatch):
    with pytest.raises(NoPuzzle, match="cat needs c, which is not in `letters`"):
        english.chain("cat", letters="sat")
    with pytest.raises(NoPuzzle, match="`steps=1` is possible"):
        make(["ship", "shit", "shin"]).chain(steps=2)
    for options in ({"steps": 0}, {"steps": 101}, {"letters": ", "}, {"start": "xyzzy"}):
        with pytest.raises(BadInput):
            english.chain(**options)
    monkeypatch.setattr(chains, "_TRIES_WITHOUT_A_FIND", 10)
    with pytest.raises(GaveUp, match="gave up"):
        english.chain(letters="satpinmdgock", steps=100, number=50, seed=1)
