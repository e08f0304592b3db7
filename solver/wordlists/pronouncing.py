"""Pronouncing dictionaries, such as CMUdict, WikiPron and ipa-dict, and the one pronunciation that a word keeps."""

import re
from dataclasses import replace
from itertools import chain, takewhile

from solver.alphabets import Segments
from solver.options.reading import ReadOptions
from solver.transcriptions import Notation, is_pronunciation, is_storable
from solver.wordlists import headers
from solver.wordlists.evidence import most
from solver.wordlists.model import Chunk, Reading, Row
from solver.wordlists.numbers import is_blank, is_number
from solver.wordlists.tables import Table, read_table
from solver.wordlists.text import Text
from solver.words import counted, some_of

UNSAID, UNREADABLE = "no pronunciation", "a pronunciation that is damaged or too long"

_SAMPLE = 500
# A tab or a slash says best where the word ends, since it may be a phrase.
_AFTER_WORD = tuple(map(re.compile, (r"\t", r"[\s,;:=]+(?=\"?[/\[])", r"\s*[,;:=]\s*|\s+")))
_CMUDICT_REMARK = re.compile(r" # [a-z]{3}.*")


def declared_encoding(data: bytes) -> str | None:
    """CMUdict 0.7b has one word in Latin-1."""
    return "latin-1" if data.startswith(b";;; # CMUdict") else None


def is_pronouncing(text: Text) -> bool:
    """Whether a word and then its pronunciation is all that a line has."""

    def fits(line: str) -> bool:
        word, said = _row(line)
        is_table = ("," in said and said[0] not in "/[") or any(
            map(is_number, (*said.split()[:1], *said.split()[-1:]))
        )
        return not is_table and is_pronunciation(said) and not is_pronunciation(word) and word[:1] != "/"

    sample = _entries(text.sample)
    sample = sample[:: len(sample) // _SAMPLE + 1]
    # Short words with spaces between would pass for sounds, unless something sets the first one off.
    return most(sample, fits) and most(sample, re.compile(r"\t|[/\[]|[^a-z ]|  ").search)


def read_pronouncing(text: Text, options: ReadOptions) -> Reading:
    above = list(takewhile(_is_no_entry, _entries(text.sample)[: headers.TITLE_ROWS]))
    header = _row(above[-1]) if above and all(map(headers.is_known_name, _row(above[-1]))) else []
    body = text.after(above)
    table = Table(
        "pronunciations",
        "a pronouncing dictionary",
        lambda: (_row(line) for lines in body.chunks() for line in _entries(lines)),
        header,
    )
    given = replace(options, column=options.column or 1, frequency_column=options.frequency_column or "none")
    reading = read_table(table, replace(given, sounds_column=options.sounds_column or 2))
    title = len(above) - bool(header)
    return replace(reading, layout=table.shape + f"; {counted(title, 'title line')} left out" * bool(title))


def _entries(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.startswith(";;;")]  # CMUdict's remarks


def _row(line: str) -> Row:
    line = _CMUDICT_REMARK.sub("", line).rstrip("\t,; ")
    word, *rest = next((parts for gap in _AFTER_WORD if len(parts := gap.split(line, 1)) > 1), [line])
    return [_unquoted(word.strip()), _unquoted("".join(rest).strip())]


def _unquoted(cell: str) -> str:
    return cell[1:-1] if len(cell) > 2 and cell[0] == '"' == cell[-1] else cell


def _is_no_entry(line: str) -> bool:
    """A word of one sound shows nothing, but a title or a heading is longer."""
    said = _row(line)[1]
    return not said or (len(said) > 2 and said.isascii() and not is_pronunciation(said))


class Pronouncer:
    """Gives each word one pronunciation: its commonest entry's, or else its first, with names last."""

    def __init__(self, options: ReadOptions) -> None:
        self.pronunciations: dict[str, str] = {}
        self.further: dict[tuple[str, str], None] = {}
        """The other pronunciations, each after its word."""
        self._joined = re.findall(r"[^\s,]+", options.join or "")
        self._notation: Notation | None = None
        self._ranks: dict[str, tuple[float, bool]] = {}

    def spread(self, chunk: Chunk) -> tuple[Chunk, list[Segments]]:
        """The chunk with an entry for each pronunciation, and their sounds. One that has none is disowned."""
        cells = [cell if not is_blank(cell) or cell in ("na", "nan") else "" for cell in chunk.sounds or ()]
        if not self._notation and (filled := list(filter(None, cells))):
            self._notation = Notation.of(filled[:: len(filled) // (4 * _SAMPLE) + 1], self._joined)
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
