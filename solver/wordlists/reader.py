"""The two ways in: a file or stream, and a Python collection.

The readers are imported on first use, so that a command that reads no list starts without them.
"""

import os
from collections.abc import Iterable, Mapping
from typing import BinaryIO

from solver.progress import Progress, silent
from solver.wordlists.model import ReadOptions, WordList
from solver.wordlists.sources import blaming, name_of
from solver.words import Spelling

_DEFAULTS = ReadOptions()


def read_list(
    source: str | os.PathLike[str] | BinaryIO,
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
    progress: Progress = silent,
) -> WordList:
    """The words of a file, or of a binary stream such as standard input. Raises `BadWordList`."""
    from solver.wordlists.formats import open_file
    from solver.wordlists.report import word_list

    name = name_of(source)
    with blaming(name):
        progress("Reading", 0, None)
        return word_list(*open_file(source, name, options, progress), spelling, options)


def read_words(
    items: Iterable[str | tuple[str, float | None]] | Mapping[str, float | None],
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
) -> WordList:
    """The words of a collection of words or (word, frequency) pairs, or of a text's lines."""
    from solver.wordlists.iterables import open_iterable
    from solver.wordlists.report import word_list

    name = "the list given"
    with blaming(name):
        return word_list(*open_iterable(items, name, options), spelling, options)
