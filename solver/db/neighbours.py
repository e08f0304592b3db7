"""The stored neighbour sets as a graph to search: one query for each frontier, and a cache."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

from solver.search.frontier import Words
from solver.words import Frequencies, Rules, anagram_key, deletions, gaps, wildcards

if TYPE_CHECKING:
    from solver.search.packed import Packed

Query = Callable[[str, dict[str, Any]], list[tuple[Any, ...]]]

MAX_CACHED_WORDS = 250_000

# A component is read whole once it has been searched this often, or once for so many of the dictionary's words.
_SEARCHES_BEFORE_PACKING = 20
_WORDS_A_SEARCH = 4000
_SMALLEST_PACKED = 1000

_SAME_LETTERS = """
    (SELECT a.word FROM (SELECT dictionary_id, word FROM ladder._word WHERE letters = {} OFFSET 0) AS a
     WHERE a.dictionary_id = %(id)s AND a.word <> {})"""

_ROWS_OF_KEYS = """
    FROM unnest(string_to_array(%(keys)s, ' ')) AS wanted,
         LATERAL (SELECT word FROM ladder._key WHERE dictionary_id = %(id)s AND wildcard = wanted OFFSET 0) AS k"""


def _select_words(columns: str) -> str:
    """With OFFSET 0 the subquery is planned alone, so each word is one index probe however stale the statistics."""
    return f"""SELECT found.* FROM unnest(string_to_array(%(words)s, ' ')) AS wanted, LATERAL (
               SELECT {columns} FROM ladder._word w WHERE dictionary_id = %(id)s AND word = wanted OFFSET 0) found"""


def neighbours_sql(rules: Rules) -> str:
    """SQL for the neighbours of the row `w` of `_word`, with spaces between, which is quicker to read than an array."""
    sets = "w.changes" if rules.classic else "w.changes || w.adds || w.drops"
    if rules.anagrams:
        sets += f" || ARRAY{_SAME_LETTERS.format('w.letters', 'w.word')}"
    return f"array_to_string({sets}, ' ')"


def component_column(rules: Rules) -> str:
    return "classic_component" if rules.classic else "component"


class NeighbourCache:
    """What has been read of one revision under one set of rules. Threads may share it."""

    def __init__(self, rules: Rules, words: int) -> None:
        self.rules = rules
        self.neighbours: dict[str, Words] = {}
        self.rarity: dict[str, int] = {}
        self.component: dict[str, int] = {}
        self.packed: dict[int, Packed] = {}
        self.searches: Counter[int] = Counter()
        self.patience = max(_SEARCHES_BEFORE_PACKING, words // _WORDS_A_SEARCH)
        self._columns = f"word, rarity, {component_column(rules)}, {neighbours_sql(rules)}"

    def load(self, words: Collection[str], query: Query) -> None:
        """Read whichever of the words are in the dictionary and not yet here."""
        if missing := [word for word in words if word not in self.neighbours]:
            self._keep(query(_select_words(self._columns), {"words": " ".join(missing)}))

    def pack(self, component: int, query: Query) -> None:
        from solver.search.packed import Packed  # NumPy takes longer to import than a few searches take

        sql = f"""SELECT {self._columns} FROM ladder._word w
                  WHERE dictionary_id = %(id)s AND {component_column(self.rules)} = %(component)s"""
        rows = query(sql, {"component": component})
        self._keep(rows)
        # One object for each word saves memory, and lets sets compare by identity.
        words = {row[0]: row[0] for row in rows}
        shared = {word: tuple(map(words.__getitem__, self.neighbours[word])) for word in words}
        self.neighbours.update(shared)
        self.packed[component] = Packed(shared)

    def _keep(self, rows: list[tuple[Any, ...]]) -> None:
        for word, rarity, component, text in rows:
            self.rarity[word] = rarity
            self.component[word] = component
            self.neighbours[word] = tuple(text.split())  # last, since it marks the word as loaded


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
            self._cache.load(words, self._query)
            return list(map(self._cached, words))

    def outside(self, words: Collection[str]) -> list[str]:
        """Those of the words that the dictionary lacks. The others now count as expanded."""
        self._cache.load(words, self._query)
        return [word for word in words if word not in self._cache.neighbours]

    def around(self, word: str) -> Words:
        """The neighbours of any word. For one outside the dictionary they come from the masked keys."""
        if not self.outside([word]):
            return self._cached(word)
        near = self.near_any([word])
        if self._cache.rules.anagrams:
            sql = _SAME_LETTERS.format("%(letters)s", "%(word)s")
            near.update(row[0] for row in self._query(sql, {"letters": anagram_key(word), "word": word}))
        return tuple(near)

    def near_any(self, words: Collection[str]) -> set[str]:
        """The stored words that share a masked key with any of these, or are a letter longer or shorter."""
        keys = [key for word in words for key in wildcards(word)]
        shorter = []
        if not self._cache.rules.classic:
            keys += [key for word in words for key in gaps(word)]
            shorter = [deletion for word in words for deletion in deletions(word)]
        sql = f"SELECT k.word {_ROWS_OF_KEYS} UNION ALL {_select_words('word')}"
        return {row[0] for row in self._query(sql, {"keys": " ".join(keys), "words": " ".join(shorter)})}

    def component(self, word: str) -> int:
        """The stored component of an expanded word. It takes no account of anagram moves."""
        return self._cache.component[word]

    def packed(self, word: str) -> "Packed | None":
        """Note a search from an expanded word. Once they are many, give its stored component, read whole."""
        cache, component = self._cache, self._cache.component[word]
        if component not in cache.packed:
            cache.searches[component] += 1
            due = cache.searches[component] == cache.patience
            if due and _SMALLEST_PACKED <= self.component_sizes([component])[component] <= MAX_CACHED_WORDS:
                cache.pack(component, self._query)
        return cache.packed.get(component)

    def component_sizes(self, components: Collection[int]) -> dict[int, int]:
        sql = "SELECT id, words FROM ladder._component WHERE dictionary_id = %(id)s AND id = ANY(%(ids)s)"
        return dict.fromkeys(components, 1) | dict(self._query(sql, {"ids": list(components)}))


def frequencies_of(words: Collection[str], query: Query) -> Frequencies:
    """Those of the words that are in the dictionary."""
    return dict(query(_select_words("word, frequency"), {"words": " ".join(words)}))


def words_with_keys(keys: Collection[str], query: Query) -> list[tuple[str, str]]:
    """Each wildcard with each word that has it."""
    return query(f"SELECT wanted, k.word {_ROWS_OF_KEYS}", {"keys": " ".join(keys)})
