"""`dict add`, `remove`, `drop` and `export`. Every client imports this, so the writers are imported on use."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, filterfalse, islice, repeat
from numbers import Real
from typing import TYPE_CHECKING, Any

from solver.db.client import Client
from solver.db.graph import frequencies_of
from solver.db.snapshot import Snapshot
from solver.editing.options import ExportOptions
from solver.errors import BadInput, NoPronunciation
from solver.forks import importing
from solver.messages import Call, Mention, phrase, quoted
from solver.results import Omissible
from solver.solving.blocklists import blocklist
from solver.sounds import slashed
from solver.words import SLASHED, Entry, Frequencies, SpokenEntry, Words, is_slashed, split_words

if TYPE_CHECKING:
    from solver.db.history import Change
    from solver.db.writes.draft import Draft

WordsToEdit = str | Iterable[str | tuple[str, float | None] | SpokenEntry] | Mapping[str, float | None]


@dataclass(frozen=True)
class EditReport:
    """`words` is the total afterwards. `unchanged` were given, but were already as asked."""

    dictionary: str
    words: int
    added: int
    removed: int
    reweighted: int
    unchanged: Words
    revision: int
    repronounced: Omissible[int] = 0


def add(
    client: Client, name: str | None, words: Iterable[WordsToEdit], frequency: float | None
) -> EditReport:
    with importing:
        from solver.db.writes import changes
        from solver.editing.borrowing import lent_to

    entries, said = _gathered(words, frequency)

    def merge(draft: "Draft", given: Frequencies) -> "Change":
        _pronounce(draft, said, given)
        if (info := draft.info()).borrowed:
            if any(count is not None for count in given.values()):
                raise BadInput(
                    f"The dictionary {draft.name!r} has borrowed its frequencies, and one of your own would be on "
                    "another scale.",
                    "Give none, and the words borrow theirs too.",
                )
            given = lent_to(info, given, frequencies_of(given, draft.query))
        return changes.merge(draft, given)

    return _edit(client, name, "add", merge, entries)


def _pronounce(draft: "Draft", said: Mapping[str, str], words: Iterable[str]) -> None:
    if said and not draft.alphabet.is_spoken:
        raise BadInput(
            f"The dictionary {draft.name!r} goes by letters, and keeps no pronunciations.",
            phrase("Give only spellings, or make one of sounds with {}.", Call("ingest FILE", sounds=True)),
        )
    spelled = {draft.spelling.word(word): sounds for word, sounds in said.items()}
    draft.pronounce({word: draft.sounds.typed_for(word, sounds) for word, sounds in spelled.items()})
    for word in filterfalse(draft.alphabet.knows, words):
        unsaid = draft.sounds.no_pronunciation(word)
        raise NoPronunciation(
            unsaid.cause, f"Give its {draft.alphabet.unit}s after it, {draft.sounds.how_to_write}."
        )


def remove(client: Client, name: str | None, words: Iterable[WordsToEdit]) -> EditReport:
    with importing:
        from solver.db.writes import changes
    return _edit(client, name, "remove", changes.remove, _gathered(words, None)[0])


def drop(client: Client, name: str | None, purge: bool) -> EditReport:
    with importing:
        from solver.db.writes import changes, dropped
        from solver.db.writes.draft import write

    def delete(draft: "Draft") -> EditReport:
        client.progress("Dropping the dictionary", 0, None)
        changes.drop(draft)
        if purge:
            dropped.purge(draft.connection, draft.name)
        return EditReport(draft.name, 0, 0, draft.words_before, 0, (), draft.revision)

    return write(client, name, delete, reviving=purge)


def _edit(
    client: Client,
    name: str | None,
    action: str,
    apply: Callable[["Draft", Frequencies], "Change"],
    given: Frequencies,
) -> EditReport:
    with importing:
        from solver.db.writes.draft import write

    def edit(draft: "Draft") -> EditReport:
        spelled = {draft.spelling.word(text): frequency for text, frequency in given.items()}
        change = apply(draft, spelled)
        touched = set().union(*change)
        if touched:
            draft.publish(action, change)
        unchanged = tuple(word for word in spelled if word not in touched)
        added, removed, reweighted, repronounced = map(len, change)
        return EditReport(
            draft.name, draft.words, added, removed, reweighted, unchanged, draft.revision, repronounced
        )

    return write(client, name, edit)


def _gathered(groups: Iterable[WordsToEdit], frequency: float | None) -> tuple[Frequencies, dict[str, str]]:
    """The words, and the pronunciation that follows any of them."""
    given: dict[Any, Any] = {}
    said: dict[str, str] = {}
    word = None
    for text, count in chain.from_iterable(_entries(group, frequency) for group in groups):
        if not (isinstance(text, str) and is_slashed(text)):
            given[word := text] = count
        elif word is None:
            raise BadInput(
                f"{quoted(text)} follows no word.", "Give each spelling, and then its pronunciation."
            )
        else:
            said[word], word = text, None
    for word, count in given.items():
        if count is not None and not (
            isinstance(count, Real) and not count < 0 and count <= sys.float_info.max
        ):
            raise BadInput(f"{count!r} cannot be the frequency of {word!r}.", "Give a number from 0.")
    return {word: None if count is None else float(count) for word, count in given.items()}, said


def _entries(group: WordsToEdit, frequency: float | None) -> Iterator[tuple[Any, Any]]:
    is_one = isinstance(group, str) or not isinstance(group, Iterable)
    for entry in group.items() if isinstance(group, Mapping) else [group] if is_one else group:
        if isinstance(entry, SpokenEntry):
            yield from (entry[:2], (slashed(entry.segments), None))
        else:
            text, count = entry if isinstance(entry, tuple) and len(entry) == 2 else (entry, frequency)
            parts: Sequence[Any] = (
                split_words(text) if isinstance(text, str) and SLASHED.search(text) else [text]
            )
            yield from zip(parts, repeat(count))


def exported(snapshot: Snapshot, options: ExportOptions) -> tuple[Entry | SpokenEntry, ...]:
    entries = _exported(snapshot, options)
    if not snapshot.is_spoken:
        return entries
    cut = snapshot.alphabet.cut
    return tuple(SpokenEntry(*entry, cut(entry.word)) for entry in entries)


def _exported(snapshot: Snapshot, options: ExportOptions) -> tuple[Entry, ...]:
    """`top` cuts last, so that it says how many words there are."""
    length, top = options.length, options.top
    if top is not None:
        snapshot.require_frequencies(needed_by=Mention("top"))
    blocked = blocklist(snapshot, options.family)
    entries = [Entry(*row) for row in snapshot.query("all_words", length=length) if row[0] not in blocked]
    if top is None or top >= len(entries):
        return tuple(entries)
    commonest = set(
        islice(filterfalse(blocked.__contains__, snapshot.commonest(top + len(blocked), length)), top)
    )
    return tuple(entry for entry in entries if entry.word in commonest)
