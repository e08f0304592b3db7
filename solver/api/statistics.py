"""The work of `stats` and `swaps`."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from solver.analysis import shape
from solver.analysis.results import Degree, Hub, Stats, Swap, SwapsAtLength
from solver.analysis.swaps import swap_counts
from solver.api.base import blocklist
from solver.db.census import Census
from solver.db.snapshot import Snapshot
from solver.index.merging import merged
from solver.progress import Progress
from solver.search.frontier import Words
from solver.words import Rules

HUBS = 10

_NOTHING = shape.summary(None, (), (), ())


def stats(snapshot: Snapshot, rules: Rules, length: int | None, family: bool, progress: Progress) -> Stats:
    banned = blocklist(snapshot.spelling, family)

    def count() -> Stats:
        progress("Counting each length", 0, None)
        lengths = _summaries(Census(snapshot, rules, apart=True, length=length), banned)
        if length is not None:
            return lengths[0] if lengths else _NOTHING._replace(length=length)
        progress("Counting the whole graph", 0, None)
        whole = _summaries(Census(snapshot, rules, apart=False), banned)
        return whole[0]._replace(lengths=lengths) if whole else _NOTHING

    return snapshot.remember(("stats", rules, length, banned), count)


def swaps(adjacency: Mapping[str, Words]) -> tuple[Swap, ...]:
    """Commonest first; of equals, in the order of their letters."""
    by_length: dict[int, dict[str, Words]] = defaultdict(dict)
    for word, neighbours in adjacency.items():
        by_length[len(word)][word] = neighbours
    counts = {length: swap_counts(by_length[length]) for length in sorted(by_length)}
    totals = sum(counts.values(), Counter[tuple[str, str]]())
    return tuple(
        Swap(pair, totals[pair], tuple(SwapsAtLength(n, at[pair]) for n, at in counts.items() if pair in at))
        for pair in sorted(totals, key=lambda pair: (-totals[pair], pair))
    )


def _summaries(census: Census, banned: frozenset[str]) -> tuple[Stats, ...]:
    degrees: dict[int, list[Degree]] = defaultdict(list)
    for graph, degree, words in census.degrees():
        degrees[graph].append(Degree(degree, words))
    least = {graph: shape.least_degree(found, HUBS + len(banned)) for graph, found in degrees.items()}
    hubs: dict[int, list[Hub]] = defaultdict(list)
    for graph, word, degree in census.hubs(least, HUBS, banned):
        hubs[graph].append(Hub(word, degree))
    sizes = _component_sizes(census)
    return tuple(shape.summary(graph or None, degrees[graph], sizes[graph], hubs[graph]) for graph in degrees)


def _component_sizes(census: Census) -> dict[int, list[int]]:
    stored = census.components()
    left = merged({component: size for _, component, size in stored}, census.bridges()).sizes
    sizes = defaultdict(list)
    for graph, component, _ in stored:
        if component in left:
            sizes[graph].append(left[component])
    return sizes
