"""Sounds

On `english-sounds`. The sounds for `minimal-pairs` are the two with the most pairs, and the two commonest. RapidFuzz's
`cdist` takes every pronunciation, with one byte for each sound, against every other on every core. Only its own time
is counted.
"""

import csv
from collections.abc import Iterator

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from benchmarks.harness import LADDER, Bench, Row, agree, costs, faster, timed

NAMED = ("-d", "english-sounds")


def measure(bench: Bench) -> Iterator[Row]:
    sounds = bench.db.dictionary("english-sounds")
    bench.settle()
    letters, busiest = [letter for letter, _ in sounds.alphabet()], sounds.swaps()[0]
    for pair in (busiest.letters, letters[:2]):
        ours, solve = bench.runs(
            9, [LADDER, "minimal-pairs", *pair, *NAMED], [LADDER, "solve", "cold", "warm", *NAMED]
        )
        agree(
            ours.output.count("\n"), next(swap.edges for swap in sounds.swaps() if {*swap.letters} == {*pair})
        )
        yield costs(
            f"`minimal-pairs {' '.join(pair)}`, whole process", ours.seconds, "`solve`", solve.seconds, 2
        )

    codes = {letter: chr(place) for place, letter in enumerate(letters, 1)}
    words = ["".join(map(codes.get, entry.segments)) for entry in sounds.export()]
    (run,) = bench.runs(3, [LADDER, "measure", "--all", "--csv", *NAMED])
    theirs, totals = 0.0, []
    for first in range(0, len(words), 4000):
        options = {"scorer": Levenshtein.distance, "dtype": np.uint8, "workers": -1}
        seconds, distances = timed(cdist, words[first : first + 4000], words, **options)
        theirs += seconds
        distances[distances == 0] = 255  # the word itself, and its homophones
        totals += np.partition(distances, 20)[:, :20].sum(axis=1).tolist()
    agree([round(float(row["old20"]) * 20) for row in csv.DictReader(run.output.splitlines())], totals)
    yield faster("`measure --all --csv`, whole process", run.seconds, "RapidFuzz's `cdist`", theirs, 1)
