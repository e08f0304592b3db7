"""`ingest`: read every source to its end, in the right spelling, before anything is stored."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, TypeVar, cast

from solver.alphabets import SOUNDS
from solver.db import catalogue, queries
from solver.db.catalogue import DEFAULT, NoSchema
from solver.db.client import Client
from solver.db.connection import Connection
from solver.db.engine import driver
from solver.db.writes.draft import write
from solver.editing.installing import upgrade
from solver.editing.options import IngestOptions
from solver.editing.storing import (
    IngestReport,
    Lists,
    as_stored,
    forecast,
    notes_on_alphabet,
    read_pack,
    store,
)
from solver.errors import BadInput, BadWordList, UnknownDictionary
from solver.graphemes import spoken_alphabet
from solver.languages import frequencies
from solver.languages.packs import ENGLISH, Pack, english_in
from solver.messages import Progress, Remedy, phrase
from solver.options.shared import FilePath
from solver.wordlists import MAX_WORDS, ReadOptions, WordList, read_list, read_words
from solver.words import Frequencies, Spelling, SpokenEntry, is_language

T = TypeVar("T")
Value = float | str | None
WordSource = FilePath | BinaryIO | Iterable[str | tuple[str, Value] | SpokenEntry] | Mapping[str, Value]


def ingest(client: Client, given: Sequence[WordSource], options: IngestOptions) -> IngestReport:
    borrow_from = None if options.borrow is None else frequencies.checked_language(options.borrow)
    if options.alphabet is None and any(map(_is_export_of_sounds, given)):
        options = replace(options, sounds=True)
    stored, has_schema = _stored_spelling(client, options.name, options.dry_run)
    if has_schema and options.dictionary is None and (given or not options.bundled):
        _require_default_is_meant(client, options.dry_run)
    spelling = _spelling_to_use(stored, options, borrow_from)
    if spelling.language not in ("", stored and stored.language) and not is_language(spelling.language):
        raise BadInput(
            f"No language has the code {spelling.language!r}.", "Give one such as cs for Czech, or none."
        )
    pack = english_in(spelling.alphabet.name) if options.bundled else None
    sources = [*filter(None, [pack]), *_unnested(given)]
    try:
        read = [_read(source, spelling, options, client.progress) for source in sources]
    except BadWordList as error:
        if len(sources) > 1 + bool(pack) and any(
            "encoding" not in choice.options for choice in error.choices
        ):
            error.args = (
                f"{error.cause} An answer would apply to every list, so ingest this one alone.",
                *error.hints,
            )
        raise
    if pack and any(each.report.with_frequency for each in read[1:]):
        raise BadInput(
            "The bundled words have wordfreq's frequencies, and your list has some on another scale.",
            phrase(
                "Ingest it into a dictionary of its own, or ignore its frequencies with {frequency_column=none}."
            ),
        )
    words, said = _united(read), dict[str, str]()
    for each in read:  # a word keeps its first pronunciation
        said = spoken_alphabet(spelling.alphabet.name, said, options.name).adopted(each.pronunciations) | said
    notes = () if options.alphabet or options.sounds else tuple(notes_on_alphabet(words, spelling))
    lists = Lists(
        words, said, tuple(each.report for each in read), spelling, pack, options.replace, borrow_from, notes
    )
    if options.dry_run:
        return forecast(client, options.name, lists, created=stored is None)
    if not has_schema:
        upgrade(client)
    client.progress("Preparing to store", 0, None)
    return write(client, options.name, store, lists, create=True)


def _require_default_is_meant(client: Client, dry_run: bool) -> None:
    """With no name the words go to `default`, which must not surprise the user, or a team's other readers."""
    ((readers, is_chosen, has_any),) = _look(client, dry_run, queries.run, "default_for_ingest")
    if has_any and readers != DEFAULT and (is_chosen or not client.server.embedded):
        example = (
            phrase(", such as {} for the one that readers get", Remedy("dictionary", readers))
            if readers
            else ""
        )
        raise BadInput(
            "Nothing was stored.", phrase("Name the dictionary to write with {dictionary}{}.", example)
        )


def _look(client: Client, dry_run: bool, question: Callable[[Connection, str], T], name: str) -> T:
    """A write must not go by a replica that lags, whereas a dry run needs no more than one."""
    if dry_run:
        return client.pool.read(question, name)
    with client.engine.transaction() as connection:
        return question(driver(connection), name)


def _stored_spelling(client: Client, name: str, dry_run: bool) -> tuple[Spelling | None, bool]:
    """The spelling of the dictionary, if it exists, and whether the schema does."""
    embedded = client.server.embedded
    if embedded and not embedded.url() and not embedded.status().exists:
        return None, False  # a bad file should be refused before a whole server is made for it
    try:
        revision = client.on_current_schema(_look, client, dry_run, catalogue.current_revision, name)
    except UnknownDictionary:
        return None, True
    except NoSchema:
        return None, False
    return revision.spelling, True


def _spelling_to_use(stored: Spelling | None, options: IngestOptions, borrow_from: str | None) -> Spelling:
    """Options that are not given stay as stored. Only a replace may change them."""
    kept = stored or Spelling()
    language = kept.language if options.language is None else options.language
    fold = kept.fold if options.fold is None else options.fold
    given = (
        SOUNDS
        if options.sounds and options.alphabet is None and not kept.alphabet.is_spoken
        else options.alphabet
    )
    alphabet = kept.alphabet.name if given is None else given
    if stored and not options.replace:
        asked = Spelling.parse(language, fold, alphabet)
        # What a dictionary was made with means what it meant then, before any rule of its language applied.
        if (language.strip().lower(), fold.strip().lower()) == (stored.language, stored.fold):
            asked = replace(stored, alphabet=asked.alphabet)
        return as_stored(asked, stored, options.name, borrow_from)
    implied = borrow_from or (ENGLISH.language if options.bundled and options.language is None else "")
    # An alphabet that only came with the language goes with it.
    was_chosen = kept.alphabet != Spelling.parse(kept.language, kept.fold).alphabet
    return Spelling.parse(
        Spelling.parse(language).language or implied, fold, alphabet if was_chosen else given
    )


def _is_export_of_sounds(source: WordSource) -> bool:
    return isinstance(source, Sequence) and any(isinstance(entry, SpokenEntry) for entry in source[:1])


def _unnested(sources: Iterable[WordSource]) -> Iterator[WordSource | Pack]:
    """A list of `Path` objects is so many files. A list of strings is always words."""
    for source in sources:
        are_files = (
            isinstance(source, list | tuple) and source and all(isinstance(item, Path) for item in source)
        )
        yield from cast(list[Path], source) if are_files else [source]


def _read(
    source: WordSource | Pack, spelling: Spelling, options: ReadOptions, progress: Progress
) -> WordList:
    if isinstance(source, Pack):
        return read_pack(source, spelling, options)
    if isinstance(source, str | os.PathLike):
        return read_list(source, spelling, options, progress)
    if hasattr(source, "readinto"):
        return read_list(cast(BinaryIO, source), spelling, options, progress)
    return read_words(cast(Iterable[str], source), spelling, options)


def _united(lists: list[WordList]) -> Frequencies:
    """A word in several lists keeps its highest frequency, as it does within one."""
    if not lists:
        raise BadInput(
            "There is nothing to ingest.", phrase("Give a word list, or {}.", Remedy("bundled", True))
        )
    united = lists[0].frequencies
    for word_list in lists[1:]:
        for word, frequency in word_list.frequencies.items():
            known = united.get(word)
            united[word] = frequency if known is None else max(known, frequency or 0)
    if len(united) > MAX_WORDS:
        raise BadWordList(
            f"Together these lists pass the limit of {MAX_WORDS:,} words.", "Ingest fewer at once."
        )
    return united
