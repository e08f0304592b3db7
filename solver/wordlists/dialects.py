"""Lists whose lines have a grammar of their own: Knuth's words.dat, Android's keyboards, and lemmas with forms."""

import re
from collections.abc import Iterable, Iterator

from solver.options.reading import ReadOptions
from solver.wordlists.evidence import most
from solver.wordlists.model import Chunk, Reading, chunked
from solver.wordlists.text import Text
from solver.words import Entry

_KNUTHS = re.compile(r"([a-z]{5})(?:([*+ ])([\d,]*))?")
_CLASS_WEIGHTS = {"*": 100, "+": 10}
_CORPUS_WEIGHTS = (4, 2, 2, 1, 1, 1, 1)
"""With the weights of the common and advanced classes, these are the GraphBase's default weights."""

_ANDROID = re.compile(r"""(?m)^[ \t"]*word=([^,;\t\n]*)(?=.*[,;\t]f=(\d{1,9})|)(.*)""")
_ARROW = re.compile(r"[-=]>|→")
_FORM = re.compile(r'([^,;\s/"]+)(?:/(\d{1,15}))?')


def is_graphbase(text: Text) -> bool:
    return re.match(r'\* File ".*" from the Stanford GraphBase', text.head) is not None


def read_graphbase(text: Text, options: ReadOptions) -> Reading:
    entries = (_weighed(line) for line in text.lines() if not line.startswith("*"))
    return Reading("graphbase", "Knuth's words.dat, with his weights as frequencies", _batches(entries))


def _weighed(line: str) -> Entry:
    if not (entry := _KNUTHS.fullmatch(line[:100])):
        return Entry(line.strip(), None)
    word, commonness, counts = entry.groups("")
    uses = sum(weight * int(n or 0) for weight, n in zip(_CORPUS_WEIGHTS, counts.split(","), strict=False))
    return Entry(word, float(_CLASS_WEIGHTS.get(commonness, 0) + uses))


def is_android(text: Text) -> bool:
    return "word=" in text.head and any(found[2] for found in _ANDROID.finditer(text.head))


def read_android(text: Text, options: ReadOptions) -> Reading:
    """Bigrams and shortcuts are no entries, and nor are the misspellings that the list corrects."""
    lines = (found for piece in text.pieces() for found in _ANDROID.finditer(piece))
    entries = (_entry(line[1] or line[0], line[2]) for line in lines if "not_a_word=true" not in line[3])
    return Reading("android", "an Android keyboard's list, with f as the frequency", _batches(entries))


def is_lemmas(text: Text) -> bool:
    """Forms begin as their lemma does, and some lemmas have several, which tells them from translations."""

    def has_forms(line: str) -> bool:
        lemma, *forms = _family(line)
        return bool(lemma.frequency) or any(form.word.startswith(lemma.word[:2]) for form in forms)

    if not _ARROW.search(text.head) or not most(text.body.sample, has_forms):
        return False
    return any(len(family) > 2 or family[0].frequency for family in map(_family, text.body.sample))


def read_lemmas(text: Text, options: ReadOptions) -> Reading:
    entries = (entry for line in text.body.lines() for entry in _family(line))
    return Reading("lemmas", "a lemma and then its forms on each line", _batches(entries))


def _family(line: str) -> list[Entry]:
    """A lemma's count says nothing of how common each form is, so a form has only a count of its own."""
    lemma, *forms = _ARROW.split(line, 1)
    counted = _FORM.fullmatch(lemma.strip(' \t"'))
    first = _entry(*counted.groups()) if counted else _entry(lemma.strip() or line, None)
    return [first, *(_entry(*form) for form in _FORM.findall("".join(forms)))]


def _entry(text: str, count: str | None) -> Entry:
    return Entry(text.strip(), float(count) if count else None)


def _batches(entries: Iterable[Entry]) -> Iterator[Chunk]:
    columns = (zip(*chunk, strict=True) for chunk in chunked(entries))
    return (Chunk(texts, frequencies) for texts, frequencies in columns)
