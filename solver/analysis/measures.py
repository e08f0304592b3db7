"""Measures of a word's neighbourhood, by letters or by sounds, as researchers of reading and speech use them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from math import comb
from statistics import fmean, mean
from sys import float_info
from typing import BinaryIO, NamedTuple

from solver.alphabets import Alphabet, Codes
from solver.analysis.nearest import ByLength, Near, adjacent_pairs, by_length, nearest
from solver.analysis.options import MeasureFileOptions, MeasureOptions, MeasureWordsOptions
from solver.analysis.results import Measures, Stimuli
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.errors import NoPronunciation, NotAWord
from solver.forks import importing
from solver.messages import Progress, phrase
from solver.options.shared import FilePath
from solver.solving.blocklists import blocklist
from solver.solving.filters import allowed_words
from solver.solving.neighbours import require_pronounced
from solver.words import Frequencies, anagram_key, transpositions


class _Lexicon(NamedTuple):
    """All that measuring needs of one revision, so that the long part holds no transaction.

    Words are measured in a coded form that has one character for each segment. A plain word is its own.
    """

    alphabet: Alphabet
    frequencies: Frequencies
    """With homophones merged, each word has that of its pronunciation."""
    codes: Codes
    forms: Mapping[str, str]
    """Of the words that are not plain."""
    holders: Mapping[str, list[str]]
    """Those words by their form, the commonest first."""
    counted: ByLength
    """The form of each word that counts."""
    is_merged: bool
    has_frequencies: bool
    blocked: frozenset[str] = frozenset()

    def words(self, form: str) -> Sequence[str]:
        """The stored words that have this form."""
        is_plain = form in self.frequencies and form not in self.forms
        return [form, *self.holders.get(form, ())] if is_plain else self.holders.get(form, ())

    def counting(self, forms: Collection[str] | None) -> list[str]:
        """The words of these forms, in order. Merged homophones go by the commonest that may be listed."""
        if not forms:
            return []
        groups = filter(None, map(self.holders.get if self.alphabet.is_spoken else self.words, forms))
        if self.is_merged:
            return sorted(min(words, key=self.blocked.__contains__) for words in groups)
        return sorted(chain.from_iterable(groups))


def measure(reader: RevisionReader, options: MeasureWordsOptions) -> tuple[Measures, ...]:
    def read(snapshot: Snapshot) -> tuple[list[str], _Lexicon]:
        words, allowed = (
            list(map(snapshot.word, options.words)),
            allowed_words(snapshot, family=options.family),
        )
        for word in words:
            require_pronounced(snapshot, word, allowed)
        lexicon = _lexicon(snapshot, options)
        return list(filter(allowed, lexicon.frequencies)) if options.all else words, lexicon

    words, lexicon = reader.read(read)
    for name, low, high in options.bounds:  # length and frequency are known without measuring
        if name == "length":
            words = [word for word in words if low <= lexicon.alphabet.length(word) <= high]
        elif name == "frequency":
            words = [word for word in words if low <= (lexicon.frequencies.get(word) or 0) <= high]
    found = _measured(words, lexicon, options, reader.progress)
    return tuple(row for word in words if _is_in_range(row := found[word], options))


def measure_file(reader: RevisionReader, file: FilePath | BinaryIO, options: MeasureFileOptions) -> Stimuli:
    with importing:
        from solver.analysis.stimuli import read_entries
    texts, layout, notes, own_rows, as_sounds, beside = read_entries(file, options, options.keep)

    def read(snapshot: Snapshot) -> tuple[list[Measures], _Lexicon]:
        def row(text: str, own: str, other: str) -> Measures:
            if snapshot.is_spoken:
                text = own or (other if other and not snapshot.segments(text) else text)
            return _blank_row(text, snapshot)

        return list(map(row, texts, as_sounds, beside)), _lexicon(snapshot, options)

    blank, lexicon = reader.read(read)
    if lexicon.alphabet.is_spoken and any(beside):
        notes.append(
            phrase(
                "Its pronunciations were used only for the words that the dictionary lacks. "
                "To measure them all as written, name their column with {column}."
            )
        )
    found = _measured([row.word for row in blank if not row.error], lexicon, options, reader.progress)
    rows = [row if row.error else found[row.word] for row in blank]
    if options.keep:
        rows = [replace(row, kept=own) for row, own in zip(rows, own_rows, strict=True)]
    return Stimuli(
        tuple(row for row in rows if row.error or _is_in_range(row, options)), layout, tuple(notes)
    )


def _lexicon(snapshot: Snapshot, options: MeasureOptions) -> _Lexicon:
    def read() -> _Lexicon:
        frequencies, alphabet, holders = snapshot.frequencies(), snapshot.alphabet, dict[str, list[str]]()
        cuts = alphabet.cuts(frequencies)
        codes = Codes.compact(chain.from_iterable(cuts.values())) if alphabet.is_spoken else Codes()
        forms = {word: codes.coded(cut) for word, cut in cuts.items()}
        for word in sorted(forms, key=lambda word: -(frequencies[word] or 0)):
            holders.setdefault(forms[word], []).append(word)
        counted = list(map(forms.get, frequencies, frequencies))
        if is_merged := options.merge_homophones:
            sums = {form: _total([frequencies[word] for word in words]) for form, words in holders.items()}
            frequencies = frequencies | {word: sums[form] for word, form in forms.items()}
        return _Lexicon(
            alphabet, frequencies, codes, forms, holders, by_length(dict.fromkeys(counted) if is_merged else counted),
            is_merged, any(count is not None for count in frequencies.values()),
        )  # fmt: skip

    snapshot.progress("Reading the words", 0, None)
    lexicon = snapshot.cached_until_edit(("lexicon", options.merge_homophones), read)
    return lexicon._replace(blocked=blocklist(snapshot, options.family))


def _blank_row(text: str, snapshot: Snapshot) -> Measures:
    try:
        snapshot.alphabet.cut(word := snapshot.word(text))
    except (NotAWord, NoPronunciation) as error:
        # A tab or a line break would split the row.
        shown = text if text.isprintable() else repr(text)[1:-1]
        return Measures(shown, error=" ".join([error.cause, *error.hints[:1]]))
    return Measures(word)


def _measured(
    words: Iterable[str], lexicon: _Lexicon, options: MeasureOptions, progress: Progress
) -> dict[str, Measures]:
    codes = Codes(lexicon.codes)  # a copy, since non-words may bring letters of their own
    spellings: dict[str, list[str]] = {}
    for word in dict.fromkeys(words):
        spellings.setdefault(lexicon.forms.get(word) or codes.coded(lexicon.alphabet.cut(word)), []).append(
            word
        )
    anagrams = _anagrams(spellings, lexicon.counted) if options.anagrams else {}
    return {
        word: _measures(word, form, near, anagrams.get(form), lexicon, options.classic)
        for form, near in nearest(spellings, lexicon.counted, progress)
        for word in spellings[form]
    }


def _measures(
    word: str, form: str, near: Near, anagrams: set[str] | None, lexicon: _Lexicon, classic: bool
) -> Measures:
    """The rules choose the neighbours that are listed and averaged. `family` only shortens the list."""
    adjacent, frequencies = by_length(set(near.adjacent)), lexicon.frequencies
    changes, adds, drops = [lexicon.counting(adjacent.get(len(form) + gain)) for gain in (0, 1, -1)]
    rearranged = lexicon.counting(anagrams)
    neighbours = (*changes, *(() if classic else (*adds, *drops)), *rearranged)
    own = frequencies.get(word)
    known = [frequency for other in neighbours if (frequency := frequencies[other]) is not None]
    return Measures(
        word,
        length=len(form),
        in_dictionary=word in frequencies,
        frequency=own,
        changes=len(changes),
        adds=len(adds),
        drops=len(drops),
        anagrams=None if anagrams is None else len(rearranged),
        old20=near.old20,
        mean_frequency=_mean(known),
        more_frequent=None if own is None else sum(frequency > own for frequency in known),
        neighbours=tuple(other for other in neighbours if other not in lexicon.blocked),
        transpositions=len(lexicon.counting(transpositions(form))),
        segments=lexicon.alphabet.cut(word),
        homophones=len(lexicon.words(form)) - (word in frequencies),
        summed_frequency=_total(known) if neighbours or not lexicon.has_frequencies else 0,
        clustering=_clustering(list(map(lexicon.forms.get, neighbours, neighbours)), anagrams is not None),
        density=len(neighbours),
    )


def _mean(frequencies: list[float]) -> float | None:
    try:
        return fmean(frequencies) if frequencies else None
    except OverflowError:
        return mean(frequencies)  # which is exact, and slow


def _total(frequencies: Iterable[float | None]) -> float | None:
    """Rounded, since the last digits of a sum of decimals are noise."""
    known = [frequency for frequency in frequencies if frequency is not None]
    return min(float(f"{sum(known):.14g}"), float_info.max) if known else None


def _clustering(forms: list[str], with_anagrams: bool) -> float | None:
    if len(forms) < 2:
        return None
    links = adjacent_pairs(forms)
    if with_anagrams:
        links += _alike_pairs(map(anagram_key, forms)) - _alike_pairs(forms)
    return links / comb(len(forms), 2)


def _alike_pairs(keys: Iterable[str]) -> int:
    return sum(comb(size, 2) for size in Counter(keys).values())


def _is_in_range(row: Measures, options: MeasureOptions) -> bool:
    return all(
        (figure := getattr(row, name)) is not None and low <= figure <= high
        for name, low, high in options.bounds
    )


def _anagrams(strings: Collection[str], words: ByLength) -> dict[str, set[str]]:
    groups: dict[str, list[str]] = {anagram_key(string): [] for string in strings}
    for length in set(map(len, strings)):
        for word in words.get(length, ()):
            groups.get(anagram_key(word), []).append(word)
    return {string: set(groups[anagram_key(string)]) - {string} for string in strings}
