"""A set of tiles, some of which may have several letters, as Spanish ch and Welsh ll do."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from solver.alphabets import Alphabet, Segments
from solver.errors import BadInput, LetterWithoutValue
from solver.forks import cached_property
from solver.languages.packs import Pack
from solver.messages import phrase, quoted
from solver.words import Spelling, fold_table, lists_language

Points = Mapping[str, int]

_SETS = Path(__file__).with_name("data") / "tiles.toml"
_WRITTEN_OUT = {"ß": "ss", "æ": "ae", "œ": "oe", "ς": "σ"}


class TileValues(dict[str, int]):
    """What each tile is worth."""

    alphabet = Alphabet()
    played_as: Mapping[str, str] = {}
    """The letters that are no tiles but are played with some, as é is with e, and Czech ch with c and h."""

    @classmethod
    def of(cls, written: Iterable[tuple[str, int]], spelling: Spelling) -> "TileValues":
        """A run of letters is one tile where each has a value of its own. Otherwise it stands for each of them."""
        unfolded = Spelling(spelling.language)
        runs = [(spelling.alphabet.cut(unfolded.normal(letters)), value) for letters, value in written]
        own = {run[0]: value for run, value in runs if len(run) == 1}
        values: dict[str, int] = {}
        for run, value in runs:
            # Hungarian has gy but no y. Since g is worth something else, "gy" cannot mean each of them.
            contradicts = len(run) == 2 and any(own.get(letter, value) != value for letter in run)
            is_tile = contradicts or all(letter in own or not spelling.normal(letter) for letter in run)
            for tile in ["".join(run)] if is_tile else run:
                if values.setdefault(tile, value) != value:
                    raise BadInput(
                        f"{quoted(tile)} is given both {values[tile]} and {value} points.", "Keep one."
                    )
        return cls.in_spelling(values, spelling)

    @classmethod
    def in_spelling(cls, values: Points, spelling: Spelling) -> "TileValues":
        # Where ё folds to е, the points written for е itself hold. Where ß folds to ss, that is no tile.
        folded = ((tile, spelling.normal(tile)) for tile in values)
        tiles = cls({new: values.get(new, values[old]) for old, new in folded if 0 < len(new) <= len(old)})
        tiles.alphabet = spelling.alphabet
        if usual := scrabble(spelling.language):
            unaccented = Spelling.parse(spelling.language, "accents")
            plain = {
                chr(code): letters for code, letters in fold_table(unaccented.fold).items()
            } | _WRITTEN_OUT
            own = Spelling.parse(spelling.language, spelling.fold).alphabet.digraphs
            plain |= {digraph: digraph for digraph in spelling.alphabet.digraphs if digraph in own}
            tiles.played_as = {
                letter: played
                for letter, played in plain.items()
                if played and set(played) <= tiles.keys() and not (letter in tiles or letter in usual)
            }
        return tiles

    @cached_property
    def longest(self) -> int:
        """The most characters on one tile."""
        return max(map(len, self), default=1)

    @cached_property
    def _tile(self) -> re.Pattern[str]:
        """Among letters with spaces between. A tile may span several, but never splits one."""
        long = (" ?".join(map(re.escape, tile)) for tile in sorted(self, key=len, reverse=True) if tile[1:])
        return re.compile(rf"(?:{'|'.join([*long, '[^ ]+'])})(?![^ ])")

    def plain(self, word: str) -> Segments:
        """Its letters as they are laid on the board."""
        letters = self.alphabet.cut(word)
        if self.played_as.keys().isdisjoint(letters):
            return letters
        return tuple(part for letter in letters for part in self.played_as.get(letter, [letter]))

    def cut(self, word: str) -> list[str]:
        """The word's tiles, taken from the left and the longest first."""
        if self.longest == 1:
            return list(self.plain(word))
        return [tile.replace(" ", "") for tile in self._tile.findall(" ".join(self.plain(word)))]

    def __missing__(self, tile: str) -> int:
        """A letter of several characters that has no value of its own is worth theirs."""
        if not self.has_value(tile):
            raise KeyError(tile)
        return sum(map(self.__getitem__, tile))

    def has_value(self, tile: str) -> bool:
        return tile in self or self.keys() >= set(tile)

    def score(self, word: str) -> int:
        try:
            return sum(map(self.__getitem__, self.cut(word)))
        except KeyError as missing:
            raise LetterWithoutValue(
                f"The letter {missing} in {word!r} has no value.",
                phrase("Give every letter one with {points}."),
            ) from None


@cache
def scrabble(language: str) -> Points:
    """The tiles of a language's game, if they are known."""
    sets = tomllib.loads(_SETS.read_text(encoding="utf-8"))
    rows = sets.get(lists_language(language), {})
    return {tile: int(value) for value, row in rows.items() for tile in row.replace("/", "").split()}


def usual_values(spelling: Spelling, pack: Pack | None) -> TileValues:
    """Those of a dictionary's language or, if it names none, of any pack that it was stored from."""
    return language_values(replace(spelling, language=spelling.language or (pack.language if pack else "")))


@lru_cache(8)
def language_values(spelling: Spelling) -> TileValues:
    """Its Scrabble's or, if none is known, the English one's."""
    return TileValues.in_spelling(scrabble(spelling.language) or scrabble("en"), spelling)
