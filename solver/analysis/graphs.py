"""`graph`: a word's neighbourhood, a pair's shortest ladders, or all the words, as nodes and edges."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import islice

from solver.alphabets import Alphabet
from solver.analysis.exports import GRAPHS, Destination
from solver.analysis.options import GraphOptions
from solver.analysis.results import Edge, Node, WordGraph
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.messages import counted, hint_to_drop
from solver.search import ladders
from solver.search.frontier import Allowed, expand_in, levels
from solver.solving.filters import allowed_words
from solver.solving.solve import Search
from solver.words import Frequencies, Rules, compare


def graph(reader: RevisionReader, options: GraphOptions) -> WordGraph:
    destination = None if options.output is None else Destination.of(options.output, GRAPHS)
    found = reader.read(_chosen_graph, options)
    if destination:
        reader.progress("Writing", 0, None)
        destination.save_graph(found)
    return found


def search_at_length(
    snapshot: Snapshot, start: str, goal: str, rules: Rules, length: int | None, family: bool
) -> Search:
    search = Search(snapshot, start, goal, rules, allowed_words(snapshot, family=family))
    for word in (search.start, search.goal):
        if length not in (None, letters := snapshot.alphabet.length(word)):
            raise BadInput(
                f"{word!r} has {counted(letters, snapshot.alphabet.unit)}, not {length}.",
                hint_to_drop("length"),
            )
    return search


def _chosen_graph(snapshot: Snapshot, options: GraphOptions) -> WordGraph:
    start, goal, length, max_words = options.start, options.goal, options.length, options.max_words
    rules = options.rules
    if start is None:
        snapshot.progress("Reading the graph", 0, None)
        return _all_words(snapshot, rules, length, allowed_words(snapshot, family=options.family), max_words)
    search = search_at_length(snapshot, start, start if goal is None else goal, rules, length, options.family)
    if goal is None:
        return _neighbourhood(search, options.steps or 1, max_words)
    return _shortest_ladders(search, max_words)


def _neighbourhood(centre: Search, steps: int, max_words: int | None) -> WordGraph:
    """The words within so many steps of the pair's start, and every move between two of them."""
    rings: list[set[str]] = []
    for ring in islice(levels(centre.start, centre.expand), min(steps, centre.snapshot.revision.words) + 1):
        rings.append(ring)
        _check_size(sum(map(len, rings)), max_words, "Ask for fewer steps.")
    nodes = _levelled(rings, centre.snapshot)
    words = [node.word for node in nodes]
    bare = WordGraph("neighbourhood", f"Within {counted(steps, 'step')} of {centre.start}", nodes, ())
    return _with_edges(bare, dict(zip(words, centre.expand(words), strict=True)), centre.snapshot.alphabet)


def _shortest_ladders(search: Search, max_words: int | None) -> WordGraph:
    """The words and moves of every shortest ladder."""
    search.rule_out_homophones()
    onward = search.best_ladders()
    _check_size(len(onward), max_words, "Choose two words that are closer together.")
    rungs = levels(search.start, expand_in({word: tuple(following) for word, following in onward.items()}))
    nodes = _levelled(list(rungs), search.snapshot)
    count = ladders.count(onward)
    title = f"{counted(count, 'shortest ladder')} from {search.start} to {search.goal}"
    bare = WordGraph("ladders", title, nodes, (), ladders.best(onward, search.rarity), count)
    return _with_edges(bare, onward, search.snapshot.alphabet)


def _all_words(
    snapshot: Snapshot, rules: Rules, length: int | None, allowed: Allowed | None, max_words: int | None
) -> WordGraph:
    """The whole dictionary, or the words of one length alone."""
    frequencies = snapshot.frequencies(length)
    words = list(filter(allowed, frequencies))
    _check_size(len(words), max_words, "Ask for one word's neighbourhood instead.")
    adjacency = snapshot.adjacency(rules, length)
    nodes = tuple(Node(word, None, frequencies[word], True) for word in words)
    title = "All the words" if length is None else f"The words of {counted(length, snapshot.alphabet.unit)}"
    return _with_edges(WordGraph("words", title, nodes, ()), adjacency, snapshot.alphabet)


def _levelled(rings: list[set[str]], snapshot: Snapshot) -> tuple[Node, ...]:
    known: Frequencies = snapshot.frequencies_of(set[str]().union(*rings))
    return tuple(
        Node(word, level, known.get(word), word in known)
        for level, ring in enumerate(rings)
        for word in sorted(ring)
    )


def _with_edges(graph: WordGraph, neighbours: Mapping[str, Collection[str]], alphabet: Alphabet) -> WordGraph:
    """Each move between two of its words once, from the earlier to the later."""
    place = {node.word: index for index, node in enumerate(graph.nodes)}
    segments = {word: alphabet.cut(word) for word in place}

    def later(word: str) -> Iterable[str]:
        return sorted(other for other in neighbours[word] if place.get(other, -1) > place[word])

    edges = (
        Edge(word, other, move)
        for word in place
        for other in later(word)
        if (move := compare(segments[word], segments[other]).move)
    )
    return replace(graph, edges=tuple(edges), segments=segments, is_spoken=alphabet.is_spoken)


def _check_size(words: int, max_words: int | None, advice: str) -> None:
    if max_words is not None and words > max_words:
        raise BadInput(f"That graph has more than {counted(max_words, 'word')}, too many to show. {advice}")
