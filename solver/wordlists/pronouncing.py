"""Pronouncing dictionaries, such as CMUdict, WikiPron and ipa-dict, and the one pronunciation that a word keeps."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from solver.alphabets import GRAPHEMES, Segments
from solver.messages import some_of
from solver.options.reading import ReadOptions
from solver.transcriptions import ENCLOSED, SPACED, Notation, is_arpabet, is_pronunciation, is_storable
from solver.wordlists.evidence import headword, most
from solver.wordlists.model import Chunk, Reading, Row
from solver.wordlists.numbers import is_blank, is_number
from solver.wordlists.tables import Table, read_table
from solver.wordlists.text import Text

UNSAID, UNREADABLE = "no pronunciation", "a pronunciation that is damaged or too long"

_SAMPLE = 500
_CMUDICT_REMARK = re.compile(r" # [a-z]{3}.*")
_STRESS_OR_GAP = re.compile(r"[A-Z][012]\b|\S  [A-Z]")
_HEAD = re.compile(r"(?:\d+[.)]? +)?(.*?)(?: +(\d[\d.,]*))?[ ,;:=–—-]*")
"""What stands before a pronunciation: perhaps a number, the word, and perhaps a count."""


def declared_encoding(data: bytes) -> str | None:
    """CMUdict 0.7b has one word in Latin-1."""
    return "latin-1" if data.startswith(b";;; # CMUdict") else None


def is_cmudict(text: Text) -> bool:
    def fits(line: str) -> bool:
        return is_arpabet(_row(line)[-1]) and not is_arpabet(line) and not re.search(r"[\t/]|,\S", line)

    sample = _sample(text)
    return any(map(_STRESS_OR_GAP.search, sample)) and most(sample, fits)


def is_pronouncing(text: Text) -> bool:
    """Whether most lines are a word and then its pronunciation, with only spaces to part them."""
    rows = list(map(_row, _sample(text)))
    return most(rows, lambda row: is_pronunciation(row[-1]) and not any(map(is_number, row[-1].split())))


def read_pronouncing(text: Text, options: ReadOptions) -> Reading:
    def rows() -> Iterator[Row]:
        return (_row(line) for lines in text.chunks() for line in _entries(lines))

    table = Table("pronunciations", "a pronouncing dictionary", rows)
    reading = read_table(table, replace(options, column=options.column or 1, sounds_column=3))
    return replace(reading, layout=table.shape)


def _sample(text: Text) -> list[str]:
    lines = _entries(text.sample)
    return lines[:: len(lines) // _SAMPLE + 1]


def _entries(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.startswith(";;;")]  # CMUdict's remarks


def _row(line: str) -> Row:
    """The word, its count and its pronunciation. Without slashes, the last is told from a title by its look."""
    line = _CMUDICT_REMARK.sub("", line)
    if enclosed := ENCLOSED.search(line, 1):
        before, said = line[: enclosed.start()], line[enclosed.start() :]
    else:
        before, said = (*line.split(None, 1), "")[:2]
        if said.isascii() and not is_pronunciation(said) and len(said) > 2:
            return [line, "", ""]
    word, count = head.groups("") if (head := _HEAD.fullmatch(before[:200])) else (before, "")
    return [headword(word) or word, count, said]


class Pronouncer:
    """Gives each word one pronunciation: its commonest entry's, or else its first, with names last."""

    def __init__(self, options: ReadOptions, alphabet: str) -> None:
        self.pronunciations: dict[str, str] = {}
        self.further: dict[tuple[str, str], None] = {}
        """The other pronunciations, each after its word."""
        self._joined = re.findall(r"[^\s,]+", options.join or "")
        self._notation = SPACED if alphabet == GRAPHEMES else None
        self._ranks: dict[str, tuple[float, bool]] = {}

    def spread(self, chunk: Chunk) -> tuple[Chunk, list[Segments]]:
        """The chunk with an entry for each pronunciation, and their sounds. One that has none is disowned."""
        cells = [cell if not is_blank(cell) or cell in ("na", "nan") else "" for cell in chunk.sounds or ()]
        if not self._notation and (filled := list(filter(None, cells))):
            self._notation = Notation.of(
                filled[:: len(filled) // (4 * _SAMPLE) + 1], self._joined, chunk.is_cut
            )
        notation, places, said, disowned = self._notation, [], [], list(chunk.disowned)
        for place, cell in enumerate(cells):
            for sounds in map(notation.cut, notation.variants(cell)) if notation and cell else [()]:
                if is_storable(sounds):
                    places.append(place)
                    said.append(sounds)
                else:
                    disowned.append((UNREADABLE if sounds else UNSAID, chunk.texts[place]))
        frequencies = chunk.frequencies and [chunk.frequencies[place] for place in places]
        return Chunk([chunk.texts[place] for place in places], frequencies, None, disowned), said

    def record(self, word: str, text: str, sounds: Segments, frequency: float | None) -> None:
        said, rank = " ".join(sounds), (frequency or 0, not text[0].isupper())
        known = self.pronunciations.setdefault(word, said)
        if rank > self._ranks.setdefault(word, rank):
            self.pronunciations[word], self._ranks[word], known, said = said, rank, said, known
            self.further.pop((word, known), None)
        if said != known:
            self.further[word, said] = None

    def layout(self) -> str:
        """The end of a layout's description."""
        if not self._notation or self._notation.is_separated:
            return ""
        used = set(chain.from_iterable(map(str.split, self.pronunciations.values())))
        joined = sorted(used & self._notation.joined)
        return "; each symbol is a sound" + f", and so is each of {some_of(joined)}" * bool(joined)
