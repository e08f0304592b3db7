"""Each option against brute force, on small random dictionaries with ends inside and outside."""

import math

import networkx as nx
import pytest
from hypothesis import given, strategies as st

from solver import NoLadder
from tests import support
from tests.support import network

# Powers of two have exact logarithms, so the ties here are the product's ties too.
counted = st.dictionaries(support.words, st.sampled_from([1, 2, 4, 64]), min_size=1, max_size=45)
pairs = st.lists(st.tuples(support.words, support.words), min_size=6, max_size=6)


def most_familiar_first(found, frequencies):
    def key(words):
        return len(words), -math.prod(frequencies[word] for word in words[1:-1]), words

    return sorted(map(tuple, found), key=key)


def solvable(dictionary, graph, start, goal, **options):
    if nx.has_path(graph, start, goal):
        return True
    with pytest.raises(NoLadder):
        dictionary.solve(start, goal, **options)
    return False


@given(counted, pairs, support.rules)
def test_shortest_ladders(make, frequencies, pairs, rules):
    dictionary = make(frequencies)
    for start, goal in pairs:
        graph = network({*frequencies, start, goal}, **rules)
        if solvable(dictionary, graph, start, goal, **rules):
            expected = most_familiar_first(nx.all_shortest_paths(graph, start, goal), frequencies)
            assert dictionary.solve(start, goal, **rules).words == expected[0]
            assert dictionary.solve(start, goal, random=True, seed=1, **rules).words in expected
            listed = dictionary.solve(start, goal, all=True, limit=0, **rules)
            assert (list(listed.ladders), listed.count) == (expected, len(expected))
            assert {outsider.word for outsider in listed.outside} == {start, goal} - frequencies.keys()


@given(counted, pairs, support.rules, st.sets(support.words), st.integers(1, 50))
def test_avoid_and_top(make, frequencies, pairs, rules, avoid, top):
    dictionary = make(frequencies)
    common = sorted(frequencies, key=lambda word: (-frequencies[word], len(word), word))[:top]
    options = {"avoid": avoid, "top": top, **rules}
    for start, goal in pairs:
        graph = network(set(common) - avoid | {start, goal}, **rules)
        if solvable(dictionary, graph, start, goal, **options):
            expected = most_familiar_first(nx.all_shortest_paths(graph, start, goal), frequencies)
            assert list(dictionary.solve(start, goal, all=True, **options).ladders) == expected[:1000]


@given(counted, pairs, support.rules, st.sampled_from(["tiles", "familiar"]))
def test_cheapest_ladders(make, frequencies, pairs, rules, by):
    dictionary = make(frequencies)
    points = {"a": 1, "b": 3, "é": 8}
    options = {"by": by, "points": points if by == "tiles" else None, **rules}

    def cost(word):
        if by == "tiles":
            return sum(map(points.get, word))
        return 1 + math.log2(max(frequencies.values()) / frequencies.get(word, min(frequencies.values()) / 2))

    for start, goal in pairs:
        graph = network({*frequencies, start, goal}, **rules)
        if solvable(dictionary, graph, start, goal, **options):
            cheapest = nx.all_shortest_paths(graph, start, goal, weight=lambda _, word, __: cost(word))
            expected = most_familiar_first(cheapest, frequencies)
            found = dictionary.solve(start, goal, all=True, limit=0, **options)
            assert (list(found.ladders), found.count) == (expected, len(expected))
            assert (found.words, found.cost) == (expected[0], sum(map(cost, expected[0])))


@given(st.sets(support.words, min_size=1, max_size=7), support.words, support.words, support.rules)
def test_longest_and_exact_ladders(make, vocabulary, start, goal, rules):
    dictionary, graph = make(vocabulary), network(vocabulary | {start, goal}, **rules)
    if not solvable(dictionary, graph, start, goal, longest=True, **rules):
        return
    every = set(map(tuple, nx.all_simple_paths(graph, start, goal)))
    longest = dictionary.solve(start, goal, longest=True, **rules)
    assert longest.words in every
    assert (len(longest.words), longest.optimal) == (max(map(len, every)), True)
    assert dictionary.solve(start, goal, method="genetic", **rules).words in every
    for steps in range(9):
        if fitting := {words for words in every if len(words) == steps + 1}:
            assert dictionary.solve(start, goal, steps=steps, **rules).words in fitting
        else:
            with pytest.raises(NoLadder, match="none has exactly"):
                dictionary.solve(start, goal, steps=steps, **rules)


@given(support.vocabularies, support.words, support.rules)
def test_neighbours(make, vocabulary, word, rules):
    found = make(vocabulary).neighbours(word, **rules)
    assert sorted(neighbour.word for neighbour in found) == sorted(
        network({*vocabulary, word}, **rules)[word]
    )
