"""The clue of each word: the user's own, or else the bundled English one."""

from collections.abc import Mapping

from solver.db.snapshot import Snapshot
from solver.forks import importing
from solver.languages.packs import ENGLISH
from solver.messages import phrase
from solver.options.reading import FileOptions
from solver.options.shared import FilePath
from solver.solving.blocklists import is_english, require_english
from solver.words import Spelling


def own_clues(
    file: FilePath | Mapping[str, str], spelling: Spelling, options: FileOptions
) -> Mapping[str, str]:
    """A game passes back what this gave it, since a pipe can be read only once."""
    with importing:
        from solver.puzzles.clue_file import read_clues  # the readers are slow to import
    if isinstance(file, Mapping):
        return file
    return read_clues(file, spelling, options)


def clues_for(snapshot: Snapshot, own: Mapping[str, str] | None) -> Mapping[str, str]:
    """Only stored words have one."""

    def stored(clues: Mapping[str, str]) -> dict[str, str]:
        return {word: clues[word] for word in snapshot.frequencies_of(clues)}

    def bundled() -> dict[str, str]:
        return stored({snapshot.spelling.normal(word): clue for word, clue in ENGLISH.table("clues")})

    if own is None:
        require_english(snapshot, "clues", phrase("Give your own with {clue_file}."))
        return snapshot.cached_until_edit("clues", bundled)
    return (snapshot.cached_until_edit("clues", bundled) if is_english(snapshot) else {}) | stored(own)
