"""Which words an answer may use: `avoid`, `top` and `family`."""

from bisect import bisect_left, insort
from functools import lru_cache
from typing import Self

from solver.alphabets import Alphabet
from solver.db.caches import EDGES_IN_A_WORD, MAX_EDGES, MOST_MENDED
from solver.db.queries import Query
from solver.db.snapshot import Snapshot
from solver.messages import Mention
from solver.search.familiarity import UNKNOWN
from solver.search.frontier import Allowed, Ranking
from solver.solving.blocklists import blocklist
from solver.words import Spelling


def allowed_words(
    snapshot: Snapshot, *, avoid: frozenset[str] = frozenset(), top: int | None = None, family: bool = False
) -> Allowed | None:
    """A test for the words that a ladder may pass through or a list may show; None where all may."""
    if not avoid and top is None and not family:
        return None
    unwanted = tuple(filter(None, [_spelled(avoid, snapshot.spelling), blocklist(snapshot, family)]))
    if top is not None:
        if top < snapshot.revision.words:
            commonest = snapshot.cached_across_edits("commonest", lambda: _Commonest(snapshot.alphabet))
            return Allowed(commonest.at_least(top, snapshot), top, unwanted)
        snapshot.require_frequencies(needed_by=Mention("top"))
    return Allowed(without=unwanted)


class _Commonest:
    """As many of the commonest words as any `top` has needed, in order."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._rarities: dict[str, int] = {}
        self._ranking = Ranking(())

    @property
    def size(self) -> int:
        """It is read whole or not at all, so there must be room for one of any length."""
        return min(len(self._rarities) * EDGES_IN_A_WORD, MAX_EDGES // 2)

    def at_least(self, number: int, snapshot: Snapshot) -> Ranking:
        ranking = self._ranking
        if len(ranking.words) < number:
            snapshot.require_frequencies(needed_by=Mention("top"))
            # With some to spare, for removals and for a larger `top`.
            rarities = snapshot.commonest(max(number + MOST_MENDED, 2 * len(ranking.words)))
            self._rarities |= rarities
            self._ranking = ranking = Ranking(rarities)
        return ranking

    def mended(self, changed: set[str], query: Query) -> Self | None:
        words = self._ranking.words.copy()
        for word in changed & self._rarities.keys():
            place = bisect_left(words, self._order(word), key=self._order)
            if word in words[place : place + 1]:
                del words[place]
        found: dict[str, int] = dict(query("rarities_of_words", words=" ".join(changed)))
        mended = type(self)(self._alphabet)
        mended._rarities = self._rarities | found
        for word in found:
            if words and mended._order(word) < mended._order(words[-1]):
                insort(words, word, key=mended._order)
        mended._ranking = Ranking(words)
        # The last frequency may have gone, and reading afresh would then refuse `top`.
        return mended if words and mended._rarities[words[0]] < UNKNOWN else None

    def _order(self, word: str) -> tuple[int, int, str]:
        """That of `Snapshot.commonest`."""
        return self._rarities[word], self._alphabet.length(word), word


@lru_cache(8)
def _spelled(words: frozenset[str], spelling: Spelling) -> frozenset[str]:
    return frozenset(map(spelling.word, words))
