"""How often people use each word of a language, from wordfreq.

wordfreq is slow to import and most commands never need it, so each function imports it for itself.
"""

import hashlib
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from solver.errors import BadInput
from solver.packs import BY_LANGUAGE, PACKS, Pack
from solver.words import Frequencies, Spelling, fold_table, quoted, spelled_words

CAP = 0.3
"""For a word whose count is mostly that of a name or of another word. It is Zipf 2.5."""
UNLISTED = 0.005
"""For a pack's word that wordfreq lacks: half of the least that it lists."""

_SHARING_A_LIST = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil"}
_NEEDING_A_TOKENIZER = ("ja", "ko", "zh")


def checked_language(code: str) -> str:
    """The language of a tag such as pt-BR, or of a pack, if wordfreq alone can weigh its words."""
    import wordfreq

    language = str(code).strip().lower().replace("_", "-").partition("-")[0]
    language = PACKS[language].language if language in PACKS else language
    known = sorted({*wordfreq.available_languages(), *_SHARING_A_LIST}.difference(_NEEDING_A_TOKENIZER))
    if language in known:
        return language
    why = ": wordfreq needs an extra package for it" if language in _NEEDING_A_TOKENIZER else ""
    raise BadInput(f"Cannot borrow frequencies for {quoted(str(code))}{why}. Give one of {', '.join(known)}.")


def per_million(words: Collection[str], language: str, spelling: Spelling) -> Frequencies:
    """Each word's occurrences in a million, or None. It has those of every spelling that folds to it."""
    from wordfreq.preprocess import preprocess_text

    text = preprocess_text("\n".join(words), language)  # type: ignore[arg-type]  # it takes a code too
    tokens = dict(zip(words, text.split("\n"), strict=False))
    pack = BY_LANGUAGE.get(language)
    # Most Russians write ё as е, so that spelling counts too, unless it is another word.
    undotted = {word: word.replace("ё", "е") for word in words if "ё" in word} if language == "ru" else {}
    undotted = {word: other for word, other in undotted.items() if pack and other not in pack.words}
    counts = _counts({*tokens.values(), *undotted.values()}, language, spelling)
    found = {word: counts[token] for word, token in tokens.items()}
    for word, other in undotted.items():
        found[word] += counts[other]
    for word in found.keys() & _capped(pack, spelling) if pack else ():
        found[word] = min(found[word], CAP)
    # Its figures are good to 1%.
    return {word: float(f"{count:.3g}") or None for word, count in found.items()}


def of_pack(pack: Pack) -> Frequencies:
    found = per_million(pack.words, pack.language, Spelling(pack.language, pack.fold))
    return {word: frequency or UNLISTED for word, frequency in found.items()}


def sha256(language: str) -> str:
    return hashlib.sha256(Path(_file(language)).read_bytes()).hexdigest()


def _counts(wanted: set[str], language: str, spelling: Spelling) -> defaultdict[str, float]:
    """Read from the file itself, since wordfreq's own look-ups would keep all of it in memory for good."""
    import wordfreq

    counts: defaultdict[str, float] = defaultdict(float)
    for centibels, tokens in enumerate(wordfreq.read_cBpack(_file(language))):
        count = wordfreq.cB_to_freq(-centibels) * 1_000_000
        if spelling.fold:
            tokens = "\n".join(tokens).translate(fold_table(spelling.fold)).split("\n")
        for token in filter(wanted.__contains__, tokens):
            counts[token] += count
    return counts


def _capped(pack: Pack, spelling: Spelling) -> frozenset[str]:
    """Where accents are folded, a rare word may be spelled as a common one is, which must keep its count."""
    capped = frozenset(pack.listed("capped"))
    if not spelling.fold:
        return capped
    return spelled_words(capped, spelling) - spelled_words(pack.words.keys() - capped, spelling)


def _file(language: str) -> str:
    import wordfreq

    return wordfreq.available_languages()[_SHARING_A_LIST.get(language, language)]
