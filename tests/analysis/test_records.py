"""`farthest` and `widest`, against searches from every word."""

import math
from collections import Counter
from itertools import combinations, pairwise, product

import networkx as nx
import pytest
from hypothesis import given, settings, strategies as st

import solver
from solver.analysis import farthest, network, widest
from tests import support


def distances(graph):
    return {(a, b): n for a, far in nx.all_pairs_shortest_path_length(graph) for b, n in far.items() if a < b}


def ladder_counts(graph):
    counts = {}
    for source in graph:
        ways = Counter({source: 1})
        for nearer, layer in pairwise(nx.bfs_layers(graph, source)):
            ways.update(
                {word: sum(ways[other] for other in nearer if other in graph[word]) for word in layer}
            )
        counts |= {(source, word): count for word, count in ways.items() if source < word}
    return counts


def holders(scores):
    top = max(scores.values(), default=0)
    return top, sorted(pair for pair, score in scores.items() if score == top)


def numbered(graph):
    nodes = sorted(graph)
    return network.Network.of([*map(str, nodes)], [" ".join(map(str, graph[node])) for node in nodes])


def cube_chain(cubes, side):
    corners = ["".join(corner) for corner in product("ab", repeat=side)]
    return {("b" * side * k + corner).ljust(side * cubes, "a") for k in range(cubes) for corner in corners}


@settings(max_examples=30)
@given(support.vocabularies, support.rules, st.none() | st.integers(1, 4))
def test_records_match_a_search_from_every_word(make, vocabulary, rules, length):
    dictionary = make(vocabulary)
    graph = support.network({word for word in vocabulary if length in (None, len(word))}, **rules)
    far, wide = dictionary.farthest(length=length, **rules), dictionary.widest(length=length, **rules)
    assert (far.steps, list(far.pairs)) == holders(distances(graph))
    assert (wide.count, list(wide.pairs)) == holders(ladder_counts(graph))
    for found in (far, wide):
        assert found.pair_count == len(found.pairs)
        assert not found.pairs or list(found.ladder) in nx.all_shortest_paths(graph, *found.pairs[0])


@given(st.integers(2, 90), st.floats(0.3, 2.5), st.integers(0, 10**6))
def test_bounds_and_blocks_lose_no_pair(nodes, density, seed):
    graph = nx.gnm_random_graph(nodes, int(nodes * density), seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "SMALL", 5)
        patch.setattr(farthest, "SMALL", 5)
        patch.setattr(farthest, "_FEW_ENOUGH", 1)
        patch.setattr(widest, "_MOST_SOURCES", 16)
        far, wide = farthest.farthest_pairs(numbered(graph)), widest.widest_pairs(numbered(graph))
    assert (far.score, far.pairs()) == holders(distances(graph))
    assert (wide.score, wide.pairs()) == holders(ladder_counts(graph))


def test_a_graph_where_no_word_is_central():
    record = farthest.farthest_pairs(numbered(nx.convert_node_labels_to_integers(nx.hypercube_graph(10))))
    assert (record.score, record.pairs()) == (10, [(n, 1023 - n) for n in range(512)])


def test_a_small_component_can_hold_or_share_the_record():
    graph = nx.disjoint_union_all([nx.star_graph(400), nx.path_graph(4), nx.cycle_graph(6), nx.path_graph(3)])
    record = farthest.farthest_pairs(numbered(graph))
    assert (record.score, record.pairs()) == (3, [(401, 404), (405, 408), (406, 409), (407, 410)])


@pytest.mark.parametrize(("cubes", "side"), [(4, 5), (9, 5), (7, 8)])
def test_counts_outgrow_floats_and_64_bits(make, ladder, cubes, side):
    found = ladder.json("widest", "-d", make(cube_chain(cubes, side)).name)
    assert found["count"] == int(found["count_text"]) == math.factorial(side) ** cubes
    assert found["pairs"] == [["a" * cubes * side, "b" * cubes * side]]


def layers(*sizes):
    graph = nx.Graph()
    graph.add_nodes_from(range(sum(sizes)))
    firsts = [sum(sizes[:place]) for place in range(len(sizes) + 1)]
    for upper, lower in pairwise(range(*ends) for ends in pairwise(firsts)):
        graph.add_edges_from(product(upper, lower))
    return graph


def test_counts_that_floats_cannot_tell_apart():
    ahead = layers(1, *[2] * 70, 1)
    nx.add_path(ahead, [0, *range(1000, 1070), 141])
    graph = nx.disjoint_union(layers(1, *[2] * 70, 1), ahead)
    record = widest.widest_pairs(numbered(graph))
    assert (record.score, record.pairs()) == (2**70 + 1, [(142, 283)])


@pytest.mark.parametrize(
    "sizes", [(255, 257), (256, 256), (256, 257), (16, 16, 16, 16, 2), (64, 64, 64, 64, 3)]
)
def test_counts_on_either_side_of_16_and_24_bits(sizes):
    record = widest.widest_pairs(numbered(layers(1, 1, *sizes, 1, 1)))
    last = sum(sizes) + 3
    assert (record.score, record.pairs()) == (math.prod(sizes), list(product([0, 1], [last - 1, last])))


def test_counts_past_the_largest_float():
    record = widest.widest_pairs(numbered(layers(1, *[3] * 650, 1)))
    assert (record.score, record.pairs()) == (3**650, [(0, 1951)])


def test_millions_of_ties_are_counted_and_the_first_listed():
    record = farthest.farthest_pairs(numbered(nx.star_graph(2000)), limit=3)
    assert (record.ties, record.pairs()) == (math.comb(2000, 2), [(1, 2), (1, 3), (1, 4)])


def test_the_limit_is_stated(make, ladder):
    name = make(list("abcde")).name
    result = ladder("widest", "--limit", 2, "--csv", "-d", name)
    assert result.stdout == "start,goal,count\na,b,1\na,c,1\n"
    assert "Listed 2 of 10 pairs" in result.stderr
    assert ladder.json("farthest", "--limit", 0, "-d", name)["pairs"] == [
        *map(list, combinations("abcde", 2))
    ]


def test_no_edges_and_no_words(make, ladder):
    name = make(["cat", "dog"]).name
    for options in ([], ["--length", 9]):
        assert ladder.json("farthest", "-d", name, *options) == {
            "steps": 0,
            "pairs": [],
            "pair_count": 0,
            "ladder": [],
        }
        result = ladder("widest", "-d", name, *options)
        assert (result.stdout, result.stderr) == ("", "No two of these words are linked.\n")


@settings(max_examples=30)
@given(support.vocabularies, support.words, support.rules)
def test_hardest_goals_of_any_word(make, vocabulary, start, rules):
    steps = nx.single_source_shortest_path_length(support.network(vocabulary | {start}, **rules), start)
    found = make(vocabulary).farthest(start, **rules)
    assert (found.steps, list(found.pairs)) == holders({(start, goal): n for goal, n in steps.items() if n})


def test_the_ladder_shown_is_the_most_familiar(make, ladder):
    name = make({"aa": 5, "ab": 1, "ba": 9, "bb": 5}).name
    assert ladder("farthest", "-d", name).stdout == "2 pairs 2 steps apart:\naa bb\nab ba\n\naa ba bb\n"


def test_family_takes_words_out_of_the_graph(make):
    dictionary = make(["shit", "shin", "spit", "spat"])
    assert dictionary.farthest().pairs == (("shin", "spat"),)
    assert (
        dictionary.farthest(family=True).pairs == dictionary.widest(family=True).pairs == (("spat", "spit"),)
    )
    assert dictionary.farthest("spat", family=True).pairs == (("spat", "spit"),)


def test_an_edit_is_seen(make):
    dictionary = make(["cat", "cot"])
    assert dictionary.farthest().steps == 1
    dictionary.add(["cog"])
    assert dictionary.farthest().ladder == ("cat", "cot", "cog")


def test_progress_reaches_the_total(shared_url):
    seen = []
    with solver.connect(shared_url, progress=lambda *report: seen.append(report)) as db:
        english = db.dictionary("english")
        shape = english.stats(length=3)
        english.widest(length=3)
    assert seen[-1] == ("Counting ladders", *[shape.words - shape.isolated] * 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--length", 0], "from 1 to 64"),
        (["--limit", -1], "cannot be -"),
        (["--from", "cold", "--length", 5], "has 4 letters, not 5"),
        (["--from", "c0ld"], "is not a word"),
    ],
)
def test_bad_questions(ladder, options, message):
    assert message in ladder("farthest", *options, status=2).stderr
