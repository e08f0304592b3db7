"""A list of millions

Debian's `wpolish`, whole, against its first tenth, each in a server of its own. Solves are cold, over seeded
pairs that examine 300 to 1,000 words, and are compared by the time for each word examined.
"""

import random
import statistics
from collections.abc import Iterator
from pathlib import Path

import psycopg

import solver
from benchmarks.harness import LADDER, Bench, Row, Run, costs, figure, memory, timed

_LARGEST_COMPONENT = """
    SELECT word FROM ladder.components WHERE dictionary = 'default' AND component = (
        SELECT component FROM ladder.components WHERE dictionary = 'default'
        GROUP BY 1 ORDER BY count(*) DESC LIMIT 1)
    ORDER BY word"""


def measure(bench: Bench) -> Iterator[Row]:
    lines = bench.polish.read_bytes().splitlines(keepends=True)
    tenth = bench.folder / "tenth.txt"
    tenth.write_bytes(b"".join(lines[: len(lines) // 10]))
    del lines
    (small, few, small_solve), (big, many, big_solve) = (
        _trial(bench, file) for file in (tenth, bench.polish)
    )
    yield costs(f"Ingesting {many:,} words", big.seconds, f"{few:,} words", small.seconds, 13)
    growth = f"{figure(big.megabytes / small.megabytes)}× the memory"
    yield memory("Its peak memory", big.megabytes, 2000)._replace(
        peer=f"the tenth: {small.megabytes:,.0f} MB", ratio=growth
    )
    yield costs(
        "A solve, for each 1,000 words examined", big_solve * 1000, "the tenth", small_solve * 1000, 2
    )


def _trial(bench: Bench, file: Path) -> tuple[Run, int, float]:
    home = str(bench.folder / f"home of {file.name}")
    url = bench.run(LADDER, "db", "url", LADDER_HOME=home).output.strip()
    try:
        run = bench.run(LADDER, "ingest", file, "--db", url)
        with solver.connect(url) as db, psycopg.connect(url, autocommit=True) as connection:
            connection.execute("VACUUM")
            connection.execute("CHECKPOINT")
            giant = [word for (word,) in connection.execute(_LARGEST_COMPONENT)]
            return run, len(db.dictionary()), _seconds_a_word(db.dictionary(), giant)
    finally:
        bench.run(LADDER, "db", "stop", LADDER_HOME=home)


def _seconds_a_word(dictionary: solver.Dictionary, giant: list[str]) -> float:
    chooser, rates = random.Random(1), []
    while len(rates) < 60:
        start = goal = chooser.choice(giant)
        for _ in range(chooser.randrange(20, 400)):
            goal = chooser.choice(dictionary.neighbours(goal)).word
        trace = dictionary.solve(start, goal, trace=True).trace
        if trace and 300 <= trace.examined <= 1000:
            dictionary.clear_cache()
            rates.append(timed(dictionary.solve, start, goal)[0] / trace.examined)
    return statistics.median(rates)
