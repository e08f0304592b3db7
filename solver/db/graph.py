"""The stored neighbour sets as a graph to search: one query for each frontier, and a cache."""

from collections.abc import Callable, Collection
from copy import copy
from itertools import filterfalse
from typing import TYPE_CHECKING, Self

from solver.alphabets import Alphabet, Segments
from solver.db.caches import EDGES_IN_A_WORD
from solver.db.queries import Query, Rows
from solver.forks import importing
from solver.search import IS_COMPILED
from solver.words import Frequencies, Rules, Words, anagram_key, deletions, is_slashed

if TYPE_CHECKING:
    from solver.search.kernel import PackedGraph

# A client is busy after 20 searches, or after one for each 4,000 words of the dictionary if that is more: by
# then the searches have cost about as much as reading a large component would.
_SEARCHES_UNTIL_BUSY = 20
_WORDS_FOR_EACH_SEARCH = 4000
# Either takes a second or two to read, which some question must wait for.
_MOST_PACKED_WORDS, _MOST_PACKED_EDGES = 250_000, 3_000_000


class NeighbourCache:
    """What has been read of one revision under one set of rules. Threads may share it."""

    def __init__(self, rules: Rules, alphabet: Alphabet, words: int) -> None:
        self.rules, self.alphabet = rules, alphabet
        self.neighbours: dict[str, Words] = {}
        self.rarity: dict[str, int] = {}
        self.component: dict[str, int] = {}
        self.component_size: dict[int, int] = {}
        self.shared: dict[str, str] = {}
        """One object for each word saves most of the memory, and lets sets compare by identity."""
        self.edges = 0
        self.packed: PackedGraph | None = None
        self.searches = 0
        self.busy_at = self.pack_at = max(_SEARCHES_UNTIL_BUSY, words // _WORDS_FOR_EACH_SEARCH)

    @property
    def size(self) -> int:
        packed = self.packed.edges + len(self.packed) * EDGES_IN_A_WORD // 2 if self.packed else 0
        return self.edges + (1 + len(self.shared)) * EDGES_IN_A_WORD + packed

    def mended(self, changed: set[str], query: Query) -> Self:
        """Only the changed words and their neighbours are read again. Any component may have a new number."""
        cache = copy(self)
        # In this order, since another thread may be adding words.
        cache.neighbours, cache.rarity = self.neighbours.copy(), self.rarity.copy()
        cache.component, cache.component_size = {}, {}
        graph = Graph(cache, query)
        touched = changed | graph.stored_near(set(map(self.alphabet.cut, changed)), self.alphabet)
        for word in touched:
            cache.edges -= len(cache.neighbours.pop(word, ()))
            cache.rarity.pop(word, None)
        if cache.packed and not graph.pack(set(filter(cache.packed.__contains__, touched))):
            cache.packed = None
        return cache


class Graph:
    """A dictionary's words, joined by the moves that the rules allow."""

    def __init__(self, cache: NeighbourCache, query: Query) -> None:
        self._cache, self._query = cache, query
        self._cached = cache.neighbours.__getitem__
        self.rarity: Callable[[str], int] = cache.rarity.__getitem__

    def expand(self, words: Collection[str]) -> list[Words]:
        """The neighbours of words that are in the dictionary."""
        try:
            return list(map(self._cached, words))
        except KeyError:
            self._load(words)
            return list(map(self._cached, words))

    def not_stored(self, words: Collection[str]) -> list[str]:
        """Those of the words that the dictionary lacks. The others now count as expanded."""
        return list(filterfalse(self._cache.neighbours.__contains__, self._load(words)))

    def neighbours_of(self, word: str, alphabet: Alphabet) -> Words:
        """The neighbours of any word. For one outside the dictionary they come from the masked keys."""
        if not self.not_stored([word]):
            return self._cached(word)
        letters = alphabet.cut(word)
        return tuple(
            other for other in self.stored_near({letters}, alphabet) if alphabet.cut(other) != letters
        )

    def stored_near(self, words: Collection[Segments], alphabet: Alphabet) -> set[str]:
        """The stored words that are a move from any of these, or have the very same letters."""
        rules, cut = self._cache.rules, alphabet.cut
        keys = {key for word in words for key in alphabet.wildcards(word)}
        shorter = set()
        if not rules.classic:
            keys.update(*map(alphabet.gaps, words))
            shorter = {deletion for word in words for deletion in deletions(word)}
        anagrams = set(map(anagram_key, words)) if rules.anagrams else set()
        letters = " ".join(anagrams.union(map(anagram_key, shorter)))
        rows = self._query("words_by_key_or_letters", keys=" ".join(keys), letters=letters)
        return {
            word for key, word in rows if key or cut(word) in shorter or anagram_key(cut(word)) in anagrams
        }

    def component(self, word: str) -> int:
        """The stored component of a stored word. It takes no account of anagram moves."""
        if word not in self._cache.component:
            self._read([word])
        return self._cache.component[word]

    def in_one_component(self, start: str, goal: str) -> bool:
        components = self._cache.component
        if start not in components or goal not in components:
            self._read([start, goal])
        return components[start] == components[goal]

    def component_sizes(self, components: Collection[int]) -> dict[int, int]:
        sizes = self._cache.component_size
        if missing := [component for component in components if component not in sizes]:
            sizes.update(dict.fromkeys(missing, 1) | dict(self._query("component_sizes", components=missing)))
        return {component: sizes[component] for component in components}

    def claim_server_search(self) -> bool:
        """Whether a search is better made in SQL, since this client has made few. If so, it is counted."""
        if is_idle := self._cache.searches < self._cache.busy_at:
            self._cache.searches += 1
        return is_idle

    def expect(self, searches: int) -> None:
        """A long batch makes a client busy from its first pair."""
        if searches > self._cache.busy_at > self._cache.searches:
            self._cache.searches = self._cache.busy_at

    @property
    def packed(self) -> "PackedGraph | None":
        return self._cache.packed

    def packed_with(self, start: str, goal: str) -> "PackedGraph | None":
        packed = self._cache.packed
        return packed if packed and start in packed and goal in packed else None

    def pack_if_busy(self, start: str, goal: str) -> None:
        """Count a search outside the packed graph. Each time those have doubled, try to pack around its ends."""
        cache = self._cache
        cache.searches += not self.packed_with(start, goal)
        if IS_COMPILED and cache.searches > cache.pack_at:
            cache.pack_at *= 2
            self.pack({start, goal})

    def pack(self, level: set[str]) -> bool:
        """Pack these words afresh, and all that they reach. It gives up once that looks like too much."""
        with importing:
            from solver.search.kernel import PackedGraph
        base = self._cache.packed or PackedGraph({})
        rows: dict[str, tuple[int, str] | None] = {}
        edges = 0
        while level:
            expected_edges = base.edges + edges + len(level) * edges // max(len(rows), 1)
            if len(base) + len(rows) + len(level) > _MOST_PACKED_WORDS or expected_edges > _MOST_PACKED_EDGES:
                return False
            rows |= dict.fromkeys(level)  # any that the server lacks has been removed
            reached: set[str] = set()
            for word, rarity, _, text in self._rows(level):
                rows[word] = rarity, text
                reached.update(near := text.split())
                edges += len(near)
            level = set(filterfalse(base.__contains__, reached.difference(rows)))
        self._cache.packed = PackedGraph(rows, base)
        return True

    def _load(self, words: Collection[str]) -> list[str]:
        """Returns the words that had to be asked for."""
        cache, packed, missing = self._cache, self._cache.packed, []
        for word in filterfalse(cache.neighbours.__contains__, words):
            if packed and word in packed:
                self._keep(
                    cache.shared.setdefault(word, word), packed.rarity(word), packed.neighbours_of(word)
                )
            else:
                missing.append(word)
        if missing:
            self._read(missing)
        return missing

    def _read(self, words: list[str]) -> None:
        cache, shared = self._cache, self._cache.shared.setdefault
        for word, rarity, component, text in self._rows(words):
            word, near = shared(word, word), text.split()
            cache.component[word] = component
            self._keep(word, rarity, tuple(map(shared, near, near)))

    def _keep(self, word: str, rarity: int, near: Words) -> None:
        cache = self._cache
        cache.rarity[word] = rarity
        if word not in cache.neighbours:
            cache.edges += len(near)
            cache.neighbours[word] = near  # last, since it marks the word as loaded

    def _rows(self, words: Collection[str]) -> Rows:
        rules = self._cache.rules
        query = "expand_words_with_anagrams" if rules.anagrams else "expand_words"
        return self._query(query, words=_spaced(words), classic=rules.classic, anagrams=rules.anagrams)


def frequencies_of(words: Collection[str], query: Query) -> Frequencies:
    """Those of the words that are in the dictionary."""
    return dict(query("frequencies_of_words", words=_spaced(words)))


def pronunciations(query: Query) -> dict[str, str]:
    """Of every word in a dictionary of sounds."""
    ((words, sounds),) = query("pronunciations")
    return dict(zip(words.split(), sounds.split("."), strict=False))


def _spaced(words: Collection[str]) -> str:
    """A pronunciation is never stored as a word, and its sounds must not be taken for some."""
    text = " ".join(words)
    return " ".join(filterfalse(is_slashed, words)) if "/" in text else text
