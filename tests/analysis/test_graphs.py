"""`graph`: the value, and the files for other programs."""

import json
import os
import subprocess
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings

import solver
from solver.words import Rules
from tests import support
from tests.support import needed_program

AWKWARD = {"node": 3, "nude": 0.5, "null": 1e-7, "nulls": None, "edge": 1, "graph": 1, "муха": 2, "мука": 2}


def undirected(edges):
    return sorted(sorted(edge[:2]) for edge in edges)


@pytest.fixture(scope="module")
def awkward(make):
    return make(AWKWARD)


@settings(max_examples=30)
@given(support.vocabularies, support.words, support.rules)
def test_a_neighbourhood_is_the_ego_graph(make, vocabulary, centre, rules):
    expected = nx.ego_graph(support.network(vocabulary | {centre}, **rules), centre, 2)
    found = make(vocabulary).graph(centre, steps=2, **rules)
    assert {node.word: node.level for node in found.nodes} == nx.shortest_path_length(expected, centre)
    assert found.nodes[0].in_dictionary == (centre in vocabulary)
    assert undirected(found.edges) == undirected(expected.edges)
    assert all(Rules(**rules).move(source, target) == move for source, target, move in found.edges)


@settings(max_examples=30)
@given(support.vocabularies, support.words, support.words, support.rules)
def test_a_pair_gives_every_shortest_ladder(make, vocabulary, start, goal, rules):
    dictionary, graph = make(vocabulary), support.network(vocabulary | {start, goal}, **rules)
    if not nx.has_path(graph, start, goal):
        with pytest.raises(solver.NoLadder):
            dictionary.graph(start, goal, **rules)
        return
    paths, found = list(nx.all_shortest_paths(graph, start, goal)), dictionary.graph(start, goal, **rules)
    assert {(node.level, node.word) for node in found.nodes} == {rung for p in paths for rung in enumerate(p)}
    assert {edge[:2] for edge in found.edges} == {edge for path in paths for edge in pairwise(path)}
    assert (found.count, found.ladder) == (len(paths), dictionary.solve(start, goal, **rules).words)


def test_the_words_of_one_length(make):
    found = make(["cat", "act", "cot", "at", "dog"]).graph(length=3, anagrams=True)
    assert [node.word for node in found.nodes] == ["act", "cat", "cot", "dog"]
    assert found.edges == (("act", "cat", "anagram"), ("cat", "cot", "change"))


def test_family_words_are_not_drawn(make):
    dictionary = make(["shit", "shin", "ship"])
    for found in (dictionary.graph(family=True), dictionary.graph("shin", family=True)):
        assert (len(found.nodes), found.edges) == (2, (("shin", "ship", "change"),))


def test_a_caller_can_bound_the_size(english):
    for words, options in ((["cold"], {"steps": 10**30}), (["black", "white"], {}), ([], {"length": 2})):
        with pytest.raises(solver.BadInput, match="more than 20 words"):
            english.graph(*words, max_words=20, **options)


def test_json(awkward, ladder):
    assert ladder.json("graph", "nulls", "null", "-d", awkward.name) == {
        "kind": "ladders",
        "title": "1 shortest ladder from nulls to null",
        "nodes": [
            {"word": "nulls", "level": 0, "frequency": None, "in_dictionary": True},
            {"word": "null", "level": 1, "frequency": 1e-7, "in_dictionary": True},
        ],
        "edges": [{"source": "nulls", "target": "null", "move": "drop"}],
        "ladder": ["nulls", "null"],
        "count": 1,
        "count_text": "1",
    }


def test_graphml_loads_in_networkx(awkward, tmp_path):
    found = awkward.graph(output=tmp_path / "all.GraphML")
    graph = nx.read_graphml(tmp_path / "all.GraphML")
    assert dict(graph.nodes(data="frequency")) == AWKWARD
    assert sorted(graph.edges(data="move")) == sorted(found.edges)


def test_csv_loads_in_networkx_and_says_what_it_lacks(awkward, ladder, tmp_path):
    result = ladder("graph", "-o", tmp_path / "all.csv", "-d", awkward.name)
    header, *lines = (tmp_path / "all.csv").read_text("utf-8").splitlines()
    graph = nx.parse_edgelist(lines, delimiter=",", data=[("move", str)])
    assert header == "source,target,move"
    assert sorted(graph.edges(data="move")) == sorted(awkward.graph().edges)
    assert "leaves out 2 words with no neighbours" in result.stderr


@pytest.mark.parametrize("words", [[], ["node"], ["node", "nude"]])
def test_dot_loads_in_graphviz(awkward, tmp_path, words):
    found = awkward.graph(*words, output=tmp_path / "graph.dot")
    result = subprocess.run(
        [needed_program("dot", package="graphviz"), "-Tjson", tmp_path / "graph.dot"],
        capture_output=True,
        check=True,
    )
    drawn = json.loads(result.stdout)
    assert {item["name"] for item in drawn["objects"] if "pos" in item} == {node.word for node in found.nodes}
    assert (len(drawn["edges"]), result.stderr) == (len(found.edges), b"")


def test_a_failed_write_leaves_the_old_file(awkward, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "graph.dot"
    file.write_text("precious")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(solver.BadInput, match="no space left"):
        awkward.graph(output=file)
    assert (file.read_text(), list(tmp_path.iterdir())) == ("precious", [file])


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes and links")
def test_a_file_is_replaced_through_its_link_and_keeps_its_mode(awkward, tmp_path):
    file, link = tmp_path / "real.csv", tmp_path / "link.csv"
    file.touch(0o600)
    link.symlink_to(file)
    awkward.graph("node", output=link)
    assert (file.read_text(), file.stat().st_mode & 0o777) == (
        "source,target,move\nnode,nude,change\n",
        0o600,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["cold", "-o", "graph.pdf"], "End the name in one of .svg, .png, .graphml"),
        (["cold", "-o", "no such folder/graph.dot"], "Cannot write"),
        (["cold", "--steps", 0], "a whole number from 1"),
        (["cold", "warm", "--steps", 2], "Give one word"),
    ],
)
def test_bad_usage(ladder, arguments, message):
    assert message in ladder("graph", *arguments, status=2).stderr
