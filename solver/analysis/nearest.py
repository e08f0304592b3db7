"""The words nearest to any strings, by Levenshtein distance.

A difference in length is a lower bound on the distance. So the lengths are tried from a string's own outward,
and the string drops out once no other length can hold one of its twenty nearest words. For many strings,
`nearest_kernel.pyx` does the same work faster.
"""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from solver.forks import importing
from solver.messages import Progress, silent
from solver.search import IS_COMPILED
from solver.words import MAX_SEGMENTS

NEAREST = 20

ByLength = Mapping[int, Sequence[str]]

_STRINGS_AT_ONCE, _WORDS_AT_ONCE = 512, 2048
_WORTH_PACKING = 100
_DISTANCES = MAX_SEGMENTS + 1


class Near(NamedTuple):
    """`old20` is the mean distance to the 20 nearest other words, or to all of them if they are fewer."""

    old20: float | None
    adjacent: list[str]


def by_length(words: Iterable[str]) -> ByLength:
    groups: dict[int, list[str]] = {}
    for word in words:
        groups.setdefault(len(word), []).append(word)
    return groups


def nearest(
    strings: Collection[str], words: ByLength, progress: Progress = silent
) -> Iterator[tuple[str, Near]]:
    """Each of the strings, in no order. They must differ."""
    is_worth_packing = IS_COMPILED and len(strings) >= _WORTH_PACKING
    search = _compiled(words) if is_worth_packing else partial(_nearest_to_alike, words=words)
    batches = [
        alike[first : first + _STRINGS_AT_ONCE]
        for alike in by_length(strings).values()
        for first in range(0, len(alike), _STRINGS_AT_ONCE)
    ]
    workers, done = ThreadPoolExecutor(os.cpu_count()), 0
    try:
        for batch, found in zip(batches, workers.map(search, batches), strict=True):
            yield from zip(batch, found, strict=True)
            progress("Measuring", done := done + len(batch), len(strings))
    finally:
        workers.shutdown(cancel_futures=True)


def adjacent_pairs(strings: Sequence[str]) -> int:
    """How many pairs of them are at a distance of 1."""
    return int(np.count_nonzero(_distances(strings, strings) == 1)) // 2


def _compiled(words: ByLength) -> Callable[[Sequence[str]], Iterator[Near]]:
    with importing:
        from solver.analysis.nearest_kernel import LONGEST_STRING, Words
    packed = Words(words)

    def nearest_to_alike(strings: Sequence[str]) -> Iterator[Near]:
        if len(strings[0]) > LONGEST_STRING:
            return _nearest_to_alike(strings, words)
        return starmap(Near, packed.nearest(strings, NEAREST))

    return nearest_to_alike


def _nearest_to_alike(strings: Sequence[str], words: ByLength) -> Iterator[Near]:
    """For strings of one length."""
    tally = np.zeros((len(strings), _DISTANCES), np.intp)
    adjacent: list[list[str]] = [[] for _ in strings]
    for gap, chunk in _chunks(words, len(strings[0])):
        bounds = _bounds(tally)
        if not len(live := np.flatnonzero(bounds > gap)):
            break
        table = _distances([strings[row] for row in live.tolist()], chunk)
        rows, columns = np.divmod(np.flatnonzero(table < bounds[live, None]), len(chunk))
        distances, rows = table[rows, columns], live[rows]
        tally += np.bincount(rows * _DISTANCES + distances, minlength=tally.size).reshape(tally.shape)
        tally[:, 0] = 0  # a word is not its own neighbour
        for row, column in zip(rows[distances == 1].tolist(), columns[distances == 1].tolist(), strict=True):
            adjacent[row].append(chunk[column])
    return map(Near, _means(tally), adjacent)


def _chunks(words: ByLength, length: int) -> Iterator[tuple[int, Sequence[str]]]:
    """All the words, with their gap in length, least first. Small chunks come first, to set bounds cheaply."""
    size = 128
    for other in sorted(words, key=lambda other: abs(other - length)):
        first = 0
        while chunk := words[other][first : first + size]:
            yield abs(other - length), chunk
            first, size = first + size, min(4 * size, _WORDS_AT_ONCE)


def _bounds(tally: NDArray[np.intp]) -> NDArray[np.uint8]:
    """Only a word nearer than this matters: it beats the twentieth so far, or it is a neighbour."""
    twentieth = np.count_nonzero(tally.cumsum(axis=1) < NEAREST, axis=1)
    return np.asarray(np.maximum(twentieth, 2), np.uint8)


def _distances(strings: Sequence[str], words: Sequence[str]) -> NDArray[np.uint8]:
    return np.asarray(cdist(strings, words, scorer=Levenshtein.distance, dtype=np.uint8))


def _means(tally: NDArray[np.intp]) -> list[float | None]:
    within = np.minimum(tally.cumsum(axis=1), NEAREST)
    sums = np.diff(within, axis=1) @ np.arange(1, _DISTANCES)
    return [total / n if n else None for total, n in zip(sums.tolist(), within[:, -1].tolist(), strict=True)]
