"""A file's entries in their own order, repeats and faults included, where a word list would make a set."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.messages import counted, phrase, quoted, silent
from solver.options.reading import LayoutOptions, ReadOptions
from solver.transcriptions import IPA, Notation, is_pronunciation
from solver.wordlists.archives import unpack
from solver.wordlists.evidence import is_wordlike, most
from solver.wordlists.files import PathOrStream, blaming, load, text_of
from solver.wordlists.formats import read_file
from solver.wordlists.headers import SOUND_NAMES, cell, is_named, word_columns
from solver.wordlists.model import Chunk, EmptyCell, NoWords
from solver.wordlists.questions import Glimpse, settled
from solver.wordlists.text import is_remark
from solver.words import SLASHED, Spelling

_SOUNDS_AND_MORE = re.compile(rf"{SLASHED.pattern}[ ,;]+[\w/]")


class Entries(NamedTuple):
    texts: list[str]
    layout: str
    notes: list[str]
    rows: list[dict[str, str]]
    """If they are to be kept, each entry's cells by their headings."""
    as_sounds: list[str]
    """Each entry between slashes, if it is a pronunciation."""
    beside: list[str]
    """Each entry's pronunciation between slashes, if another column gives one."""


class _StimulusOptions(ReadOptions):
    has_nonwords = True


def read_entries(source: PathOrStream, options: LayoutOptions, keep: bool = False) -> Entries:
    """Raises `BadWordList`."""

    def read(asked: ReadOptions) -> Entries:
        reading, origin = read_file(file, asked, Spelling(), silent)
        chunks, notes = list(reading.chunks), reading.notes
        texts = ["" if isinstance(entry, EmptyCell) else entry for chunk in chunks for entry in chunk.texts]
        if not texts:
            raise NoWords("has no entries.", "Give a word on each line, or a table with a column of them.")
        if reading.format == "lines" and asked.column is None and word_columns(texts[:1]):
            hint = phrase("If it is a heading, name it with {column}.")
            notes.append(f"The first line, {quoted(texts[0])}, was measured. " + hint)
        if reading.format in ("lines", "definitions", "csv", "tsv"):
            whole = text_of(unpack(file, asked.member)[0], origin.encoding)[0].whole
            notes += _gaps(whole) if reading.format != "definitions" else []
            crowded = filter(_SOUNDS_AND_MORE.match, whole.split("\n"))
            if not any(chunk.rows for chunk in chunks) and (line := next(crowded, "")):
                raise NoWords(f"has several entries in the line {quoted(line)}.", "Put each on its own line.")
        if keep and not any(chunk.rows for chunk in chunks):
            notes.append("It was not read as a table, so only its entries are kept.")
        are_sounds = asked.column is not None and _are_sounds(texts, str(asked.column), list(reading.header))
        own = [text if are_sounds or is_pronunciation(text) else "" for text in texts]
        beside = [said for chunk in chunks for said in chunk.sounds or [""] * len(chunk.texts)]
        rows = _own_rows(reading.header, chunks) if keep else []
        return Entries(texts, reading.layout, notes, rows, _slashed(own), _slashed(beside))

    def glimpse(asked: ReadOptions) -> Glimpse:
        if not (words := dict.fromkeys(filter(is_wordlike, read(asked).texts))):
            raise NoWords("has no words.")
        return Glimpse(words)

    with blaming(source) as name:
        file = load(source)
        return settled(name, read, glimpse, replace(_StimulusOptions.for_words_alone(options), all_rows=True))


def _are_sounds(texts: list[str], column: str, header: list[str]) -> bool:
    name = cell(header, int(column) - 1) if column.isdecimal() else column
    spelled = [text for text in texts if not is_pronunciation(text)]
    return is_named(name, SOUND_NAMES) or (most(spelled, IPA.search) and not word_columns([name]))


def _slashed(cells: list[str]) -> list[str]:
    """The first pronunciation in each."""
    if not any(cells):
        return cells
    notation = Notation.of(list(filter(None, cells))[:2000])
    return [said and f"/{notation.variants(said)[0].strip()}/" for said in cells]


def _own_rows(header: Sequence[str], chunks: list[Chunk]) -> list[dict[str, str]]:
    """A list that is no table has one column: its entries as they were typed."""
    rows = [row for chunk in chunks for row in chunk.rows or ([text] for text in chunk.texts)]
    names: dict[str, int] = {}
    for column in range(max(len(header), *map(len, rows))):
        name = header[column] if column < len(header) else f"column_{column + 1}"
        if not (cell(list(header), column) or any(cell(row, column) for row in rows)):
            continue  # as a spreadsheet leaves at the edge
        while name in names:
            name = f"{name or 'column'}_{column + 1}"
        names[name] = column
    return [{name: cell(row, column) for name, column in names.items()} for row in rows]


def _gaps(text: str) -> list[str]:
    """A note if lines that hold no entry come below one that does, since rows pasted beside them would slip."""
    lines = [line.strip(' \t,;"') for line in text.split("\n")]
    filled = [number for number, line in enumerate(lines, 1) if line]
    held = {number for number in filled if not is_remark(lines[number - 1])}
    if not held or not (gaps := [n for n in range(min(held), filled[-1] + 1) if n not in held]):
        return []
    lost = counted(len(gaps), "blank or comment line has", "blank or comment lines have")
    return [f"{lost} no row, starting at line {gaps[0]}. Match the rows to the file by word."]
