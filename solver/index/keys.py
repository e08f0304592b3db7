"""Every masked key of a list, in the order of the index that will hold them."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from solver.words import MASK

_SMALL_GROUP = 500


def key_lines(words: list[str], prefix: str, depth: int = 0) -> Iterator[list[str]]:
    """Batches of `prefix + wildcard + TAB + word + NEWLINE`, sorted throughout.

    An index takes sorted rows much faster than scattered ones. To sort in little memory, the words (sorted,
    and alike in their first `depth` letters) are split by their next letter. The mask sorts before any
    lower-case letter, so the keys masked at `depth` come first.
    """
    if len(words) <= _SMALL_GROUP:
        yield sorted(f"{prefix}{w[:i]}{MASK}{w[i + 1 :]}\t{w}\n" for w in words for i in range(depth, len(w)))
        return
    longer = words[1:] if len(words[0]) == depth else words
    by_ending = sorted(longer, key=itemgetter(slice(depth + 1, None)))
    for first in range(0, len(by_ending), 10 * _SMALL_GROUP):
        batch = by_ending[first : first + 10 * _SMALL_GROUP]
        yield [f"{prefix}{w[:depth]}{MASK}{w[depth + 1 :]}\t{w}\n" for w in batch]
    for _, group in groupby(longer, itemgetter(depth)):
        yield from key_lines(list(group), prefix, depth + 1)
