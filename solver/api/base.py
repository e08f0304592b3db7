"""What every kind of question about a dictionary needs: one revision to read, and the words it may use."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from solver.api.backend import Backend
from solver.db import reads
from solver.db.catalogue import BUNDLED
from solver.db.embedded import default_home
from solver.db.snapshot import Reader, Snapshot
from solver.errors import BadInput
from solver.tiles import ENGLISH_POINTS, Points, checked_points
from solver.words import Spelling, split_words

T = TypeVar("T")

FilePath = str | os.PathLike[str]
Allowed = Callable[[str], bool]

DATA = Path(__file__).parent.parent / "data"
BLOCKLIST = "family-blocklist.txt"


class Questions:
    """The base of each family of methods that make up `Dictionary`."""

    def __init__(self, backend: Backend, name: str | None) -> None:
        self._backend, self._name = backend, name
        self._may_be_english = name in (None, BUNDLED)
        self._reader = Reader(backend.pool, name)

    def _read(self, question: Callable[[Snapshot], T]) -> T:
        """Answer from one revision, the current one. The question may be asked more than once."""
        return self._backend.prepared(
            lambda: self._reader.read(question), may_load_english=self._may_be_english
        )


def word_set(words: str | Iterable[str] | None) -> frozenset[str]:
    """A lone string is one word or several, never its letters."""
    return frozenset(split_words(words) if isinstance(words, str) else () if words is None else words)


def allowed_words(
    snapshot: Snapshot, *, avoid: frozenset[str] = frozenset(), top: int | None = None, family: bool = False
) -> Allowed | None:
    """A test for the words that a ladder may pass through or a list may show; None where all may."""
    if not avoid and top is None and not family:
        return None
    banned = _spelled(avoid, snapshot.spelling)
    blocked = blocklist(snapshot.spelling, family)
    if top is None:
        return lambda word: word not in banned and word not in blocked
    required_rarities(snapshot, "--top")
    common = reads.commonest(snapshot, top)
    return lambda word: word in common and word not in banned and word not in blocked


def required_rarities(snapshot: Snapshot, option: str) -> tuple[int, int]:
    """The rarity of the commonest word and of the rarest, for an option that means nothing without them."""
    if found := reads.rarity_range(snapshot):
        return found
    raise BadInput(
        f"{option} needs frequencies, and the dictionary {snapshot.header.name!r} has none. "
        "Ingest a list that has a count beside each word."
    )


def letter_values(points: Points | FilePath | None, spelling: Spelling) -> Points:
    """English Scrabble's values, or a caller's table or file."""
    if points is None:
        return ENGLISH_POINTS
    if isinstance(points, str | os.PathLike):
        from solver.wordlists.points import read_points

        return read_points(points, spelling)
    return checked_points(points, spelling)


def words_in_file(path: FilePath, spelling: Spelling) -> frozenset[str]:
    """A list of words to leave out. Unlike a dictionary, it may be empty."""
    from solver.wordlists import read_list

    file = Path(path)
    with suppress(OSError, ValueError):  # read_list meets the same, and explains it
        if file.is_file() and file.stat().st_size < 4096:
            lines = file.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
            if all(line.strip()[:1] in (b"", b"#") for line in lines):
                return frozenset()
    return frozenset(read_list(file, spelling).frequencies)


def blocklist(spelling: Spelling, family: bool) -> frozenset[str]:
    """What `family` leaves out: the bundled list, and the user's own in LADDER_BLOCKLIST or the home."""
    if not family:
        return frozenset()
    chosen = os.environ.get("LADDER_BLOCKLIST")
    own = Path(chosen) if chosen else default_home() / BLOCKLIST
    try:
        return _blocklist(spelling, own, own.stat().st_mtime_ns)
    except OSError:
        return _blocklist(spelling, own if chosen else None, 0)


@lru_cache(8)
def _blocklist(spelling: Spelling, own: Path | None, _modified: int) -> frozenset[str]:
    lines = (DATA / BLOCKLIST).read_text(encoding="utf-8").splitlines()
    bundled = frozenset(spelling.normal(line) for line in lines if line and not line.startswith("#"))
    return bundled | words_in_file(own, spelling) if own else bundled


@lru_cache(8)
def _spelled(words: frozenset[str], spelling: Spelling) -> frozenset[str]:
    return frozenset(map(spelling.word, words))
