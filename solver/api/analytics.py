"""Questions about the whole graph. Every command imports this module, so each method imports its own work."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

from solver.api.base import FilePath, Questions, allowed_words
from solver.api.pair import Pair
from solver.checks import check_length, check_limit
from solver.db import reads
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.words import Rules, counted

if TYPE_CHECKING:
    from solver.analysis.results import Farthest, Letter, Measures, Stats, Stimuli, Swap, Widest, WordGraph
    from solver.api.measuring import Gauge
    from solver.api.records import Loaded

MAX_PAIRS = 100_000


class Analytics(Questions):
    """Wherever `length` is given, the graph is that of the words of that length alone."""

    def stats(
        self,
        *,
        length: int | None = None,
        classic: bool = False,
        anagrams: bool = False,
        family: bool = False,
    ) -> Stats:
        """Words, edges, components, hubs and degrees, in all and per length. `family` only screens the hubs."""
        from solver.api.statistics import stats

        check_length(length)
        rules, progress = Rules(classic, anagrams), self._backend.progress
        return self._read(lambda snapshot: stats(snapshot, rules, length, family, progress))

    def farthest(
        self,
        start: str | None = None,
        *,
        length: int | None = None,
        classic: bool = False,
        anagrams: bool = False,
        family: bool = False,
        limit: int = MAX_PAIRS,
    ) -> Farthest:
        """The pairs whose shortest ladder is the longest of all, or given a `start`, its hardest goals.

        Up to `limit` pairs are listed (0 for no limit), in alphabetical order.
        """
        check_length(length)
        check_limit(limit)
        if start is not None:
            from solver.api.graphs import hardest_goals

            rules = Rules(classic, anagrams).at_length(length)
            return self._read(lambda it: hardest_goals(_ends(it, start, start, rules, length, family), limit))
        from solver.analysis.farthest import farthest
        from solver.analysis.results import Farthest

        graph = self._loaded(Rules(classic, anagrams), length, family)
        record = farthest(graph.network, limit, self._backend.progress)
        return Farthest(record.score, *graph.holders(record))

    def widest(
        self,
        *,
        length: int | None = None,
        classic: bool = False,
        anagrams: bool = False,
        family: bool = False,
        limit: int = MAX_PAIRS,
    ) -> Widest:
        """The pairs with the most shortest ladders. Up to `limit` are listed (0 for no limit)."""
        from solver.analysis.results import Widest
        from solver.analysis.widest import widest

        check_length(length)
        check_limit(limit)
        graph = self._loaded(Rules(classic, anagrams), length, family)
        record = widest(graph.network, limit, self._backend.progress)
        return Widest(record.score, *graph.holders(record))

    def swaps(self, *, length: int | None = None, output: FilePath | None = None) -> tuple[Swap, ...]:
        """How often changes exchange each pair of letters, commonest first. `output` gets a heat map."""
        from solver.api.saving import PICTURES, Destination
        from solver.api.statistics import swaps

        check_length(length)
        destination = None if output is None else Destination.of(output, PICTURES)
        self._backend.progress("Reading the graph", 0, None)
        found = swaps(self._read(lambda snapshot: reads.adjacency(snapshot, Rules(classic=True), length)))
        if destination:
            self._backend.progress("Drawing", 0, None)
            destination.save_heat_map(found, length)
        return found

    def measure(
        self,
        words: str | Iterable[str],
        *,
        classic: bool = False,
        anagrams: bool = False,
        family: bool = False,
    ) -> tuple[Measures, ...]:
        """A row for each word or non-word, in order: Coltheart's N, OLD20 and the rest.

        The rules choose which neighbours are listed and averaged. `family` only screens that list.
        """
        texts = [words] if isinstance(words, str) else words
        return self._gauge(family).words(texts, Rules(classic, anagrams), self._backend.progress)

    def measure_file(
        self,
        file: FilePath | BinaryIO,
        *,
        column: str | int | None = None,
        format: str | None = None,
        encoding: str | None = None,
        member: str | None = None,
        classic: bool = False,
        anagrams: bool = False,
        family: bool = False,
    ) -> Stimuli:
        """As `measure`, for each entry of a list or table. One that is not a word gets a row with an `error`."""
        from solver.analysis.results import Stimuli
        from solver.wordlists import ReadOptions
        from solver.wordlists.stimuli import read_entries

        texts, layout, notes = read_entries(file, ReadOptions(format, encoding, column, member=member))
        rows = self._gauge(family).entries(texts, Rules(classic, anagrams), self._backend.progress)
        return Stimuli(rows, layout, tuple(notes))

    def graph(
        self,
        start: str | None = None,
        goal: str | None = None,
        *,
        steps: int | None = None,
        length: int | None = None,
        classic: bool = False,
        anagrams: bool = False,
        family: bool = False,
        max_words: int | None = None,
        output: FilePath | None = None,
    ) -> WordGraph:
        """The words within `steps` (1) of a word, all the shortest ladders of two, or given none, all words.

        `output` is written as SVG, PNG, GraphML, DOT or CSV, by its extension. Raises `NoLadder` where two
        words have none, and `BadInput` as soon as the graph passes `max_words`.
        """
        from solver.api import graphs
        from solver.api.saving import GRAPHS, Destination

        check_length(length)
        _check_view(start, goal, steps)
        destination = None if output is None else Destination.of(output, GRAPHS)
        rules = Rules(classic, anagrams).at_length(length)

        def question(snapshot: Snapshot) -> WordGraph:
            if start is None:
                self._backend.progress("Reading the graph", 0, None)
                allowed = allowed_words(snapshot, family=family)
                return graphs.all_words(snapshot, rules, length, allowed, max_words)
            pair = _ends(snapshot, start, start if goal is None else goal, rules, length, family)
            if goal is None:
                return graphs.neighbourhood(pair, steps or 1, max_words)
            return graphs.shortest_ladders(pair, max_words)

        graph = self._read(question)
        if destination:
            self._backend.progress("Writing", 0, None)
            destination.save_graph(graph)
        return graph

    def alphabet(self) -> tuple[Letter, ...]:
        """Every letter of the words, commonest first. A combining mark is a letter of its own."""
        from solver.analysis.results import Letter

        return tuple(map(Letter._make, self._read(reads.letter_counts).items()))

    def _loaded(self, rules: Rules, length: int | None, family: bool) -> Loaded:
        from solver.api.records import load

        self._backend.progress("Reading the graph", 0, None)
        return self._read(lambda snapshot: load(snapshot, rules, length, family))

    def _gauge(self, family: bool) -> Gauge:
        from solver.api.measuring import Gauge

        self._backend.progress("Reading the words", 0, None)
        return self._read(lambda snapshot: Gauge.of(snapshot, family))


def _ends(snapshot: Snapshot, start: str, goal: str, rules: Rules, length: int | None, family: bool) -> Pair:
    pair = Pair(snapshot, start, goal, rules, allowed_words(snapshot, family=family))
    for word in (pair.start, pair.goal):
        if length not in (None, len(word)):
            raise BadInput(f"{word!r} has {counted(len(word), 'letter')}, not {length}. Leave out --length.")
    return pair


def _check_view(start: str | None, goal: str | None, steps: int | None) -> None:
    if start is None and goal is not None:
        raise BadInput("A goal needs a start. Give both words.")
    if steps is not None and (start is None or goal is not None):
        raise BadInput("--steps is the reach of one word's neighbourhood. Give one word, or leave it out.")
    if steps is not None and steps < 1:
        raise BadInput(f"--steps {steps} would reach no neighbours. Give 1 or more.")
