"""A file that holds several lists: sheets, keys, variables or blocks. Which of them are read, and as one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain

from solver.messages import phrase, quoted
from solver.options.reading import ReadOptions
from solver.wordlists.model import Ambiguous, Chunk, NoWords, Reading, Unreadable, listed
from solver.wordlists.tables import Table, read_table

Member = Table | Callable[[], Reading]


def chosen(names: list[str], sure: list[str], member: str | None) -> list[str]:
    """Those that `member` names, with any inside them. Otherwise all of them, if all are `sure`."""
    if member:
        wanted = [member] if _inside(names, member) else member.split(",")
        if missing := [part for part in wanted if not _inside(names, part)]:
            hint = phrase("Give {member} one of {}.", listed(names))
            raise Unreadable(f"has no list called {quoted(missing[0])}.", hint)
        return list(dict.fromkeys(name for part in wanted for name in _inside(names, part)))
    if len(sure) == len(names) or len(names) == 1:
        return names
    alone = [[name] for name in sorted(names, key=lambda name: name in sure)]
    sets = [sure, names, *alone] if sure else [*alone[:7], names, *alone[7:]]
    answers = [{"member": text} for text in dict.fromkeys(map(",".join, sets))]
    raise Ambiguous(f"holds several lists: {listed(names)}.", "Which are the words?", answers)


def _inside(names: list[str], wanted: str) -> list[str]:
    found = [name for name in names if f".{wanted.strip()}.".lower() in f".{name.strip()}.".lower()]
    return [name for name in found if name == wanted] or found


def read_together(format: str, members: Mapping[str, Member], options: ReadOptions) -> Reading:
    """Tables with the same headings are judged as one. A table that lacks the column asked for is passed over."""
    alike: dict[object, list[Table]] = {}
    readers: dict[object, Callable[[], Reading]] = {}
    for name, member in members.items():
        if isinstance(member, Table):
            alike.setdefault(key := tuple(member.header) if member.header else name, []).append(member)
            readers[key] = partial(lambda tables: read_table(joined(tables), options), alike[key])
        else:
            readers[name] = member
    readings, refusals = [], []
    for read in readers.values():
        try:
            readings.append(read())
        except NoWords as refusal:
            refusals.append(refusal)
    if refusals and not readings:
        raise refusals[0]
    layout = "; ".join(list(dict.fromkeys(reading.layout for reading in readings))[:3])
    headers = {tuple(reading.header) for reading in readings}
    notes = readings[0].notes if readings else []

    def chunks() -> Iterator[Chunk]:
        for reading in readings:
            yield from reading.chunks
            notes.extend([note for note in reading.notes if note not in notes])

    header = headers.pop() if len(headers) == 1 else ()
    headings = [heading for reading in readings for heading in reading.headings]
    return Reading(format, layout, chunks(), notes, options.member, header, headings)


def joined(tables: list[Table]) -> Table:
    return replace(tables[0], rows=lambda: chain.from_iterable(table.rows() for table in tables))
