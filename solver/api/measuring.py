"""The work of `measure`."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.analysis.measures import Lexicon, measure
from solver.analysis.results import Measures
from solver.api.base import Allowed, allowed_words
from solver.db import reads
from solver.db.snapshot import Snapshot
from solver.errors import NotAWord
from solver.progress import Progress
from solver.words import Rules, Spelling


class Gauge(NamedTuple):
    """All that measuring needs of one revision, so that the long part holds no transaction."""

    spelling: Spelling
    lexicon: Lexicon
    shown: Allowed | None

    @classmethod
    def of(cls, snapshot: Snapshot, family: bool) -> "Gauge":
        lexicon = snapshot.remember("lexicon", lambda: Lexicon.of(reads.frequencies(snapshot)))
        return cls(snapshot.spelling, lexicon, allowed_words(snapshot, family=family))

    def words(self, texts: Iterable[str], rules: Rules, progress: Progress) -> tuple[Measures, ...]:
        """A row for each text. Raises `NotAWord`."""
        return self._rows([Measures(self.spelling.word(text)) for text in texts], rules, progress)

    def entries(self, texts: Iterable[str], rules: Rules, progress: Progress) -> tuple[Measures, ...]:
        """A row for each text, even for one that is not a word."""
        return self._rows(list(map(self._blank_row, texts)), rules, progress)

    def _blank_row(self, text: str) -> Measures:
        try:
            return Measures(self.spelling.word(text))
        except NotAWord as error:
            # A tab or a line break would split the row.
            return Measures(text if text.isprintable() else repr(text)[1:-1], error=str(error))

    def _rows(self, blanks: list[Measures], rules: Rules, progress: Progress) -> tuple[Measures, ...]:
        words = [row.word for row in blanks if not row.error]
        found = measure(words, self.lexicon, rules, self.shown, progress)
        return tuple(row if row.error else found[row.word] for row in blanks)
