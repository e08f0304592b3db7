"""Which words an answer may use: `avoid`, `top`, `family` and the classroom list.

The lists are of a language, so this is also where a dictionary that names none is found to be English.
"""

import os
import warnings
from bisect import insort
from functools import lru_cache
from itertools import filterfalse, takewhile
from math import inf
from pathlib import Path
from typing import Self

from solver.db.caches import EDGES_IN_A_WORD, MAX_EDGES, MOST_MENDED
from solver.db.embedded import default_home
from solver.db.graph import frequencies_of
from solver.db.queries import Query
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, LadderWarning, NoBlocklistWarning
from solver.options import FilePath
from solver.packs import BY_LANGUAGE, ENGLISH
from solver.search.frontier import Allowed, Ranking
from solver.words import Frequencies, Spelling, some_of, spelled_words


def allowed_words(
    snapshot: Snapshot, *, avoid: frozenset[str] = frozenset(), top: int | None = None, family: bool = False
) -> Allowed | None:
    """A test for the words that a ladder may pass through or a list may show; None where all may."""
    if not avoid and top is None and not family:
        return None
    unwanted = tuple(filter(None, [_spelled(avoid, snapshot.spelling), blocklist(snapshot, family)]))
    if top is not None:
        if top < snapshot.revision.words:
            return Allowed(snapshot.kept("commonest", _Commonest).at_least(top, snapshot), top, unwanted)
        snapshot.rarity_range(needed_by="--top")
    return Allowed(without=unwanted)


class _Commonest:
    """As many of the commonest words as any `top` has needed, in order."""

    def __init__(self) -> None:
        self._frequencies: Frequencies = {}
        self._ranking = Ranking(())

    @property
    def size(self) -> int:
        """It is read whole or not at all, so there must be room for one of any length."""
        return min(len(self._frequencies) * EDGES_IN_A_WORD, MAX_EDGES // 2)

    def at_least(self, number: int, snapshot: Snapshot) -> Ranking:
        ranking = self._ranking
        if len(ranking.places) < number:
            snapshot.rarity_range(needed_by="--top")
            # With some to spare, for removals and for a larger `top`.
            frequencies = snapshot.commonest(max(number + MOST_MENDED, 2 * len(ranking.places)))
            self._frequencies |= frequencies
            self._ranking = ranking = Ranking(frequencies)
        return ranking

    def mended(self, changed: set[str], query: Query) -> Self | None:
        words, found = list(filterfalse(changed.__contains__, self._ranking)), frequencies_of(changed, query)
        mended = type(self)()
        mended._frequencies = self._frequencies | found
        for word in found:
            if words and mended._order(word) < mended._order(words[-1]):
                insort(words, word, key=mended._order)
        mended._ranking = Ranking(words)
        # The last frequency may have gone, and reading afresh would then refuse `top`.
        return mended if words and mended._frequencies[words[0]] else None

    def _order(self, word: str) -> tuple[float, int, str]:
        return commonest_first(word, self._frequencies[word])


def commonest_first(word: str, frequency: float | None) -> tuple[float, int, str]:
    """The order of `Snapshot.commonest`."""
    return inf if frequency is None else -frequency, len(word), word


def blocklist(snapshot: Snapshot, family: bool) -> frozenset[str]:
    """What `family` leaves out: English's list, the language's, and the user's in LADDER_BLOCKLIST or the home."""
    if not family:
        return frozenset()
    own, modified = _own_blocklist()
    if not (own or _has_bundled_blocklist(snapshot)):
        warnings.warn(_no_blocklist(snapshot.spelling.language), NoBlocklistWarning, stacklevel=1)
    return _read_blocklists(snapshot.spelling, own, modified)


def has_blocklist(snapshot: Snapshot) -> bool:
    return bool(_own_blocklist()[0]) or _has_bundled_blocklist(snapshot)


def _has_bundled_blocklist(snapshot: Snapshot) -> bool:
    return snapshot.spelling.language in BY_LANGUAGE or is_english(snapshot)


def _own_blocklist() -> tuple[Path | None, int]:
    """With the time of its last change. One that was named but is missing is left for its reader to refuse."""
    chosen = os.environ.get("LADDER_BLOCKLIST")
    own = Path(chosen) if chosen else default_home() / "family-blocklist.txt"
    try:
        return own, own.stat().st_mtime_ns
    except OSError:
        return own if chosen else None, 0


@lru_cache(8)
def unfit_for_class(spelling: Spelling, family: bool) -> frozenset[str]:
    """The wider list, of words that a family game never offers but a player may use.

    A language with a list of its own is spared the English one, which has such words as German war.
    """
    pack = BY_LANGUAGE.get(spelling.language, ENGLISH)
    return spelled_words(pack.listed("classroom") if family else (), spelling)


def is_english(snapshot: Snapshot) -> bool:
    """By its language or, where it names none, by a sample of its words."""

    def looks_it() -> bool:
        sample = [word for word, _ in snapshot.query("first_words")]
        last, lengths = max(sample, default=""), set(map(len, sample))
        english = {word for word in takewhile(last.__ge__, ENGLISH.words) if len(word) in lengths}
        # Either list may be the much fuller one.
        return 2 * len(english.intersection(sample)) > min(len(english), len(sample))

    language = snapshot.spelling.language
    return language == ENGLISH.language if language else snapshot.remember("is English", looks_it)


def require_english(snapshot: Snapshot, what: str, instead: str) -> None:
    if not is_english(snapshot):
        raise BadInput(
            f"The bundled {what} are English, and the dictionary {snapshot.revision.name!r} is not. {instead}"
        )


def _no_blocklist(language: str) -> str:
    cause = f"the language {language} has none" if language else "the dictionary names no language"
    other_way = "" if language else "ingest it again with --replace --language CODE, or "
    return (
        f"The family blocklist covers only English here: {cause}. "
        f"To mend that, {other_way}name a list of your own in LADDER_BLOCKLIST."
    )


def words_in_file(path: FilePath, spelling: Spelling) -> frozenset[str]:
    """A list of words to leave out. Unlike a dictionary, it may be empty.

    A misread one would leave nothing out and so pass unnoticed, which is why a doubt is a warning.
    """
    from solver.wordlists.model import MISREAD, EmptyList
    from solver.wordlists.reader import read_list

    try:
        listed = read_list(path, spelling)
    except EmptyList:
        return frozenset()
    if any("--encoding" in note or MISREAD in note for note in listed.report.notes):
        first = some_of([word for word, _ in listed.report.sample])
        doubt = (
            f"{Path(path).name} {MISREAD}: as {listed.report.encoding or 'a workbook'}, it begins {first}."
        )
        warnings.warn(
            f"{doubt} If that is wrong, save it as UTF-8, a word to a line.", LadderWarning, stacklevel=1
        )
    return frozenset(listed.frequencies)


@lru_cache(8)
def _read_blocklists(spelling: Spelling, own: Path | None, _modified: int) -> frozenset[str]:
    packs = {ENGLISH, BY_LANGUAGE.get(spelling.language, ENGLISH)}
    bundled = spelled_words((word for pack in packs for word in pack.listed("family")), spelling)
    return bundled | words_in_file(own, spelling) if own else bundled


@lru_cache(8)
def _spelled(words: frozenset[str], spelling: Spelling) -> frozenset[str]:
    return frozenset(map(spelling.word, words))
