from collections import Counter
from itertools import product
from random import Random

import networkx as nx
import pytest
from hypothesis import given

from solver.alphabets import Alphabet
from solver.errors import GaveUp
from solver.search.timed.genetic import GENERATIONS, PARENTS, evolve, is_vowel, likeness
from tests.search.timed.small_graphs import assert_ladder, five_letter_words, named, questions, seeded
from tests.support import expander


def evolved(start, goal, expand, letters, *rest):
    return evolve(start, goal, expand, likeness(goal, letters, Alphabet()), *rest)


@seeded
@given(questions())
def test_a_population_with_room_for_every_word_finds_a_shortest_ladder(question):
    network, known = question
    ladder = evolved(known[0], known[-1], expander(network), {}, Random(0), 60)
    assert_ladder(ladder, network, known)
    assert len(ladder) == len(known)


def test_most_english_pairs_are_joined():
    network = five_letter_words()
    words = sorted(nx.node_connected_component(network, "black"))
    expand, letters, random = expander(network), Counter("".join(words)), Random(0)
    for ends in (random.sample(words, 2) for _ in range(20)):
        assert_ladder(evolved(*ends, expand, letters, random, 60), network, ends)


def test_a_seed_repeats_whatever_the_order_of_neighbours():
    network = five_letter_words()
    ladders = {evolved("chaos", "order", expander(network, order), {}, Random(1), 60) for order in range(3)}
    assert len(ladders) == 1


def test_each_generation_is_one_bounded_query_and_is_watched():
    expand, sizes, watched = expander(five_letter_words()), [], []

    def recording(words):
        sizes.append(len(words))
        return expand(words)

    evolved("black", "white", recording, {}, Random(1), 60, lambda *level: watched.append(level))
    assert max(sizes) == PARENTS
    assert [level[:2] for level in watched] == [("black", number + 1) for number in range(len(sizes))]
    assert "white" in watched[-1][2]


@pytest.mark.parametrize(
    ("size", "seconds", "cause"),
    [(3, 60, "died out"), (1000, -1, "time ran out"), (1000, 60, f"after {GENERATIONS} generations")],
)
def test_giving_up_is_never_a_no(size, seconds, cause):
    with pytest.raises(GaveUp, match=f"{cause}.* may still exist"):
        evolved("0", "999", expander(named(nx.path_graph(size))), {}, Random(0), seconds)


def test_likeness_ranks_rare_letters_then_common_ones_then_vowels():
    fitness = likeness("zoo", {"z": 1, "o": 100}, Alphabet())
    words = ["zoo", "zip", "top", "tap", "try", "tsk"]
    assert [fitness(word) for word in words] == pytest.approx([3.9, 2.3, 1, 0.4, 0.4, 0])


def test_likeness_lines_up_words_of_different_lengths():
    fitness = likeness("rain", {}, Alphabet())
    assert fitness("rain") > fitness("train") == fitness("rainy") > fitness("strain") > fitness("ran")
    assert max(map("".join, product("ainr", repeat=4)), key=fitness) == "rain"


def test_vowels_of_several_scripts():
    assert all(map(is_vowel, "aéüõøıơ" + "αώϊ" + "аёыїє"))
    assert not any(map(is_vowel, "bçñß" + "βς" + "бйўь" + "水"))
