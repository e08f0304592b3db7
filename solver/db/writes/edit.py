"""Adds and removes a few words in place, touching only them and their neighbours.

Components are kept true at a cost that follows the smaller side of each join or split. Among dense
words even that may be most of the graph, so an edit counts the edges that it reads, and gives up at a limit.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cache
from itertools import chain
from typing import Any

import sqlalchemy as sa

from solver.alphabets import Cuts, Segments
from solver.db import schema
from solver.db.graph import Graph, NeighbourCache
from solver.db.queries import Rows
from solver.db.writes.draft import Draft
from solver.search.components import merged
from solver.search.frontier import Exhausted
from solver.search.shortest import meet
from solver.words import Frequencies, Rules, anagram_key, compare, deletions

_table = schema.word
_RULES_WITH_COMPONENTS = (Rules(), Rules(classic=True))

# An edit handles about this many edges in the time that a rebuild spends on a word, and on starting at all.
_EDGES_FOR_EACH_WORD = 20
_FEWEST_EDGES = 100_000
_MOST_EDGES = 2_000_000  # a few hundred megabytes


def attempt(draft: Draft, new: Frequencies, gone: Collection[str], reweighted: Frequencies) -> bool:
    """Make the change, and say so. If it touches too many edges, leave the dictionary as it was."""
    edges_read, rarity = _CountedEdges(draft), draft.weighing.rarity_rule()
    try:
        with draft.connection.begin_nested():
            _remove(draft, edges_read, gone)
            _add(draft, edges_read, new)
    except _TooManyEdges:
        return False
    draft.update_words(
        {word: {"frequency": count, "rarity": rarity(word, count)} for word, count in reweighted.items()}
    )
    draft.words += len(new) - len(gone)
    return True


class _TooManyEdges(Exception):
    """A rebuild is the quicker way, or the only one that fits in memory."""


class _CountedEdges:
    """An edit's view of the graph. It counts neighbours before it fetches them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._edges_left = min(_FEWEST_EDGES + _EDGES_FOR_EACH_WORD * draft.words, _MOST_EDGES)

    def graph(self, rules: Rules) -> Graph:
        return Graph(NeighbourCache(rules, self._draft.spelling.alphabet, self._draft.words), self._query)

    def count(self, edges: int) -> None:
        self._edges_left -= edges
        if self._edges_left < 0:
            raise _TooManyEdges

    def _query(self, name: str, /, **values: Any) -> Rows:
        if name == "expand_words":
            self.count(self._draft.query("degree_of_words", **values)[0][0])
        return self._draft.query(name, **values)


def _add(draft: Draft, edges_read: _CountedEdges, new: Frequencies) -> None:
    """Add words that the dictionary lacks."""
    if not new:
        return
    cut, wildcards, rarity = draft.alphabet.cut, draft.alphabet.wildcards, draft.weighing.rarity_rule()
    draft.copy(schema.key, [(f"{draft.id}\t{key}\t{word}\n" for word in new for key in wildcards(cut(word)))])
    cuts = draft.alphabet.cuts(new)
    rows = [
        {
            "dictionary_id": draft.id,
            "word": word,
            "letters": anagram_key(cut(word)),
            "segments": " ".join(cuts.get(word, ())),
            "frequency": frequency,
            "rarity": rarity(word, frequency),
            "component": draft.new_component(),
            "classic_component": draft.new_component(),
            **_by_move(word, (), cut, cuts),
        }
        for word, frequency in new.items()
    ]
    draft.connection.execute(sa.insert(_table), rows)

    near = _neighbours_by_keys(draft, edges_read, new)
    hosts = set().union(*near.values()) - new.keys()
    near |= dict(zip(hosts, map(set, edges_read.graph(Rules()).expand(hosts)), strict=True))
    for word in new:
        for host in near[word]:
            near[host].add(word)
    _store_neighbours(draft, near)
    for rules in _RULES_WITH_COMPONENTS:
        _join_components(draft, rules, edges_read.graph(rules), new)


def _remove(draft: Draft, edges_read: _CountedEdges, words: Collection[str]) -> None:
    """Remove words that the dictionary has."""
    if not words:
        return
    gone = set(words)
    before = {rules: edges_read.graph(rules) for rules in _RULES_WITH_COMPONENTS}
    for graph in before.values():
        graph.expand(gone)
    graph = before[Rules()]
    hosts = set().union(*graph.expand(gone)) - gone
    _store_neighbours(
        draft, {host: set(near) - gone for host, near in zip(hosts, graph.expand(hosts), strict=True)}
    )

    key, cut, wildcards = schema.key, draft.old_alphabet.cut, draft.old_alphabet.wildcards
    draft.connection.execute(
        sa.delete(key).where(
            draft.owns(key), key.c.wildcard == sa.bindparam("k"), key.c.word == sa.bindparam("w")
        ),
        [{"k": wildcard, "w": word} for word in gone for wildcard in wildcards(cut(word))],
    )
    draft.connection.execute(
        sa.delete(_table).where(draft.owns(_table), _table.c.word == sa.bindparam("w")),
        [{"w": word} for word in gone],
    )
    for rules in _RULES_WITH_COMPONENTS:
        _split_components(draft, rules, before[rules], edges_read.graph(rules), gone)


def _neighbours_by_keys(
    draft: Draft, edges_read: _CountedEdges, words: Collection[str]
) -> dict[str, set[str]]:
    cut = cache(draft.alphabet.cut)
    keys = {word: draft.alphabet.wildcards(cut(word)) + draft.alphabet.gaps(cut(word)) for word in words}
    shorter = {anagram_key(rest) for word in words for rest in deletions(cut(word))}
    holders = defaultdict(list)
    every_key = " ".join(set().union(*keys.values()))
    for key, holder in draft.query("words_by_key_or_letters", keys=every_key, letters=" ".join(shorter)):
        holders[key or cut(holder)].append(holder)
    found = {word: [holders[way] for way in (*keys[word], *deletions(cut(word)))] for word in words}
    edges_read.count(sum(len(group) for groups in found.values() for group in groups))
    return {word: {near for near in chain(*found[word]) if cut(near) != cut(word)} for word in words}


def _store_neighbours(draft: Draft, neighbours: Mapping[str, Collection[str]]) -> None:
    cut = cache(draft.alphabet.cut)
    cuts = draft.alphabet.cuts(set().union(*neighbours.values()))
    draft.update_words({word: _by_move(word, near, cut, cuts) for word, near in neighbours.items()})


def _by_move(
    word: str, neighbours: Collection[str], cut: Callable[[str], Segments], cuts: Cuts
) -> dict[str, Any]:
    moves = {other: compare(cut(word), cut(other)) for other in sorted(neighbours)}
    sets = {
        f"{move}s": [other for other in moves if moves[other].move == move]
        for move in ("change", "add", "drop")
    }
    new_letters = (
        cuts[other][moves[other].place] if other in cuts else "" for other in sets["changes"] + sets["adds"]
    )
    return {
        **sets,
        "positions": [moves[other].places[0] + 1 for other in chain(*sets.values())],
        "new_letters": " ".join(new_letters).rstrip(),
    }


def _join_components(draft: Draft, rules: Rules, graph: Graph, new: Collection[str]) -> None:
    """Merge the components that the new words link, each group into its largest."""
    moves = [(word, other) for word, near in zip(new, graph.expand(new), strict=True) for other in near]
    graph.expand({other for _, other in moves})
    member = {graph.component(word): word for move in moves for word in move}
    sizes, survivors = merged(graph.component_sizes(member), (map(graph.component, move) for move in moves))
    absorbed = _words_of_components(graph, {member[component] for component in survivors})
    moved = {word: survivors[graph.component(word)] for word in absorbed}
    _store_components(draft, rules, moved, sizes | dict.fromkeys(survivors, 0))


def _split_components(draft: Draft, rules: Rules, before: Graph, graph: Graph, gone: Collection[str]) -> None:
    """Give a new number to each part that the removed words held on. `before` has those words cached."""
    losses = Counter(map(before.component, gone))
    sizes = {
        component: size - losses[component] for component, size in before.component_sizes(losses).items()
    }
    loose_ends: defaultdict[int, set[str]] = defaultdict(set)
    for word, near in zip(gone, before.expand(gone), strict=True):
        loose_ends[before.component(word)].update(other for other in near if other not in gone)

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
    _store_components(draft, rules, moved, sizes)


def _words_of_components(graph: Graph, words: set[str]) -> set[str]:
    """All the words that are stored with the same components as these."""
    found, frontier = set(words), words
    while frontier:
        components = set(map(graph.component, frontier))
        reached = set().union(*graph.expand(frontier)) - found
        graph.expand(reached)
        frontier = {word for word in reached if graph.component(word) in components}
        found |= frontier
    return found


def _store_components(draft: Draft, rules: Rules, moved: Mapping[str, int], sizes: Mapping[int, int]) -> None:
    column = "classic_component" if rules.classic else "component"
    draft.update_words({word: {column: number} for word, number in moved.items()})
    table = schema.component
    if sizes:
        old = sa.delete(table).where(draft.owns(table), table.c.id == sa.bindparam("number"))
        draft.connection.execute(old, [{"number": number} for number in sizes])
        draft.copy(table, [(f"{draft.id}\t{size}\t{number}\n" for number, size in sizes.items() if size > 1)])
