"""`dict history`, `diff`, `restore` and `undo`."""

from dataclasses import dataclass
from datetime import datetime
from itertools import starmap
from numbers import Integral
from typing import TYPE_CHECKING

from solver.db.client import Client
from solver.db.history import KEPT_REVISIONS, difference, past
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.options import check_limit
from solver.words import Words

if TYPE_CHECKING:
    from solver.db.writes.draft import Draft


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


@dataclass(frozen=True)
class Diff:
    """Each list is in code point order. A reweighted word is in both revisions, with different frequencies."""

    added: Words
    removed: Words
    reweighted: Words


@dataclass(frozen=True)
class RestoreReport:
    """The new `revision` is a copy of the one `restored`. `words` is the total afterwards."""

    dictionary: str
    revision: int
    restored: int
    words: int
    added: int
    removed: int
    reweighted: int


def history(snapshot: Snapshot, limit: int | None) -> tuple[HistoryEntry, ...]:
    check_limit(limit)
    rows = snapshot.query("history", limit=min(int(limit or KEPT_REVISIONS), KEPT_REVISIONS))
    return tuple(starmap(HistoryEntry, rows))


def diff(snapshot: Snapshot, first: int, second: int | None) -> Diff:
    revisions = first, snapshot.revision.number if second is None else second
    pasts = [past(snapshot.query, snapshot.revision.name, _checked(number)) for number in revisions]
    # What has changed since only one of them is still as the other had it.
    changed = [{*present, *absent} for present, absent in pasts]
    now = snapshot.frequencies_of(changed[0] ^ changed[1])
    before, after = (
        present | {word: now[word] for word in now.keys() - since}
        for (present, _), since in zip(pasts, changed, strict=True)
    )
    return Diff(*(tuple(sorted(words)) for words in difference(before, after, before.keys() - after.keys())))


def restore(client: Client, name: str | None, revision: int) -> RestoreReport:
    from solver.db.writes.draft import write

    return write(client, name, _restored, _checked(revision))


def undo(client: Client, name: str | None) -> RestoreReport:
    from solver.db.writes.draft import write

    def restore_previous(draft: "Draft") -> RestoreReport:
        if draft.query("kept_revisions")[0][0] == draft.revision:
            raise BadInput(
                f"There is nothing to undo: the history of {draft.name!r} begins at its current revision. "
                "To be rid of the dictionary, use `ladder dict drop`."
            )
        return _restored(draft, draft.revision - 1)

    return write(client, name, restore_previous)


def _restored(draft: "Draft", revision: int) -> RestoreReport:
    from solver.db.writes import changes

    change = changes.restore(draft, revision)
    draft.publish(f"restore {revision}", change)
    return RestoreReport(draft.name, draft.revision, revision, draft.words, **change.counts())


def _checked(revision: int) -> int:
    if not isinstance(revision, Integral):
        raise BadInput(f"{revision!r} is not a revision. Give a number from `ladder dict history`.")
    return int(revision)
