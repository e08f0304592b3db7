"""Read a file that has a word and its clue in each row."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from solver.messages import quoted
from solver.options.reading import FileOptions
from solver.wordlists.delimited import split_rows
from solver.wordlists.files import PathOrStream, blaming, load
from solver.wordlists.limits import Limit
from solver.wordlists.model import Row, Unreadable
from solver.wordlists.named import Field, Kind, Line, read_named
from solver.words import Spelling, is_word

MAX_CLUE = 200

_SIZE = Limit(20_000_000, "holds more than {} bytes, and so is no file of clues.")
_WORDS = "words?|answers?|terms?|слово|ответ|palabra|mot|wort|palavra|parola"
_CLUES = "(clue|hint|definition|meaning)(s| text)?|подсказка|pista|indice|hinweis|dica|indizio"
_ITEM_MARK = re.compile(r"^\s*(?:[-*•|]|\d+[.)](?=\s))\s*")
_SEPARATOR = re.compile(r"[\t,;|:=]|\s[-–—]+>?\s")
_EXAMPLE = "Give a word and its clue on each line, such as: cat, A pet that purrs"
_DEFAULTS = FileOptions()


def read_clues(source: PathOrStream, spelling: Spelling, options: FileOptions = _DEFAULTS) -> dict[str, str]:
    """A phrase is passed over, as is a word with no clue beside it. Raises `BadWordList`."""
    clues: dict[str, str] = {}
    with blaming(source) as name:
        file = load(source)
        _SIZE.check(len(file.data))
        for line, text, clue in _entries(read_named(name, file, _KIND, options)):
            if len(clue) > MAX_CLUE:
                raise Unreadable(f"has a clue of over {MAX_CLUE} characters at {line.place}.", "Shorten it.")
            if is_word(word := spelling.normal(text)) and clues.setdefault(word, clue) != clue:
                raise Unreadable(f"gives {quoted(word)} a second clue at {line.place}.", "Keep one.")
        if not clues:
            raise Unreadable("has no clues.", _EXAMPLE)
    return clues


def _cells(line: str, as_csv: Row) -> Row:
    """A clue is prose, so after the first comma or semicolon, one that a space follows is the clue's own."""
    line = _ITEM_MARK.sub("", line)
    if not (as_csv and (first := _SEPARATOR.search(line))):
        return as_csv
    mark, rest = first[0], line[first.end() :]
    if mark in "\t,;" and re.search(f'(^|{mark} ?)"[^"]*(""[^"]*)*("({mark}|$)|$)', line):
        return as_csv
    later = {"\t": "\t", "|": r"\|", ",": r",(?! |(?<=\d,)\d{3})", ";": ";(?! )"}.get(mark, "\t")
    return [text.strip() for text in (line[: first.start()], *re.split(later, rest))]


def _texts(row: Row) -> Row:
    return [text for text in row if text and not text.isdecimal()]


def _is_entry(row: Row) -> bool:
    return len(texts := _texts(row)) == 2 and is_word(texts[0])


def _entries(lines: Iterable[Line]) -> Iterator[tuple[Line, str, str]]:
    """Each word that has a clue, below any title."""
    for line in dropwhile(
        lambda line: not (line.cells or _is_entry(line.row[:2]) or _is_entry(line.row)), lines
    ):
        word, clue, *_ = *(line.cells or _texts(line.row)), "", ""
        if clue:
            yield line, word, " ".join(clue.split())
        elif len(word.split()) > 2:
            raise Unreadable(f"has nothing between a word and its clue at {line.place}.", _EXAMPLE)


_KIND = Kind(
    "Which columns have the word and its clue?",
    (Field([_WORDS], is_word), Field([_CLUES], lambda text: _texts([text]))),
    lambda lines: map(_cells, lines, split_rows(lines)),
    _is_entry,
    lambda lines: {word: clue for _, word, clue in _entries(lines) if is_word(word)},
    lambda lines: not any(_is_entry(line.row) and line.row[0].islower() for line in lines[:-1]),
)
