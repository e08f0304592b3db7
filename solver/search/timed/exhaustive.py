"""Branch and bound over every ladder: the proof behind "none exists" and "none is longer"."""

from collections.abc import Callable, Iterator
from itertools import repeat

from solver.search.timed.blocks import Adjacency, among, chain, most_steps, within
from solver.words import Words

_WORDS_IN_A_TURN = 300
_DEEP = 200
_WORDS_REMEMBERED = 1_000_000


def exhaust(start: str, goal: str, graph: Adjacency, wanted: Callable[[], range]) -> Iterator[Words | None]:
    """Ladders with a wanted number of steps: at least one of each length, unless `wanted` narrows first.

    Between ladders it yields None after each turn of work, so that a caller can share out its time.
    """
    stack: list[tuple[Words, Adjacency]] = [((start,), graph)]
    # Beginnings that agree in last word, length and what is left to use have the same endings.
    tried: set[tuple[str, int, Words]] = set()
    remembered = work = 0
    while stack:
        ladder, unused = stack.pop()
        word, taken, steps = ladder[-1], len(ladder) - 1, wanted()
        if word == goal:
            if taken in steps:
                yield ladder
            continue
        # The deeper it has yet to go, the less likely this search is to finish, so the more it gives way.
        work += len(unused) * (1 + max(steps.start - taken, 0) // _DEEP)
        turns, work = divmod(work, _WORDS_IN_A_TURN)
        yield from repeat(None, turns)

        usable = _usable(word, goal, unused, steps.start - taken, steps.stop - 1 - taken)
        state = word, taken, tuple(usable)
        if not usable or state in tried:
            continue
        if remembered < _WORDS_REMEMBERED:
            tried.add(state)
            remembered += len(usable)
        rest = among(usable.keys() - {word}, usable)
        # Warnsdorff's rule: the word with the fewest ways on is tried first, before it is cut off.
        for near in sorted(usable[word], key=lambda near: -len(rest[near])):
            stack.append(((*ladder, near), rest))


def _usable(word: str, goal: str, graph: Adjacency, fewest: int, most: int) -> Adjacency:
    """The words that could finish a ladder in `fewest` to `most` steps: none, if that is hopeless."""
    if most < len(graph) - 1:
        graph = within(most, word, goal, graph)
    blocks = chain(word, goal, graph) if graph else []
    if sum(map(most_steps, blocks)) < fewest:
        return {}
    return among({word for block in blocks for word in block.graph}, graph)
