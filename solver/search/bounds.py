"""Proofs that a ladder across a block cannot be longer than so many steps."""

from collections import defaultdict
from collections.abc import Iterator

from solver.search.blocks import Block
from solver.search.frontier import Words, levels, over


def most_steps(block: Block) -> int:
    """A number of steps that no ladder across the block can pass."""
    steps = len(block.graph) - 1 - _stranded(block)
    if not (sides := two_sides(block)):
        return steps
    home, away = sides
    alternating = 2 * min(len(home) - 1, len(away)) if block.exit in home else 2 * min(map(len, sides)) - 1
    return min(alternating, steps - (steps - alternating) % 2)


def two_sides(block: Block) -> tuple[set[str], set[str]] | None:
    """The entry's side and the other, if every move goes between two sides: parity is then fixed."""
    sides: tuple[set[str], set[str]] = set(), set()
    for distance, level in enumerate(levels(block.entry, over(block.graph))):
        if any(not level.isdisjoint(block.graph[word]) for word in level):
            return None
        sides[distance % 2].update(level)
    return sides


def _stranded(block: Block) -> int:
    """A number of words that every ladder must miss, because too many threads meet."""
    stranded = 0
    between: defaultdict[Words, list[int]] = defaultdict(list)
    for hubs, length in _threads(block):
        between[hubs].append(length)

    # Two threads between the same hubs would make a loop, so all but one are missed.
    meeting: defaultdict[str, set[Words]] = defaultdict(set)
    for hubs, lengths in between.items():
        stranded += sum(lengths) - max(lengths)
        for hub in hubs:
            meeting[hub].add(hubs)

    # A ladder makes two moves at a hub, and one at an end. No thread may be counted at both its hubs.
    counted: set[Words] = set()
    for hub, threads in meeting.items():
        moves = 1 if hub in (block.entry, block.exit) else 2
        lengths = sorted(max(between[hubs]) for hubs in threads - counted)
        if len(lengths) > moves:
            stranded += sum(lengths[:-moves])
            counted |= threads
    return stranded


def _threads(block: Block) -> Iterator[tuple[Words, int]]:
    """Each run of words with only two neighbours: the hubs at its two ends, and its length."""
    graph = block.graph
    thin = {word for word, near in graph.items() if len(near) == 2} - {block.entry, block.exit}
    for first in filter(thin.__contains__, graph):
        thin.remove(first)
        length, hubs = 1, []
        for word in graph[first]:
            before = first
            while word in thin:
                thin.remove(word)
                length += 1
                before, word = word, next(near for near in graph[word] if near != before)
            hubs.append(word)
        yield tuple(sorted(hubs)), length
