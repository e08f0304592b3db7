"""Guess a legacy code page.

Detectors learn from prose, and misjudge lists: capitals, rare words and few accents mislead them.
So a code page must first spell the words in one language's alphabet, and chardet judges those that do.
"""

import re
from dataclasses import dataclass
from functools import cache

from solver.words import quoted

_LATIN = "a-z"
_WESTERN = (
    "àâæçéèêëîïôœùûüÿ äöüßé áéíñóúü áàâãçéêíóôõúü àèéìíòóùú åäöéü æøåéóòô áéíóúýþæðöø àçèéíïòóúü äöõüšž"
)
_CENTRAL = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ"


def _latin(alphabets: str) -> list[str]:
    return [_LATIN + letters for letters in alphabets.split()]


_CYRILLIC = ["а-яё", "а-щьюяєіїґ", "а-зй-шы-яёіў", "а-ик-шђјљњћџѓѕќ"]
_GREEK = ["ΐά-ώ"]
_HAN = "\u4e00-\u9fff"
_ALPHABETS = {  # The likeliest code pages come first, and win ties.
    "cp1252": [*_latin(_WESTERN), _LATIN + "àáâäåçèéêëíîïñóôöûúü"],  # the last is English, with its loans
    "cp1251": _CYRILLIC,
    "cp1250": _latin(_CENTRAL),
    "iso8859-2": _latin(_CENTRAL),
    "koi8-r": _CYRILLIC,
    "cp1254": _latin("çğıöşüâîû"),
    "cp1253": _GREEK,
    "cp1255": ["\u05b0-\u05ea"],
    "cp1256": ["\u0621-\u0652پچژکگی"],
    "cp1257": _latin("ąčęėįšųūž āčēģīķļņšūž"),
    "iso8859-15": _latin(_WESTERN),
    "iso8859-7": _GREEK,
    "koi8-u": _CYRILLIC,
    "cp866": _CYRILLIC,
    "mac-roman": _latin(_WESTERN),
    "cp850": _latin(_WESTERN),
    "cp852": _latin(_CENTRAL),
    "iso8859-5": _CYRILLIC,
    "iso8859-3": _latin("ĉĝĥĵŝŭ ċġħżàèìòù"),
    "mac-cyrillic": _CYRILLIC,
    "cp874": ["\u0e01-\u0e4e"],
    "gb18030": [_HAN],
    "cp932": [_HAN + "\u3005\u3041-\u30ff"],
    "euc-jp": [_HAN + "\u3005\u3041-\u30ff"],
    "cp949": ["\uac00-\ud7a3"],
    "big5": [_HAN],
}
_SAMPLE_WORDS = 1500
_NEAR = 0.03
"""A few foreign names must not rule a code page out."""
_BREAKS = re.compile(r"[\x00-@\[-`{-\x7f\xa0–—’]|(?<!\w)[‘“„«]|[…”“»](?!\w)")


@dataclass(frozen=True, slots=True)
class Guess:
    """A code page, and a sentence that lets the user check it."""

    encoding: str
    note: str


def guess_code_page(data: bytes) -> Guess | None:
    """The code page that makes the best words of the data, if any makes words of it."""
    sample = _sample(data)
    texts = {encoding: sample.decode(encoding, "replace") for encoding in _ALPHABETS}
    fits = {encoding: _fit(text, encoding) for encoding, text in texts.items()}
    best_fit = max(fits.values())
    if best_fit < 0.5:
        return None
    finalists: dict[str, str] = {}
    for encoding, text in texts.items():
        if fits[encoding] >= best_fit - _NEAR:
            finalists.setdefault(text, encoding)
    ranked = list(finalists.values())
    if len(ranked) > 1:
        ranked.sort(key=lambda encoding: -_likelihood(texts[encoding], encoding) * fits[encoding] ** 20)
    return Guess(ranked[0], _note(ranked[0], texts[ranked[0]]))


def _sample(data: bytes) -> bytes:
    """Words with bytes beyond ASCII, from all through the data."""
    stride = max(len(data) // 50, 1 << 16)
    words: list[bytes] = []
    for start in range(0, len(data), stride):
        if found := re.compile(rb"[\x80-\xff]").search(data, start, start + stride):
            window = data[max(found.start() - 64, 0) : found.start() + (1 << 16)]
            words += [word[:200] for word in re.split(rb"[\x00-/:-?]+", window) if not word.isascii()]
    distinct = list(dict.fromkeys(words))
    return b"\n".join(distinct[:: len(distinct) // _SAMPLE_WORDS + 1])


def _fit(text: str, encoding: str) -> float:
    """The largest share of the words that one alphabet spells, with capitals only where they belong."""
    words = [word for word in _BREAKS.split(text) if not word.isascii()]
    if not words:
        return 1  # only punctuation lies beyond ASCII
    regular = [word.replace("İ", "i").lower() for word in words if _is_regular(word)]
    spelled = (sum(map(bool, map(_spells(letters).fullmatch, regular))) for letters in _ALPHABETS[encoding])
    return max(spelled) / len(words)


def _is_regular(word: str) -> bool:
    return word[1:] == word[1:].lower() or word.replace("ß", "") == word.replace("ß", "").upper()


@cache
def _spells(letters: str) -> re.Pattern[str]:
    # A Latin alphabet never spells a longer word with accented letters alone.
    accents_only = "(?![^a-z]{4})" if letters.startswith(_LATIN) else ""
    return re.compile(f"{accents_only}[{letters}]+")


def _likelihood(text: str, encoding: str) -> float:
    """chardet's confidence in the text, shown in the lower case that it knows best."""
    import chardet

    lowered = text.replace("İ", "i").lower().encode(encoding, "ignore")
    found = chardet.detect(lowered, include_encodings=[encoding], no_match_encoding=encoding)
    prior = 1 - list(_ALPHABETS).index(encoding) / (2 * len(_ALPHABETS))
    return found["confidence"] * prior


def _note(encoding: str, text: str) -> str:
    words = text.split("\n")
    examples = ", ".join(map(quoted, words[:: len(words) // 3 + 1]))
    return (
        f"The encoding was taken to be {encoding}, which gives {examples}. If that is wrong, give --encoding."
    )
