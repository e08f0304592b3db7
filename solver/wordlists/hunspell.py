"""Read a Hunspell dictionary. spylls parses its two files; the forms follow from their affix rules."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from solver.progress import Progress
from solver.wordlists.evidence import share
from solver.wordlists.lines import Lines
from solver.wordlists.model import Batch, Reading, Unreadable

Form = tuple[str, tuple[Any, ...]]
"""A spelling, and the affixes that made it from its stem."""

_FLAGGED = re.compile(r"[^\s/]+/[^\s/]+(\s+\w\w:.*|\t.*)?")
_CAPITAL_FLAGS = re.compile(r"[^\s/]+/[A-Z\d,]+")
_AFTER_STEM = re.compile(r"(?<=.)(?<!\\)/.*|\t.*|\s\w\w:.*|\s#.*")
_COMMENT_LINES = re.compile(r"(?m)^[\t#/].*")
_CODECS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_STEMS_ONLY = (
    "These are a Hunspell dictionary's stems, without their plurals and other forms. "
    "Put its .aff file beside it, under the same name, to have every form."
)


def is_hunspell(sample: list[str], suffix: str) -> bool:
    """Whether the lines are stems with flags, such as "walk/DGS", below a count of them."""
    if sample and sample[0].strip().isdecimal():
        return share(sample[1:], _FLAGGED.fullmatch) > (0 if suffix == ".dic" else 0.1)
    return share(sample, _FLAGGED.fullmatch if suffix == ".dic" else _CAPITAL_FLAGS.fullmatch) > 0.3


def declared_encoding(affixes: bytes) -> str | None:
    """The encoding that an .aff file names for itself and its .dic."""
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", affixes)
    name = found[1].decode().lower() if found else None
    return _CODECS.get(name, name) if name else None


def read_stems(lines: Lines) -> Reading:
    """The stems of a .dic file that has no .aff."""
    lines = Lines(_COMMENT_LINES.sub("", lines.text), lines.progress)
    if lines.sample and lines.sample[0].split()[0].isdecimal():
        lines = lines.after(1)
    batches = (
        Batch([_AFTER_STEM.sub("", line.strip()).strip() for line in batch]) for batch in lines.batches()
    )
    return Reading("hunspell", "Hunspell stems", batches, [_STEMS_ONLY])


def read_forms(lines: Lines, affixes: str) -> Reading:
    """Every form of every stem. Compounds, of which there is no end, are not built."""
    from spylls.hunspell import readers

    try:
        aff, context = readers.read_aff(_reader(affixes))
        dic = readers.read_dic(_reader(_COMMENT_LINES.sub("", lines.text)), aff=aff, context=context)
    except (ValueError, TypeError, LookupError, re.error):
        raise Unreadable(
            "has an .aff file beside it that cannot be understood. Move that away to read the stems alone."
        ) from None
    forms = _Inflector(aff).forms(dic.words, lines.progress)
    batches = (Batch(batch) for batch in iter(lambda: list(islice(forms, 50_000)), []))
    return Reading("hunspell", "Hunspell stems, expanded by the rules of the .aff file", batches, [])


def _reader(text: str) -> Any:
    """spylls' reader over text that is already decoded."""
    from spylls.hunspell.readers.file_reader import BaseReader

    reader = BaseReader(io.StringIO(text))
    reader.reset_encoding = lambda encoding: None
    return reader


class _Inflector:
    """Applies an .aff file's rules: up to two suffixes and a prefix."""

    def __init__(self, aff: Any) -> None:
        self._aff = aff
        self._banned = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} - {None}

    def forms(self, stems: list[Any], progress: Progress) -> Iterator[str]:
        forbidden = {stem.stem for stem in stems if self._aff.FORBIDDENWORD in stem.flags}
        for done, stem in enumerate(stems):
            if done % 5000 == 0:
                progress("Reading", done, len(stems))
            if not self._banned & stem.flags:
                valid = (text for text, affixes in self._affixed(stem) if self._stands_alone(stem, affixes))
                for text in dict.fromkeys(valid):
                    if text.strip() and text not in forbidden:
                        yield (self._aff.OCONV(text) if self._aff.OCONV else text).strip()

    def _affixed(self, stem: Any) -> Iterator[Form]:
        once = list(self._suffixed((stem.stem, ()), stem.flags))
        twice = [form for text, used in once for form in self._suffixed((text, used), used[-1].flags)]
        for form in [(stem.stem, ()), *once, *twice]:
            yield form
            if self._aff.PFX:
                yield from self._prefixed(form, stem.flags.union(*(suffix.flags for suffix in form[1])))
        # A prefix may itself allow suffixes that the stem does not.
        for text, (prefix,) in self._prefixed((stem.stem, ()), stem.flags):
            if prefix.crossproduct:
                yield from (
                    f for f in self._suffixed((text, (prefix,)), prefix.flags) if f[1][-1].crossproduct
                )

    def _suffixed(self, form: Form, flags: set[str]) -> Iterator[Form]:
        text, used = form
        for flag in sorted(flags):
            for suffix in self._aff.SFX.get(flag, ()):
                if text.endswith(suffix.strip) and self._applies(suffix, text):
                    yield text.removesuffix(suffix.strip) + suffix.add, (*used, suffix)

    def _prefixed(self, form: Form, flags: set[str]) -> Iterator[Form]:
        text, used = form
        for flag in sorted(flags):
            for prefix in self._aff.PFX.get(flag, ()):
                combines = not used or all(affix.crossproduct for affix in (prefix, *used))
                if combines and text.startswith(prefix.strip) and self._applies(prefix, text):
                    yield prefix.add + text.removeprefix(prefix.strip), (*used, prefix)

    def _applies(self, affix: Any, text: str) -> bool:
        return (self._aff.FULLSTRIP or text != affix.strip) and affix.cond_regexp.search(text) is not None

    def _stands_alone(self, stem: Any, affixes: tuple[Any, ...]) -> bool:
        """Whether the form is a word, and not a part that needs another affix or a compound."""
        if not affixes:
            return self._aff.NEEDAFFIX not in stem.flags
        if not any(affix.flags for affix in affixes):
            return True
        halves = sum(self._aff.CIRCUMFIX in affix.flags for affix in affixes)
        complete = halves != 1 and not all(self._aff.NEEDAFFIX in affix.flags for affix in affixes)
        return complete and not any(self._banned & affix.flags for affix in affixes)
