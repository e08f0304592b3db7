"""`stats` and `swaps`."""

import subprocess
import sys
from collections import Counter
from dataclasses import astuple

import networkx as nx
from hypothesis import given, settings

from tests import support


def expected_stats(graph, length):
    sizes = [len(component) for component in nx.connected_components(graph)]
    hubs = sorted((item for item in graph.degree if item[1]), key=lambda hub: (-hub[1], hub[0]))[:10]
    degrees = sorted(Counter(degree for _, degree in graph.degree).items())
    figures = len(graph), graph.size(), len(sizes), max(sizes, default=0), sizes.count(1)
    return (length, *figures, tuple(hubs), tuple(degrees))


@settings(max_examples=30)
@given(support.vocabularies, support.rules)
def test_stats_match_networkx(make, vocabulary, rules):
    dictionary, graph = make(vocabulary), support.network(vocabulary, **rules)
    alone = {n: expected_stats(graph.subgraph(w for w in graph if len(w) == n), n) for n in range(1, 5)}
    found = dictionary.stats(**rules)
    assert astuple(found)[:-1] == expected_stats(graph, None)
    assert [astuple(stats)[:-1] for stats in found.lengths] == [stats for stats in alone.values() if stats[1]]
    assert astuple(dictionary.stats(length=3, **rules))[:-1] == alone[3]


def test_an_empty_dictionary(make, ladder):
    dictionary = make(["cat"])
    dictionary.remove(["cat"])
    assert astuple(dictionary.stats()) == (None, 0, 0, 0, 0, 0, (), (), ())
    assert dictionary.swaps() == dictionary.farthest().pairs == dictionary.graph().nodes == ()
    assert dictionary.measure("cat")[0].old20 is None
    assert ladder("stats", "-d", dictionary.name).stdout.split()[:2] == ["Words", "0"]


def test_family_hides_a_hub_but_still_counts_it(make):
    found = make(["shit", "shin", "spit"]).stats(family=True)
    assert (found.words, found.edges, found.hubs) == (3, 2, (("shin", 1), ("spit", 1)))


def test_stats_as_text_and_csv(make, ladder):
    name = make(["at", "cat", "cot", "dog"]).name
    assert ladder("stats", "--csv", "-d", name).stdout.splitlines() == [
        "length,words,edges,components,largest_component,isolated,hubs",
        ",4,2,2,3,1,cat at cot",
        "2,1,0,1,1,1,",
        "3,3,1,2,2,1,cat cot",
    ]
    text = ladder("stats", "-d", name).stdout
    assert "Hubs: cat 2, at 1, cot 1" in text
    assert text.endswith("2\t1\t0\t1\t1\t1\t\n3\t3\t1\t2\t2\t1\tcat\n")


@settings(max_examples=30)
@given(support.vocabularies)
def test_swaps_count_each_change_once(make, vocabulary):
    changes = support.network(vocabulary, classic=True).edges
    expected = Counter(
        (len(a), *sorted((x, y))) for a, b in changes for x, y in zip(a, b, strict=True) if x != y
    )
    found = make(vocabulary).swaps()
    assert {(length, *swap.letters): edges for swap in found for length, edges in swap.lengths} == expected
    assert list(found) == sorted(found, key=lambda swap: (-swap.edges, swap.letters))


def test_swaps_as_tables(make, ladder):
    name = make(["an", "on", "cat", "cot", "cog"]).name
    assert ladder("swaps", "-d", name).stdout == "a\to\t2\ng\tt\t1\n"
    assert ladder("swaps", "--length", 2, "--csv", "-d", name).stdout == "letter_a,letter_b,edges\na,o,1\n"
    assert ladder("swaps", "--by-length", "-d", name).stdout == "2\ta\to\t1\n3\ta\to\t1\n3\tg\tt\t1\n"


def test_nothing_heavy_is_imported_until_it_is_needed():
    code = "import sys, solver.cli.analytics, solver.cli.measure; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "scipy", "rapidfuzz", "matplotlib"} & set(modules.split())
