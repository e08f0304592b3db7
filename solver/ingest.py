"""`ingest` and `dict borrow`: read every source to its end, then store the words in one transaction."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast

from solver import frequencies
from solver.borrowing import borrowed_from
from solver.db import catalogue
from solver.db.catalogue import DEFAULT, DictionaryInfo, NoSchema, OldSchema, Source
from solver.db.client import Client
from solver.db.engine import driver
from solver.db.reader import Reader
from solver.db.snapshot import Snapshot
from solver.db.writes import changes
from solver.db.writes.draft import Draft, write
from solver.db.writes.rebuild import stored_words
from solver.errors import BadInput, BadWordList, UnknownDictionary
from solver.options import FilePath, Options
from solver.packs import ENGLISH, Pack
from solver.progress import Progress
from solver.wordlists import MAX_WORDS, ReadOptions, SourceReport, WordList, read_list, read_words
from solver.words import Frequencies, Spelling, changes_spelling

WordSource = FilePath | BinaryIO | Iterable[str | tuple[str, float | None]] | Mapping[str, float | None]


@dataclass(frozen=True)
class IngestOptions(Options):
    dictionary: str | None
    replace: bool
    bundled: bool
    dry_run: bool
    format: str | None
    encoding: str | None
    column: str | int | None
    frequency_column: str | int | None
    member: str | None
    skip_capitalized: bool
    language: str | None
    fold: str | None
    min_length: int | None
    max_length: int | None
    borrow: str | None

    def __post_init__(self) -> None:
        catalogue.checked_name(self.name)
        Spelling.parse(self.language, self.fold)

    @property
    def name(self) -> str:
        return (ENGLISH.name if self.bundled else DEFAULT) if self.dictionary is None else self.dictionary

    @property
    def reading(self) -> ReadOptions:
        return ReadOptions(**{name: getattr(self, name) for name in ReadOptions.__dataclass_fields__})


@dataclass(frozen=True)
class IngestReport:
    """`words` is the total afterwards. In a dry run the numbers are what they would have been."""

    dictionary: str
    words: int
    added: int
    removed: int
    skipped: int
    created: bool
    dry_run: bool
    language: str
    fold: str
    sources: tuple[SourceReport, ...]
    with_borrowed: int = 0
    """How many words have taken a borrowed frequency."""
    notes: tuple[str, ...] = ()


class Lists(NamedTuple):
    """Lists that have been read, and how to store them."""

    words: Frequencies
    reports: tuple[SourceReport, ...]
    spelling: Spelling
    replacing: bool = False
    borrow_from: str | None = None
    """The language to borrow frequencies from."""


def ingest(client: Client, sources: Iterable[WordSource], options: IngestOptions) -> IngestReport:
    reading = options.reading
    borrow_from = None if options.borrow is None else frequencies.checked_language(options.borrow)
    stored, has_schema = stored_spelling(client, options.name, options.dry_run)
    spelling = _spelling_to_use(stored, options)
    read = [read_pack(ENGLISH, spelling, reading)] if options.bundled else []
    read += [_read(source, spelling, reading, client.progress) for source in _unnested(sources)]
    lists = Lists(_united(read), tuple(each.report for each in read), spelling, options.replace, borrow_from)
    if options.dry_run:
        return _forecast(client, options.name, lists, created=stored is None)
    if not has_schema:
        client.upgrade()
    client.progress("Preparing to store", 0, None)
    return write(client, options.name, store, lists, create=True)


def borrow(client: Client, name: str | None, code: str) -> IngestReport:
    borrow_from = frequencies.checked_language(code)

    def store_no_list(draft: Draft) -> IngestReport:
        return store(draft, Lists({}, (), draft.spelling, borrow_from=borrow_from))

    return write(client, name, store_no_list, needs=catalogue.pack_for(name))


def store(draft: Draft, lists: Lists) -> IngestReport:
    created = draft.revision == 0
    kept = None if created or lists.replacing else draft.info()
    words = lists.words
    spelling = _as_stored(lists.spelling, draft.spelling, draft.name) if kept else lists.spelling
    sources = [Source(_printable(each.name), each.sha256, each.words, 0) for each in lists.reports]
    if lists.borrow_from:
        draft.progress("Borrowing frequencies", 0, None)
        words, spelling, source = borrowed_from(
            lists.borrow_from, words, spelling, kept, stored_words(draft) if kept else {}
        )
        sources.append(source)
    if not kept:
        draft.forget_sources()
    if not kept or spelling != draft.spelling:
        draft.respell(spelling)
    change = (changes.replace if lists.replacing or lists.borrow_from else changes.merge)(draft, words)
    draft.publish("borrow" if not lists.reports else "ingest" if kept or created else "replace", change)
    draft.record_sources(source._replace(revision=draft.revision) for source in sources)
    return IngestReport(
        draft.name, draft.words, len(change.added), len(change.removed), _skipped(lists), created, False,
        spelling.language, spelling.fold, lists.reports, sources[-1].words if lists.borrow_from else 0,
        tuple(_notes(draft, lists, kept)),
    )  # fmt: skip


def _forecast(client: Client, name: str, lists: Lists, created: bool) -> IngestReport:
    def read(snapshot: Snapshot) -> tuple[Frequencies, DictionaryInfo | None]:
        return snapshot.frequencies(), snapshot.info()

    stored, info = ({}, None) if created else Reader(client, name).read(read)
    staying, kept = ({}, None) if lists.replacing else (stored, info)
    spelling, with_borrowed = lists.spelling, 0
    if lists.borrow_from:
        _, spelling, source = borrowed_from(lists.borrow_from, lists.words, spelling, kept, staying)
        with_borrowed = source.words
    client.progress("Checking the limits", 0, None)
    changes.rehearse(staying, lists.words)
    added = sum(word not in stored for word in lists.words)
    words = len(lists.words) if lists.replacing else len(stored) + added
    return IngestReport(
        name, words, added, len(stored) + added - words, _skipped(lists), created, True,
        spelling.language, spelling.fold, lists.reports, with_borrowed,
    )  # fmt: skip


def _notes(draft: Draft, lists: Lists, kept: DictionaryInfo | None) -> Iterator[str]:
    pack = catalogue.pack_in(kept) if kept else None
    if pack and pack.name == draft.name and any(each.name != pack.source for each in lists.reports):
        yield f"The words were added to {pack.source}. For a dictionary of your own, give another name with -d."
    if lists.borrow_from and (language := draft.spelling.language) not in ("", lists.borrow_from):
        yield (
            f"The dictionary's language is still {language}, and that chooses its blocklist. "
            f"To change it, ingest the words again with --replace --language {lists.borrow_from}."
        )
    if lists.borrow_from or any(each.with_frequency for each in lists.reports):
        return
    if (kept and kept.borrowed) or not any(frequency for _, frequency in draft.query("first_words")):
        how = catalogue.how_to_borrow(draft.name, kept.borrowed if kept else None)
        yield f"These words have no frequencies, so ladders may use rare words. You can {how}"


def _skipped(lists: Lists) -> int:
    return sum(group.count for report in lists.reports for group in report.skipped)


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else "\ufffd" for character in name)


def stored_spelling(client: Client, name: str, dry_run: bool = False) -> tuple[Spelling | None, bool]:
    """The spelling of the dictionary, if it exists, and whether the schema does."""
    embedded = client.server.embedded
    if embedded and not embedded.url() and not embedded.status().exists:
        return None, False  # a bad file should be refused before a whole server is made for it
    try:
        if dry_run:  # which needs no more than a replica
            return client.pool.read(catalogue.current_revision, name).spelling, True
        with client.engine.transaction() as connection:
            return catalogue.current_revision(driver(connection), name).spelling, True
    except UnknownDictionary:
        return None, True
    except NoSchema:
        return None, False
    except OldSchema:
        if not embedded:
            raise
        client.upgrade()
        return stored_spelling(client, name, dry_run)


def _spelling_to_use(stored: Spelling | None, options: IngestOptions) -> Spelling:
    """Options that are not given stay as stored. Only a replace may change them."""
    kept = stored or Spelling()
    asked = Spelling.parse(
        kept.language if options.language is None else options.language,
        kept.fold if options.fold is None else options.fold,
    )
    if stored and not options.replace:
        return _as_stored(asked, stored, options.name)
    if options.bundled and options.language is None and not asked.language:
        return Spelling(ENGLISH.language, asked.fold)
    return asked


def _as_stored(asked: Spelling, stored: Spelling, name: str) -> Spelling:
    """Words that were read in no language fit a dictionary in any that spells them the same."""
    if asked in (stored, Spelling(stored.language if changes_spelling(stored.language) else "", stored.fold)):
        return stored
    raise BadInput(
        f"The dictionary {name!r} was made with --language {stored.language or 'none'} and --fold "
        f"{stored.fold or 'none'}, and all its words must be spelled one way. Add with those, or use --replace."
    )


def read_pack(pack: Pack, spelling: Spelling, asked: ReadOptions) -> WordList:
    options = ReadOptions(min_length=asked.min_length, max_length=asked.max_length)
    words = read_words(frequencies.of_pack(pack), spelling, options)
    layout = "words, with wordfreq's frequencies"
    return replace(words, report=replace(words.report, name=pack.source, sha256=pack.sha256, layout=layout))


def _unnested(sources: Iterable[WordSource]) -> Iterator[WordSource]:
    """A list of `Path` objects is so many files. A list of strings is always words."""
    for source in sources:
        are_files = (
            isinstance(source, list | tuple) and source and all(isinstance(item, Path) for item in source)
        )
        yield from cast(list[Path], source) if are_files else [source]


def _read(source: WordSource, spelling: Spelling, options: ReadOptions, progress: Progress) -> WordList:
    if isinstance(source, str | os.PathLike):
        return read_list(source, spelling, options, progress)
    if hasattr(source, "readinto"):
        return read_list(cast(BinaryIO, source), spelling, options, progress)
    return read_words(cast(Iterable[str], source), spelling, options)


def _united(lists: list[WordList]) -> Frequencies:
    """A word in several lists keeps its highest frequency, as it does within one."""
    if not lists:
        raise BadInput("There is nothing to ingest. Give a file, - for standard input, or --bundled.")
    united = lists[0].frequencies
    for word_list in lists[1:]:
        for word, frequency in word_list.frequencies.items():
            known = united.get(word)
            united[word] = frequency if known is None else max(known, frequency or 0)
    if len(united) > MAX_WORDS:
        raise BadWordList(
            f"Together these lists pass the limit of {MAX_WORDS:,} words. Ingest fewer at once."
        )
    return united
