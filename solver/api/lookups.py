"""Answers `rack` and `match`."""

from solver.api.base import FilePath, allowed_words, letter_values
from solver.api.material import Read
from solver.db import lookups
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.games.patterns import Match, parse_pattern
from solver.games.racks import Rack, RackWord, scored
from solver.tiles import Points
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
    def question(snapshot: Snapshot) -> tuple[Rack, Spelling, list[str]]:
        tiles = Rack.parse(letters, snapshot.spelling)
        words = lookups.words_from(snapshot, tiles, tiles.size if exact else 1)
        return tiles, snapshot.spelling, list(filter(allowed_words(snapshot, family=family), words))

    _check_limit(limit)
    tiles, spelling, words = read(question)
    values = letter_values(points, spelling)
    if points is None:
        values = {letter: values.get(letter, 1) for letter in tiles.letters}
    if longest:
        most = max(map(len, words), default=0)
        words = [word for word in words if len(word) == most]
    return tuple(scored(words, tiles, values)[: limit or None])


def match(read: Read, pattern: str, limit: int | None, family: bool) -> tuple[Match, ...]:
    def question(snapshot: Snapshot) -> list[str]:
        words = lookups.words_matching(snapshot, parse_pattern(pattern, snapshot.spelling))
        return list(filter(allowed_words(snapshot, family=family), words))

    _check_limit(limit)
    return tuple(map(Match, sorted(read(question))[: limit or None]))


def _check_limit(limit: int | None) -> None:
    if limit is not None and limit < 0:
        raise BadInput("--limit cannot be negative. Give 0 for no limit.")
