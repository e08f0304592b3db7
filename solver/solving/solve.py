"""Finds a ladder: chooses the search that the options call for, and makes a result of what it finds."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from random import Random

from solver.db.reader import RevisionReader, writes_made
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, LetterWithoutValue, NoLadder, NotAWord, UnknownWord, Unsolved
from solver.forks import importing
from solver.languages.tiles import TileValues, usual_values
from solver.messages import Mention, Remedy, counted, phrase
from solver.options.shared import two_words
from solver.search import ladders
from solver.search.cheapest import cheapest
from solver.search.familiarity import ABOVE_ANY_RARITY, UNKNOWN, familiarity_cost
from solver.search.frontier import Allowed, Cost, Exhausted, Expand, OnLevel, only_allowed, with_extra_words
from solver.search.ladders import LadderGraph
from solver.search.shortest import shortest
from solver.solving.filters import allowed_words
from solver.solving.neighbours import (
    Outsider,
    other_language_note,
    outsider_if_not_stored,
    require_pronounced,
    why_refused,
    with_suggestions,
)
from solver.solving.options import DEFAULT_SECONDS, SolveOptions
from solver.solving.results import Ladder, Level, Listing, Trace
from solver.sounds import slashed
from solver.words import Rules, Words, is_slashed

Outcome = Ladder | Unsolved | BadInput

_SECONDS_FOR_A_CHECK = 0.01


def solve(snapshot: Snapshot, start: str, goal: str, options: SolveOptions) -> Ladder:
    return _solver(snapshot, options)(start, goal)


def solve_batch(
    reader: RevisionReader, pairs: Iterable[tuple[str, str]], options: SolveOptions
) -> Iterator[Outcome]:
    """The pairs of a sequence share checks of the revision. Others may be waited for, so each has its own."""
    reader.read(allowed_words, avoid=options.avoided)  # a non-word to avoid is no one pair's fault
    # A question may be asked twice, but a pair that is itself an iterator can be read only once.
    arriving = ([tuple(pair) if isinstance(pair, Iterator) else pair] for pair in pairs)
    for some in [pairs] if isinstance(pairs, Sequence) else arriving:
        done = 0
        while done < len(some):
            writes = writes_made()
            for outcome in reader.read(_next_outcomes, some, done, options):
                yield outcome
                done += 1
                if writes_made() != writes:
                    break


def _next_outcomes(
    snapshot: Snapshot, pairs: Sequence[Iterable[str]], first: int, options: SolveOptions
) -> list[Outcome]:
    """Those of as many pairs as can be solved in a moment, and of one at least."""
    deadline = time.perf_counter() + _SECONDS_FOR_A_CHECK * (not options.timed and not options.trace)
    snapshot.graph(options.rules).expect(len(pairs) - first)
    solved, outcomes = _solver(snapshot, options), list[Outcome]()
    for place in range(first, len(pairs)):
        try:
            outcomes.append(solved(*two_words(pairs[place])))
        except (Unsolved, NotAWord, UnknownWord, LetterWithoutValue) as error:
            outcomes.append(error)
        if time.perf_counter() >= deadline:
            break
    return outcomes


def _solver(snapshot: Snapshot, options: SolveOptions) -> Callable[[str, str], Ladder]:
    """The usual question is one call of the kernel or the server. Where that finds nothing, `Search` says why."""
    if not options.is_usual:
        return lambda start, goal: _searched(snapshot, start, goal, options)
    rules, spelled = options.rules, snapshot.word
    graph = snapshot.graph(rules)
    allowed = allowed_words(snapshot, avoid=options.avoided, top=options.top, family=options.family)

    def solved(start: str, goal: str) -> Ladder:
        ends = spelled(start), spelled(goal)
        words: Words = ()
        if packed := graph.packed:
            words = packed.best(*ends, allowed)
            if len(words) == 3 and snapshot.alphabet.sound_alike(*ends):
                words = ()
        elif not (allowed or any(map(is_slashed, ends))) and graph.claim_server_search():
            words = _by_the_server(snapshot, ends, rules)
        return Ladder.of(words) if words else _searched(snapshot, start, goal, options)

    return solved


def _searched(snapshot: Snapshot, start: str, goal: str, options: SolveOptions) -> Ladder:
    began = time.perf_counter()
    search = Search.asked_for(snapshot, start, goal, options)
    tracer = _Tracer(search, began) if options.trace else None
    try:
        ladder = _timed_ladder(search, options) if options.timed else _best_ladder(search, options)
    except Unsolved as error:
        error.outside, error.trace = search.outside, tracer and tracer.trace()
        raise
    return replace(ladder, trace=tracer.trace()) if tracer else ladder


class Search:
    """Two ends, and the graph in which a ladder between them is sought.

    The ends may be outside the dictionary. They and any words to go `via` are exempt from `allowed`.
    """

    def __init__(
        self,
        snapshot: Snapshot,
        start: str,
        goal: str,
        rules: Rules,
        allowed: Allowed | None,
        via: Words = (),
    ) -> None:
        self.snapshot, self.rules, self._allowed = snapshot, rules, allowed
        self.start = start = snapshot.word(start)
        self.goal = goal = snapshot.word(goal)
        self.via = via and tuple(map(snapshot.spelling.word, via))
        self._graph = graph = snapshot.graph(rules)
        self.expand: Expand = graph.expand
        self.rarity = graph.rarity
        self.on_level: OnLevel | None = None
        self.outside: tuple[Outsider, ...] = ()
        if outside := graph.not_stored([start] if start == goal else [start, goal]):
            self._join_to_graph(outside)
        if allowed:
            self.expand = only_allowed(allowed, self.expand, (start, goal, *self.via))

    @classmethod
    def asked_for(cls, snapshot: Snapshot, start: str, goal: str, options: SolveOptions) -> "Search":
        allowed = allowed_words(snapshot, avoid=options.avoided, top=options.top, family=options.family)
        search = cls(snapshot, start, goal, options.rules, allowed, tuple(options.via))
        if options.strict:
            search.require_stored()
        search.rule_out_homophones()
        return search

    def best_ladders(self, cost: Cost | None = None) -> LadderGraph:
        """Every shortest ladder, or given a cost for each word, every cheapest. Raises `NoLadder`."""
        start, goal, graph = self.start, self.goal, self._graph
        may_pack = not self.outside and start != goal
        suits_kernel = may_pack and not (cost or self.on_level)
        try:
            # The kernel needs no query, whereas after a write the components must be read again.
            if not (suits_kernel and graph.packed_with(start, goal)):
                self.rule_out_unlinked()
                if may_pack:
                    graph.pack_if_busy(start, goal)
            if suits_kernel and (packed := graph.packed_with(start, goal)):
                self.rarity = packed.rarity
                return packed.shortest(start, goal, self._allowed)
            if cost:
                return cheapest(start, goal, self.expand, cost, self.on_level)
            return shortest(start, goal, self.expand, self.on_level)
        except Exhausted as exhausted:
            self.rule_out_unlinked()
            raise self.no_ladder(self._why_cut_off(exhausted)) from None

    def no_ladder(self, reason: str) -> NoLadder:
        error = NoLadder(self.start, self.goal, reason)
        error.outside = self.outside
        return error

    def most_words(self) -> int:
        """A number of words that no ladder between these linked ends can pass."""
        if self.outside or self.rules.anagrams:
            return self.snapshot.revision.words + len(self.outside)
        component = self._graph.component(self.start)
        return self._graph.component_sizes([component])[component]

    def require_stored(self) -> None:
        if self.outside:
            elsewhere = other_language_note(*self.outside)
            hint = phrase("Choose another word, or drop {}.", Remedy("strict", False))
            raise UnknownWord(why_refused(self.snapshot, self.outside[0]), hint, elsewhere)

    def rule_out_homophones(self) -> None:
        """A way out and back again would be no ladder."""
        if self.snapshot.alphabet.sound_alike(self.start, self.goal):
            said = slashed(self.snapshot.alphabet.cut(self.start))
            raise self.no_ladder(f"they sound alike, since both are {said}")

    def rule_out_unlinked(self) -> None:
        """Raise `NoLadder` where that can be known without a search."""
        start, goal, graph = self.start, self.goal, self._graph
        if self.rules.classic and self.snapshot.alphabet.length(start) != self.snapshot.alphabet.length(goal):
            unit = self.snapshot.alphabet.unit
            raise self.no_ladder(f"the words differ in length, and classic rules never add or drop a {unit}")
        if self.outside or self.rules.anagrams or graph.in_one_component(start, goal):
            return
        for end, near in zip((start, goal), graph.expand((start, goal)), strict=True):
            if not near:
                raise self.no_ladder(f"{end} has no neighbours")
        sizes = graph.component_sizes([graph.component(start), graph.component(goal)])
        first, second = (sizes[graph.component(end)] for end in (start, goal))
        raise self.no_ladder(f"{start} is in a group of {first:,} words and {goal} in one of {second:,}")

    def _why_cut_off(self, exhausted: Exhausted) -> str:
        among = " among the words allowed" if self._allowed else ""
        if len(exhausted.group) == 1:
            return f"{exhausted.end} has no neighbours{among}"
        other = self.goal if exhausted.end == self.start else self.start
        return f"{exhausted.end} is in a group of {counted(len(exhausted.group), 'word')}{among}, and {other} is not"

    def _join_to_graph(self, outside: list[str]) -> None:
        graph = self._graph
        for word in outside:
            require_pronounced(self.snapshot, word, self._allowed)
        extras = {word: graph.neighbours_of(word, self.snapshot.alphabet) for word in outside}
        if len(extras) == 2 and self.rules.move(*map(self.snapshot.alphabet.cut, (self.start, self.goal))):
            extras[self.start] += (self.goal,)
            extras[self.goal] += (self.start,)
        self.expand = with_extra_words(extras, graph.expand)
        self.rarity = lambda word: UNKNOWN if word in extras else graph.rarity(word)
        self.outside = tuple(with_suggestions(self.snapshot, word, self._allowed) for word in outside)


def _by_the_server(snapshot: Snapshot, ends: Words, rules: Rules) -> Words:
    """One round trip instead of one for each level."""
    values = {"name": snapshot.revision.name, "words": " ".join(ends), **asdict(rules)}
    words = tuple(word for (word,) in snapshot.query("best_ladder", alone=True, **values))
    return words if words[:1] + words[-1:] == ends else ()  # SQL spells them again, which may fold a mark


def _best_ladder(search: Search, options: SolveOptions) -> Ladder:
    word_cost = _word_cost(search, options)
    found = search.best_ladders(word_cost)
    # Among ladders of equal cost, the one with fewer steps comes first.
    rank = (lambda word: ABOVE_ANY_RARITY + search.rarity(word)) if word_cost else search.rarity
    words = ladders.pick(found, Random(options.seed)) if options.random else ladders.best(found, rank)
    count = ladders.count(found) if options.all or options.count else None
    listed: Sequence[Words] = ()
    if count and options.all:
        listed = Listing(found, {word: rank(word) for word in found}, min(options.limit or count, count))
    cost = sum(map(word_cost, words)) if word_cost else len(words) - 1 if options.by else None
    return Ladder.of(words, listed, outside=search.outside, count=count, cost=cost)


def _word_cost(search: Search, options: SolveOptions) -> Cost | None:
    if options.by == "tiles":
        snapshot, own = search.snapshot, options.points
        points = own if isinstance(own, TileValues) else usual_values(snapshot.spelling, snapshot.pack())
        for end in (search.start, search.goal):
            points.score(
                snapshot.spelling.word(end)
            )  # refuses what has no value, even where there is no ladder
        return cache(points.score)
    if options.by == "familiar":
        search.snapshot.require_frequencies(needed_by=Mention("by", "familiar"))
        commonest, rarest = search.snapshot.rarity_range()
        return lambda word: familiarity_cost(search.rarity(word), commonest, rarest)
    return None


def _timed_ladder(search: Search, options: SolveOptions) -> Ladder:
    seconds = options.seconds or DEFAULT_SECONDS
    random = Random(options.seed if options.random else options.seed or 0)
    optimal = bound = None
    if options.via:
        words, optimal = _through(search, options, seconds)
    elif options.method == "genetic":
        words = _evolved(search, random, seconds)
        optimal = len(words) <= 2
    elif options.steps is None:
        with importing:
            from solver.search.timed.longest import longest
        best = ladders.best(search.best_ladders(), search.rarity)
        words, bound, optimal = longest(best, search.expand, random, seconds, search.most_words())
    else:
        varied = options.random or options.seed is not None
        words = _of_exact_steps(search, options.steps, random if varied else None, seconds)
    cost = len(words) - 1 if options.by else None
    return Ladder.of(words, outside=search.outside, cost=cost, optimal=optimal, upper_bound=bound)


def _through(search: Search, options: SolveOptions, seconds: float) -> tuple[Words, bool]:
    with importing:
        from solver.search.timed.waypoints import through
    stops = search.start, *search.via, search.goal
    avoided = set(map(search.snapshot.spelling.word, options.avoided))
    for word in stops:
        if stops.count(word) > 1:
            raise BadInput(f"A ladder repeats no word, but {word} is named twice.", "Give it once.")
        if word in avoided and word in search.via:
            raise BadInput(phrase("{} is given to both {via} and {avoid}.", word), "Choose one.")
    for word in search.via:
        if outsider := outsider_if_not_stored(search.snapshot, word, options.family):
            raise UnknownWord(
                f"{why_refused(search.snapshot, outsider)} Only the ends may be outside it.",
                phrase("Choose another {via}."),
            )
    try:
        found = through(stops, search.expand, search.rarity, seconds)
    except Exhausted as exhausted:
        raise search.no_ladder(
            f"with no word repeated, nothing leads between {exhausted.end} and the word named beside it"
        ) from None
    if not found:
        raise search.no_ladder(f"every way through {', '.join(search.via)} repeats a word")
    return found


def _evolved(search: Search, random: Random, seconds: float) -> Words:
    with importing:
        from solver.search.timed.genetic import evolve, likeness
    search.rule_out_unlinked()
    fitness = likeness(search.goal, search.snapshot.letter_counts(), search.snapshot.alphabet)
    return evolve(search.start, search.goal, search.expand, fitness, random, seconds, search.on_level)


def _of_exact_steps(search: Search, steps: int, random: Random | None, seconds: float) -> Words:
    with importing:
        from solver.search.timed.exact import exactly
    best = ladders.best(search.best_ladders(), search.rarity)
    if words := exactly(best, steps, search.expand, search.rarity, random, seconds):
        return words
    reason = f"none has exactly {counted(steps, 'step')}, and the shortest has {len(best) - 1}"
    raise search.no_ladder(reason)


class _Tracer:
    """Notes the levels that a pair's search reaches, and the words that it expands."""

    def __init__(self, search: Search, began: float) -> None:
        self._search, self._began = search, began
        self._levels: list[Level] = []
        self._examined: set[str] = set()
        self._expand, search.expand, search.on_level = search.expand, self._note_expanded, self._note_level

    def trace(self) -> Trace:
        seconds = time.perf_counter() - self._began
        return Trace(tuple(self._levels), len(self._examined), self._search.snapshot.queries_run, seconds)

    def _note_expanded(self, words: Collection[str]) -> Sequence[Words]:
        self._examined.update(words)
        return self._expand(words)

    def _note_level(self, end: str, distance: int, words: Collection[str]) -> None:
        side = "start" if end == self._search.start else "goal"
        self._levels.append(Level(side, distance, tuple(sorted(words))))
