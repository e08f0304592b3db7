"""The stored neighbour sets as a graph to search: one query for each frontier, and a cache."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from solver.db.queries import Query, Rows
from solver.search.cheapest import cheapest
from solver.search.frontier import Cost, Expand, OnLevel
from solver.search.ladders import LadderGraph
from solver.search.shortest import shortest
from solver.words import Frequencies, Rules, Words, anagram_key, deletions, gaps, wildcards

if TYPE_CHECKING:
    from solver.search.packed import PackedGraph

MAX_CACHED_WORDS = 250_000

# A component is read whole after 20 searches in it, or after one for each 4,000 words of the dictionary if
# that is more: by then the searches have cost about as much as reading it would.
_SEARCHES_BEFORE_PACKING = 20
_WORDS_FOR_EACH_SEARCH = 4000
_SMALLEST_PACKED = 1000


class NeighbourCache:
    """What has been read of one revision under one set of rules. Threads may share it."""

    def __init__(self, rules: Rules, words: int) -> None:
        self.rules = rules
        self.neighbours: dict[str, Words] = {}
        self.rarity: dict[str, int] = {}
        self.component: dict[str, int] = {}
        self.packed: dict[int, PackedGraph] = {}
        self.searches: Counter[int] = Counter()
        self.searches_before_packing = max(_SEARCHES_BEFORE_PACKING, words // _WORDS_FOR_EACH_SEARCH)


class Graph:
    """A dictionary's words, joined by the moves that the rules allow."""

    def __init__(self, cache: NeighbourCache, query: Query) -> None:
        self._cache, self._query = cache, query
        self._cached = cache.neighbours.__getitem__
        self.rarity: Callable[[str], int] = cache.rarity.__getitem__

    def shortest(self, start: str, goal: str, expand: Expand, on_level: OnLevel | None) -> LadderGraph:
        """Every shortest ladder, by the quickest search that can serve. `expand` is ours, or a variation of it."""
        packed = self._pack_if_busy(start, goal)
        if packed and expand == self.expand and not on_level and start != goal:
            return packed.shortest(start, goal)
        return shortest(start, goal, expand, on_level)

    def cheapest(
        self, start: str, goal: str, expand: Expand, cost: Cost, on_level: OnLevel | None
    ) -> LadderGraph:
        self._pack_if_busy(start, goal)  # which also fills the cache, in one query
        return cheapest(start, goal, expand, cost, on_level)

    def expand(self, words: Collection[str]) -> list[Words]:
        """The neighbours of words that are in the dictionary."""
        try:
            return list(map(self._cached, words))
        except KeyError:
            self._load(words)
            return list(map(self._cached, words))

    def not_stored(self, words: Collection[str]) -> list[str]:
        """Those of the words that the dictionary lacks. The others now count as expanded."""
        self._load(words)
        return [word for word in words if word not in self._cache.neighbours]

    def neighbours_of(self, word: str) -> Words:
        """The neighbours of any word. For one outside the dictionary they come from the masked keys."""
        if not self.not_stored([word]):
            return self._cached(word)
        near = self.stored_near([word])
        if self._cache.rules.anagrams:
            near.update(other for (other,) in self._query("words_with_letters", letters=anagram_key(word)))
        return tuple(near)

    def stored_near(self, words: Collection[str]) -> set[str]:
        """The stored words that share a masked key with any of these, or are a letter longer or shorter."""
        keys = [key for word in words for key in wildcards(word)]
        shorter = []
        if not self._cache.rules.classic:
            keys += [key for word in words for key in gaps(word)]
            shorter = [deletion for word in words for deletion in deletions(word)]
        rows = self._query("words_by_key_or_spelling", keys=" ".join(keys), words=" ".join(shorter))
        return {word for (word,) in rows}

    def component(self, word: str) -> int:
        """The stored component of an expanded word. It takes no account of anagram moves."""
        return self._cache.component[word]

    def component_sizes(self, components: Collection[int]) -> dict[int, int]:
        return dict.fromkeys(components, 1) | dict(
            self._query("component_sizes", components=list(components))
        )

    def _load(self, words: Collection[str]) -> None:
        if missing := [word for word in words if word not in self._cache.neighbours]:
            query = "expand_words_with_anagrams" if self._cache.rules.anagrams else "expand_words"
            self._read_into_cache(query, words=" ".join(missing))

    def _read_into_cache(self, query: str, **values: object) -> Rows:
        cache = self._cache
        rows = self._query(query, classic=cache.rules.classic, anagrams=cache.rules.anagrams, **values)
        for word, rarity, component, text in rows:
            cache.rarity[word] = rarity
            cache.component[word] = component
            cache.neighbours[word] = tuple(text.split())  # last, since it marks the word as loaded
        return rows

    def _pack_if_busy(self, start: str, goal: str) -> "PackedGraph | None":
        """Count a search within a stored component. Once they are many, read that component whole."""
        cache, component = self._cache, self._cache.component.get(start)
        if cache.rules.anagrams or component is None or component != cache.component.get(goal):
            return None
        if component not in cache.packed:
            cache.searches[component] += 1
            due = cache.searches[component] == cache.searches_before_packing
            if due and _SMALLEST_PACKED <= self.component_sizes([component])[component] <= MAX_CACHED_WORDS:
                self._pack(component)
        return cache.packed.get(component)

    def _pack(self, component: int) -> None:
        from solver.search.packed import PackedGraph  # NumPy takes longer to import than a few searches take

        rows = self._read_into_cache("expand_component", component=component)
        # One object for each word saves memory, and lets sets compare by identity.
        words = {row[0]: row[0] for row in rows}
        shared = {word: tuple(map(words.__getitem__, self._cached(word))) for word in words}
        self._cache.neighbours.update(shared)
        self._cache.packed[component] = PackedGraph(shared)


def frequencies_of(words: Collection[str], query: Query) -> Frequencies:
    """Those of the words that are in the dictionary."""
    return dict(query("frequencies_of_words", words=" ".join(words)))
