"""How often people use each word of a language, from wordfreq, and how those figures rank the words.

wordfreq is slow to import and most commands never need it, so each function imports it for itself.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput
from solver.forks import importing
from solver.languages.packs import BY_LANGUAGE, PACKS, Pack
from solver.messages import quoted
from solver.search.familiarity import rarity
from solver.words import Frequencies, Spelling, fold_table, spelled_words, standard_language

CAP = 0.3
"""The most that a word ranks by, if its count is mostly that of a name or of another word. It is Zipf 2.5."""
UNLISTED = 0.005
"""What a pack's word ranks by if wordfreq lacks it: half of the least that it lists."""
CREDIT = (
    "Frequencies per million words are from wordfreq, by Robyn Speer, under CC BY-SA 4.0 "
    "(https://creativecommons.org/licenses/by-sa/4.0/). It draws on Google Books Ngrams, Wikipedia, "
    "OpenSubtitles and the freely available SUBTLEX lists of Marc Brysbaert and others."
)

_SHARING_A_LIST = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb"}
_NEEDING_A_TOKENIZER = ("ja", "ko", "zh")
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")
_CYRILLIC = re.compile("[\u0400-\u04ff]")


class Weighing(NamedTuple):
    """How a dictionary's frequencies rank its words. Only wordfreq's, of a `language`, are adjusted."""

    spelling: Spelling = Spelling()
    language: str | None = None
    unlisted: float | None = None

    @property
    def borrowed(self) -> str | None:
        return None if self.unlisted else self.language

    def rescaled(self, words: Frequencies, scale: "Weighing") -> Frequencies:
        """Words from a dictionary of that other scale. Borrowed figures go only among borrowed ones."""
        if self.borrowed == scale.borrowed or (self.unlisted and scale.borrowed):
            return words
        return per_million(words, self.borrowed, self.spelling) if self.borrowed else dict.fromkeys(words)

    def rarity_rule(self) -> Callable[[str, float | None], int]:
        capped, unlisted = _capped(BY_LANGUAGE.get(self.language or ""), self.spelling), self.unlisted

        def rarity_of(word: str, frequency: float | None) -> int:
            figure = frequency or unlisted
            return rarity(min(figure, CAP) if figure and word in capped else figure)

        return rarity_of


def checked_language(code: str) -> str:
    """The language of a tag such as pt-BR, or of a pack, if wordfreq alone can weigh its words."""
    with importing:
        import wordfreq
    typed = str(code).strip().lower().replace("_", "-").partition("-")[0]
    language = PACKS[typed].language if typed in PACKS else standard_language(typed)
    known = sorted({*wordfreq.available_languages(), *_SHARING_A_LIST} - {*_NEEDING_A_TOKENIZER, "sh"})
    if language in known:
        return language
    why = ": wordfreq needs an extra package for it" if language in _NEEDING_A_TOKENIZER else ""
    raise BadInput(
        f"Cannot borrow frequencies for {quoted(str(code))}{why}.", f"Give one of {', '.join(known)}."
    )


def per_million(words: Collection[str], language: str, spelling: Spelling) -> Frequencies:
    """Each word's occurrences in a million, or None. It has those of every spelling that folds to it."""
    language = standard_language(language)
    found: Frequencies = {}
    if _SHARING_A_LIST.get(language) == "sh":
        # That list is in Latin letters. Romanising adds accents, which are not the ones that a fold is for.
        found = _looked_up(list(filter(_CYRILLIC.search, words)), "sr", fold="")
    return _looked_up(words, language, spelling.fold) | found


def of_pack(pack: Pack) -> Frequencies:
    return per_million(pack.words, pack.language, pack.spelling)


def sha256(language: str) -> str:
    return hashlib.sha256(Path(_file(language)).read_bytes()).hexdigest()


def _looked_up(words: Collection[str], language: str, fold: str) -> Frequencies:
    """Read from the file itself, since wordfreq's own look-ups would keep all of it in memory for good."""
    with importing:
        import wordfreq
        from wordfreq.preprocess import preprocess_text

    def as_token(text: str) -> str:
        return preprocess_text(text, language).translate(_APOSTROPHES)  # type: ignore[arg-type]  # or a code

    folds = {as_token(chr(code)): as_token(letters) for code, letters in fold_table(fold).items()}
    table = {ord(letter): letters for letter, letters in folds.items() if len(letter) == 1}
    token_of = dict(zip(words, as_token("\n".join(words)).translate(table).split("\n"), strict=False))
    wanted, counts = set(token_of.values()), defaultdict[str, float](float)
    for centibels, tokens in enumerate(wordfreq.read_cBpack(_file(language)) if words else ()):
        count = wordfreq.cB_to_freq(-centibels) * 1_000_000
        if table:
            tokens = "\n".join(tokens).translate(table).split("\n")
        for token in filter(wanted.__contains__, tokens):
            counts[token] += count
    # Its figures are good to 1%.
    return {word: float(f"{counts[token]:.3g}") or None for word, token in token_of.items()}


@lru_cache(8)
def _capped(pack: Pack | None, spelling: Spelling) -> frozenset[str]:
    """Where more is folded, a rare word may be spelled as a common one is, which must keep its rank."""
    if not pack:
        return frozenset()
    capped = frozenset(pack.listed("capped"))
    if spelling.fold in ("", pack.fold):
        return capped
    return spelled_words(capped, spelling) - spelled_words(pack.words.keys() - capped, spelling)


def _file(language: str) -> str:
    with importing:
        import wordfreq
    return wordfreq.available_languages()[_SHARING_A_LIST.get(language, language)]
