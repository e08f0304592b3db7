"""Answers `rack` and `match`."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from solver.api.base import Allowed, FilePath, allowed_words, letter_values
from solver.api.material import Read
from solver.checks import check_limit
from solver.db import lookups
from solver.db.snapshot import Snapshot
from solver.games.patterns import Match, parse_pattern
from solver.games.racks import Rack, RackWord, scored
from solver.tiles import ENGLISH_POINTS, Points, score
from solver.words import Spelling


def rack(
    read: Read,
    letters: str,
    longest: bool,
    exact: bool,
    limit: int | None,
    points: Points | FilePath | None,
    family: bool,
) -> tuple[RackWord, ...]:
    def question(snapshot: Snapshot) -> tuple[Callable[[], list[RackWord]], Allowed | None]:
        tiles = Rack.parse(letters, snapshot.spelling)
        values = _tile_values(tiles, points, snapshot.spelling)
        search = _search(snapshot, tiles, values, tiles.size if exact else 1)
        return search, allowed_words(snapshot, family=family)

    check_limit(limit)
    search, allowed = read(question)
    found = [row for row in search() if allowed(row.word)] if allowed else search()
    if longest:
        most = max((len(row.word) for row in found), default=0)
        found = [row for row in found if len(row.word) == most]
    return tuple(found[: limit or None])


def match(read: Read, pattern: str, limit: int | None, family: bool) -> tuple[Match, ...]:
    def question(snapshot: Snapshot) -> list[str]:
        words = lookups.words_matching(snapshot, parse_pattern(pattern, snapshot.spelling))
        return list(filter(allowed_words(snapshot, family=family), words))

    check_limit(limit)
    return tuple(map(Match, sorted(read(question))[: limit or None]))


def _tile_values(tiles: Rack, points: Points | FilePath | None, spelling: Spelling) -> Points:
    if points is None:
        return {letter: ENGLISH_POINTS.get(letter, 1) for letter in tiles.letters}
    values = letter_values(points, spelling)
    score(tiles.letters, values)  # refuses a tile that has no value
    return values


def _search(snapshot: Snapshot, tiles: Rack, values: Points, shortest: int) -> Callable[[], list[RackWord]]:
    """Read what the rack needs, and return the rest of the work, which needs no connection."""
    if lookups.is_short_walk(snapshot, tiles):
        return partial(scored, lookups.words_from(snapshot, tiles, shortest), tiles, values)
    from solver.games.shelves import Shelf, made_from  # NumPy takes longer to import than a short walk takes

    shelves = snapshot.remember("shelves", lambda: list(starmap(Shelf, lookups.keys_by_length(snapshot))))
    return partial(made_from, shelves, tiles, values, shortest)
