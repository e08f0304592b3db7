"""Scrabble racks: the tiles in hand, and what a word made from them is worth."""

from collections import Counter
from collections.abc import Iterable
from math import prod
from operator import itemgetter
from typing import NamedTuple

from solver.errors import BadInput
from solver.tiles import Points
from solver.words import Spelling, anagram_key, is_letter, quoted

BLANK = "?"
MAX_TILES = 30
MAX_BLANKS = 2


class RackWord(NamedTuple):
    word: str
    score: int
    blanks: str
    """The letters that blanks stand for, in order."""


class Rack(NamedTuple):
    letters: str
    """In order, as the stored keys are."""
    blanks: int

    @classmethod
    def parse(cls, text: str, spelling: Spelling) -> "Rack":
        """Letters, with `?` or `_` for a blank. Spaces are ignored."""
        tiles = "".join(spelling.normal(text).split()).replace("_", BLANK)
        letters = tiles.replace(BLANK, "")
        if not 0 < len(tiles) <= MAX_TILES:
            raise BadInput(f"That rack has {len(tiles):,} tiles. Give 1 to {MAX_TILES}.")
        for character in letters:
            if not is_letter(character):
                raise BadInput(f"{quoted(character)} is not a tile. Use letters, and ? for a blank.")
        if tiles.count(BLANK) > MAX_BLANKS:
            raise BadInput(f"That rack has {tiles.count(BLANK)} blanks. Give at most {MAX_BLANKS}.")
        return cls(anagram_key(letters), tiles.count(BLANK))

    @property
    def size(self) -> int:
        return len(self.letters) + self.blanks

    @property
    def selections(self) -> int:
        """The number of different handfuls of its lettered tiles."""
        return prod(copies + 1 for copies in Counter(self.letters).values())


def scored(words: Iterable[str], rack: Rack, points: Points) -> list[RackWord]:
    """Words that the rack can make, best score first, then longest, then alphabetically."""
    found = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        blanks = anagram_key(word)
        for tile in rack.letters:
            blanks = blanks.replace(tile, "", 1)
        worth = sum(points.get(letter, 0) for letter in word) - sum(
            points.get(letter, 0) for letter in blanks
        )
        found.append(RackWord(word, worth, blanks))
    return sorted(found, key=itemgetter(1), reverse=True)


def with_blanks_shown(found: RackWord) -> str:
    """The word with brackets round each letter that a blank stands for."""
    letters = list(found.word)
    for blank in found.blanks:
        place = max(place for place, letter in enumerate(letters) if letter == blank)
        letters[place] = f"[{blank}]"
    return "".join(letters)
