import itertools

import networkx as nx
from hypothesis import given

from solver.search import ladders
from solver.search.frontier import expand_in
from solver.search.packed import PackedGraph
from solver.search.shortest import shortest
from tests import support


def assert_same_ladders(graph, pairs):
    neighbours = {word: tuple(graph[word]) for word in graph}
    packed = PackedGraph(neighbours)
    for start, goal in pairs:
        onward = packed.shortest(start, goal)
        assert onward == shortest(start, goal, expand_in(neighbours))
        assert list(ladders.ranked(onward, len)) == sorted(
            map(tuple, nx.all_shortest_paths(graph, start, goal)),
            key=lambda words: (len("".join(words)), words),
        )


@given(support.vocabularies, support.rules)
def test_arrays_find_what_sets_find(vocabulary, rules):
    graph = support.network(vocabulary, **rules)
    component = sorted(max(nx.connected_components(graph), key=len))
    assert_same_ladders(graph.subgraph(component), itertools.permutations(component[::3], 2))


def test_a_ladder_of_more_steps_than_a_byte_holds():
    assert_same_ladders(nx.relabel_nodes(nx.cycle_graph(1200), str), [("0", "600"), ("5", "590")])
