"""Solving in SQL

On ENABLE with all three moves, over the same pairs and against the same baselines as above. pgRouting reads an
edge table afresh for every call, as it is designed to.
"""

from collections.abc import Iterator

from benchmarks import peers
from benchmarks.harness import Bench, Row, faster, medians

_EDGE_TABLE = """
    CREATE EXTENSION pgrouting CASCADE;
    CREATE TABLE node AS SELECT row_number() OVER () AS id, word FROM ladder.words WHERE dictionary = 'enable';
    CREATE UNIQUE INDEX ON node (word);
    CREATE TABLE edge AS
    SELECT row_number() OVER () AS id, a.id AS source, b.id AS target, 1::float AS cost
    FROM ladder.edges e JOIN node a ON a.word = e.word JOIN node b ON b.word = e.neighbour
    WHERE e.dictionary = 'enable' AND e.word < e.neighbour;
    ANALYZE node, edge"""

_ROUTE = """
    SELECT * FROM pgr_bdDijkstra('SELECT * FROM edge', (SELECT id FROM node WHERE word = %s),
                                 (SELECT id FROM node WHERE word = %s), directed => false)"""


def measure(bench: Bench) -> Iterator[Row]:
    bench.dictionary("enable")
    pairs = bench.pairs(200)

    def steps(start: str, goal: str) -> int:
        return (
            len(bench.sql.execute("SELECT * FROM ladder.solve(%s, %s, 'enable')", [start, goal]).fetchall())
            - 1
        )

    ours, plain, tuned = medians(pairs, steps, *peers.baselines(bench.sql, set(bench.network)))
    yield faster("`ladder.solve`", ours, "plain baseline", plain, 5)
    yield faster("`ladder.solve`", ours, "tuned baseline", tuned)

    bench.sql.execute(_EDGE_TABLE)
    ours, theirs = medians(
        pairs[:20], steps, lambda *pair: len(bench.sql.execute(_ROUTE, pair).fetchall()) - 1
    )
    yield faster("`ladder.solve`, 20 pairs", ours, "pgRouting's `pgr_bdDijkstra`", theirs)
