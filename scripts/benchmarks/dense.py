"""A dense list

114,000 seeded pairs of 1,200 Chinese characters, which have 10.8 million edges. The batch is 3,000 seeded pairs, enough
to read most of the graph. The peer is a bidirectional BFS over buckets in memory, for the steps alone. The web
server takes the same pairs from 32 connections, for 40 seconds from its start.
"""

import random
from collections.abc import Iterator

from benchmarks import peers, web
from benchmarks.harness import LADDER, Bench, Row, agree, costs, duration, medians, memory


def measure(bench: Bench) -> Iterator[Row]:
    chooser, characters = random.Random(1), [chr(0x4E00 + number) for number in range(1200)]
    words = chooser.sample([a + b for a in characters for b in characters], 114_000)
    pairs = [(a, b) for a, b in (chooser.sample(words, 2) for _ in range(3000))]
    bench.db.ingest(words, dictionary="default")
    bench.settle()

    file = bench.folder / "pairs.txt"
    file.write_text("".join(f"{a} {b}\n" for a, b in pairs), encoding="utf-8")
    batch, by_buckets = bench.run(LADDER, "solve", "--batch", file), peers.bucket_solver(set(words))
    agree([line.count(" ") for line in batch.output.splitlines()], [by_buckets(*pair) for pair in pairs])
    yield Row("`--batch`, whole process", duration(batch.seconds))
    yield memory("Its peak memory", batch.megabytes, 400)

    dense = bench.db.dictionary()
    for pair in pairs[:200]:
        dense.solve(*pair, count=True)
    ours, theirs = medians(pairs[:200], lambda a, b: dense.solve(a, b).steps, by_buckets)
    yield costs("A warm solve", ours, "buckets", theirs)

    with web.server() as (address, process):
        load = web.load(address, web.solve_paths(bench, pairs), seconds=40)
        outcome = f"{load.rate:,.0f} a second; p99 {duration(load.p99)}; none refused"
        yield Row("`/api/solve`", outcome)
        yield Row("The server's memory, with its workers", f"{web.megabytes(process):,.0f} MB")
