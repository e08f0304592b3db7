"""The alphabet of a dictionary for phonics, whose segments are graphemes: the letters that spell one sound.

sh i p        a grapheme is named by its letters
b oo:book k   and a later sound of it by a word that has that sound
c a_e k       a split one wraps round the next
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.alphabets import GRAPHEMES, Segments
from solver.errors import BadInput, NotAWord
from solver.messages import quoted
from solver.sounds import Pronunciations, Sounds
from solver.transcriptions import MAX_IN_A_SOUND, MAX_SOUNDS, is_storable
from solver.words import is_word

SPLIT, AS_IN = "_", ":"


@dataclass(frozen=True)
class Graphemes(Sounds):
    """Its `pronunciations` are the words' graphemes. They are looked up, since only the sound says where to cut."""

    name: str = GRAPHEMES

    def shown(self, segment: str) -> str:
        return letters_of(segment)

    def as_written(self, word: Sequence[str]) -> Iterator[tuple[str, int]]:
        waiting: list[tuple[str, int]] = []
        for place, grapheme in enumerate(word):
            letters, _, rest = letters_of(grapheme).partition(SPLIT)
            yield from [(letters, place), *waiting]
            waiting = [(rest, place)] if rest else []
        yield from waiting

    def typed(self, text: str) -> Segments:
        graphemes = tuple(re.findall(r"[^\s/.·,]+", text.lower().replace("-", SPLIT)))
        if not is_storable(graphemes) or not all(map(_is_grapheme, graphemes)):
            raise NotAWord(
                f"{quoted(text)} is not a word's graphemes.",
                f"Give 1 to {MAX_SOUNDS} of up to {MAX_IN_A_SOUND} characters, with spaces between.",
            )
        return graphemes

    def typed_among(self, text: str, signs: str = "") -> list[str]:
        """The _ of a split grapheme is no blank."""
        return super().typed_among(re.sub(r"(?<=[^\W_])_(?=[^\W_])", "-", text), signs)

    def typed_for(self, word: str, text: str) -> str:
        return self.adopted({word: super().typed_for(word, text)})[word]

    def adopted(self, pronunciations: Pronunciations) -> dict[str, str]:
        for word, cut in pronunciations.items():
            if (spelled := "".join(letters for letters, _ in self.as_written(cut.split()))) != word:
                raise BadInput(
                    f"The graphemes {quoted(cut)} spell {quoted(spelled)}, not {quoted(word)}.",
                    "Give them in order, such as sh i p, or c a_e k for cake.",
                )
        return dict(pronunciations)

    def own_form(self, typed: str) -> str | None:
        name = re.sub("[- ]", SPLIT, typed.lower())
        return name if name in self.inventory else None


def spoken_alphabet(alphabet: str, pronunciations: Pronunciations, dictionary: str = "") -> Sounds:
    """The alphabet of that name, for a dictionary that stores its words' segments."""
    kind = Graphemes if alphabet == GRAPHEMES else Sounds
    return kind(pronunciations=pronunciations, dictionary=dictionary)


def letters_of(grapheme: str) -> str:
    return grapheme.partition(AS_IN)[0]


def _is_grapheme(text: str) -> bool:
    return all(map(is_word, re.split(f"[{SPLIT}{AS_IN}]", text)))
