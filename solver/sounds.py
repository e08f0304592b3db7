"""The alphabet of a dictionary of sounds, where a word's segments are looked up and not cut from its spelling.

A non-word is written as its sounds between slashes, such as /k æ θ/, and may stand where an outsider may.
"""

import re
import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat

from solver.alphabets import MASK, SOUNDS, Alphabet, Cuts, Segments
from solver.errors import BadInput, LadderWarning, NoPronunciation, NotAWord
from solver.forks import cached_property
from solver.messages import Call, phrase, quoted, some_of
from solver.transcriptions import (
    AMERICAN,
    MAX_IN_A_SOUND,
    MAX_SOUNDS,
    gist,
    is_storable,
    sounds_in,
    typed_parts,
    unstressed,
)
from solver.words import is_slashed

BLANK = "?"

# Dictionaries print bird as /bɜrd/ and more as /mor/, where CMUdict has ɝ and ɔ ɹ.
_SCHWA_AND_R, _O_BEFORE_R = re.compile("[ɜə]ː?[ .ˈˌ']*[rɹ]"), re.compile("(?<!a)oː?(?=[ .ˈˌ']*[rɹ])")
_DIGRAPH = re.compile("[stzd]h|ng")
_SAMPA = re.compile("(?<![A-Z])[STZDN](?![A-Z])")

Pronunciations = Mapping[str, str]
"""Each word's sounds, with spaces between."""


@dataclass(frozen=True)
class Sounds(Alphabet):
    """Get one from `Snapshot.alphabet`. A `Spelling` has only the name, and cuts words as they are written."""

    name: str = SOUNDS
    dictionary: str = field(default="", compare=False)

    def cut(self, word: str) -> Segments:
        """Raises `NoPronunciation`."""
        if not self.knows(word):
            raise self.no_pronunciation(word)
        return tuple((self.pronunciations.get(word) or word[1:-1]).split(" "))

    def length(self, word: str) -> int:
        return len(self.cut(word))

    def cuts(self, words: Iterable[str]) -> Cuts:
        return {word: self.cut(word) for word in words}

    def knows(self, word: str) -> bool:
        return word in self.pronunciations or is_slashed(word)

    def masked(self, before: Segments, after: Segments) -> str:
        """With dots between, since t and ʃ are not tʃ. In DISC the mask's own character is a sound."""
        return ".".join([*map(_in_key, before), MASK, *map(_in_key, after)])

    def no_pronunciation(self, word: str, near: Sequence[str] = ()) -> NoPronunciation:
        suggestions = f" (near words: {', '.join(near)})" if near else ""
        return NoPronunciation(
            f"{quoted(word)} has no known pronunciation in the dictionary {self.dictionary!r}{suggestions}.",
            f"Give its {self.unit}s instead, {self.how_to_write}.",
            phrase(
                "To store it, use {}.", Call("dict add", word, f"/{self.unit.upper()}S/", on=self.dictionary)
            ),
        )

    @cached_property
    def how_to_write(self) -> str:
        model = min(self.pronunciations, key=lambda word: (word != "cat", len(word) != 4, word), default=None)
        return "between slashes" + (f", as '{slashed(self.cut(model))}' is for {model}" if model else "")

    def typed(self, text: str) -> Segments:
        """The sounds of a pronunciation as a user types it: between spaces or dots, or else unbroken."""
        inner = text.strip().removeprefix("/").removesuffix("/").strip()
        inner = self._as_in_cmudict(inner, text) if self.is_american else inner
        sounds: list[str] = []
        for part in typed_parts(inner) if len(inner) <= 20 * MAX_SOUNDS else ():
            is_one = self.own_form(part) or (" " in inner and not self.is_american)
            if not is_one and self.is_american and (digraph := _DIGRAPH.search(part)):
                cause = f"{quoted(text)} has {digraph[0]!r}, which may be one sound or two."
                raise NotAWord(cause, "Put spaces between the sounds.", self.listing())
            sounds += [part] if is_one else sounds_in(part, self._unbroken, joins_glides=False)
        if not is_storable(tuple(sounds)):
            raise NotAWord(
                f"{quoted(text)} is not a pronunciation.",
                f"Give 1 to {MAX_SOUNDS} sounds, of up to {MAX_IN_A_SOUND} characters each.",
            )
        return tuple(map(self._adopted(sounds).__getitem__, sounds))

    def _as_in_cmudict(self, inner: str, text: str) -> str:
        """American IPA as other dictionaries print it."""
        if not inner.isupper() and (capital := _SAMPA.search(inner)):
            cause = f"{quoted(text)} has {capital[0]!r}, which is one sound in ARPAbet and another in SAMPA."
            raise NotAWord(cause, "Write all of it in IPA, or all in ARPAbet.", self.listing())
        return _SCHWA_AND_R.sub("ɝ", _O_BEFORE_R.sub("ɔ", inner))

    def typed_for(self, word: str, text: str) -> str:
        """As `typed`, to be stored with the word."""
        return " ".join(self.typed(text))

    def typed_among(self, text: str, signs: str = "") -> list[str]:
        """The sounds of a pattern or a rack, with its signs and each `BLANK`. So is _, unless that is a sound."""
        text = text if MASK in self.inventory else text.replace(MASK, BLANK)
        found = [
            sound
            for place, part in enumerate(re.split(f"([{BLANK}{signs}])", text))
            for sound in ([part] if place % 2 else self.typed(part) if typed_parts(part) else ())
        ]
        if not 0 < len(found) <= MAX_SOUNDS:
            raise BadInput(f"{quoted(text)} has {len(found):,} {self.unit}s.", f"Give 1 to {MAX_SOUNDS}.")
        return found

    def adopted(self, pronunciations: Pronunciations) -> dict[str, str]:
        """With each sound written one way, which is this dictionary's if it has one."""
        own = self._adopted(" ".join(pronunciations.values()).split())
        if all(sound == written for sound, written in own.items()):
            return dict(pronunciations)
        return {word: " ".join(map(own.__getitem__, said.split())) for word, said in pronunciations.items()}

    def own_form(self, typed: str) -> str | None:
        """The dictionary's own way to write a sound, if it has one."""
        if own := next(filter(self.inventory.__contains__, (typed, unstressed(typed))), None):
            return own
        return self._by_gist.get(gist(typed)) or self._by_arpabet.get(unstressed(typed).upper())

    @cached_property
    def inventory(self) -> frozenset[str]:
        return frozenset(self._uses)

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(" ".join(self.pronunciations.values()).split())

    @cached_property
    def is_american(self) -> bool:
        """Whether its sounds are CMUdict's, to which there is none to add."""
        return len(self.inventory) == len(self._american) == len(AMERICAN)

    def listing(self) -> str:
        """A sentence that lists CMUdict's sounds."""
        sounds = ", ".join(f"{phoneme.ipa} {phoneme.arpabet} ({phoneme.example})" for phoneme in AMERICAN)
        return f"Its sounds, in IPA and ARPAbet, are {sounds}."

    def _adopted(self, sounds: Iterable[str]) -> dict[str, str]:
        first: dict[str, str] = {}
        own = {
            sound: self.own_form(sound) or first.setdefault(gist(sound), sound)
            for sound in dict.fromkeys(sounds)
        }
        if self.inventory and (new := sorted({*own.values()} - self.inventory)):
            unknown = (
                f"No word of the dictionary {self.dictionary!r} has the sound {some_of([*map(quoted, new)])}."
            )
            if self.is_american:
                raise NotAWord(unknown, self.listing())
            warnings.warn(LadderWarning(unknown, "It is taken as a new one."), stacklevel=1)
        return own

    @cached_property
    def _american(self) -> list[str]:
        """CMUdict's sounds in IPA or in ARPAbet, if the dictionary's are among those."""
        notations = [phoneme.ipa for phoneme in AMERICAN], [phoneme.arpabet for phoneme in AMERICAN]
        return next((names for names in notations if self.inventory and self.inventory <= {*names}), [])

    @cached_property
    def _by_arpabet(self) -> dict[str, str]:
        return {phoneme.arpabet: own for phoneme, own in zip(AMERICAN, self._american, strict=False)}

    @cached_property
    def _by_gist(self) -> dict[str, str]:
        """Each way to type a sound. Only a whole American set takes ə for ʌ: a small one may just lack it."""
        ways = {
            gist(way): own
            for phoneme, own in zip(AMERICAN, self._american, strict=False)
            for way in (phoneme.ipa, *phoneme.others * self.is_american)
        }
        return ways | {gist(sound): sound for sound, _ in reversed(self._uses.most_common())}

    @cached_property
    def _unbroken(self) -> frozenset[str]:
        """The sounds that are more often whole than parted. Real lexicons have strays of either kind."""
        plain = {sound: gist(sound).replace("\u032f", "") for sound in self.inventory}
        sounds = map(plain.get, " | ".join(self.pronunciations.values()).split(), repeat("|"))
        every = f" {' '.join(sounds)} "
        parted = {way: " ".join(sounds_in(way, ())) for way in self._by_gist}
        return frozenset(
            way
            for way, own in self._by_gist.items()
            if " " in parted[way] and self._uses[own] >= every.count(f" {parted[way]} ")
        )


def slashed(sounds: Iterable[str]) -> str:
    return f"/{' '.join(sounds)}/"


def _in_key(sound: str) -> str:
    return f"({MASK})" if sound == MASK else sound
