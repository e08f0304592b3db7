"""Which words a ladder can use at all.

A block, or biconnected component, is a part of the graph that the loss of no one word would split.
A ladder repeats no word, so once it leaves a block it cannot return: every ladder between two words
crosses the same chain of blocks, and enters and leaves each by the same words.
"""

from collections.abc import Iterator, Set
from typing import NamedTuple

from solver.search.frontier import Expand, Words, levels, over

Graph = dict[str, Words]
"""The neighbours of each word, all in a fixed order so that a seed repeats. Every neighbour is a key."""


class Block(NamedTuple):
    """A block's own graph, and the words by which a ladder enters and leaves it."""

    graph: Graph
    entry: str
    exit: str


def layers(ladder: Words, expand: Expand) -> Iterator[Graph]:
    """The words 0, 1, 2... steps from a ladder, with their neighbours. Each layer is one query."""
    seen: set[str] = set()
    words = set(ladder)
    while words:
        found = expand(words)
        yield {word: tuple(sorted(near)) for word, near in zip(words, found, strict=True)}
        seen |= words
        words = set().union(*found) - seen


def among(words: Set[str], graph: Graph) -> Graph:
    """The part of the graph that holds only these words."""
    return {word: tuple(filter(words.__contains__, graph[word])) for word in sorted(words)}


def distances(end: str, graph: Graph) -> dict[str, int]:
    return {word: steps for steps, level in enumerate(levels(end, over(graph))) for word in level}


def within(steps: int, start: str, goal: str, graph: Graph) -> Graph:
    """The part of the graph that a ladder of so many steps has the time to visit."""
    behind, ahead = distances(start, graph), distances(goal, graph)
    return among({word for word in behind.keys() & ahead if behind[word] + ahead[word] <= steps}, graph)


def chain(start: str, goal: str, graph: Graph) -> list[Block]:
    """The blocks from start to goal, by Hopcroft and Tarjan's depth-first search."""
    blocks: list[Block] = []
    order = {start: 0}
    low = {start: 0}  # The earliest word that a word, or one found through it, is next to.
    unplaced = [start]
    stack = [(start, iter(graph[start]), 0)]
    gate = goal  # The search finishes blocks from the far end; the next of the chain holds this word.
    while True:
        word, untried, position = stack[-1]
        for near in untried:
            if near not in order:
                order[near] = low[near] = len(order)
                stack.append((near, iter(graph[near]), len(unplaced)))
                unplaced.append(near)
                break
            if order[near] < low[word]:
                low[word] = order[near]
        else:
            stack.pop()
            if not stack:
                return blocks[::-1]
            parent = stack[-1][0]
            low[parent] = min(low[parent], low[word])
            if low[word] >= order[parent]:
                if gate in unplaced[position:]:
                    blocks.append(Block(among({parent, *unplaced[position:]}, graph), parent, gate))
                    gate = parent
                del unplaced[position:]
