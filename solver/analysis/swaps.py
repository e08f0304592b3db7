"""How often each pair of letters is exchanged by a change."""

from collections import Counter
from collections.abc import Mapping, Sequence


def swap_counts(adjacency: Mapping[str, Sequence[str]]) -> Counter[tuple[str, str]]:
    """For each pair of letters, in order, the edges that exchange them. Other moves are ignored."""
    counts: Counter[tuple[str, str]] = Counter()
    for word, neighbours in adjacency.items():
        for other in neighbours:
            if word < other and len(word) == len(other):
                differing = [(a, b) for a, b in zip(word, other, strict=True) if a != b]
                if len(differing) == 1:
                    counts[differing[0]] += 1
    return counts
