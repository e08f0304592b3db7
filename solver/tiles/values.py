"""A set of tiles, some of which may have several letters, as Spanish ch and Welsh ll do."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from solver.errors import BadInput, LetterWithoutValue
from solver.forks import cached_property
from solver.packs import ENGLISH, Pack
from solver.words import Spelling, quoted

Points = Mapping[str, int]


class TileValues(dict[str, int]):
    """What each tile is worth."""

    @classmethod
    def of(cls, written: Iterable[tuple[str, int]], spelling: Spelling) -> "TileValues":
        """A run of letters is one tile where each has a value of its own. Otherwise it stands for each of them."""
        unfolded = Spelling(spelling.language)
        runs = [(unfolded.normal(letters), value) for letters, value in written]
        own = {run: value for run, value in runs if len(run) == 1}
        values: dict[str, int] = {}
        for run, value in runs:
            # Hungarian has gy but no y. Since g is worth something else, "gy" cannot mean each of them.
            contradicts = len(run) == 2 and any(own.get(letter, value) != value for letter in run)
            is_tile = contradicts or all(letter in own or not spelling.normal(letter) for letter in run)
            for tile in [run] if is_tile else run:
                if values.setdefault(tile, value) != value:
                    raise BadInput(
                        f"{quoted(tile)} is given both {values[tile]} and {value} points. Keep one."
                    )
        # Where ё folds to е, the points written for е itself hold. Where ß folds to ss, that is no tile.
        folded = ((tile, spelling.normal(tile)) for tile in values)
        return cls({new: values.get(new, values[old]) for old, new in folded if 0 < len(new) <= len(old)})

    @cached_property
    def longest(self) -> int:
        """The most letters on one tile."""
        return max(map(len, self), default=1)

    @cached_property
    def _tile(self) -> re.Pattern[str]:
        return re.compile("|".join([*map(re.escape, sorted(self, key=len, reverse=True)), "."]))

    def cut(self, word: str) -> list[str]:
        """The word's tiles, taken from the left and the longest first."""
        return self._tile.findall(word)

    def score(self, word: str) -> int:
        try:
            return sum(map(self.__getitem__, word if self.longest == 1 else self.cut(word)))
        except KeyError as missing:
            raise LetterWithoutValue(
                f"The letter {missing} in {word!r} has no value. Give every letter one with --points FILE."
            ) from None


@cache
def values_of(pack: Pack) -> TileValues:
    return TileValues(
        {tile: value for value, row in pack.tiles.items() for tile in row.replace("/", "").split()}
    )


ENGLISH_POINTS = TileValues({tile: value for tile, value in values_of(ENGLISH).items() if tile.isascii()})
