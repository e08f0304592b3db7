"""Read a Hunspell dictionary. spylls parses its two files; the forms follow from their affix rules."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace
from itertools import chain, islice, takewhile
from operator import itemgetter
from typing import Any
from unicodedata import normalize

from solver.forks import importing
from solver.messages import Progress
from solver.options.reading import ReadOptions
from solver.wordlists import limits
from solver.wordlists.archives import File
from solver.wordlists.evidence import A_FEW, MOST, share
from solver.wordlists.files import tidy
from solver.wordlists.model import Chunk, Reading, Unreadable, chunked
from solver.wordlists.text import Text
from solver.words import MAX_LETTERS, Spelling

Form = tuple[str, tuple[Any, ...]]
"""A spelling, and the affixes that made it from its stem."""

_FLAGGED = re.compile(r"[^\s/]+/[^\s/]+(\s+\w\w:.*|\t.*)?")
_CAPITAL_FLAGS = re.compile(r"[^\s/]+/[A-Z\d,]+")
_AFTER_STEM = re.compile(r"(?<=.)(?<!\\)/.*|\t.*|\s\w\w:.*|\s#.*")
_COMMENT_LINES = re.compile(r"(?m)^[\t#/].*")
_JOINING = re.compile("^[\u0300-\u036f\u1160-\u11ff]+")
"""Accents and Korean letters, which may add nothing to a word's length."""
_FLAG_LINES = re.compile(r"(?m)^(?:FLAG|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT|CIRCUMFIX)\s.*")
"""These go first. Below a table of aliases, spylls would take a flag that is a number for an alias."""
_CODECS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_RAW = "surrogateescape"
"""Flags may be bytes that are no text in the encoding."""
_TRIAL = 100
"""One stem in so many is inflected first, to refuse at once a dictionary that would pass the limit."""
_STEMS_ONLY = (
    "These are a Hunspell dictionary's stems, without their plurals and other forms. "
    "Put its .aff file beside it, under the same name, to have every form."
)


def is_hunspell(text: Text) -> bool:
    """Whether the lines are stems with flags, such as "walk/DGS". Below a count of them, fewer will do."""
    if "/" not in text.head:
        return False
    if text.sample and text.sample[0].strip().isdecimal():
        return share(text.sample, _FLAGGED.fullmatch) > (0 if text.suffix == ".dic" else A_FEW)
    flagged = _FLAGGED if text.suffix == ".dic" else _CAPITAL_FLAGS
    return share(text.sample, flagged.fullmatch) > MOST / 2


def declared_encoding(affixes: bytes) -> str:
    """The encoding that an .aff file names for itself and its .dic, or else Hunspell's default."""
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", affixes)
    name = found[1].decode().lower() if found else "iso8859-1"
    return _CODECS.get(name, name)


def read_stems(text: Text, options: ReadOptions) -> Reading:
    """The stems of a .dic file that has no .aff."""
    text = replace(text, whole=_COMMENT_LINES.sub("", text.whole))
    text = text.after([line for line in text.sample[:1] if line.split()[0].isdecimal()])
    stems = (Chunk([_AFTER_STEM.sub("", line.strip()).strip() for line in chunk]) for chunk in text.chunks())
    return Reading("hunspell", "Hunspell stems", stems, [_STEMS_ONLY])


def read_forms(
    file: File, encoding: str, spelling: Spelling, max_length: int | None, progress: Progress
) -> Reading:
    """Every form of every stem. Compounds, of which there is no end, are not built."""
    with importing:
        from spylls.hunspell import readers
    affixes, dic = (tidy(data.decode(encoding, _RAW)) for data in (file.affixes or b"", file.data))
    affixes = "\n".join([*_FLAG_LINES.findall(affixes), _FLAG_LINES.sub("", affixes)])
    try:
        aff, context = readers.read_aff(_reader(affixes))
        stems = readers.read_dic(_reader(_COMMENT_LINES.sub("", dic)), aff=aff, context=context).words
    except (ValueError, TypeError, LookupError, re.error):
        raise Unreadable(
            "has an .aff file beside it that cannot be understood.", "Move that away to read the stems alone."
        ) from None
    if aff.FLAG == "short" and encoding == "utf-8":  # each byte is a flag, though two may spell a letter
        for flagged in chain(stems, *aff.SFX.values(), *aff.PFX.values()):
            each_byte = "".join(flagged.flags).encode(errors=_RAW).decode("ascii", _RAW)
            flagged.flags = {*flagged.flags, *each_byte}
    inflector = _Inflector(aff, spelling, max_length or MAX_LETTERS)
    trial = chain.from_iterable(map(inflector.forms, stems[_TRIAL - 1 :: _TRIAL]))
    limits.FORMS.check(_TRIAL * sum(1 for _ in islice(trial, limits.FORMS.most // _TRIAL + 1)))
    inflector.forbid(stems)

    def forms() -> Iterator[str]:
        for done, stem in enumerate(stems):
            if done % 100 == 0:
                progress("Reading", done, len(stems))
            yield from inflector.forms(stem)

    layout = "Hunspell stems, expanded by the rules of the .aff file"
    return Reading("hunspell", layout, map(Chunk, chunked(forms())))


def _reader(text: str) -> Any:
    """spylls' reader over text that is already decoded."""
    with importing:
        from spylls.hunspell.readers.file_reader import BaseReader

    class DecodedReader(BaseReader):  # type: ignore[misc]
        def reset_encoding(self, encoding: str) -> None:
            """Each kind of reader must say how it heeds a SET line. This one has heeded it already."""

    return DecodedReader(io.StringIO(text))


class _Side:
    """The prefixes or the suffixes, indexed so that only those which fit a word are tried."""

    def __init__(self, aff: Any, is_end: bool, spelling: Spelling) -> None:
        self._is_end, self._spelling, self._least_left = is_end, spelling, int(not aff.FULLSTRIP)
        self.rules = [*chain.from_iterable((aff.SFX if is_end else aff.PFX).values())]
        self._longest_strip = max((len(rule.strip) for rule in self.rules), default=0)
        cuts = Counter[str]()
        for rule in self.rules:
            cuts[rule.flag] = max(cuts[rule.flag], len(rule.strip) - self._adds(rule))
        self.most_cut = max(cuts.values(), default=0)
        self._index: dict[str, dict[str, dict[str, list[tuple[int, int, Any]]]]] = {}
        """By what they strip, flag and condition. Each comes after the fewest letters that it and a further one add,
        and the most that the further one cuts."""
        further = ((max(map(cuts.__getitem__, rule.flags), default=0), rule) for rule in self.rules)
        fewest = ((self._adds(rule) - cut, cut, rule) for cut, rule in further)
        for least, cut, rule in sorted(fewest, key=itemgetter(0)):
            by_condition = self._index.setdefault(rule.strip, {}).setdefault(rule.flag, {})
            by_condition.setdefault(rule.condition, []).append((least, cut, rule))

    def _adds(self, rule: Any) -> int:
        return self._spelling.alphabet.least_added(
            self._spelling.normal(_JOINING.sub("", rule.add)), self._is_end
        )

    def applied(self, form: Form, flags: Set[str], most: int) -> Iterator[Form]:
        """With one more affix, wherever that could lead to at most so many letters."""
        text, used = form
        for cut in range(min(self._longest_strip, len(text) - self._least_left) + 1):
            edge = len(text) - cut
            rest, strip = (text[:edge], text[edge:]) if self._is_end else (text[cut:], text[:cut])
            by_flag = self._index.get(strip, {})
            groups = [group for flag in sorted(flags & by_flag.keys()) for group in by_flag[flag].values()]
            room = most - self._spelling.length(rest) if groups else 0
            for group in groups:
                if group[0][0] <= room and group[0][2].cond_regexp.search(text):
                    for _, later_cut, rule in takewhile(lambda one: one[0] <= room, group):  # noqa: B023
                        joined = rest + rule.add if self._is_end else rule.add + rest
                        if self._spelling.length(joined) - later_cut <= most:
                            yield joined, (*used, rule)


class _Inflector:
    """Applies an .aff file's rules: two suffixes and a prefix, or with COMPLEXPREFIXES the other way round."""

    def __init__(self, aff: Any, spelling: Spelling, max_length: int) -> None:
        self._aff, self._max_length, self._spelling = aff, max_length, spelling
        self._twofold = _Side(aff, not aff.COMPLEXPREFIXES, spelling)
        self._single = _Side(aff, bool(aff.COMPLEXPREFIXES), spelling)
        # Korean's 11,172 only compose their letters, as spelling does anyway.
        pairs = aff.OCONV.pairs if aff.OCONV else ()
        self._conversions = {old.strip("_"): new for old, new in pairs if normalize("NFC", old) != new}
        self._convertible = "|".join(map(re.escape, sorted(self._conversions, key=len, reverse=True)))
        self._banned = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} - {None}
        self._forbidden: set[str] = set()
        self._forbidden_forms: set[str] = set()

    def forbid(self, stems: list[Any]) -> None:
        """A forbidden stem's forms are no words, even where another stem has them."""
        forbidden = [stem for stem in stems if self._aff.FORBIDDENWORD in stem.flags]
        self._forbidden = {stem.stem for stem in forbidden}
        for forms in chunked(text for stem in forbidden for text, _ in self._affixed(stem)):
            self._forbidden_forms.update(forms)
            limits.WORDS.check(len(self._forbidden_forms))

    def forms(self, stem: Any) -> Iterator[str]:
        seen = set()
        for text, affixes in () if self._banned & stem.flags else self._affixed(stem):
            is_forbidden = text in (self._forbidden_forms if affixes else self._forbidden)
            if not is_forbidden and text not in seen and self._stands_alone(stem, affixes):
                seen.add(text)
                if self._conversions:
                    text = re.sub(self._convertible, lambda found: self._conversions[found[0]], text)
                if 0 < self._spelling.length(text) <= self._max_length:
                    yield text.strip()

    def _affixed(self, stem: Any) -> Iterator[Form]:
        bare: Form = stem.stem, ()
        for form in chain([bare], self._once_and_twice(bare, stem.flags)):
            yield form
            if self._single.rules and all(affix.crossproduct for affix in form[1]):
                flags = stem.flags.union(*(affix.flags for affix in form[1]))
                outer = self._single.applied(form, flags, self._max_length)
                yield from (more for more in outer if not form[1] or more[1][-1].crossproduct)
        # An affix may itself allow some on the other side that the stem does not.
        for form in self._single.applied(bare, stem.flags, self._max_length + self._twofold.most_cut):
            if form[1][0].flags:
                others = self._once_and_twice(form, form[1][0].flags)
                yield from (more for more in others if all(affix.crossproduct for affix in more[1]))

    def _once_and_twice(self, form: Form, flags: Set[str]) -> Iterator[Form]:
        most = self._max_length + self._single.most_cut
        for once in self._twofold.applied(form, flags, most):
            yield once
            if later := once[1][-1].flags:
                yield from self._twofold.applied(once, later, most)

    def _stands_alone(self, stem: Any, affixes: tuple[Any, ...]) -> bool:
        """Whether the form is a word, and not a part that needs another affix or a compound."""
        if not affixes:
            return self._aff.NEEDAFFIX not in stem.flags
        if not any(affix.flags for affix in affixes):
            return True
        halves = sum(self._aff.CIRCUMFIX in affix.flags for affix in affixes)
        complete = halves != 1 and not all(self._aff.NEEDAFFIX in affix.flags for affix in affixes)
        return complete and not any(self._banned & affix.flags for affix in affixes)
