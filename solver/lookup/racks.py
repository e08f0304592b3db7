"""Scrabble racks: the tiles in hand, and what a word made from them is worth."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import starmap
from math import prod
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.forks import importing
from solver.languages.tiles import Points, TileValues, usual_values
from solver.lookup.options import RackOptions
from solver.messages import hint_to_drop, quoted
from solver.search.frontier import Allowed
from solver.solving.filters import allowed_words
from solver.words import Spelling, anagram_key, is_letter, is_slashed

if TYPE_CHECKING:
    from solver.lookup.rack_arrays import WordsOfLength

BLANK = "?"
MAX_TILES = 30
MAX_BLANKS = 2

# A blank makes about a dozen probes of one. Walk for a few probes, or where reading every word costs more.
_PROBES_A_BLANK = 12
_FEW_PROBES = 1000
_WORDS_A_PROBE = 50


class RackWord(NamedTuple):
    word: str
    score: int
    blanks: str
    """The letters that blanks stand for, in order. Where tiles may have several characters, commas part them."""


class Rack(NamedTuple):
    tiles: tuple[str, ...]
    blanks: int

    @classmethod
    def parse(cls, text: str, spelling: Spelling, values: TileValues) -> "Rack":
        """Letters, with `?` or `_` for a blank. A space or a comma keeps c and h from being the tile ch."""
        parts = re.split(r"[\s,]+", spelling.normal(text).replace("_", BLANK))
        rack = cls.of([tile for part in parts for tile in values.cut(part)])
        for character in "".join(rack.tiles):
            if not is_letter(character):
                raise BadInput(f"{quoted(character)} is not a tile.", "Use letters, and ? for a blank.")
        return rack

    @classmethod
    def of(cls, tiles: list[str]) -> "Rack":
        if not 0 < len(tiles) <= MAX_TILES:
            raise BadInput(f"That rack has {len(tiles):,} tiles.", f"Give 1 to {MAX_TILES}.")
        if tiles.count(BLANK) > MAX_BLANKS:
            raise BadInput(f"That rack has {tiles.count(BLANK)} blanks.", f"Give at most {MAX_BLANKS}.")
        return cls(tuple(tile for tile in tiles if tile != BLANK), tiles.count(BLANK))

    @property
    def letters(self) -> str:
        """Their characters in order, as the keys of plain words are."""
        return anagram_key("".join(self.tiles))

    @property
    def size(self) -> int:
        return len(self.tiles) + self.blanks

    @property
    def selections(self) -> int:
        """The number of different handfuls of its lettered tiles."""
        return prod(copies + 1 for copies in Counter(self.letters).values())


def rack(
    reader: RevisionReader, letters: str, own: TileValues | None, options: RackOptions
) -> tuple[RackWord, ...]:
    """Best score first, then longest, then alphabetically."""
    if reader.spelling().alphabet.is_spoken:
        return reader.read(_of_sounds, letters, options)[: options.limit or None]
    finish_search, values, allowed = reader.read(_begin_search, letters, own, options)
    found = [row for row in finish_search() if allowed(row.word)] if allowed else finish_search()
    found.sort(key=itemgetter(1), reverse=True)
    if options.longest:
        most = max((len(values.plain(row.word)) for row in found), default=0)
        found = [row for row in found if len(values.plain(row.word)) == most]
    return tuple(found[: options.limit or None])


def _of_sounds(snapshot: Snapshot, text: str, options: RackOptions) -> tuple[RackWord, ...]:
    """Each sound is a tile, and scores 1."""
    if options.points is not None or not is_slashed(text.strip()):
        raise BadInput(
            f"In the dictionary {snapshot.revision.name!r} a tile is a {snapshot.alphabet.unit}, and scores 1.",
            hint_to_drop("points") if options.points else f"Give them {snapshot.sounds.how_to_write}.",
        )
    tiles = Rack.of(snapshot.sounds.typed_among(text.strip()[1:-1]))
    cuts = snapshot.sounds.cuts(_cut_words(snapshot, map(re.escape, {*tiles.tiles}), tiles.blanks))
    made = (
        _laid(word, list(cuts[word]), tiles, dict.fromkeys(tiles.tiles, 1), True)
        for word in filter(allowed_words(snapshot, family=options.family), cuts)
        if len(cuts[word]) == tiles.size or not options.exact
    )
    found = sorted(filter(None, made), key=lambda row: (-row.score, -len(cuts[row.word]), row.word))
    most = max((len(cuts[row.word]) for row in found), default=0)
    return tuple(row for row in found if len(cuts[row.word]) == most or not options.longest)


def with_blanks_shown(found: RackWord, values: TileValues) -> str:
    """The word's tiles, with brackets round each that a blank stands for."""
    tiles = values.cut(found.word)
    written = "" if "".join(tiles) == found.word else f" ({found.word})"
    is_parted = "," in found.blanks or found.blanks in tiles
    for blank in found.blanks.split(",") if is_parted else found.blanks:
        tiles[max(place for place, tile in enumerate(tiles) if tile == blank)] = f"[{blank}]"
    return "".join(tiles) + written if found.blanks else found.word


def _begin_search(
    snapshot: Snapshot, letters: str, own: TileValues | None, options: RackOptions
) -> tuple[Callable[[], list[RackWord]], TileValues, Allowed | None]:
    """Read what the rack needs. The rest of the work needs no connection, and gives the longest words first."""
    values = usual_values(snapshot.spelling, snapshot.pack()) if own is None else own
    tiles = Rack.parse(letters, snapshot.spelling, values)
    points = {
        tile: values.score(tile) if own is not None or values.has_value(tile) else 1 for tile in tiles.tiles
    }
    shortest, allowed = tiles.size if options.exact else 1, allowed_words(snapshot, family=options.family)
    # Whatever the tiles make, their characters make too, if each blank may be as many as a tile has, and if the
    # letters that tiles are played as cost nothing. So search for those words, and then try each.
    loose = Rack(tuple(tiles.letters), tiles.blanks * values.longest)
    free = sorted(letter for letter, played in values.played_as.items() if played[0] in loose.tiles)
    plain_words = _search_by_characters(
        snapshot,
        loose,
        dict.fromkeys(loose.tiles, 0) | points,
        "".join(letter for letter in free if len(letter) == 1),
        1 if values.played_as else shortest,
    )
    cut_words = _cut_words(snapshot, {*tiles.tiles, *loose.tiles, *free}, loose.blanks)
    has_long_tiles = values.longest > 1 or bool(values.alphabet.digraphs)
    are_characters = not has_long_tiles and len(loose.tiles) == len(tiles.tiles)

    def made(word: str, scored: RackWord | None = None) -> RackWord | None:
        if scored and are_characters and values.played_as.keys().isdisjoint(word):
            return scored if shortest <= len(word) <= tiles.size else None
        needed = values.cut(word)
        return (
            _laid(word, needed, tiles, points, has_long_tiles)
            if shortest <= len(needed) <= tiles.size
            else None
        )

    def finish() -> list[RackWord]:
        found = plain_words()
        if values.played_as or not are_characters:
            found = list(filter(None, (made(row.word, row) for row in found)))
        if cut_words:
            found += filter(None, map(made, cut_words))
            found.sort(key=lambda row: (-values.alphabet.length(row.word), row.word))
        return found

    return finish, values, allowed


def _cut_words(snapshot: Snapshot, letters: Iterable[str], blanks: int) -> list[str]:
    """The words that are not plain, and have at most so many letters besides these."""
    run = f"(({'|'.join(letters)}) )*"
    words: str = snapshot.query("cut_words_fitting", regex=f"^{run}([^ ]+ {run}){{0,{blanks}}}$")[0][0]
    return words.split()


def _search_by_characters(
    snapshot: Snapshot, tiles: Rack, points: Points, free: str, shortest: int
) -> Callable[[], list[RackWord]]:
    if _is_short_walk(snapshot, tiles):
        rows = snapshot.query(
            "words_from_rack", tiles=tiles.letters, blanks=tiles.blanks, free=free, shortest=shortest
        )
        return partial(_scored, rows[0][0].split(), tiles, points)
    with importing:
        from solver.lookup.rack_arrays import (
            WordsOfLength,  # NumPy takes longer to import than a short walk takes
        )
    arrays = snapshot.cached_until_edit(
        "rack arrays",
        lambda: list(starmap(WordsOfLength, snapshot.query("letters_by_length"))),
    )
    in_reach = [words for words in arrays if shortest <= words.length <= tiles.size]
    return partial(_scanned, in_reach, tiles, points, free)


def _laid(word: str, needed: list[str], tiles: Rack, points: Points, has_long_tiles: bool) -> RackWord | None:
    """It uses up `needed`, the word's tiles."""
    score = 0
    for tile in tiles.tiles:
        if tile in needed:
            needed.remove(tile)
            score += points[tile]
    if len(needed) > tiles.blanks:
        return None
    return RackWord(
        word, score, ("," if has_long_tiles or any(tile[1:] for tile in needed) else "").join(sorted(needed))
    )


def _is_short_walk(snapshot: Snapshot, tiles: Rack) -> bool:
    probes: int = tiles.selections * _PROBES_A_BLANK**tiles.blanks
    return probes <= max(_FEW_PROBES, snapshot.revision.words // _WORDS_A_PROBE)


def _scored(words: Iterable[str], tiles: Rack, points: Points) -> list[RackWord]:
    def worth(letters: str) -> int:
        return sum(points.get(letter, 0) for letter in letters)

    found, letters = [], tiles.letters
    for word in sorted(words, key=lambda word: (-len(word), word)):
        blanks = anagram_key(word)
        for tile in letters:
            blanks = blanks.replace(tile, "", 1)
        found.append(RackWord(word, worth(word) - worth(blanks), blanks))
    return found


def _scanned(arrays: Iterable["WordsOfLength"], tiles: Rack, points: Points, free: str) -> list[RackWord]:
    # As RackWord._make, at half the cost for each of many thousands.
    rack_word = partial(tuple.__new__, RackWord)
    found: list[RackWord] = []
    for words in arrays:
        found += map(rack_word, words.made_from(tiles.letters, tiles.blanks, points, free))
    return found
