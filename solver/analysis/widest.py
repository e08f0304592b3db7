"""The pairs with the most shortest ladders, counted exactly.

The ladders to a word are the sum of those to its neighbours a step nearer, so a sparse matrix product takes
a step for a whole block of sources. Floats are the fastest whole numbers, for as long as they stay exact.
"""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from solver.analysis.network import BestPairs, Network, Numbers, Part
from solver.progress import Progress, silent

Counts = NDArray[np.floating[Any]]
"""The shortest ladders to each node (a row) from each source (a column)."""

_BLOCK_CELLS = 1 << 22
_MOST_SOURCES = 256
_MOST_THREADS = 4
_EXACT_IN_32_BITS, _EXACT_IN_64_BITS = 2**24, 2**53
_ROUNDING = 1e-6
"""Far more than the relative error that sums of 64-bit floats can gather along a ladder."""


def widest_pairs(network: Network, limit: int = 0, progress: Progress = silent) -> BestPairs:
    best = BestPairs(len(network), limit)
    done, total = 0, int(np.count_nonzero(network.degrees))
    for part in network.parts():
        matrix = csr_array((np.ones(len(part.targets), np.float32), part.targets, part.starts))
        for sources, counts in _in_threads(partial(_counts, matrix), _blocks(part)):
            _offer(best, part, sources, counts)
            done += len(sources)
            progress("Counting ladders", done, total)
    return best


def _blocks(part: Part) -> list[Numbers]:
    """Sources that are close together reach each node at nearly the same step, so few steps touch it."""
    hub = int(part.degrees.argmax())
    order = np.concatenate(list(part.levels(hub))) if part.is_connected else np.arange(len(part))
    size = min(max(_BLOCK_CELLS // len(part), 1), _MOST_SOURCES)
    return [order[first : first + size] for first in range(0, len(order), size)]


def _counts(matrix: csr_array, sources: Numbers) -> Counts:
    counts = _spread(matrix, sources, np.float32)
    return counts if counts.max() < _EXACT_IN_32_BITS else _spread(matrix, sources, np.float64)


def _spread(matrix: csr_array, sources: Numbers, kind: type[np.floating[Any]]) -> Counts:
    """A node still at 0 has no reached neighbours but those of the last step, so it can sum them all."""
    size = matrix.shape[0]
    counts = np.zeros((size, len(sources)), kind)
    counts[sources, np.arange(len(sources))] = 1
    unfinished, changed = np.ones(size, bool), np.zeros(size, np.float32)
    changed[sources] = 1
    while len(rows := np.flatnonzero((matrix @ changed > 0) & unfinished)):
        known, sums = counts[rows], matrix[rows] @ counts
        new = (known == 0) & (sums > 0)
        np.putmask(known, new, sums)
        counts[rows] = known
        unfinished[rows] = (known == 0).any(axis=1)
        changed[:] = 0
        changed[rows] = new.any(axis=1)
    return counts


def _offer(best: BestPairs, part: Part, sources: Numbers, counts: Counts) -> None:
    highest = counts.max(axis=0).tolist()
    top = min(max(highest), 1e300)  # an overflow to infinity says only that the count is large
    for column, (source, most) in enumerate(zip(sources.tolist(), highest, strict=True)):
        if most * (1 + _ROUNDING) < max(top, min(best.score, 1e300)):
            continue
        if most < _EXACT_IN_64_BITS:
            score, targets = int(most), np.flatnonzero(counts[:, column] == most)
        else:
            score, targets = _exactly(part, source)
        best.offer(score, int(part.names[source]), part.names[targets])


def _exactly(network: Network, source: int) -> tuple[int, Numbers]:
    """The most ladders from the source to any node, in Python's integers, and the nodes that have them."""
    ways: dict[int, int] = {}
    level = Counter({source: 1})
    while level:
        ways |= level
        previous, level = level, Counter()
        for node, count in previous.items():
            level.update({other: count for other in network.around(node) if other not in ways})
    most = max(ways.values())
    return most, np.array([node for node, count in ways.items() if count == most])


def _in_threads(
    count: Callable[[Numbers], Counts], blocks: Iterable[Numbers]
) -> Iterator[tuple[Numbers, Counts]]:
    """Each block with its counts. Only a few are under way, which bounds the memory, and Ctrl-C awaits none."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pending: deque[tuple[Numbers, Future[Counts]]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for block in blocks:
            pending.append((block, pool.submit(count, block)))
            if len(pending) > threads:
                sources, future = pending.popleft()
                yield sources, future.result()
        yield from ((sources, future.result()) for sources, future in pending)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
