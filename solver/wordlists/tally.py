"""Turn entries into words, count what was left out and why, and advise."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress, count, islice, repeat
from operator import countOf, ne, not_

from solver.alphabets import Segments
from solver.messages import Remedy, counted, hint_to_drop, phrase, quoted
from solver.options.reading import ReadOptions
from solver.wordlists import limits
from solver.wordlists.evidence import A_FEW, is_wordlike
from solver.wordlists.leftovers import Leftovers, taken
from solver.wordlists.model import (
    NO_SOUNDS,
    Chunk,
    EmptyCell,
    NoEntries,
    NoWords,
    Origin,
    Reading,
    Skipped,
    SourceReport,
    WordList,
)
from solver.wordlists.pronouncing import UNREADABLE, UNSAID, Pronouncer
from solver.wordlists.questions import Glimpse
from solver.words import INNER_MARKS, MAX_LETTERS, Frequencies, Spelling, is_word

_EXAMPLES, _SAMPLE, _GLIMPSE = 3, 8, 5000
_APOSTROPHES = "'’ʼ"
_SPELLING_MARK = re.compile(f"(?<=.)(?!-)(?:['’]s$|[{re.escape(INNER_MARKS)}](?=.))")
_ALL_ROWS = phrase("To keep the entries that are hidden or marked, give {}.", Remedy("all_rows", True))


class Tally:
    """The words of a reading. A word met twice keeps its highest frequency, or in running text the sum."""

    def __init__(self, reading: Reading, spelling: Spelling, options: ReadOptions) -> None:
        self._reading, self._spelling, self._options = reading, spelling, options
        self._frequencies: Frequencies = {}
        self._entries = 0
        self._summing = reading.format == "text"
        self._reasons: Counter[str] = Counter()
        self._faults: Counter[str] = Counter()
        """The reasons that no option asked for."""
        self._signs: Counter[str] = Counter()
        """Entries that call for advice."""
        self._marks: Counter[str] = Counter()
        self._leftovers = Leftovers()
        self._pronouncer = Pronouncer(options, spelling.alphabet.name)
        self._examples: dict[str, list[str]] = {}
        self._capital_i = self._turkish = self._numbered = False

    def word_list(self, origin: Origin) -> WordList:
        for chunk in self._reading.chunks:
            self._add(chunk)
        self._check()
        words = self._frequencies
        for word, sounds in self._pronouncer.further:
            self._count(self._reasons, "a further pronunciation", f"{word} /{sounds}/")
        report = SourceReport(
            *origin,
            self._reading.format,
            self._reading.layout + self._pronouncer.layout(),
            entries=self._entries,
            words=len(words),
            duplicates=self._entries - len(words) - self._reasons.total(),
            with_frequency=len(words) - countOf(words.values(), None),
            skipped=tuple(
                Skipped(why, n, tuple(self._examples[why])) for why, n in self._reasons.most_common()
            ),
            notes=(*self._reading.notes, *self._advice()),
            sample=tuple(islice(words.items(), _SAMPLE)),
        )
        headings = [self._spelling.normal(text) for text in self._reading.headings]
        return WordList(words, report, headings, self._pronouncer.pronunciations)

    def glimpse(self) -> Glimpse:
        chunks = iter(self._reading.chunks)
        while len(self._frequencies) < _GLIMPSE and (chunk := next(chunks, None)):
            self._add(chunk)
        self._check()
        said = {word: f"/{sounds}/" for word, sounds in self._pronouncer.pronunciations.items()}
        shown = {
            word: f"{said[word]} {count or ''}".strip() for word, count in self._frequencies.items() if said
        }
        return Glimpse(shown or self._frequencies, is_whole=next(chunks, None) is None)

    def _add(self, chunk: Chunk) -> None:
        """Count a chunk of trimmed entries, none of them empty."""
        self._signs["pronunciations"] += len(chunk.sounds or ())
        said = None
        if chunk.sounds is not None and self._spelling.alphabet.is_spoken:
            chunk, said = self._pronouncer.spread(chunk)
        texts, frequencies = chunk.texts, None if self._options.ignores_numbers else chunk.frequencies
        if (take := self._options.take) not in (None, "none") and said is None:
            places = [(word, place) for place, text in enumerate(texts) for word in taken(text, take)]
            texts = [word for word, _ in places]
            frequencies = frequencies and [frequencies[place] for _, place in places]
        words = self._normal(texts)
        kept = self._sift(texts, words, said)
        for entry in compress(zip(words, texts, said or (), frequencies or repeat(None), strict=False), kept):
            self._pronouncer.record(*entry)
        if frequencies is None and not self._numbered:
            self._frequencies.update(zip(compress(words, kept), repeat(None)))
        else:
            self._numbered = True
            for word, frequency in compress(zip(words, frequencies or repeat(None), strict=False), kept):
                self._record(word, frequency)
        for reason, text in chunk.disowned:
            self._count(self._reasons, reason, text)
            self._signs["unsaid" if reason in (UNSAID, UNREADABLE) else "disowned"] += 1
        self._entries += len(texts) + len(chunk.disowned)
        limits.WORDS.check(len(self._frequencies))
        limits.ENTRIES.check(self._entries)

    def _check(self) -> None:
        if not self._entries:
            raise NoEntries("has no words.", "Give a list with a word on each line.")
        options, format = self._options, self._reading.format
        if options.sounds and (not self._signs["pronunciations"] or self._signs["unsaid"] == self._entries):
            raise NoWords(*NO_SOUNDS)
        if not (
            options.take
            or options.format in ("lines", "words", "definitions", "text")
            or format == "hunspell"
            or (self._signs["pronunciations"] and self._frequencies)
        ):
            are_lines = format in ("lines", "definitions") and not options.names_columns
            if question := self._leftovers.question(self._entries, self._is_lost, are_lines):
                raise question
        if self._frequencies:
            return
        faulty = self._faults.total()
        if self._reasons["capitalised"] + faulty == self._entries > faulty:
            raise NoWords("has only capitalised words.", hint_to_drop("skip_capitalized"))
        if self._signs["disowned"] + faulty == self._entries > faulty:
            raise NoWords("has only words that it hides or marks false.", _ALL_ROWS)
        if self._entries > faulty:
            raise NoWords(
                "has no words of the lengths asked for.", phrase("Change {min_length} or {max_length}.")
            )
        example = self._examples[self._faults.most_common(1)[0][0]][0]
        raise NoWords(
            f"has no words, only {counted(faulty, 'entry', 'entries')} such as {quoted(example)}.",
            phrase("A word is letters only. If the file was misread, give {format}, {column} or {encoding}."),
            *self._advice_on_marks(),
        )

    def _is_lost(self, word: str) -> bool:
        least, most = self._options.min_length or 1, self._options.max_length or MAX_LETTERS
        return least <= self._spelling.alphabet.length(word) <= most and word not in self._frequencies

    def _advice(self) -> list[str]:
        """The options that look right for these words and were not given."""
        notes = []
        capitalised = self._signs["capitalised"] / max(self._entries - self._reasons.total(), 1)
        if not self._summing and 0.01 <= capitalised <= 0.7:
            example = max(self._examples["capitalised"], key=str.istitle)
            notes.append(
                phrase(
                    "Lower-cased {}, such as {}. If they are names, {skip_capitalized} leaves them out.",
                    counted(self._signs["capitalised"], "capitalised word"),
                    quoted(example),
                )
            )
        if self._turkish and self._capital_i and not self._spelling.language:
            notes.append(phrase("The words look Turkish. Give {language=tr}, so that I is lower-cased to ı."))
        if self._signs["disowned"]:
            notes.append(_ALL_ROWS)
        if self._signs["pronunciations"] and not self._spelling.alphabet.is_spoken:
            notes.append(
                phrase(
                    "It has pronunciations too. For a dictionary that goes by sound, give {}.",
                    Remedy("sounds", True),
                )
            )
        return notes + self._advice_on_marks()

    def _advice_on_marks(self) -> list[str]:
        # A possessive 's is no part of a word's spelling, and a mark that is rare beside another is a stray.
        rare = A_FEW * max(self._marks.values(), default=0)
        marks = [mark for mark, uses in self._marks.most_common() if len(mark) == 1 and uses > rare]
        if not marks:
            return []
        # Players will type an apostrophe in any of its forms.
        folded = dict.fromkeys(
            form for mark in marks for form in (_APOSTROPHES if mark in _APOSTROPHES else mark)
        )
        typed = (
            mark if mark.isprintable() else f"U+{ord(mark):04X}"
            for mark in folded
            if f"{mark}=" not in self._spelling.fold
        )
        fold = ",".join([*filter(None, [self._spelling.fold]), *(f"{mark}=" for mark in typed)])
        return [
            phrase(
                "Skipped {} with a mark inside, such as {}. To keep such words without it, "
                "give {} (with {replace}, if the dictionary exists).",
                counted(sum(self._marks[mark] for mark in marks), "word"),
                quoted(self._examples[marks[0]][0]),
                Remedy("fold", fold),
            )
        ]

    def _normal(self, texts: Sequence[str]) -> list[str]:
        """The texts in normal form. One call for all is several times faster than a call for each."""
        joined = "\n".join(texts)
        self._capital_i |= "I" in joined
        self._turkish |= joined.count("İ") + joined.count("ı") > len(texts) / 20
        if (normal := self._spelling.normal(joined)) == joined:
            return list(texts)
        words = normal.split("\n")
        if len(words) == len(texts) == joined.count("\n") + 1:
            return words
        return [self._spelling.normal(text) for text in texts]

    def _sift(self, texts: Sequence[str], words: list[str], said: list[Segments] | None) -> list[bool]:
        """Which entries to keep."""
        short = max(map(len, words), default=0) <= MAX_LETTERS
        are_words = short and all(words) and "".join(words).isalpha()
        kept = [True] * len(words) if are_words else list(map(str.isalpha if short else is_word, words))
        for index in [] if all(kept) else list(compress(count(), map(not_, kept))):
            kept[index] = is_word(words[index])
            if not kept[index]:
                self._skip_faulty(texts[index], words[index])
        if self._options.min_length or self._options.max_length:
            self._sift_lengths(
                texts, map(len, said) if said else map(self._spelling.alphabet.length, words), kept
            )
        for index in compress(count(), map(ne, texts, words)) if texts != words else ():
            if kept[index] and texts[index][0].isupper():
                kept[index] = not self._options.skip_capitalized
                self._count(self._signs if kept[index] else self._reasons, "capitalised", texts[index])
        return kept

    def _sift_lengths(self, texts: Sequence[str], lengths: Iterable[int], kept: list[bool]) -> None:
        least, most = self._options.min_length or 1, self._options.max_length or MAX_LETTERS
        unit = self._spelling.alphabet.unit
        too_short, too_long = (
            f"shorter than {counted(least, unit)}",
            f"longer than {counted(most, unit)}",
        )
        for index, length in enumerate(lengths):
            if kept[index] and not least <= length <= most:
                kept[index] = False
                self._count(self._reasons, too_short if length < least else too_long, texts[index])

    def _skip_faulty(self, text: str, word: str) -> None:
        reason = "a row with no word in its column" if isinstance(text, EmptyCell) else _fault(word)
        self._faults[reason] += 1
        self._count(self._reasons, reason, text)
        if is_wordlike(word):
            if mark := _SPELLING_MARK.search(word):
                self._count(self._marks, mark[0], text)
        elif "\ufffd" not in word and not (isinstance(text, EmptyCell) and self._options.column):
            self._leftovers.add(text, word)

    def _count(self, counts: Counter[str], kind: str, text: str) -> None:
        counts[kind] += 1
        examples = self._examples.setdefault(kind, [])
        if len(examples) < _EXAMPLES and (example := _printable(text)) not in examples:
            examples.append(example)

    def _record(self, word: str, frequency: float | None) -> None:
        known = self._frequencies.get(word)
        if known is None:
            self._frequencies[word] = frequency
        elif frequency is not None:
            self._frequencies[word] = known + frequency if self._summing else max(known, frequency)


def _fault(text: str) -> str:
    """Why the text is not a word."""
    if "\ufffd" in text:
        return "damaged encoding"
    if len(text.split(None, 1)) > 1:
        return "more than one word"
    if "'" in text or "’" in text:
        return "has an apostrophe"
    if "-" in text:
        return "has a hyphen"
    if any(map(str.isdigit, text)):
        return "has a digit"
    return f"longer than {MAX_LETTERS} letters" if text.isalpha() else "has a character that is not a letter"


def _printable(text: str) -> str:
    """An example that is short, and safe to show on a terminal or to store."""
    shown = text if len(text) <= 40 else text[:37] + "..."
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in shown)
