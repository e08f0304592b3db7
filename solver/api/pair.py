"""Two words, and the graph in which a ladder between them is sought."""

from typing import TYPE_CHECKING

from solver.api.base import Allowed
from solver.api.results import Outsider
from solver.db.snapshot import Snapshot
from solver.errors import NoLadder, UnknownWord
from solver.familiarity import UNKNOWN
from solver.search.cheapest import cheapest
from solver.search.frontier import Cost, Exhausted, Expand, Watch, Words, keeping, with_guests
from solver.search.ladders import Onward
from solver.search.shortest import shortest
from solver.words import Rules, counted, deletions

if TYPE_CHECKING:
    from solver.search.packed import Packed

_SUGGESTIONS = 3


class Pair:
    """The ends may be outside the dictionary, and are exempt from `allowed`. The words between are neither."""

    def __init__(
        self, snapshot: Snapshot, start: str, goal: str, rules: Rules, allowed: Allowed | None
    ) -> None:
        self.snapshot, self.rules, self._allowed = snapshot, rules, allowed
        self.start = start = snapshot.spelling.word(start)
        self.goal = goal = snapshot.spelling.word(goal)
        self._graph = graph = snapshot.graph(rules)
        self.expand: Expand = graph.expand
        self.rarity = graph.rarity
        self.outside: tuple[Outsider, ...] = ()
        self._packed: Packed | None = None
        if strangers := graph.outside([start] if start == goal else [start, goal]):
            self._admit(strangers)
        if allowed:
            self.expand = keeping(lambda word: allowed(word) or word in (start, goal), self.expand)

    def require_known(self) -> None:
        for end in self.outside:
            raise UnknownWord(f"{outsider_note(end)} Choose another word, or drop --strict.")

    def require_linked(self) -> None:
        """Raise `NoLadder` where that can be known without a search."""
        start, goal, graph = self.start, self.goal, self._graph
        if self.rules.classic and len(start) != len(goal):
            raise NoLadder(
                start, goal, "the words differ in length, and classic rules never add or drop a letter"
            )
        if self.outside or self.rules.anagrams:
            return
        if graph.component(start) == graph.component(goal):
            self._packed = graph.packed(start)
            return
        for end, near in zip((start, goal), graph.expand((start, goal)), strict=True):
            if not near:
                raise NoLadder(start, goal, f"{end} has no neighbours")
        sizes = graph.component_sizes([graph.component(start), graph.component(goal)])
        first, second = (sizes[graph.component(end)] for end in (start, goal))
        raise NoLadder(
            start, goal, f"{start} is in a group of {first:,} words and {goal} in one of {second:,}"
        )

    def shortest(self, watch: Watch | None = None) -> Onward:
        """Every shortest ladder. Raises `NoLadder`."""
        if self._packed and not self._allowed and not watch and self.start != self.goal:
            return self._packed.shortest(self.start, self.goal)
        try:
            return shortest(self.start, self.goal, self.expand, watch)
        except Exhausted as spent:
            raise self._no_ladder(spent) from None

    def cheapest(self, cost: Cost, watch: Watch | None = None) -> Onward:
        """Every cheapest ladder. Raises `NoLadder`."""
        try:
            return cheapest(self.start, self.goal, self.expand, cost, watch)
        except Exhausted as spent:
            raise self._no_ladder(spent) from None

    def _no_ladder(self, spent: Exhausted) -> NoLadder:
        """Why a search that ran out of words found nothing."""
        among = " among the words allowed" if self._allowed else ""
        other = self.goal if spent.end == self.start else self.start
        if len(spent.group) == 1:
            return NoLadder(self.start, self.goal, f"{spent.end} has no neighbours{among}")
        group = counted(len(spent.group), "word")
        return NoLadder(
            self.start, self.goal, f"{spent.end} is in a group of {group}{among}, and {other} is not"
        )

    def _admit(self, strangers: list[str]) -> None:
        graph = self._graph
        guests = {word: graph.around(word) for word in strangers}
        if len(guests) == 2 and self.rules.move(self.start, self.goal):
            guests[self.start] += (self.goal,)
            guests[self.goal] += (self.start,)
        self.expand = with_guests(guests, graph.expand)
        self.rarity = lambda word: UNKNOWN if word in guests else graph.rarity(word)
        self.outside = tuple(outsider(self.snapshot, word, self._allowed) for word in strangers)


def outsider(snapshot: Snapshot, word: str, allowed: Allowed | None) -> Outsider:
    return Outsider(word, _suggestions(snapshot, word, allowed), snapshot.header.name)


def _suggestions(snapshot: Snapshot, word: str, allowed: Allowed | None) -> Words:
    """The most familiar words that a mistyped one may have meant: a slip away, or failing that two."""
    graph = snapshot.graph(Rules())
    swapped = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
    near = swapped.difference(graph.outside(swapped)).union(graph.around(word))
    if not near:
        near = graph.near_any(set(deletions(word)) - {""})
    graph.expand(near)
    return tuple(sorted(filter(allowed, near), key=lambda other: (graph.rarity(other), other))[:_SUGGESTIONS])


def outsider_note(outsider: Outsider) -> str:
    note = f"{outsider.word!r} is not in the dictionary {outsider.dictionary!r}"
    return f"{note} (near words: {', '.join(outsider.suggestions)})." if outsider.suggestions else f"{note}."
