"""Stores lists that have been read, in one transaction, or says what that would do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from solver.alphabets import CHARACTERS, CLUSTERS, JAMO
from solver.db import catalogue
from solver.db.catalogue import DictionaryInfo, Source, base_name
from solver.db.client import Client
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.db.writes import changes
from solver.db.writes.draft import Draft, write
from solver.db.writes.rebuild import stored_words
from solver.editing.borrowing import Scaled, Stored, added_to, borrowed_from
from solver.errors import BadInput
from solver.graphemes import spoken_alphabet
from solver.languages import frequencies
from solver.languages.packs import PACKS, Pack
from solver.messages import Mention, Remedy, counted, phrase, some_of
from solver.sounds import Pronunciations, Sounds
from solver.wordlists import ReadOptions, SourceReport, WordList, read_words
from solver.words import Frequencies, Spelling, standard_language

_SAMPLE = 10_000
_OWN_SCALE = (
    "These counts take the place of the borrowed frequencies, which are on another scale. That leaves the other "
    "words with none."
)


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
    alphabet: str
    sources: tuple[SourceReport, ...]
    with_borrowed: int = 0
    """How many words have taken a borrowed frequency."""
    notes: tuple[str, ...] = ()
    revision: int | None = None
    """The one that it made."""


class Lists(NamedTuple):
    """Lists that have been read, and how to store them."""

    words: Frequencies
    pronunciations: Pronunciations
    reports: tuple[SourceReport, ...]
    spelling: Spelling
    pack: Pack | None = None
    """The bundled language that the first report is of, if any."""
    replacing: bool = False
    borrow_from: str | None = None
    """The language to borrow frequencies from."""
    notes: tuple[str, ...] = ()

    @property
    def sources(self) -> list[Source]:
        """Every reader sees these, so they say nothing of the writer's folders."""
        sources = [Source(base_name(each.name), each.sha256, each.words, 0) for each in self.reports]
        if self.pack:
            sources[0] = replace(sources[0], kind="bundled", language=self.pack.language)
        return sources


def store(draft: Draft, lists: Lists) -> IngestReport:
    kept = None if draft.is_new or lists.replacing else draft.info()
    spelling = (
        as_stored(lists.spelling, kept.spelling, kept.name, lists.borrow_from) if kept else lists.spelling
    )
    if spelling.alphabet.is_spoken:
        lists = _pronounced(lists, draft.sounds)
        draft.pronounce(lists.pronunciations)
    if lists.borrow_from:
        draft.progress("Borrowing frequencies", 0, None)
    words, are_all, borrowing = _on_one_scale(lists, spelling, kept, partial(stored_words, draft))
    if not kept or spelling != draft.spelling:
        draft.respell(spelling)
    staying = [old for old in (kept.sources if kept else ()) if not (are_all and old.kind == "borrowed")]
    new = [*lists.sources, *([borrowing] if borrowing else [])]
    draft.sources = (*staying, *(replace(source, revision=draft.revision + 1) for source in new))
    change = (changes.replace if lists.replacing or are_all else changes.merge)(draft, words)
    draft.publish("borrow" if not lists.reports else "ingest" if kept or draft.is_new else "replace", change)
    return IngestReport(
        draft.name, draft.words, len(change.added), len(change.removed), _skipped(lists), draft.is_new, False,
        spelling.language, spelling.fold, spelling.alphabet.name, lists.reports, borrowing.words if borrowing else 0,
        (*lists.notes, *_notes(draft, lists, kept)), draft.revision,
    )  # fmt: skip


def borrow(client: Client, name: str | None, code: str) -> IngestReport:
    borrow_from = frequencies.checked_language(code)

    def store_no_list(draft: Draft) -> IngestReport:
        spelling = replace(draft.spelling, language=draft.spelling.language or borrow_from)
        notes = tuple(notes_on_alphabet(stored_words(draft), spelling))
        return store(draft, Lists({}, {}, (), spelling, borrow_from=borrow_from, notes=notes))

    return write(client, name, store_no_list)


def forecast(client: Client, name: str, lists: Lists, created: bool) -> IngestReport:
    def read(snapshot: Snapshot) -> tuple[Frequencies, DictionaryInfo | None, Pronunciations]:
        return snapshot.frequencies(), snapshot.info(), snapshot.alphabet.pronunciations

    stored, info, said = ({}, None, {}) if created else RevisionReader(client, name).read(read)
    staying, kept = ({}, None) if lists.replacing else (stored, info)
    spelling, alphabet = lists.spelling, lists.spelling.alphabet
    if alphabet.is_spoken:
        lists = _pronounced(lists, spoken_alphabet(info.alphabet if info else "", said, name))
        alphabet = Sounds(pronunciations={**said, **lists.pronunciations})
    _, are_all, borrowing = _on_one_scale(lists, spelling, kept, lambda: staying)
    client.progress("Checking the limits", 0, None)
    changes.rehearse(staying, lists.words, alphabet)
    added = sum(word not in stored for word in lists.words)
    words = len(lists.words) if lists.replacing else len(stored) + added
    return IngestReport(
        name, words, added, len(stored) + added - words, _skipped(lists), created, True,
        spelling.language, spelling.fold, spelling.alphabet.name, lists.reports, borrowing.words if borrowing else 0,
        (*lists.notes, _OWN_SCALE) if are_all and not borrowing else lists.notes,
    )  # fmt: skip


def _pronounced(lists: Lists, stored: Sounds) -> Lists:
    """For a dictionary of sounds. A list that has none of its own can still give frequencies to stored words."""
    if stored.name != (alphabet := lists.spelling.alphabet).name:  # sounds are no use as graphemes
        stored = spoken_alphabet(alphabet.name, {}, stored.dictionary)
    said = lists.pronunciations if lists.replacing else stored.adopted(lists.pronunciations)
    words = {word: count for word, count in lists.words.items() if word in said or stored.knows(word)}
    notes = list(lists.notes)
    if unsaid := [word for word in lists.words if word not in words]:
        lacking = f"{counted(len(unsaid), 'word')} with no known pronunciation: {some_of(unsaid)}."
        if lists.replacing or not words:
            raise BadInput(
                f"The dictionary {stored.dictionary!r} is one of {alphabet.unit}s, and cannot take {lacking}",
                phrase("Give a list that has them, and if need be name their {sounds_column}."),
                phrase("To make it one of letters, give {replace} {alphabet=clusters}."),
            )
        notes.append(f"Left out {lacking}")
    old = {} if lists.replacing else stored.pronunciations
    if changed := [word for word in said if old.get(word, said[word]) != said[word]]:
        notes.append(f"These pronunciations take the place of the stored ones: {some_of(changed)}.")
    return lists._replace(words=words, pronunciations=said, notes=tuple(notes))


def _on_one_scale(lists: Lists, spelling: Spelling, kept: DictionaryInfo | None, stored: Stored) -> Scaled:
    if lists.borrow_from:
        return borrowed_from(lists.borrow_from, lists.words, spelling, kept, stored)
    if not kept:
        return Scaled(lists.words)
    return added_to(kept, lists.words, lists.pack is not None, stored)


def _notes(draft: Draft, lists: Lists, kept: DictionaryInfo | None) -> Iterator[str]:
    pack = PACKS.get(draft.name)
    if kept and pack and catalogue.editions_in(kept, pack) and len(lists.reports) > (lists.pack is pack):
        yield phrase(
            "The words were added to {}. For a dictionary of your own, give another name with {dictionary}.",
            pack.source,
        )
    if lists.borrow_from and (language := draft.spelling.language) != lists.borrow_from:
        yield (
            phrase(
                "The dictionary's language is still {}, and that chooses its blocklist. To change it, ingest the "
                "words again with {replace} {}.",
                language,
                Remedy("language", lists.borrow_from),
            )
        )
    if kept and kept.borrowed and not draft.info().borrowed:
        yield f"{_OWN_SCALE} To go back, undo revision {draft.revision}."
    if draft.weighing.language or any(each.with_frequency for each in lists.reports):
        return
    if not any(frequency for _, frequency in draft.query("first_words")):
        how = catalogue.how_to_borrow(draft.name)
        yield "These words have no frequencies, so ladders may use rare words. You can " + how


def notes_on_alphabet(words: Frequencies, spelling: Spelling) -> Iterator[str]:
    """Where speakers would count the letters of these words in another way."""
    usual, sample = Spelling.parse(spelling.language, spelling.fold).alphabet, list(islice(words, _SAMPLE))
    if spelling.alphabet.name in (CHARACTERS, CLUSTERS) and spelling.alphabet != usual:
        for word, letters in usual.cuts(sample).items():
            if letters != spelling.alphabet.cut(word):
                yield phrase(
                    "This dictionary keeps its alphabet, {}. To read {} as {}, ingest all its words with {replace} {}.",
                    spelling.alphabet.name, word, " ".join(letters), Remedy("alphabet", usual.name),
                )  # fmt: skip
                return
    elif not (spelling.alphabet.name == JAMO or spelling.alphabet.is_spoken) and 2 * sum(
        "가" <= word[0] <= "힣" for word in sample
    ) > len(sample):
        yield phrase(
            "Each Korean syllable is one letter here. To change the letters inside them, give {replace} {}.",
            Remedy("alphabet", JAMO),
        )


def _skipped(lists: Lists) -> int:
    return sum(group.count for report in lists.reports for group in report.skipped)


def as_stored(asked: Spelling, stored: Spelling, name: str, borrow_from: str | None) -> Spelling:
    """The spelling after words are added to a dictionary. Borrowing gives it a language, if it has none."""
    after = replace(stored, language=stored.language or borrow_from or "")
    # Words that were read in no language fit a dictionary in any that spells them the same.
    is_alike = replace(asked, language=stored.language) == stored and asked.normal("I") == stored.normal("I")
    if asked in (stored, after) or (is_alike and asked.language in ("", standard_language(after.language))):
        return after
    raise BadInput(
        phrase(
            "The dictionary {!r} was made with {}, {} and {}, and all its words must be spelled one way.",
            name,
            Mention("language", stored.language or "none"),
            Mention("fold", stored.fold or "none"),
            Mention("alphabet", stored.alphabet.name),
        ),
        phrase("Add with those, or use {replace}."),
    )


def read_pack(pack: Pack, spelling: Spelling, asked: ReadOptions) -> WordList:
    options = ReadOptions(min_length=asked.min_length, max_length=asked.max_length)
    counts, said = frequencies.of_pack(pack), pack.pronunciations
    entries = ((word, count, said[word].split()) for word, count in counts.items()) if said else counts
    words = read_words(entries, spelling, options)
    layout = f"words, with {f'their {spelling.alphabet.unit}s and ' * bool(said)}wordfreq's frequencies"
    return replace(words, report=replace(words.report, name=pack.source, sha256=pack.sha256, layout=layout))
