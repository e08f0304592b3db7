"""In SQL

On ENABLE with all three moves, over the same pairs and against the same baselines as above. pgRouting reads an
edge table afresh for every call, as it is designed to. The plain table has the rows of `ladder.edges`, and an index
on the word.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from benchmarks import peers
from benchmarks.harness import Bench, Row, costs, faster, medians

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

_PLAIN_EDGES = """
    CREATE TABLE plain_edges AS SELECT * FROM ladder.edges WHERE dictionary = 'enable';
    CREATE INDEX ON plain_edges (dictionary, word)"""

_COUNTS = {
    "changes by letter": "SELECT old_letter, new_letter, count(*) {} AND move = 'change' GROUP BY 1, 2",
    "changes by position": "SELECT position, count(*) {} AND move = 'change' GROUP BY 1",
    "all moves by position": "SELECT position, count(*) {} GROUP BY 1",
}
_SWAPS = """
    SELECT length(word), old_letter, new_letter, count(*) {} AND move = 'change' AND word < neighbour
    GROUP BY 1, 2, 3"""
_TWO_HOPS = """
    SELECT count(DISTINCT b.neighbour) FROM {0} a JOIN {0} b ON (b.dictionary, b.word) = (a.dictionary, a.neighbour)
    WHERE a.dictionary = 'enable' AND length(a.word) = 3"""


def measure(bench: Bench) -> Iterator[Row]:
    bench.dictionary("enable")
    yield from _views(bench)
    yield from _functions(bench)


def _views(bench: Bench) -> Iterator[Row]:
    bench.sql.execute(_PLAIN_EDGES)
    bench.settle()
    view, table = (f"FROM {name} WHERE dictionary = 'enable'" for name in ("ladder.edges", "plain_edges"))

    def rows(query: str) -> Counter[object]:
        return Counter(bench.sql.execute(query, prepare=False).fetchall())

    def compared(work: str, ours: str, theirs: str, times: float | None = 4) -> Row:
        seconds, plain = medians([()], partial(rows, ours), partial(rows, theirs), rounds=9)
        return costs(work, seconds, "a plain table", plain, times)

    for name, query in _COUNTS.items():
        yield compared(f"`ladder.edges`: {name}", query.format(view), query.format(table))
    swaps = "SELECT length, letter_a, letter_b, edges FROM ladder.swaps WHERE dictionary = 'enable'"
    yield compared("`ladder.swaps`", swaps, _SWAPS.format(table))
    hops = map(_TWO_HOPS.format, ("ladder.edges", "plain_edges"))
    yield compared("`ladder.edges`: two hops from the three-letter words", *hops, times=None)


def _functions(bench: Bench) -> Iterator[Row]:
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
