"""Graphs small enough to try every ladder in, and a dictionary large enough not to."""

from functools import cache
from itertools import combinations, pairwise
from random import Random

import networkx as nx
from hypothesis import settings, strategies as st

from solver.alphabets import Alphabet
from solver.languages.packs import ENGLISH

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


@st.composite
def questions(draw):
    """A sparse graph, often with long threads or two sides, and a shortest ladder in it."""
    random = Random(draw(st.integers(0, 2**32)))
    size = random.randint(2, 11)
    network = nx.Graph((word, random.randrange(word)) for word in range(1, size))
    side = nx.bipartite.color(network) if random.random() < 0.25 else range(size)
    pairs = [(a, b) for a, b in combinations(range(size), 2) if side[a] != side[b]]
    network.add_edges_from(random.choices(pairs, k=random.randint(0, 2 * size)))
    for a, b in random.choices(list(network.edges), k=random.randint(0, 5)):
        if random.random() < 0.5 and network.has_edge(a, b):
            network.remove_edge(a, b)
        nx.add_path(network, [a, *range(len(network), len(network) + random.randint(1, 2)), b])
    network = named(network)
    return network, shortest(network, *random.choices(sorted(network), k=2))


def named(network):
    return nx.relabel_nodes(network, str)


def shortest(network, start, goal):
    return tuple(nx.shortest_path(network, start, goal))


def possible_steps(network, known):
    return {len(path) - 1 for path in nx.all_simple_paths(network, known[0], known[-1])}


def assert_ladder(ladder, network, known):
    assert (ladder[0], ladder[-1]) == (known[0], known[-1])
    assert len(set(ladder)) == len(ladder)
    assert all(network.has_edge(*move) for move in pairwise(ladder))


@cache
def five_letter_words():
    """The bundled English words of five letters, under Carroll's rule."""
    network, buckets = nx.Graph(), {}
    for word in ENGLISH.words:
        if len(word) == 5 and word.isalpha():
            for key in Alphabet().wildcards(word):
                network.add_edges_from((word, other) for other in buckets.setdefault(key, []))
                buckets[key].append(word)
    return network
