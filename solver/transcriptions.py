"""How pronunciations are written, and how each way is cut into sounds. Stress and syllables are dropped.

separated   K AE1 T    tʃ ˈɪ p    k.æ.t     each part is a sound
unbroken    ˈtʃɪp      'JIp       ka.sa     a character with its marks is one, and so are tʃ, t͡s and aɪ̯
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from solver.alphabets import Segments

MAX_SOUNDS, MAX_IN_A_SOUND = 64, 8


class Phoneme(NamedTuple):
    ipa: str
    arpabet: str
    example: str
    others: tuple[str, ...]
    """How other transcribers write it."""


_CHART = """
    i IY sheep iː, ɪ IH ship, eɪ EY day, ɛ EH bed, æ AE cat, ɑ AA hot ɑː ɒ, ɔ AO saw ɔː, oʊ OW go əʊ o, ʊ UH book,
    u UW food uː, ʌ AH cup ə AX, ɝ ER bird ɚ ɝː ɜ ɜː ɜ˞ ə˞ ər ɜr, aɪ AY my, aʊ AW now, ɔɪ OY boy,
    p P pen, b B bag, t T ten, d D dog, k K key, ɡ G get, tʃ CH chip, dʒ JH jam, f F fan, v V van, θ TH thin,
    ð DH this, s S sun, z Z zoo, ʃ SH shoe, ʒ ZH vision, h HH hat, m M man, n N net, ŋ NG sing, l L leg ɫ, ɹ R red r,
    w W wet, j Y yes"""
AMERICAN = tuple(
    Phoneme(ipa, arpabet, example, tuple(others))
    for ipa, arpabet, example, *others in map(str.split, _CHART.split(","))
)
"""CMUdict's 39 phonemes."""

AFFRICATES = ("tʃ", "dʒ", "tɕ", "dʑ", "ʈʂ", "ɖʐ")
DIPHTHONGS = ("aɪ", "aʊ", "eɪ", "oʊ", "ɔɪ", "əʊ", "ɔʏ")
_USUAL = frozenset({*AFFRICATES, *DIPHTHONGS})

IPA = re.compile("[\u0250-\u02ffæðŋθøœç]")

_TIES = "\u0361\u035c\u200d"
_MARKS = "\u0300-\u035b\u035d-\u0360\u0362-\u036f\u1dc0-\u1dff\u02b0-\u02c7\u02d0-\u02e4ᵊᶣⁿ:"
_VOWELS = "iyɨʉɯuɪʏʊeøɘɵɤoəɛœɜɞʌɔæɐaɶɑɒ"
_TONE = "[˥-˩][˥-˩ˀ]*|[⁰¹²³⁴-⁹]+"
_MARKED = f"[ᵐⁿᶮᵑ]?.(?:(?!ⁿ[dɖɗʄtzs])[{_MARKS}]|[{_TIES}].)*"
_SYMBOL = re.compile(f"{_TONE}|{_MARKED}")
_SYMBOL_AND_GLIDE = re.compile(f"{_TONE}|[{_VOWELS}][{_MARKS}]*[{_VOWELS}]\u032f[{_MARKS}]*|{_MARKED}")
_BREAK = re.compile(r"[\s.,;·‿-]+")
_STRESS = re.compile(r"""[ˈˌ'’"%]|^[¹²](?![⁰¹²³⁴-⁹])""")
_ARPABET_VOWEL = "A[AEHOWXY]|AXR|E[HRY]|I[HXY]|O[WY]|U[HWX]"
_ARPABET = re.compile(f"(?i)(?:{_ARPABET_VOWEL})[012]?|[CDHSTZJ]H|NG|[BDFGKLMNPRSTVWYZ]")
_ARPABET_STRESS = re.compile("(?<=[A-Za-z]{2})[012]")
_SAME = str.maketrans({"g": "ɡ", ":": "ː", "ʧ": "tʃ", "ʤ": "dʒ", "ʦ": "ts", "ʣ": "dz"} | dict.fromkeys(_TIES))
ENCLOSED = re.compile(r"(?<![^\s,;:=~])(?:/([^/]+)/|\[([^][]+)\])(?!\w)")
_REMARK = re.compile(r"\([A-Za-z][A-Za-z. ]*[A-Za-z.]\)| \([nva]\)")
_BETWEEN_VARIANTS = re.compile(r"[,;/~]| or ")
_BETWEEN_CODES = re.compile(r", |;| / |,(?=\S+ )")
"""In an unbroken code, a comma may be a stress mark."""
_UNSAID = re.compile("[()⁽⁾|‖]")
"""The brackets round a sound that may be left out, or a pause."""
_FOREIGN_TO_IPA = re.compile(r"[!#$&*+<=>?@\\^_{}\[\]]")


class Notation(NamedTuple):
    """One file's way of writing."""

    is_ipa: bool
    has_commas: bool
    """They stand between sounds, and not between pronunciations."""
    stress: re.Pattern[str]
    joined: frozenset[str]
    """The sounds of several symbols that nothing marks as one. With separators, every sound that was seen too."""
    named: frozenset[str]
    """Those that the user gave, which are joined even where the file parts them."""
    is_separated: bool = False
    is_cut: bool = False

    @classmethod
    def of(cls, sample: Sequence[str], joined: Collection[str] = (), is_cut: bool = False) -> Self:
        """It `is_cut` if the source says that it lists segments, as an export does."""
        whole, usual = "\n".join(sample), _USUAL
        if re.search(f"[^{_VOWELS}][{_TIES}]", whole):
            usual -= {*AFFRICATES}  # whoever ties some means the others for two sounds, as in Polish
        named = frozenset(map(gist, joined))
        joined = named if "none" in joined else named | usual
        listed = [part for cell in sample for part in cell.strip("[]{}").split(",")]
        is_cut = is_cut and 2 * sum(" " in cell for cell in sample) >= len(sample)
        is_list = "," in whole and is_cut and not any(" " in part.strip() for part in listed)
        has_commas = is_list or (len(listed) > 1.5 * len(sample) and _are_sounds(listed, joined))
        notation = cls(bool(IPA.search(whole)), has_commas, _STRESS, frozenset(joined), named)
        texts = [text for cell in sample for text in notation.variants(cell)]
        notation = notation._replace(stress=_stress_in("\n".join(texts)))
        parted = [parts for text in texts if len(parts := notation._parts(text)) > 1]
        parts = [part for each in parted for part in each]
        # Syllables and words have separators too, but are longer, and most words have just one.
        are_codes = "." not in whole and 2 * len(parted) > len(texts) and max(map(len, parts)) <= 3
        if parts and (is_cut or (are_codes and not notation.is_ipa) or _are_sounds(parts, joined)):
            return notation._replace(joined=frozenset({*joined, *parts}), is_separated=True, is_cut=is_cut)
        return notation

    def variants(self, cell: str) -> list[str]:
        """The pronunciations in a cell such as "/ðə/, /ði/ (stressed)"."""
        cell = _REMARK.sub("", cell).strip() if self.is_ipa or " (" in cell else cell
        texts = [slashed or bracketed for slashed, bracketed in ENCLOSED.findall(cell)] or [cell]
        if self.has_commas:
            return [text.strip("{}") for text in texts]
        between = _BETWEEN_VARIANTS if self.is_ipa else _BETWEEN_CODES
        return [part for text in texts for part in between.split(text) if part.strip()] or [""]

    def cut(self, text: str) -> Segments:
        """Among separated pronunciations, one that has no separator is a lone sound, or was typed unbroken."""
        if self.is_separated:
            parts = self._parts(text)
            if len(parts) != 1 or self.is_cut or _is_lone_sound(parts[0]):
                return tuple(_joined(list(map(_tidied, parts)), self.named))
        syllables = _BREAK.split(self.stress.sub(" ", self._bare(text)))
        return tuple(sound for syllable in syllables for sound in sounds_in(syllable, self.joined))

    def _parts(self, text: str) -> list[str]:
        return _between_breaks(self.stress.sub("", self._bare(text)))

    def _bare(self, text: str) -> str:
        """In a code, any punctuation may be a sound."""
        if self.is_cut or not self.is_ipa:
            return text
        return _FOREIGN_TO_IPA.sub("\ufffd", _UNSAID.sub("", text))


SPACED = Notation(False, True, _STRESS, frozenset(), frozenset(), is_separated=True, is_cut=True)
"""Each part is a segment, whatever it looks like."""


def _stress_in(whole: str) -> re.Pattern[str]:
    """Digits may be tones instead. Those follow a syllable, where Swedish accents stand before one."""
    parts, marks = _between_breaks(whole), [_STRESS.pattern]
    if 10 * sum(bool(_ARPABET.fullmatch(part.strip("'"))) for part in parts) >= 9 * len(parts):
        marks.append(_ARPABET_STRESS.pattern)
    if not re.search(r"(?m)[⁰¹²³⁴-⁹]$", whole):
        marks.append("[¹²]")
    return re.compile("|".join(marks))


def _is_lone_sound(part: str) -> bool:
    """As a diphthong or an affricate is."""
    are_vowels = [symbol[0] in _VOWELS for symbol in _SYMBOL.findall(part)]
    return bool(_ARPABET.fullmatch(part)) or are_vowels in ([True, True], [False, False])


def sounds_in(unbroken: str, joined: Collection[str], joins_glides: bool = True) -> list[str]:
    symbols = (_SYMBOL_AND_GLIDE if joins_glides else _SYMBOL).findall(unbroken)
    return list(map(_tidied, _joined(symbols, joined)))


def unstressed(sound: str) -> str:
    return _ARPABET_STRESS.sub("", sound) if _ARPABET.fullmatch(sound) else sound


def typed_parts(text: str) -> list[str]:
    """What stands between the spaces, dots or stress marks of one pronunciation."""
    return list(map(_tidied, _between_breaks(_STRESS.sub(" ", text))))


@lru_cache(4096)
def gist(sound: str) -> str:
    """What different ways of typing one sound share, as t͡ʃ and tʃ do, aɪ̯ and aɪ, or ɡ and g."""
    return re.sub(f"([{_VOWELS}]{{2}})\u032f", r"\1", unicodedata.normalize("NFD", sound).translate(_SAME))


def is_storable(sounds: Segments) -> bool:
    return 0 < len(sounds) <= MAX_SOUNDS and all(map(_is_sound, sounds))


def is_pronunciation(text: str) -> bool:
    """Whether it is surely one: between slashes, in ARPAbet, or single symbols with spaces between."""
    if ENCLOSED.match(text):
        return text[0] == "/" or bool(IPA.search(text))
    if is_arpabet(text):
        return True
    if re.search(r"[\t;|]|,\S|\w\.|-\w|[a-z]{4}|\d\d", text):  # as in a row of cells, or "v. n."
        return False
    parts = _between_breaks(_STRESS.sub("", text))
    return (
        len(parts) > 1 and bool(re.search("[a-z]", text) or IPA.search(text)) and _are_sounds(parts, _USUAL)
    )


def is_arpabet(text: str) -> bool:
    parts = _between_breaks(text)
    return text.isupper() and all(map(_ARPABET.fullmatch, parts)) and (len(parts) > 1 or text[-1].isdigit())


def _between_breaks(text: str) -> list[str]:
    return _BREAK.sub(" ", text).split()


def _are_sounds(parts: Iterable[str], joined: Collection[str]) -> bool:
    """Whether most are one sound each."""
    bare = [_STRESS.sub("", part).strip() for part in parts]
    return 2 * sum(
        bool(_ARPABET.fullmatch(part)) or len(sounds_in(part, joined)) == 1 for part in bare
    ) > len(bare)


def _joined(symbols: list[str], joined: Collection[str]) -> list[str]:
    """From the left, and the longest first. Marks may follow a sound that is `joined`, as in tʃʰ."""
    sounds, starts = [], _first_characters(frozenset(joined))
    while symbols and starts:
        runs = (symbols[:size] for size in (3, 2) if len(symbols) >= size and symbols[0][0] in starts)
        run = next((run for run in runs if _is_joined(run, joined)), symbols[:1])
        sounds.append("".join(run))
        del symbols[: len(run)]
    return sounds + symbols


@lru_cache(8)
def _first_characters(sounds: frozenset[str]) -> set[str]:
    return {sound[0] for sound in sounds if sound[1:]}


def _is_joined(symbols: Sequence[str], joined: Collection[str]) -> bool:
    *first, last = symbols
    return any(
        way in joined for way in ("".join(symbols), gist("".join(symbols)), "".join([*first, last[0]]))
    )


@lru_cache(4096)
def _tidied(sound: str) -> str:
    return unicodedata.normalize("NFC", sound.replace("\u200d", ""))


@lru_cache(4096)
def _is_sound(sound: str) -> bool:
    """An anagram key has brackets round each sound of several characters."""
    is_fit = 0 < len(sound) <= MAX_IN_A_SOUND and sound.isprintable() and "\ufffd" not in sound
    return is_fit and (len(sound) == 1 or not {*"()"} & {*sound})
