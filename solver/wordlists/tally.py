"""Turn entries into words, and count what was left out and why."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress, count, repeat
from operator import ne, not_

from solver.wordlists import limits
from solver.wordlists.model import Batch, Skipped
from solver.words import MAX_LETTERS, Frequencies, Spelling, counted, is_word, quoted

CAPITALIZED = "capitalised"
_EXAMPLES = 3


class Tally:
    """The words met so far. A word met twice keeps its highest frequency, or the sum where `summing`."""

    def __init__(self, spelling: Spelling, skip_capitalized: bool, summing: bool = False) -> None:
        self.frequencies: Frequencies = {}
        self.entries = 0
        self._spelling, self._skip_capitalized, self._summing = spelling, skip_capitalized, summing
        self._reasons: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = {}
        self._capitalized = 0
        self._capitalized_example = ""
        self._capital_i = self._turkish = self._numbered = False

    def add(self, batch: Batch) -> None:
        """Count a batch of trimmed entries, none of them empty."""
        texts, frequencies = batch
        words = self._normal(texts)
        kept = self._sift(texts, words)
        if frequencies is None and not self._numbered:
            self.frequencies.update(zip(compress(words, kept), repeat(None)))
        else:
            self._numbered = True
            for word, frequency in compress(zip(words, frequencies or repeat(None), strict=False), kept):
                self._record(word, frequency)
        self.entries += len(texts)
        limits.check_words(len(self.frequencies))
        limits.check_lines(self.entries)

    def skipped(self) -> tuple[Skipped, ...]:
        """What was left out, the commonest reason first."""
        return tuple(Skipped(why, n, tuple(self._examples[why])) for why, n in self._reasons.most_common())

    def advice(self) -> list[str]:
        """The options that look right for these words and were not given."""
        notes = []
        share = self._capitalized / max(self.entries - self._reasons.total(), 1)
        if not self._skip_capitalized and not self._summing and 0.01 <= share <= 0.7:
            notes.append(
                f"Lower-cased {counted(self._capitalized, 'capitalised word')}, such as "
                f"{quoted(self._capitalized_example)}. If they are names, --skip-capitalized leaves them out."
            )
        if self._turkish and self._capital_i and not self._spelling.language:
            notes.append("The words look Turkish. Give --language tr, so that I is lower-cased to ı.")
        return notes

    def _normal(self, texts: Sequence[str]) -> list[str]:
        """The texts in normal form. One call for all is several times faster than a call for each."""
        joined = "\n".join(texts)
        self._capital_i |= "I" in joined
        self._turkish |= joined.count("İ") + joined.count("ı") > len(texts) / 20
        words = self._spelling.normal(joined).split("\n")
        if len(words) == len(texts) == joined.count("\n") + 1:
            return words
        return [self._spelling.normal(text) for text in texts]

    def _sift(self, texts: Sequence[str], words: list[str]) -> list[bool]:
        """Which entries to keep."""
        short = max(map(len, words), default=0) <= MAX_LETTERS
        kept = list(map(str.isalpha if short else is_word, words))
        for index in [] if all(kept) else list(compress(count(), map(not_, kept))):
            kept[index] = is_word(words[index])
            if not kept[index]:
                self._skip(_fault(words[index]), texts[index])
        if texts != words:
            self._sift_capitals(texts, words, kept)
        return kept

    def _sift_capitals(self, texts: Sequence[str], words: list[str], kept: list[bool]) -> None:
        for index in compress(count(), map(ne, texts, words)):
            if kept[index] and texts[index][0].isupper():
                self._capitalized += 1
                if len(self._capitalized_example) < 4 or not self._capitalized_example.istitle():
                    self._capitalized_example = texts[index]
                if self._skip_capitalized:
                    kept[index] = False
                    self._skip(CAPITALIZED, texts[index])

    def _record(self, word: str, frequency: float | None) -> None:
        known = self.frequencies.get(word)
        if known is None:
            self.frequencies[word] = frequency
        elif frequency is not None:
            self.frequencies[word] = known + frequency if self._summing else max(known, frequency)

    def _skip(self, reason: str, text: str) -> None:
        self._reasons[reason] += 1
        examples = self._examples.setdefault(reason, [])
        if len(examples) < _EXAMPLES and (example := _printable(text)) not in examples:
            examples.append(example)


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
