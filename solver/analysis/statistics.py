"""`stats`, `swaps` and `alphabet`: counts over a whole dictionary."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, starmap

from solver.analysis.exports import PICTURES, Destination
from solver.analysis.options import AlphabetOptions, StatsOptions, SwapsOptions
from solver.analysis.results import ChartEntry, Degree, Hub, Letter, Stats, Swap, SwapsAtLength
from solver.db.queries import Query
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.languages import phonics
from solver.languages.packs import ENGLISH_PHONICS
from solver.search.components import merged
from solver.solving.blocklists import blocklist
from solver.transcriptions import AMERICAN
from solver.words import Rules

HUBS = 10
_MOST_IN_A_CHART = 150


def stats(snapshot: Snapshot, options: StatsOptions) -> Stats:
    rules, length, blocked = options.rules, options.length, blocklist(snapshot, options.family)

    def count() -> Stats:
        query = partial(snapshot.query, length=length, anagrams=rules.anagrams)
        snapshot.progress("Counting each length", 0, None)
        # Within one length no letter is added or dropped.
        found = lengths = _stats_of_graphs(partial(query, by_length=True, classic=True), rules, blocked)
        if length is None:
            snapshot.progress("Counting the whole graph", 0, None)
            whole = _stats_of_graphs(partial(query, by_length=False, classic=rules.classic), rules, blocked)
            found = tuple(replace(graph, lengths=lengths) for graph in whole)
        return found[0] if found else _summary(length, (), (), ())

    return snapshot.cached_until_edit(("stats", rules, length, blocked), count)


def swaps(reader: RevisionReader, options: SwapsOptions) -> tuple[Swap, ...]:
    """Commonest first; of equals, in the order of their letters."""
    length, output = options.length, options.output
    destination = None if output is None else Destination.of(output, PICTURES)
    reader.progress("Counting", 0, None)
    found = reader.read(
        lambda snapshot: snapshot.cached_until_edit(("swaps", length), partial(swap_counts, snapshot, length))
    )
    if destination:
        reader.progress("Drawing", 0, None)
        destination.save_heat_map(found, length, reader.spelling().alphabet.unit)
    return found


def swap_counts(snapshot: Snapshot, length: int | None) -> tuple[Swap, ...]:
    counts: dict[tuple[str, str], list[SwapsAtLength]] = defaultdict(list)
    for letters, first, second, edges in snapshot.query("swaps", name=snapshot.revision.name, length=length):
        counts[first, second].append(SwapsAtLength(letters, edges))
    found = (Swap(pair, sum(at.edges for at in lengths), tuple(lengths)) for pair, lengths in counts.items())
    return tuple(sorted(found, key=lambda swap: (-swap.edges, swap.letters)))


def alphabet(snapshot: Snapshot, options: AlphabetOptions) -> tuple[Letter, ...]:
    return tuple(map(Letter._make, snapshot.letter_counts(options.characters).items()))


def chart(snapshot: Snapshot) -> tuple[ChartEntry, ...]:
    """The bundled sounds and graphemes come in their own order, and any others from the commonest."""
    if snapshot.is_spoken and snapshot.sounds.is_american:
        return tuple(
            ChartEntry(snapshot.sounds.own_form(each.arpabet) or each.ipa, each.example) for each in AMERICAN
        )
    examples: dict[str, str] = dict(
        snapshot.cached_until_edit("chart", lambda: snapshot.query("example_of_each_letter"))
    )
    if snapshot.pack() is ENGLISH_PHONICS:
        examples = {name: each.examples[0] for name, each in phonics.chart().items() if name in examples} | {
            name: word for name, word in examples.items() if name not in phonics.chart()
        }
    return tuple(starmap(ChartEntry, islice(examples.items(), _MOST_IN_A_CHART)))


def _stats_of_graphs(query: Query, rules: Rules, blocked: frozenset[str]) -> tuple[Stats, ...]:
    """Each row of these queries begins with its graph: a length, or 0 for the one graph of all lengths."""
    degrees: dict[int, list[Degree]] = defaultdict(list)
    for graph, degree, words in query("degree_counts"):
        degrees[graph].append(Degree(degree, words))
    graphs = range(max(degrees, default=0) + 1)
    least = [_least_degree(degrees.get(graph, ()), HUBS + len(blocked)) for graph in graphs]
    hubs: dict[int, list[Hub]] = defaultdict(list)
    for graph, word, degree in query("hubs", least=least, number=HUBS, blocked=list(blocked)):
        hubs[graph].append(Hub(word, degree))
    sizes = _component_sizes(query, rules)
    return tuple(_summary(graph or None, degrees[graph], sizes[graph], hubs[graph]) for graph in degrees)


def _component_sizes(query: Query, rules: Rules) -> dict[int, list[int]]:
    stored = query("linked_components")
    linked = {component: size for _, component, size in stored}
    rows = query("components_joined_by_anagrams") if rules.anagrams else []
    # Words with the very same letters are no anagrams. If no other word is, they are not linked.
    left = merged(linked, [components for (components,) in rows if components[0] in linked]).sizes
    sizes = defaultdict(list)
    for graph, component, _ in stored:
        if component in left:
            sizes[graph].append(left[component])
    return sizes


def _summary(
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


def _least_degree(degrees: Sequence[Degree], number: int) -> int:
    """The lowest degree among that many of the best-connected words. An isolated word is never a hub."""
    for degree, words in reversed(degrees):
        number -= words
        if number <= 0:
            return max(degree, 1)
    return 1
