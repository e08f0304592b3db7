"""`dict history`, `diff`, `restore` and `undo`."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import starmap
from numbers import Integral
from typing import TYPE_CHECKING

from solver.db.client import Client
from solver.db.history import Change, check_kept, difference, past
from solver.db.queries import Query
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.forks import importing
from solver.messages import Call, phrase
from solver.results import Omissible
from solver.words import Words

if TYPE_CHECKING:
    from solver.db.writes.draft import Draft

_RECENT_WRITES = 5


@dataclass(frozen=True)
class HistoryEntry:
    """One write. The counts are of words, and `words` is the total afterwards.

    `made_by` is a database role, or None for a revision that was made before Ladder kept a history.
    """

    revision: int
    made_at: datetime
    made_by: str | None
    added: int
    removed: int
    reweighted: int
    words: int
    action: str
    repronounced: Omissible[int] = 0


@dataclass(frozen=True)
class Diff:
    """Each list is in code point order. A reweighted word is in both revisions, with different frequencies."""

    added: Words
    removed: Words
    reweighted: Words
    repronounced: Omissible[Words] = ()


@dataclass(frozen=True)
class RestoreReport:
    """What a restore or an undo did. `revision` is the new one, and `words` the total afterwards."""

    dictionary: str
    revision: int
    restored: int | None
    """The revision that the new one is a copy of. An undo that keeps later writes has none."""
    words: int
    added: int
    removed: int
    reweighted: int
    undone: HistoryEntry | None = None
    """The write that an undo took back."""
    standing: int = 0
    """How many of its words stay as they are, since a later write changed them too."""
    repronounced: Omissible[int] = 0


def history(snapshot: Snapshot, limit: int | None) -> tuple[HistoryEntry, ...]:
    newest = snapshot.revision.number
    return _entries(snapshot.query, newest, min(int(limit or newest), newest))


def diff(snapshot: Snapshot, first: int, second: int | None) -> Diff:
    revisions = first, snapshot.revision.number if second is None else second
    pasts = [past(snapshot.query, snapshot.revision.name, _checked(number)) for number in revisions]
    # What has changed since only one of them is still as the other had it.
    changed = [{*then.present, *then.absent} for then in pasts]
    now, said_now = snapshot.frequencies_of(changed[0] ^ changed[1]), snapshot.alphabet.pronunciations
    before, after = (
        then.present | {word: now[word] for word in now.keys() - since}
        for then, since in zip(pasts, changed, strict=True)
    )

    def is_repronounced(word: str) -> bool:
        return (
            len({(then.pronunciations if word in then.present else said_now).get(word) for then in pasts}) > 1
        )

    *kinds, _ = difference(before, after, before.keys() - after.keys())
    return Diff(*(tuple(sorted(words)) for words in (*kinds, filter(is_repronounced, before.keys() & after))))


def restore(client: Client, name: str | None, revision: int) -> RestoreReport:
    with importing:
        from solver.db.writes import changes
        from solver.db.writes.draft import write

    def restored(draft: "Draft", revision: int) -> RestoreReport:
        change = changes.restore(draft, revision)
        draft.publish(f"restore {revision}", change)
        return _report(draft, revision, change)

    return write(client, name, restored, _checked(revision))


def undo(client: Client, name: str | None, revision: int | None) -> RestoreReport:
    with importing:
        from solver.db.writes import changes
        from solver.db.writes.draft import write

    def undone(draft: "Draft", revision: int | None) -> RestoreReport:
        for (gone,) in draft.query("default_dropped_since") if name is None else ():
            raise BadInput(
                f"The default was {gone!r} until it was dropped, and is now {draft.name!r}.",
                phrase("Name the one to undo with {dictionary}."),
            )
        entry = _write_to_undo(draft, revision)
        restored = entry.revision - 1 if entry.revision == draft.revision else None
        draft.choose_again()
        change, standing = changes.undo(draft, entry.revision, _in_force_after(draft, entry.revision))
        draft.publish(f"undo {entry.revision}", change)
        return replace(_report(draft, restored, change), undone=entry, standing=standing)

    return write(client, name, undone, revision if revision is None else _checked(revision), reviving=True)


def changes_in_words(write: HistoryEntry | RestoreReport) -> str:
    counts = {kind: getattr(write, kind) for kind in Change._fields}
    return ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count) or "none changed"


def _write_to_undo(draft: "Draft", revision: int | None) -> HistoryEntry:
    number = draft.revision if revision is None else revision
    check_kept(draft.query, draft.name, number)
    entry, *earlier = recent = _entries(draft.query, number, _RECENT_WRITES)
    if draft.is_new and number != draft.revision:
        raise BadInput(
            f"The dictionary {draft.name!r} was dropped.", "Bring it back first: give no revision."
        )
    if not earlier or earlier[0].action == "drop":
        why = "made the dictionary anew" if earlier else "is the first in its history"
        sentences = [
            f"There is nothing to undo: revision {number} of {draft.name!r} {why}.",
            phrase("To be rid of it, use {}.", Call("dict drop")),
            *(
                f"For its words before the last drop, restore revision {last.revision}."
                for last in earlier[1:2]
            ),
        ]
        raise BadInput(*sentences)
    # A colleague may have written since the user last looked. After a drop, no other write can be meant.
    if revision is None and not draft.is_new and [(entry.made_by,)] != draft.query("session_user"):
        lines = (
            f"  {each.revision}: {each.action}, by {each.made_by!r} ({changes_in_words(each)})"
            for each in recent
        )
        refusal = f"The latest write to {draft.name!r} is another role's. Name the revision to undo:"
        raise BadInput("\n".join([refusal, *lines]))
    return entry


def _in_force_after(draft: "Draft", revision: int) -> list[int]:
    """The later writes, less any that were themselves taken back, with the writes that did so."""
    in_force, cancelled = [], set[int]()
    for entry in _entries(draft.query, draft.revision, draft.revision - revision):
        if entry.revision in cancelled:
            continue
        match entry.action.split():
            case ["undo", number] if int(number) > revision:
                cancelled.add(int(number))
            case ["restore", number] if int(number) >= revision:
                cancelled.update(range(int(number) + 1, entry.revision))
            case _:
                in_force.append(entry.revision)
    return in_force


def _report(draft: "Draft", restored: int | None, change: Change) -> RestoreReport:
    added, removed, reweighted, repronounced = map(len, change)
    return RestoreReport(
        draft.name,
        draft.revision,
        restored,
        draft.words,
        added,
        removed,
        reweighted,
        repronounced=repronounced,
    )


def _entries(query: Query, newest: int, limit: int) -> tuple[HistoryEntry, ...]:
    return tuple(starmap(HistoryEntry, query("history", newest=newest, limit=limit)))


def _checked(revision: int) -> int:
    if not isinstance(revision, Integral):
        raise BadInput(
            f"{revision!r} is not a revision.", phrase("Give a number from {}.", Call("dict history"))
        )
    return int(revision)
