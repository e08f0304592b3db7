import networkx as nx
from hypothesis import given, strategies as st

from solver.search.diameter import diameter
from tests.support import expander, network, vocabularies


@given(vocabularies, st.integers(1, 3))
def test_the_diameter_is_the_greatest_distance_between_ends(words, stride):
    graph, ends = network(words, classic=True), set(sorted(words)[::stride])
    apart = dict(nx.all_pairs_shortest_path_length(graph))
    radius = {a: max(apart[a].get(b, 0) for b in ends) for a in ends}
    found = diameter(ends, expander(graph), lambda size: None)
    assert found.steps == max(radius.values())
    assert all(found.at_most[word] >= radius[word] for word in ends)
