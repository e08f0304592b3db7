"""What a letter is. An alphabet cuts a word into segments: the units that a move changes, adds or drops.

clusters     का·ला    a character with its marks
ch,ll        ll·a·w   and these digraphs too, taken from the left and the longest first
jamo         ㄱ·ㅏ·ㄴ  and the letters inside a Korean syllable
characters   क·ा·ल·ा  each code point
sounds       k·oʊ·l·d  a pronunciation, which `sounds.py` looks up
graphemes    n·igh·t  the letters that spell each sound, which `graphemes.py` looks up
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count

from solver.errors import BadInput
from solver.forks import cached_property, importing

Segments = tuple[str, ...]
Cuts = Mapping[str, Segments]

KINDS = CHARACTERS, CLUSTERS, JAMO, SOUNDS, GRAPHEMES = (
    "characters",
    "clusters",
    "jamo",
    "sounds",
    "graphemes",
)
MASK = "_"

DIGRAPHS = {
    "cs": "ch",
    "cy": "ch,dd,ff,ll,ng,ph,rh,th",
    "dsb": "ch,dź,dž",
    "hsb": "ch,dź",
    "hu": "cs,dz,dzs,gy,ly,ny,sz,ty,zs",
    "ig": "ch,gb,gh,gw,kp,kw,nw,ny,sh",
    "mi": "ng,wh",
    "mt": "għ,ie",
    "sk": "ch,dz,dž",
    "so": "dh,kh,sh",
    "sq": "dh,gj,ll,nj,rr,sh,th,xh,zh",
    "yo": "gb",
    **dict.fromkeys(("bs", "hr", "sr"), "dž,lj,nj"),
}
"""The letters of several characters in each language's alphabet."""

# Latin, Greek and Cyrillic characters join none beside them, so most words need no more than a glance.
_MAY_CLUSTER = re.compile("[^\0-\u02ff\u0370-\u0482]")
_UNASSIGNED = range(0x40000, 0xE0000)


@dataclass(frozen=True)
class Alphabet:
    """Its `name` is one of the `KINDS`, or its digraphs in order, with commas between."""

    name: str = CLUSTERS
    stored_pattern: str | None = field(default=None, compare=False, repr=False)
    pronunciations: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """In a dictionary of sounds, each word's, with spaces between."""

    @property
    def is_spoken(self) -> bool:
        """Whether the segments go by how a word is said, and so are stored, not cut from its spelling."""
        return self.name in (SOUNDS, GRAPHEMES)

    @property
    def is_phonics(self) -> bool:
        return self.name == GRAPHEMES

    @property
    def unit(self) -> str:
        """What a message calls a segment."""
        return {SOUNDS: "sound", GRAPHEMES: "grapheme"}.get(self.name, "letter")

    def shown(self, segment: str) -> str:
        """What its tile shows."""
        return shown_alone(segment)

    def as_written(self, word: Sequence[str]) -> Iterator[tuple[str, int]]:
        """A word's characters in the order that they are written, each run with the place of its segment."""
        return zip(word, count())

    @cached_property
    def digraphs(self) -> list[str]:
        """The longest first."""
        return [] if self.name in KINDS else sorted(self.name.split(","), key=len, reverse=True)

    @cached_property
    def pattern(self) -> str:
        """Matches one letter, in Python and in PostgreSQL.

        A dictionary stores it, since Unicode's clusters change between versions and its keys must not.
        """
        if self.stored_pattern is not None or self.name == CHARACTERS:
            return self.stored_pattern or "."
        return _cluster_pattern(self.digraphs)

    def cut(self, word: str) -> Segments:
        return tuple(self._find_letters(word) if self._may_join(word) else word)

    def length(self, word: str) -> int:
        return len(self._find_letters(word) if self._may_join(word) else word)

    def cuts(self, words: Iterable[str]) -> Cuts:
        """The segments of those words that are not plain.

        A plain word's letters are its characters, and no other word has them. Loose jamo may have a syllable's.
        """
        find, is_jamo = self._find_letters, self.name == JAMO
        found = ((word, find(word)) for word in filter(self._may_join, words))
        return {word: tuple(letters) for word, letters in found if len(letters) < len(word) or is_jamo}

    def is_plain(self, word: str) -> bool:
        return not (self.is_spoken or (self._may_join(word) and self.cuts([word])))

    def knows(self, word: str) -> bool:
        """Whether it can cut the word."""
        return True

    def sound_alike(self, word: str, other: str) -> bool:
        are_known = self.is_spoken and word != other and self.knows(word) and self.knows(other)
        return are_known and self.cut(word) == self.cut(other)

    def wildcards(self, word: Segments) -> list[str]:
        """Its masked keys. Two words that share one differ by a change, unless they have the same letters."""
        return [self.masked(word[:i], word[i + 1 :]) for i in range(len(word))]

    def gaps(self, word: Segments) -> list[str]:
        """The masked keys of the words that are this one with a letter added."""
        return [self.masked(word[:i], word[i:]) for i in range(len(word) + 1)]

    def masked(self, before: Segments, after: Segments) -> str:
        return "".join([*before, MASK, *after])

    def least_added(self, affix: str, is_suffix: bool) -> int:
        """The fewest letters that an affix adds to a word, given that two may become one where they meet."""
        begun = [digraph[:size] for digraph in self.digraphs for size in range(1, len(digraph))]
        ended = [digraph[size:] for digraph in self.digraphs for size in range(1, len(digraph))]
        # A consonant with a virama takes up a mark or a consonant. A lone mark or consonant joins it.
        words = [*begun, "क्"] if is_suffix else [*ended, "्", "क"]
        return min(
            self.length(word + affix if is_suffix else affix + word) - self.length(word) for word in words
        )

    @cached_property
    def _may_join(self) -> Callable[[str], object]:
        if self.name == CHARACTERS:
            return lambda _: False
        return re.compile("|".join([*self.digraphs, _MAY_CLUSTER.pattern])).search

    @cached_property
    def _find_letters(self) -> Callable[[str], list[str]]:
        in_full, quickly = (
            re.compile(each, re.DOTALL).findall for each in (self.pattern, "|".join([*self.digraphs, "."]))
        )
        if self.name == JAMO:
            return lambda word: in_full(in_jamo(word))
        return lambda word: in_full(word) if _MAY_CLUSTER.search(word) else quickly(word)


class Codes(dict[str, str]):
    """A single character for each letter, for NumPy and RapidFuzz, which know only characters."""

    @classmethod
    def compact(cls, letters: Iterable[str]) -> "Codes":
        """The commonest get control characters, since RapidFuzz is much quicker with those of one byte."""
        commonest = (letter for letter, _ in Counter(letters).most_common())
        return cls(zip(commonest, map(chr, (*range(1, 0x20), *range(0x7F, 0xA0))), strict=False))

    def __missing__(self, letter: str) -> str:
        if len(self) == len(_UNASSIGNED):
            raise BadInput(f"These words have more than the limit of {len(self):,} different letters.")
        return self.setdefault(letter, letter if len(letter) == 1 else chr(_UNASSIGNED[len(self)]))

    def coded(self, segments: Segments) -> str:
        return "".join(map(self.__getitem__, segments))


def in_jamo(word: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).translate(_written_jamo()))


def shown_alone(letter: str) -> str:
    """A combining mark needs something to sit on."""
    return f"◌{letter}" if unicodedata.category(letter[0])[0] == "M" else letter


def tile_face(letter: str) -> str:
    """The capital, unless that would read as another letter, as those of ß and ı do."""
    return letter.upper() if letter.upper().lower() == letter else letter


def _cluster_pattern(digraphs: Sequence[str]) -> str:
    """Unicode's grapheme cluster, as far as letters and marks go. PostgreSQL has no `\\X`, so it is spelled out."""
    prepend, lead, vowel, tail = (_class(f"GCB={kind}") for kind in ("Prepend", "L", "V", "T"))
    hangul = f"{lead}*(?:{vowel}+|{_class('GCB=LV')}{vowel}*|{_class('GCB=LVT')}){tail}*|{lead}+|{tail}+"
    conjunct = f"(?<={_class('InCB=Linker')}){_class('InCB=Extend')}*{_class('InCB=Consonant')}"
    marks = _class("GCB=Extend", "GCB=SpacingMark")
    return f"{prepend}*(?:{'|'.join([*digraphs, hangul, '.'])})(?:{conjunct}|{marks})*"


@cache
def _class(*properties: str) -> str:
    """The characters that have any of these Unicode properties, by the tables of the `regex` library."""
    with importing:
        import regex
    runs = regex.findall("[{}]+".format("".join(rf"\p{{{name}}}" for name in properties)), _characters())
    return f"[{''.join(f'{run[0]}-{run[-1]}' if run[1:] else run for run in runs)}]"


@cache
def _characters() -> str:
    """All but the later ideographs, which stand alone. The last are the variation selectors."""
    return "".join(map(chr, (*range(0x20000), *range(0xE0100, 0xE01F0))))


@cache
def _written_jamo() -> dict[int, str]:
    """Each part of a syllable as it is written alone, so that ㄱ is one letter at either end."""
    parts = (*range(0x1100, 0x1113), *range(0x1161, 0x1176), *range(0x11A8, 0x11C3))
    return {
        code: unicodedata.lookup(f"HANGUL LETTER {unicodedata.name(chr(code)).split()[-1]}") for code in parts
    }
