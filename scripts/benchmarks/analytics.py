"""Analytics

"Loaded" means that both sides have the graph in memory. igraph finds one pair at the diameter, and Ladder every pair.
It has no `widest`, so that stands beside its `diameter`, which also searches from every word but counts nothing.
The stimuli for `measure` are 10,000 seeded words of ENABLE; RapidFuzz's `cdist` takes them against all of ENABLE
on every core, and only its own time is counted.
"""

import json
import random
from collections.abc import Iterable, Iterator

import igraph
import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from benchmarks import peers
from benchmarks.harness import LADDER, Bench, Row, Run, agree, faster, medians, memory, timed, within


def measure(bench: Bench) -> Iterator[Row]:
    american = bench.dictionary("american")
    fours = peers.network({word for word in peers.read_words(bench.file("american")) if len(word) == 4})
    graph = igraph.Graph.from_networkx(fours)
    ours, theirs = medians([()], lambda: american.farthest(length=4).steps, graph.diameter, rounds=7)
    yield faster(
        "`farthest --length 4` on `american-english`, loaded", ours, "igraph's `diameter`", theirs, 3
    )

    (run,) = bench.runs(3, [LADDER, "widest", "--length", 4, "-d", "american", "--json"])
    _check_widest(run, fours, graph)
    yield within("`widest --length 4` on it, whole process", run.seconds, 2)
    yield memory("Its peak memory", run.megabytes, 300)

    enable = bench.dictionary("enable")
    run = bench.run(LADDER, "farthest", "-d", "enable", "--json")
    graph = igraph.Graph.from_networkx(bench.network)
    theirs, diameter = timed(graph.diameter)
    agree(json.loads(run.output)["steps"], diameter)
    yield faster("`farthest` on ENABLE, whole process", run.seconds, "igraph, loaded", theirs, 20)
    yield memory("Its peak memory", run.megabytes, 1000)

    run = bench.run(LADDER, "widest", "-d", "enable", "--json")
    _check_widest(run, bench.network, graph)
    row = faster("`widest` on ENABLE, whole process", run.seconds, "igraph's `diameter`, loaded", theirs)
    yield row._replace(target="at most 40 s", met=run.seconds <= 40)
    yield memory("Its peak memory", run.megabytes, 1000)

    words = sorted(bench.network)
    stimuli = random.Random(1).sample(words, 10_000)
    ours, rows = timed(enable.measure, stimuli)
    theirs, totals = 0.0, []
    for first in range(0, len(stimuli), 1000):
        options = {"scorer": Levenshtein.distance, "dtype": np.uint8, "workers": -1}
        seconds, distances = timed(cdist, stimuli[first : first + 1000], words, **options)
        theirs += seconds
        totals += np.partition(distances, 20)[:, :21].sum(axis=1).tolist()  # the nearest is the word itself
    agree([round(row.old20 * 20) for row in rows], totals)
    yield faster("`measure` for 10,000 words on ENABLE", ours, "RapidFuzz's `cdist`", theirs, 1)


def _check_widest(run: Run, words: Iterable[str], graph: igraph.Graph) -> None:
    widest = json.loads(run.output)
    for pair in widest["pairs"]:
        agree(widest["count"], len(graph.get_all_shortest_paths(*map(list(words).index, pair))))
