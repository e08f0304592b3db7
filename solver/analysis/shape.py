"""A graph's statistics, from its degrees and the sizes of its components."""

from collections.abc import Collection, Iterable, Sequence

from solver.analysis.results import Degree, Hub, Stats


def summary(
    length: int | None, degrees: Sequence[Degree], sizes: Collection[int], hubs: Iterable[Hub]
) -> Stats:
    """`sizes` are those of the components of two words or more."""
    isolated = dict(degrees).get(0, 0)
    return Stats(
        length,
        words=sum(words for _, words in degrees),
        edges=sum(degree * words for degree, words in degrees) // 2,
        components=len(sizes) + isolated,
        largest_component=max(sizes, default=min(isolated, 1)),
        isolated=isolated,
        hubs=tuple(hubs),
        degrees=tuple(degrees),
    )


def least_degree(degrees: Sequence[Degree], number: int) -> int:
    """The lowest degree among that many of the best-connected words. An isolated word is never a hub."""
    for degree, words in reversed(degrees):
        number -= words
        if number <= 0:
            return max(degree, 1)
    return 1
