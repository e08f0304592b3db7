"""Orthographic neighbourhood measures, as reading researchers use them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from statistics import mean
from typing import BinaryIO, NamedTuple

from solver.alphabets import Codes
from solver.analysis.nearest import ByLength, Near, by_length, nearest
from solver.analysis.options import MeasureFileOptions, MeasureOptions
from solver.analysis.results import Measures, Stimuli
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.errors import NotAWord
from solver.forks import importing
from solver.messages import Progress
from solver.options.shared import FilePath
from solver.solving.filters import blocklist
from solver.words import Rules, Spelling, anagram_key, transpositions


class _Lexicon(NamedTuple):
    """All that measuring needs of one revision, so that the long part holds no transaction.

    Words are measured in a coded form that has one character for each letter. A plain word is its own.
    """

    spelling: Spelling
    frequencies: Mapping[str, float | None]
    codes: Codes
    coded: ByLength
    cut_words: Mapping[str, list[str]]
    """The words that are not plain, by their coded form."""
    blocked: frozenset[str] = frozenset()

    def words(self, forms: Collection[str]) -> list[str]:
        """The stored words that have these coded forms, in order."""
        plain = filter(self.spelling.alphabet.is_plain, self.frequencies.keys() & forms)
        return sorted(chain(plain, *(self.cut_words.get(form, ()) for form in forms)))


def measure(
    reader: RevisionReader, texts: str | Iterable[str], options: MeasureOptions
) -> tuple[Measures, ...]:
    lexicon = reader.read(_lexicon, options.family)
    rows = [Measures(lexicon.spelling.word(text)) for text in ([texts] if isinstance(texts, str) else texts)]
    return _filled_in(rows, lexicon, options.rules, reader.progress)


def measure_file(reader: RevisionReader, file: FilePath | BinaryIO, options: MeasureFileOptions) -> Stimuli:
    with importing:
        from solver.analysis.stimuli import read_entries
    texts, layout, notes, own_rows = read_entries(file, options, options.keep)
    lexicon = reader.read(_lexicon, options.family)
    rows = [_row_even_for_non_word(text, lexicon.spelling) for text in texts]
    measured = _filled_in(rows, lexicon, options.rules, reader.progress)
    if options.keep:
        measured = tuple(replace(row, kept=own) for row, own in zip(measured, own_rows, strict=True))
    return Stimuli(measured, layout, tuple(notes))


def _lexicon(snapshot: Snapshot, family: bool) -> _Lexicon:
    def read() -> _Lexicon:
        frequencies, codes, cut_words = snapshot.frequencies(), Codes(), dict[str, list[str]]()
        forms = {word: codes.coded(cut) for word, cut in snapshot.alphabet.cuts(frequencies).items()}
        for word, form in forms.items():
            cut_words.setdefault(form, []).append(word)
        coded = by_length(map(forms.get, frequencies, frequencies))
        return _Lexicon(snapshot.spelling, frequencies, codes, coded, cut_words)

    snapshot.progress("Reading the words", 0, None)
    return snapshot.cached_until_edit("lexicon", read)._replace(blocked=blocklist(snapshot, family))


def _row_even_for_non_word(text: str, spelling: Spelling) -> Measures:
    try:
        return Measures(spelling.word(text))
    except NotAWord as error:
        # A tab or a line break would split the row.
        return Measures(text if text.isprintable() else repr(text)[1:-1], error=str(error))


def _filled_in(
    rows: list[Measures], lexicon: _Lexicon, rules: Rules, progress: Progress
) -> tuple[Measures, ...]:
    """The rules choose the neighbours that are listed and averaged. `family` only shortens the list."""
    codes = Codes(lexicon.codes)  # a copy, since non-words may bring letters of their own
    forms = {row.word: codes.coded(lexicon.spelling.alphabet.cut(row.word)) for row in rows if not row.error}
    near = nearest(forms.values(), lexicon.coded, progress)
    anagrams = _anagrams(near, lexicon.coded) if rules.anagrams else {}
    found = {
        word: _measures(word, form, near[form], anagrams.get(form), lexicon, rules)
        for word, form in forms.items()
    }
    return tuple(row if row.error else found[row.word] for row in rows)


def _measures(
    word: str, form: str, near: Near, anagrams: set[str] | None, lexicon: _Lexicon, rules: Rules
) -> Measures:
    adjacent = by_length(set(near.adjacent))
    changes, adds, drops = (lexicon.words(adjacent.get(len(form) + gain, ())) for gain in (0, 1, -1))
    rearranged = lexicon.words(anagrams or ())
    neighbours = (*changes, *(() if rules.classic else (*adds, *drops)), *rearranged)
    own = lexicon.frequencies.get(word)
    known = [frequency for other in neighbours if (frequency := lexicon.frequencies[other]) is not None]
    return Measures(
        word,
        length=len(form),
        in_dictionary=word in lexicon.frequencies,
        frequency=own,
        changes=len(changes),
        adds=len(adds),
        drops=len(drops),
        anagrams=None if anagrams is None else len(rearranged),
        old20=near.old20,
        mean_frequency=mean(known) if known else None,
        more_frequent=None if own is None else sum(frequency > own for frequency in known),
        neighbours=tuple(other for other in neighbours if other not in lexicon.blocked),
        transpositions=len(lexicon.words(transpositions(form))),
        segments=lexicon.spelling.alphabet.cut(word),
    )


def _anagrams(strings: Collection[str], words: ByLength) -> dict[str, set[str]]:
    groups: dict[str, list[str]] = {anagram_key(string): [] for string in strings}
    for length in set(map(len, strings)):
        for word in words.get(length, ()):
            groups.get(anagram_key(word), []).append(word)
    return {string: set(groups[anagram_key(string)]) - {string} for string in strings}
