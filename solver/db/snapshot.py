"""What a question may ask of one revision of a dictionary, and what is remembered from one to the next."""

from collections.abc import Callable, Collection, Hashable, Mapping
from typing import Any, Protocol, TypeVar, cast

from solver.alphabets import Alphabet, Segments
from solver.db.caches import Caches, Kept
from solver.db.catalogue import DictionaryInfo, Revision, dictionary_info, how_to_borrow, pack_in
from solver.db.graph import Graph, NeighbourCache, frequencies_of, pronunciations
from solver.db.queries import Rows
from solver.errors import BadInput
from solver.graphemes import spoken_alphabet
from solver.languages.packs import ENGLISH, Pack, english_in
from solver.messages import Mention, Progress, phrase
from solver.search.familiarity import UNKNOWN
from solver.sounds import Sounds, slashed
from solver.words import Frequencies, Rules, Words, is_slashed

T = TypeVar("T")

MAX_REMEMBERED = 24


class Session(Protocol):
    """Runs the queries of one question, so that all of them see its revision."""

    revision: Revision
    remembered: dict[Hashable, Any]

    def run(self, name: str, values: dict[str, Any], alone: bool) -> Rows: ...


class Snapshot:
    """One revision of one dictionary, for the length of one question. Get one from `RevisionReader.read`."""

    def __init__(self, session: Session, caches: Caches, progress: Progress) -> None:
        self.revision, self.spelling, self.progress = session.revision, session.revision.spelling, progress
        self.is_spoken = self.spelling.alphabet.is_spoken
        self.queries_run = 0
        self._session, self._caches = session, caches

    def query(self, name: str, /, *, alone: bool = False, **values: Any) -> Rows:
        """The rows of the query of this name in `queries.sql`. `alone` saves round trips if no other follows."""
        self.queries_run += 1
        return self._session.run(name, values | {"id": self.revision.dictionary_id}, alone)

    @property
    def alphabet(self) -> Alphabet:
        """What cuts this revision's words. It needs no connection, and so may outlive the question."""
        return self.sounds if self.is_spoken else self.spelling.alphabet

    @property
    def sounds(self) -> Sounds:
        """The alphabet of a dictionary that `is_spoken`. The first use reads every pronunciation."""
        return self.cached_until_edit(
            "sounds",
            lambda: spoken_alphabet(
                self.spelling.alphabet.name, pronunciations(self.query), self.revision.name
            ),
        )

    def word(self, text: str) -> str:
        """As `Spelling.word`, for an end or a word to measure, which may be a pronunciation between slashes."""
        if self.is_spoken and isinstance(text, str) and is_slashed(text.strip()):
            return slashed(self.sounds.typed(text))
        return self.spelling.word(text)

    def segments(self, text: str) -> Segments:
        """Of any text, spelled as a word would be. One with no known pronunciation has none."""
        word = self.spelling.normal(text)
        word = self.word(text) if self.is_spoken and is_slashed(word) else word
        return self.alphabet.cut(word) if self.alphabet.knows(word) else ()

    def graph(self, rules: Rules) -> Graph:
        cache = self.cached_across_edits(
            (rules.classic, rules.anagrams),
            lambda: NeighbourCache(rules, self.spelling.alphabet, self.revision.words),
        )
        return Graph(cache, self.query)

    def cached_across_edits(self, kind: Hashable, new: Callable[[], Kept]) -> Kept:
        """A cache that counts towards the client's bound, and is mended after a write."""
        return self._caches.get(self.revision, kind, self.query, new)

    def cached_until_edit(self, key: Hashable, compute: Callable[[], T]) -> T:
        """A value that depends only on this revision. The last few used are kept; never change one."""
        remembered = self._session.remembered
        try:
            value = remembered[key]
        except KeyError:
            value = compute()
        remembered.pop(key, None)
        remembered[key] = value
        for oldest in list(remembered)[:-MAX_REMEMBERED]:
            remembered.pop(oldest, None)
        return cast(T, value)

    def info(self) -> DictionaryInfo:
        return self.cached_until_edit("info", lambda: dictionary_info(self.query("dictionaries")[0]))

    def pack(self) -> Pack | None:
        """The bundled language that the dictionary was stored from, whatever it is called."""
        pack = pack_in(self.info().sources)
        return english_in(self.spelling.alphabet.name) if pack is ENGLISH else pack

    def frequencies(self, length: int | None = None) -> Frequencies:
        """The words, or those of one length, in code point order."""
        return self.cached_until_edit(
            ("frequencies", length), lambda: dict(self.query("all_words", length=length))
        )

    def frequencies_of(self, words: Collection[str]) -> Frequencies:
        """Those of the words that are in the dictionary."""
        return frequencies_of(words, self.query)

    def commonest(self, number: int, length: int | None = None) -> dict[str, int]:
        """That many words, with their rarities. Of equals the shorter come first, then the alphabetically earlier."""
        return dict(self.query("commonest_words", number=number, length=length))

    def adjacency(self, rules: Rules, length: int | None = None) -> Mapping[str, Words]:
        """The whole graph, or that of the words of one length alone, with words and neighbours in order."""
        rules = rules.at_length(length)

        def read() -> dict[str, Words]:
            rows = self.query("adjacency", length=length, classic=rules.classic, anagrams=rules.anagrams)
            shared = {word: word for word, _ in rows}.__getitem__
            return {word: tuple(map(shared, sorted(text.split()))) for word, text in rows}

        return self.cached_until_edit(("adjacency", rules, length), read)

    def require_frequencies(self, needed_by: Mention) -> None:
        if not self.has_frequencies():
            raise BadInput(
                phrase(
                    "{} needs frequencies, and the dictionary {!r} has none.", needed_by, self.revision.name
                ),
                "Ingest a list that has a count beside each word, or " + how_to_borrow(self.revision.name),
            )

    def has_frequencies(self) -> bool:
        return self.rarity_range()[0] is not None

    def rarity_range(self) -> tuple[Any, Any]:
        """Of the commonest word and of the rarest. With no frequencies, both are None."""
        return self.cached_until_edit("rarity range", lambda: self.query("rarity_range", unknown=UNKNOWN)[0])

    def letter_counts(self, characters: bool = False) -> Mapping[str, int]:
        """How often each letter occurs in the words, or each character, commonest first."""
        return self.cached_until_edit(
            ("letter counts", characters), lambda: dict(self.query("letter_counts", characters=characters))
        )
