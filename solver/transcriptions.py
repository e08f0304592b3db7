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
    u UW food uː, ʌ AH cup ə AX, ɝ ER bird ɚ ɝː ɜ ɜː ɜ˞ ə˞, aɪ AY my, aʊ AW now, ɔɪ OY boy,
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

IPA = re.compile("[\u0250-\u02ffæðŋθøœç]")

_TIES = "\u0361\u035c\u200d"
_MARKS = "\u0300-\u035b\u035d-\u0360\u0362-\u036f\u1dc0-\u1dff\u02b0-\u02c7\u02d0-\u02e4ᵊᶣⁿ:"
_VOWELS = "iyɨʉɯuɪʏʊeøɘɵɤoəɛœɜɞʌɔæɐaɶɑɒ"
_SYMBOL = re.compile(
    f"[˥-˩][˥-˩ˀ]*|[⁰¹²³⁴-⁹]+"  # a tone
    f"|[{_VOWELS}][{_MARKS}]*[{_VOWELS}]\u032f[{_MARKS}]*"  # a vowel and its glide
    f"|[ᵐⁿᶮᵑ]?.(?:(?!ⁿ[dɖɗʄtzs])[{_MARKS}]|[{_TIES}].)*"
)
_BREAK = re.compile(r"[\s.,;·‿-]+")
_STRESS = re.compile(r"""[ˈˌ'’"%]|^[¹²](?![⁰¹²³⁴-⁹])""")
_ARPABET = re.compile(
    "(?i)({}|A?X|AXR|[IU]X)[012]?".format("|".join(phoneme.arpabet for phoneme in AMERICAN))
)
_SAME = str.maketrans({"g": "ɡ", ":": "ː", "ʧ": "tʃ", "ʤ": "dʒ", "ʦ": "ts", "ʣ": "dz"} | dict.fromkeys(_TIES))
_ENCLOSED = re.compile(r"/([^/]+)/|\[([^][]+)\]")
_ALL_ENCLOSED = re.compile(rf"(?:(?:{_ENCLOSED.pattern})[\s,;~]*)+")


class Notation(NamedTuple):
    """One file's way of writing."""

    is_separated: bool
    is_ipa: bool
    has_commas: bool
    """They stand between sounds, and not between pronunciations."""
    joined: frozenset[str]
    """The sounds of several symbols that nothing marks as one. With separators, every sound that was seen too."""
    named: frozenset[str] = frozenset()
    """Those that the user gave, which are joined even where the file parts them."""

    @classmethod
    def of(cls, sample: Sequence[str], joined: Collection[str] = ()) -> Self:
        whole, usual = "".join(sample), {*AFFRICATES, *DIPHTHONGS}
        if re.search(f"[^{_VOWELS}][{_TIES}]", whole):
            usual -= {*AFFRICATES}  # whoever ties some means the others for two sounds, as in Polish
        named = frozenset(map(gist, joined))
        joined = named if "none" in joined else named | usual
        is_ipa = IPA.search(whole) is not None
        listed = [part for cell in sample for part in cell.strip("[]{}").split(",")]
        has_commas = len(listed) > 1.5 * len(sample) and _are_sounds(listed, joined)
        notation = cls(False, is_ipa, has_commas, frozenset(joined))
        texts = [text for cell in sample for text in notation.variants(cell)]
        parted = [parts for text in texts if len(parts := notation._parts(text)) > 1]
        parts = [part for each in parted for part in each]
        # Syllables and words have separators too, but are longer, and most words have just one.
        are_codes = "." not in whole and 2 * len(parted) > len(texts) and max(map(len, parts)) <= 3
        if parts and (_are_sounds(parts, joined) or (are_codes and not is_ipa)):
            return cls(True, is_ipa, has_commas, frozenset({*joined, *parts}), named)
        return notation

    def variants(self, cell: str) -> list[str]:
        """The pronunciations in a cell such as "/ðə/, /ði/"."""
        if _ALL_ENCLOSED.fullmatch(cell):
            return [slashed or bracketed for slashed, bracketed in _ENCLOSED.findall(cell)]
        return [cell] if self.has_commas else re.split(r", |;| ~ " if self.is_ipa else ", |;", cell)

    def cut(self, text: str) -> Segments:
        """Among separated pronunciations, one that has no separator is a lone sound, or was typed unbroken."""
        if self.is_separated:
            parts = self._parts(text)
            if len(parts) != 1 or self._is_lone_sound(parts[0]):
                return tuple(_joined(list(map(_tidied, parts)), self.named))
        syllables = _BREAK.split(_STRESS.sub(" ", self._bare(text)))
        return tuple(sound for syllable in syllables for sound in sounds_in(syllable, self.joined))

    def _is_lone_sound(self, part: str) -> bool:
        symbols = _SYMBOL.findall(part)
        return bool(_ARPABET.fullmatch(part)) or (len(symbols) == 2 and not self.joined.issuperset(symbols))

    def _parts(self, text: str) -> list[str]:
        return _BREAK.sub(" ", _STRESS.sub("", self._bare(text))).split()

    def _bare(self, text: str) -> str:
        """In IPA, brackets are round a sound that may be left out. In a code they may be sounds."""
        text = text.strip("{}") if self.has_commas else text
        return re.sub("[()⁽⁾|‖]", "", text) if self.is_ipa else text


def sounds_in(unbroken: str, joined: Collection[str]) -> list[str]:
    return [_tidied(sound, False) for sound in _joined(_SYMBOL.findall(unbroken), joined)]


def typed_parts(text: str) -> list[str]:
    """What stands between the spaces or dots of one pronunciation, less any stress."""
    return list(map(_tidied, _BREAK.sub(" ", _STRESS.sub("", text)).split()))


@lru_cache(4096)
def gist(sound: str) -> str:
    """What different ways of typing one sound share, as t͡ʃ and tʃ do, aɪ̯ and aɪ, or ɡ and g."""
    return re.sub(f"([{_VOWELS}]{{2}})\u032f", r"\1", unicodedata.normalize("NFD", sound).translate(_SAME))


def is_storable(sounds: Segments) -> bool:
    return 0 < len(sounds) <= MAX_SOUNDS and all(map(_is_sound, sounds))


def is_pronunciation(text: str) -> bool:
    """Whether it is surely one: between slashes, in ARPAbet, or single symbols with spaces between."""
    if text[:1] in "/[" and _ALL_ENCLOSED.fullmatch(text):
        return text[0] == "/" or not text.isascii()
    if re.search(r"[\t;|]|,\S|[a-z]{4}|\d\d", text):  # as in a row of several cells
        return False
    parts = _BREAK.sub(" ", _STRESS.sub("", text)).split()
    if text.isupper() and all(map(_ARPABET.fullmatch, parts)):
        return len(parts) > 1 or text[-1].isdigit()
    return len(parts) > 1 and any(map(str.isalpha, text)) and _are_sounds(parts, (*AFFRICATES, *DIPHTHONGS))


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
def _tidied(sound: str, may_have_stress: bool = True) -> str:
    if may_have_stress and (code := _ARPABET.fullmatch(sound)) and len(code[1]) > 1:
        return code[1]
    return unicodedata.normalize("NFC", sound.replace("\u200d", ""))


@lru_cache(4096)
def _is_sound(sound: str) -> bool:
    """An anagram key has brackets round each sound of several characters."""
    is_fit = 0 < len(sound) <= MAX_IN_A_SOUND and sound.isprintable() and "\ufffd" not in sound
    return is_fit and (len(sound) == 1 or not {*"()"} & {*sound})
