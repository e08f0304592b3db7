"""The work of `graph` and `farthest --from`: parts of a dictionary, level by level."""

from collections.abc import Collection, Iterable, Mapping
from itertools import islice

from solver.analysis.results import Edge, Farthest, Node, WordGraph
from solver.api.base import Allowed
from solver.api.pair import Pair
from solver.db import reads
from solver.db.neighbours import frequencies_of
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.search import ladders
from solver.search.frontier import levels, over
from solver.search.shortest import shortest
from solver.words import Frequencies, Rules, counted


def neighbourhood(centre: Pair, steps: int, max_words: int | None) -> WordGraph:
    """The words within so many steps of the pair's start, and every move between two of them."""
    rings: list[set[str]] = []
    for ring in islice(levels(centre.start, centre.expand), min(steps, centre.snapshot.header.words) + 1):
        rings.append(ring)
        _check_size(sum(map(len, rings)), max_words, "Ask for fewer steps.")
    nodes = _levelled(rings, centre.snapshot)
    words = [node.word for node in nodes]
    edges = _edges(dict(zip(words, centre.expand(words), strict=True)), centre.rules)
    return WordGraph("neighbourhood", f"Within {counted(steps, 'step')} of {centre.start}", nodes, edges)


def hardest_goals(centre: Pair, limit: int) -> Farthest:
    """The words farthest from the pair's start."""
    start, (*nearer, last) = centre.start, levels(centre.start, centre.expand)
    if not nearer:
        return Farthest(0, (), 0, ())
    pairs = tuple((start, goal) for goal in sorted(last)[: limit or None])
    ladder = ladders.best(shortest(*pairs[0], centre.expand), centre.rarity)
    return Farthest(len(nearer), pairs, len(last), ladder)


def shortest_ladders(pair: Pair, max_words: int | None) -> WordGraph:
    """The words and moves of every shortest ladder."""
    pair.require_linked()
    onward = pair.shortest()
    _check_size(len(onward), max_words, "Choose two words that are closer together.")
    rungs = levels(pair.start, over({word: tuple(following) for word, following in onward.items()}))
    nodes = _levelled(list(rungs), pair.snapshot)
    edges = _edges({node.word: onward[node.word] for node in nodes}, pair.rules)
    count = ladders.count(onward)
    title = f"{counted(count, 'shortest ladder')} from {pair.start} to {pair.goal}"
    return WordGraph("ladders", title, nodes, edges, ladders.best(onward, pair.rarity), count)


def all_words(
    snapshot: Snapshot, rules: Rules, length: int | None, allowed: Allowed | None, max_words: int | None
) -> WordGraph:
    """The whole dictionary, or the words of one length alone."""
    frequencies = reads.frequencies(snapshot, length)
    words = list(filter(allowed, frequencies))
    _check_size(len(words), max_words, "Ask for one word's neighbourhood instead.")
    adjacency = reads.adjacency(snapshot, rules, length)
    nodes = tuple(Node(word, None, frequencies[word], True) for word in words)
    title = "All the words" if length is None else f"The words of {counted(length, 'letter')}"
    return WordGraph("words", title, nodes, _edges({word: adjacency[word] for word in words}, rules))


def _levelled(rings: list[set[str]], snapshot: Snapshot) -> tuple[Node, ...]:
    known: Frequencies = frequencies_of(set[str]().union(*rings), snapshot.query)
    return tuple(
        Node(word, level, known.get(word), word in known)
        for level, ring in enumerate(rings)
        for word in sorted(ring)
    )


def _edges(neighbours: Mapping[str, Collection[str]], rules: Rules) -> tuple[Edge, ...]:
    """Each move between two of the mapping's words once, from the earlier to the later."""
    place = {word: index for index, word in enumerate(neighbours)}

    def later(word: str) -> Iterable[str]:
        return sorted(other for other in neighbours[word] if place.get(other, -1) > place[word])

    return tuple(
        Edge(word, other, move)
        for word in place
        for other in later(word)
        if (move := rules.move(word, other))
    )


def _check_size(words: int, max_words: int | None, advice: str) -> None:
    if max_words is not None and words > max_words:
        raise BadInput(f"That graph has more than {counted(max_words, 'word')}, too many to show. {advice}")
