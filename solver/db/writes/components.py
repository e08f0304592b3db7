"""Keeps components true through an edit, at a cost that follows the smaller side of each join or split.

Both functions run after the neighbour sets have been stored.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from solver.db import schema
from solver.db.neighbours import Graph, component_column
from solver.db.writes.draft import Draft
from solver.index.merging import merged
from solver.search.frontier import Exhausted
from solver.search.shortest import meet
from solver.words import Rules


def join(draft: Draft, rules: Rules, new: Collection[str]) -> None:
    """Merge the components that the new words link, each group into its largest."""
    graph = draft.graph(rules)
    moves = [(word, other) for word, near in zip(new, graph.expand(new), strict=True) for other in near]
    graph.expand({other for _, other in moves})
    member = {graph.component(word): word for move in moves for word in move}
    sizes, survivors = merged(graph.component_sizes(member), (map(graph.component, move) for move in moves))
    absorbed = _members(graph, {member[component] for component in survivors})
    moved = {word: survivors[graph.component(word)] for word in absorbed}
    _store(draft, rules, moved, sizes | dict.fromkeys(survivors, 0))


def split(draft: Draft, rules: Rules, before: Graph, gone: Collection[str]) -> None:
    """Give a new number to each part that the removed words held on. `before` has those words cached."""
    losses = Counter(map(before.component, gone))
    sizes = {
        component: size - losses[component] for component, size in before.component_sizes(losses).items()
    }
    loose_ends: defaultdict[int, set[str]] = defaultdict(set)
    for word, near in zip(gone, before.expand(gone), strict=True):
        loose_ends[before.component(word)].update(other for other in near if other not in gone)

    graph = draft.graph(rules)
    moved: dict[str, int] = {}
    for component, ends in loose_ends.items():
        graph.expand(ends)
        while len(ends) > 1:
            word, other = ends.pop(), next(iter(ends))
            try:
                meet(word, other, graph.expand)
            except Exhausted as part:
                number = draft.new_component()
                moved |= dict.fromkeys(part.group, number)
                sizes[number] = len(part.group)
                sizes[component] -= len(part.group)
                ends.add(word)
                ends.difference_update(part.group)
    _store(draft, rules, moved, sizes)


def _members(graph: Graph, words: set[str]) -> set[str]:
    """All the words that are stored with the same components as these."""
    found, frontier = set(words), words
    while frontier:
        components = set(map(graph.component, frontier))
        reached = set().union(*graph.expand(frontier)) - found
        graph.expand(reached)
        frontier = {word for word in reached if graph.component(word) in components}
        found |= frontier
    return found


def _store(draft: Draft, rules: Rules, moved: Mapping[str, int], sizes: Mapping[int, int]) -> None:
    draft.update_words({word: {component_column(rules): number} for word, number in moved.items()})
    table = schema.component
    if sizes:
        old = sa.delete(table).where(draft.owns(table), table.c.id == sa.bindparam("number"))
        draft.connection.execute(old, [{"number": number} for number in sizes])
        draft.copy(table, [(f"{draft.id}\t{size}\t{number}\n" for number, size in sizes.items() if size > 1)])
