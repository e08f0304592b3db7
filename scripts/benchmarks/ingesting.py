"""Ingesting and editing

The peer writes ENABLE's keys with `generate_series` into a fresh table and indexes them, the words being
loaded already. Ladder also reads the file and stores words, neighbour sets and components.
"""

import statistics
from collections.abc import Iterator

from benchmarks import peers
from benchmarks.harness import LADDER, Bench, Row, agree, costs, faster, memory, timed, within

_NEW_WORDS = ["blog", "vlog", "meh", "emoji", "selfie", "zen", "qi", "za", "wiki", "noob", "vape"]


def measure(bench: Bench) -> Iterator[Row]:
    words = peers.read_words(bench.file("enable"))
    runs, plain = [], []
    for turn in range(3):
        peers.load_plain_words(bench.sql, words)
        bench.settle()
        plain.append(timed(bench.sql.execute, peers.PLAIN_KEYS)[0])
        bench.settle()
        runs.append(bench.run(LADDER, "ingest", bench.file("enable"), "-d", f"ingested{turn}"))
    ours = bench.sql.execute("SELECT count(*) FROM ladder.patterns WHERE dictionary = 'ingested0'").fetchone()
    agree(ours, bench.sql.execute("SELECT count(*) FROM plain_key").fetchone())
    run = sorted(runs)[1]
    yield costs(
        "`ladder ingest` of ENABLE, whole process", run.seconds, "plain SQL", statistics.median(plain), 2
    )
    yield memory("Its peak memory", run.megabytes, 300)

    ingesting, _ = timed(bench.db.ingest, bench.file("enable"), dictionary="edited")
    edited = bench.db.dictionary("edited")
    adding = statistics.median(timed(edited.add, word)[0] for word in _NEW_WORDS)
    agree(len(edited), len(words) + len(_NEW_WORDS))
    yield faster("Adding one word, from Python", adding, "ingesting ENABLE", ingesting, 50)
    removing = statistics.median(timed(edited.remove, word)[0] for word in _NEW_WORDS)
    yield faster("Removing one word, from Python", removing, "ingesting ENABLE", ingesting)
    for name in ("ingested0", "ingested1", "ingested2", "edited"):
        bench.db.drop(name)
    bench.settle()

    home = str(bench.folder / "first")
    try:
        yield within(
            "The first command ever", bench.run(LADDER, "solve", "cold", "warm", LADDER_HOME=home).seconds, 6
        )
    finally:
        bench.run(LADDER, "db", "stop", LADDER_HOME=home)
