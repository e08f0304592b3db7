"""Scrabble racks: the tiles in hand, and what a word made from them is worth."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import starmap
from math import prod
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from solver.db.reader import Reader
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.filters import Allowed, allowed_words
from solver.options import FilePath, Options, check_limit
from solver.tiles import ENGLISH_POINTS, Points, letter_values, score
from solver.words import Spelling, anagram_key, is_letter, quoted

if TYPE_CHECKING:
    from solver.games.rack_arrays import WordsOfLength

BLANK = "?"
MAX_TILES = 30
MAX_BLANKS = 2

# A blank makes about a dozen probes of one. Walk for a few probes, or where reading every word costs more.
_PROBES_A_BLANK = 12
_FEW_PROBES = 1000
_WORDS_A_PROBE = 50


@dataclass(frozen=True)
class RackOptions(Options):
    """`Dictionary.rack` says what each means."""

    longest: bool
    exact: bool
    limit: int | None
    points: Points | FilePath | None
    family: bool

    def __post_init__(self) -> None:
        check_limit(self.limit)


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


def rack(reader: Reader, letters: str, options: RackOptions) -> tuple[RackWord, ...]:
    """Best score first, then longest, then alphabetically."""
    finish_search, allowed = reader.read(_begin_search, letters, options)
    found = [row for row in finish_search() if allowed(row.word)] if allowed else finish_search()
    found.sort(key=itemgetter(1), reverse=True)
    if options.longest:
        most = max((len(row.word) for row in found), default=0)
        found = [row for row in found if len(row.word) == most]
    return tuple(found[: options.limit or None])


def with_blanks_shown(found: RackWord) -> str:
    """The word with brackets round each letter that a blank stands for."""
    letters = list(found.word)
    for blank in found.blanks:
        place = max(place for place, letter in enumerate(letters) if letter == blank)
        letters[place] = f"[{blank}]"
    return "".join(letters)


def _begin_search(
    snapshot: Snapshot, letters: str, options: RackOptions
) -> tuple[Callable[[], list[RackWord]], Allowed | None]:
    """Read what the rack needs. The rest of the work needs no connection, and gives the longest words first."""
    tiles = Rack.parse(letters, snapshot.spelling)
    points = _tile_values(tiles, options.points, snapshot.spelling)
    shortest, allowed = tiles.size if options.exact else 1, allowed_words(snapshot, family=options.family)
    if _is_short_walk(snapshot, tiles):
        rows = snapshot.query("words_from_rack", tiles=tiles.letters, blanks=tiles.blanks, shortest=shortest)
        return partial(_scored, rows[0][0].split(), tiles, points), allowed
    from solver.games.rack_arrays import WordsOfLength  # NumPy takes longer to import than a short walk takes

    arrays = snapshot.remember(
        "rack arrays",
        lambda: list(starmap(WordsOfLength, snapshot.query("letters_by_length", longest=MAX_TILES))),
    )
    in_reach = [words for words in arrays if shortest <= words.length <= tiles.size]
    return partial(_scanned, in_reach, tiles, points), allowed


def _tile_values(tiles: Rack, points: Points | FilePath | None, spelling: Spelling) -> Points:
    if points is None:
        return {letter: ENGLISH_POINTS.get(letter, 1) for letter in tiles.letters}
    values = letter_values(points, spelling)
    score(tiles.letters, values)  # refuses a tile that has no value
    return values


def _is_short_walk(snapshot: Snapshot, tiles: Rack) -> bool:
    probes: int = tiles.selections * _PROBES_A_BLANK**tiles.blanks
    return probes <= max(_FEW_PROBES, snapshot.revision.words // _WORDS_A_PROBE)


def _scored(words: Iterable[str], tiles: Rack, points: Points) -> list[RackWord]:
    def worth(letters: str) -> int:
        return sum(points.get(letter, 0) for letter in letters)

    found = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        blanks = anagram_key(word)
        for tile in tiles.letters:
            blanks = blanks.replace(tile, "", 1)
        found.append(RackWord(word, worth(word) - worth(blanks), blanks))
    return found


def _scanned(arrays: Iterable["WordsOfLength"], tiles: Rack, points: Points) -> list[RackWord]:
    # As RackWord._make, at half the cost for each of many thousands.
    rack_word = partial(tuple.__new__, RackWord)
    found: list[RackWord] = []
    for words in arrays:
        found += map(rack_word, words.made_from(tiles.letters, tiles.blanks, points))
    return found
