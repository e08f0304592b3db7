"""`ingest`: read every source to its end, then store the words in one transaction."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, cast

from solver.api.backend import Backend
from solver.api.base import DATA, FilePath
from solver.db import catalogue, reads
from solver.db.catalogue import BUNDLED
from solver.db.engine import driver
from solver.db.snapshot import Reader
from solver.db.version import NoSchema, OldSchema, require_current, schema_revision
from solver.db.writes import changes, upkeep
from solver.db.writes.draft import Draft
from solver.errors import BadInput, BadWordList, UnknownDictionary
from solver.progress import Progress
from solver.wordlists import MAX_WORDS, ReadOptions, SourceReport, WordList, read_list, read_words
from solver.words import Frequencies, Spelling

WordSource = FilePath | BinaryIO | Iterable[str | tuple[str, float | None]] | Mapping[str, float | None]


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


@dataclass(frozen=True)
class Ingest:
    backend: Backend
    name: str
    replace: bool
    language: str | None
    fold: str | None

    def run(
        self, sources: Iterable[WordSource], options: ReadOptions, bundled: bool, dry_run: bool
    ) -> IngestReport:
        Spelling.parse(self.language, self.fold)
        stored, has_schema = self._stored_spelling(dry_run)
        spelling = self._spelling(stored)
        lists = [_english(spelling)] if bundled else []
        lists += [_read(source, spelling, options, self.backend.progress) for source in _unnested(sources)]
        given, reports = _united(lists), tuple(word_list.report for word_list in lists)
        skipped = sum(group.count for report in reports for group in report.skipped)
        if dry_run:
            words, added, removed = self._forecast(given, exists=stored is not None)
            created = stored is None
        else:
            if not has_schema:
                self.backend.upgrade()
            words, added, removed, created = self._store(given, reports, spelling)
        language, fold = spelling.language, spelling.fold
        return IngestReport(
            self.name, words, added, removed, skipped, created, dry_run, language, fold, reports
        )

    def _stored_spelling(self, dry_run: bool) -> tuple[Spelling | None, bool]:
        """The spelling of the dictionary, if it exists, and whether the schema does."""
        embedded = self.backend.server.embedded
        if embedded and not embedded.url() and not embedded.status().exists:
            return None, False  # a bad file should be refused before a whole server is made for it
        try:
            if dry_run:
                return Reader(self.backend.pool, self.name).read(lambda snapshot: snapshot.spelling), True
            with self.backend.engine.autocommit() as connection:
                require_current(schema_revision(driver(connection)))
                return catalogue.header(driver(connection), self.name).spelling, True
        except UnknownDictionary:
            return None, True
        except NoSchema:
            return None, False
        except OldSchema:
            if not embedded:
                raise
            self.backend.upgrade()
            return self._stored_spelling(dry_run)

    def _spelling(self, stored: Spelling | None) -> Spelling:
        """Options that are not given stay as stored. Only a replace may change them."""
        kept = stored or Spelling()
        asked = Spelling.parse(
            kept.language if self.language is None else self.language,
            kept.fold if self.fold is None else self.fold,
        )
        if stored and asked != stored and not self.replace:
            raise self._other_spelling(stored)
        return asked

    def _other_spelling(self, stored: Spelling) -> BadInput:
        return BadInput(
            f"The dictionary {self.name!r} was made with --language {stored.language or 'none'} and --fold "
            f"{stored.fold or 'none'}, and all its words must be spelled one way. Add with those, or use --replace."
        )

    def _forecast(self, given: Frequencies, exists: bool) -> tuple[int, int, int]:
        stored = Reader(self.backend.pool, self.name).read(reads.all_words) if exists else {}
        added = sum(word not in stored for word in given)
        words = len(given) if self.replace else len(stored) + added
        return words, added, len(stored) + added - words

    def _store(
        self, given: Frequencies, reports: Iterable[SourceReport], spelling: Spelling
    ) -> tuple[int, int, int, bool]:
        progress = self.backend.progress
        with self.backend.engine.transaction() as connection:
            progress("Waiting for the dictionary", 0, None)
            draft = Draft(connection, self.name, create=True)
            created = draft.revision == 0
            if created or self.replace:
                draft.respell(spelling)
                draft.forget_sources()
            elif draft.spelling != spelling:
                raise self._other_spelling(draft.spelling)
            change = (changes.replace if self.replace else changes.merge)(draft, given, progress)
            draft.publish()
            for report in reports:
                draft.record_source(report.name, report.sha256, report.words)
        if change.rebuilt:
            progress("Tidying up", 0, None)
            upkeep.tidy(self.backend.engine, draft.words_before)
        return draft.words, len(change.added), len(change.removed), created


def load_english(backend: Backend) -> None:
    """Store the bundled dictionary, unless another client has just done so."""

    def progress(stage: str, done: int, total: int | None) -> None:
        backend.progress(f"Loading English, once only: {stage.lower()}", done, total)

    with backend.engine.transaction() as connection:
        progress("Reading", 0, None)
        draft = Draft(connection, BUNDLED, create=True)
        if draft.revision:
            return
        english = _english(Spelling())
        draft.respell(Spelling())
        changes.replace(draft, english.frequencies, progress)
        draft.publish()
        draft.record_source(english.report.name, english.report.sha256, english.report.words)
    upkeep.tidy(backend.engine)


def _english(spelling: Spelling) -> WordList:
    english = read_list(DATA / "english.tsv", spelling, ReadOptions(encoding="utf-8"))
    return replace(english, report=replace(english.report, name="the bundled English"))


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
