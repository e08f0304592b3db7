"""Choose a table's columns of words, and its column of frequencies or ranks."""

import re
from dataclasses import dataclass, field
from itertools import chain, count, islice, pairwise

from solver.forks import cached_property
from solver.messages import Mention, Remedy, phrase, quoted, some_of
from solver.options.reading import ReadOptions
from solver.transcriptions import IPA, is_pronunciation
from solver.wordlists import headers, numbers
from solver.wordlists.evidence import (
    MOST,
    NEARLY_ALL,
    first_headword,
    headword,
    is_alphabetical,
    is_wordlike,
    most,
    nearly_all,
    variety,
)
from solver.wordlists.headers import cell, option_for
from solver.wordlists.marks import unmarked
from solver.wordlists.model import NO_SOUNDS, Ambiguous, Answer, NoWords, Row, Unreadable

_TOP_RANK = 1_000_000.0
"""By Zipf's law, frequency falls as 1 / rank."""
_TAG = re.compile(r"(?i)[nv]|adj|adv|noun|verb|adjective|adverb|true|false|(non ?|pseudo ?)?word")
_LABEL = re.compile(r"\D+ \d+")
_WIDEST_GLOSSARY = 4


@dataclass(frozen=True, slots=True)
class Familiarity:
    """The column that says how familiar each word is, and how to read it."""

    column: int
    decimal: str
    first_rank: int | None = None

    def of(self, text: str) -> float | None:
        number = numbers.parse(text, self.decimal)
        if number is None or number < 0:
            return None
        return number if self.first_rank is None else _TOP_RANK / max(number + 1 - self.first_rank, 1)


@dataclass
class Columns:
    """A table's first rows of data, by column. It `has_title` if a lone heading stands above them."""

    header: Row
    rows: list[Row]
    has_title: bool = False
    notes: list[str] = field(default_factory=list)

    @cached_property
    def width(self) -> int:
        return max(map(len, [self.header, *self.rows]))

    @cached_property
    def numeric(self) -> dict[int, list[float]]:
        """The columns of numbers, each with its values."""
        return {
            column: numbers.parse_all(self.cells(column)) for column in headers.numeric_columns(self.rows)
        }

    def cells(self, column: int) -> list[str]:
        """The column's cells that are not empty."""
        return [row[column] for row in self.rows if cell(row, column)]

    def label(self, *columns: int) -> str:
        names = (
            quoted(name) if (name := cell(self.header, column)) else str(column + 1) for column in columns
        )
        return f"column{'s' * (len(columns) > 1)} {some_of(list(names))}"

    def of_sounds(self, options: ReadOptions) -> int | None:
        """The column of pronunciations. Unless they are asked for, only a sure one counts."""
        if options.sounds_column is not None:
            return headers.asked_columns(options.sounds_column, "sounds_column", self.header, self.width)[0]
        texts = self._texts()
        if options.column is not None:
            words = self.of_words(options, None)
            texts = [column for column in texts if column not in words]
        elif len(texts) < 2:
            texts = []
        named = [column for column in headers.named(self.header, [headers.SOUND_NAMES]) if column in texts]
        if options.has_nonwords:
            return next(iter(named), None)  # a column of /ʃ/ and /b/ may hold a therapist's targets
        sure = [column for column in texts if most(self.cells(column)[:200], is_pronunciation)]
        if not options.sounds:
            return next(iter([column for column in named if column in sure] or sure), None)
        likely = (
            named or sure or [c for c in texts if most(self.cells(c), IPA.search) or self._is_cut_word(c)]
        )
        if len(likely) == 1:
            return likely[0]
        if not texts:
            raise NoWords(*NO_SOUNDS)
        answers: list[Answer] = [
            {"sounds_column": option_for([c], self.header)} for c in likely or texts[::-1]
        ]
        cause = f"has no one column that is plainly of pronunciations, as in the row {quoted(', '.join(self.rows[0]))}."
        raise Ambiguous(cause, "Which column has them?", answers, insists=True)

    def _is_cut_word(self, column: int) -> bool:
        """Whether it has another cell's letters with spaces between, as graphemes are written."""

        def is_cut(row: Row) -> bool:
            text = cell(row, column)
            return " " in text and sorted(re.sub(r":\w+|[_ ]", "", text)) in map(sorted, row)

        return most(self.rows[:200], is_cut)

    def _texts(self) -> list[int]:
        return [column for column in range(self.width) if column not in self.numeric and self.cells(column)]

    def of_words(self, options: ReadOptions, sounds: int | None) -> list[int]:
        """Those that a heading names, those into which one list is folded, or the only one that could be."""
        if options.column is not None:
            return headers.asked_columns(options.column, "column", self.header, self.width)
        texts = [column for column in self._texts() if column != sounds]
        scores = {column: self._wordiness(column) for column in texts}
        wordy = [column for column in texts if scores[column] > max(scores.values()) / 5]
        if self._is_grid(grid := [column for column in texts if scores[column]], len(texts)):
            return grid
        rivals = headers.best_named(self.header, wordy) or headers.named(self.header, ["words?"])[:1]
        if not rivals:
            wordy = [c for c in wordy if not self._is_other(c)] or wordy
            rivals = [column for column in wordy if scores[column] > MOST * max(scores[c] for c in wordy)]
            if not rivals or variety(self.cells(rivals[0])) < 1 - NEARLY_ALL:
                if len(texts) > 1 or (texts and self.header and not headers.word_columns(self.header)):
                    raise self._which(
                        [[column] for column in texts], "has no column that is plainly one of words"
                    )
                return texts or [0]
        if not options.trusts_headings:  # however short a column is, its words may be wanted
            rivals = sorted(
                {*rivals, *(c for c in grid if most(self.cells(c), headword) and not self._is_other(c))}
            )
        if len(rivals) == 1:
            return rivals
        alone = [[column] for column in rivals]
        sets = [*alone[:7], rivals, *[rivals[1:]] * (len(rivals) > 2)]  # the first may hold labels
        sets += [[column] for column in wordy if column not in rivals]
        raise self._which(sets, "has words in several columns")

    def _which(self, sets: list[list[int]], cause: str) -> Ambiguous:
        row = quoted(", ".join(filter(None, self.rows[0])))
        answers: list[Answer] = [{"column": option_for(columns, self.header)} for columns in sets]
        return Ambiguous(
            f"{cause}, as in the row {row}.", "Which column has the words?", answers, insists=len(sets) < 3
        )

    def _wordiness(self, column: int) -> float:
        """The share of its rows that bring a new word. A list may end before its neighbour does."""
        cells = unmarked(self.cells(column))
        words = {text.lower() for text in map(headword if column else first_headword, cells) if text}
        if nearly_all(cells, _TAG.fullmatch):
            return 0
        last = max(place for place, row in enumerate(self.rows, 1) if cell(row, column))
        return len(words) / (last if len(words) > 2 else len(self.rows))

    def _is_grid(self, columns: list[int], filled: int) -> bool:
        """Whether columns of words are one list, and not its translations. One more may hold labels."""
        cells = list(map(self.cells, columns))
        if len(columns) < max(2, filled - 1) or not all(most(column, is_wordlike) for column in cells):
            return False
        names = [name for column in columns if (name := cell(self.header, column))]
        if len(names) > 1:
            alike = {re.sub(r"\d+|\b\w$", "", name) for name in names}
            return len(alike) == 1 and (len(set(names)) > 1 or not self.numeric)
        if self.numeric or min(map(variety, cells)) <= MOST or (names and len(columns) < 3):
            return False
        rows = [[text for column in columns if (text := cell(row, column))] for row in self.rows]
        if (
            len(rows) == 1
            or len(columns) > _WIDEST_GLOSSARY
            or is_alphabetical([*chain(*rows)])
            or _run_on(cells)
        ):
            return True
        is_last_short = len(rows[-1]) < min(map(len, rows[:-1]))
        are_labelled = most(self.cells(0), _LABEL.fullmatch)
        are_as_long = len(rows) > 2 and all(len(set(map(len, row))) < 2 for row in rows)
        return len(columns) > 2 and any([self.has_title, names, is_last_short, are_labelled, are_as_long])

    def of_familiarity(self, options: ReadOptions, words: int) -> Familiarity | None:
        """The column of frequencies or ranks. Without evidence there is none, which is the safe reading."""
        if options.ignores_numbers:
            return None
        if options.number_column is not None:
            return self._asked(options.number_column, is_rank=options.rank_column is not None)
        usable = [column for column in self.numeric if column != words and self._may_rank(column, words)]
        named = headers.frequency_columns(self.header, words)
        for column in named:
            if not self.cells(column) or (column in usable and self._fits_its_name(column, len(usable) == 1)):
                return self._familiarity(column, is_rank=False)
        ranks = [column for column in self.numeric if headers.is_rank_name(cell(self.header, column))]
        usable = [column for column in usable if column not in ranks]
        counts = [column for column in usable if column not in named and self._are_counts(column)]
        counts = [column for column in counts if numbers.falls(self.numeric[column])][:1] or counts
        if len(counts) > 1:
            answers: list[Answer] = [
                {"frequency_column": option_for([column], self.header)} for column in counts[:7]
            ]
            raise Ambiguous(
                f"has several columns of numbers, as in the row {quoted(', '.join(self.rows[0]))}.",
                "Which says how common a word is?",
                [*answers, {"frequency_column": "none"}],
            )
        if counts or ranks:
            return self._familiarity((counts or ranks)[0], is_rank=not counts)
        self._note_unused(words)
        return None

    def _asked(self, wanted: str | int, is_rank: bool) -> Familiarity:
        option = "rank_column" if is_rank else "frequency_column"
        column = headers.asked_columns(wanted, option, self.header, self.width)[0]
        if column not in self.numeric and self.cells(column):
            cause = f"has no numbers in {self.label(column)}, but {quoted(self.cells(column)[0])}."
            raise Unreadable(cause, phrase("Give another {}.", Mention(option)))
        return self._familiarity(column, is_rank or headers.is_rank_name(cell(self.header, column)))

    def _may_rank(self, column: int, words: int) -> bool:
        """Logarithms, the words' lengths and the rows' numbers cannot, unless a heading says so."""
        values = self.numeric[column]
        if not values or sum(value < 0 for value in values) > max(1, len(values) * (1 - NEARLY_ALL)):
            return False  # a few negative numbers may only stand for "unknown"
        if column in headers.frequency_columns(self.header) and not headers.is_vague(
            self.header[column], False
        ):
            return True
        is_numbering = (
            column < words and values[0] <= 1 and values == list(islice(count(values[0]), len(values)))
        )
        are_lengths = nearly_all(self.rows, lambda row: cell(row, column) == str(len(cell(row, words))))
        return not (is_numbering or (are_lengths and len(values) > 2))

    def _fits_its_name(self, column: int, is_alone: bool) -> bool:
        values = self.numeric[column]
        if not headers.is_vague(self.header[column], is_alone):
            return True
        low, high = (sorted(values)[len(values) * tenths // 10] for tenths in (1, 9))
        is_wide = is_alone or numbers.falls(values) or high >= 3 * low
        return is_wide and numbers.look_like_counts(values)

    def _are_counts(self, column: int) -> bool:
        """Under a heading that says nothing, they must be what the table is sorted by."""
        values = self.numeric[column]
        if any(self.header):
            return not self._is_other(column) and numbers.falls(values) and max(values) > 100
        return numbers.look_like_counts(values)

    def _familiarity(self, column: int, is_rank: bool) -> Familiarity:
        decimal = numbers.decimal_mark(self.cells(column))
        first_rank = 0 if 0 in self.numeric.get(column, ()) else 1
        return Familiarity(column, decimal, first_rank if is_rank else None)

    def _note_unused(self, words: int) -> None:
        for column, values in self.numeric.items():
            if column != words and len(set(values)) > 1 and not self._is_other(column):
                name = option_for([column], self.header)
                remedies = Remedy("frequency_column", name), Remedy("rank_column", name)
                how = phrase("Give {} if they are frequencies, or {} if they are ranks.", *remedies)
                why = "Some are negative." if min(values) < 0 else how
                self.notes.append(f"The numbers in {self.label(column)} were not used. " + why)
                return

    def _is_other(self, column: int) -> bool:
        return bool(name := cell(self.header, column)) and headers.is_other_name(name)


def _run_on(columns: list[list[str]]) -> bool:
    """Whether one alphabetical list goes down each column in turn."""
    return all(a[-1].lower() < b[0].lower() for a, b in pairwise(columns)) and is_alphabetical(
        [*chain(*columns)]
    )
