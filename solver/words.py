"""The vocabulary: what a word is, how text becomes one, and the moves between words."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import compress, count, zip_longest
from operator import ne
from typing import Literal, NamedTuple, TypeVar

from solver.alphabets import CLUSTERS, DIGRAPHS, KINDS, Alphabet, Segments
from solver.errors import BadInput, NotAWord
from solver.forks import importing
from solver.messages import quoted

MAX_LETTERS = 64
MAX_SEGMENTS = 3 * MAX_LETTERS  # a Korean syllable may be three jamo
MAX_IN_A_DIGRAPH = 4
INNER_MARKS = "'’‘-‐‑·‧・\u00ad\u200c\u200d\u05be\u05f3\u05f4\u0f0b"
"""Not letters, but spelled inside words: apostrophes, hyphens, middle dots, joiners and their like."""

Move = Literal["change", "add", "drop", "anagram"]
Words = tuple[str, ...]
Frequencies = dict[str, float | None]
"""Words, each with its frequency where one is known."""

SLASHED = re.compile(r"(?<![^\s,;>→\"'])/[^\s/](?:[^/\t\n]{0,1000}[^\s/])?/(?![^\s,;→=\"'-])")
"""A pronunciation, where it stands among words."""

Letters = TypeVar("Letters", str, Segments)

_DOTLESS_I_LANGUAGES = ("tr", "az")
_PLAINLY_STANDARD = ("de", "en", "es", "fr", "it", "pt", "ru")  # which spares most commands a slow import
_ACCENTS = range(0x300, 0x370)
# What "accents" means besides, in a language: letters of its alphabet that only look accented, and ligatures.
_OWN_FOLDS = {
    **dict.fromkeys(("es", "gl", "eu", "fil"), "ñ=ñ"),
    **dict.fromkeys(("sv", "fi"), "å=å ä=ä ö=ö"),
    **dict.fromkeys(("da", "no", "nb", "nn"), "å=å ø=ø"),
    **dict.fromkeys(("tr", "az"), "ç=ç ğ=ğ ö=ö ş=ş ü=ü"),
    "et": "ä=ä õ=õ ö=ö š=š ü=ü ž=ž",
    "fr": "æ=ae œ=oe",
}


class Entry(NamedTuple):
    word: str
    frequency: float | None


class SpokenEntry(NamedTuple):
    word: str
    frequency: float | None
    segments: Segments


class Comparison(NamedTuple):
    """How two words differ. Places count letters from 0."""

    move: Move | None
    places: list[int]
    """Of one length, wherever they differ. Otherwise each place of the longer from which a letter could go."""

    @property
    def place(self) -> int:
        """Where a reader first sees the move: at the second of a doubled letter."""
        return self.places[-1 if self.move in ("add", "drop") else 0]

    @property
    def new_places(self) -> list[int]:
        """Where the move put a letter."""
        return [] if self.move == "drop" else [self.place] if self.move == "add" else self.places


def compare(before: Segments, after: Segments) -> Comparison:
    if len(before) == len(after):
        places = list(compress(count(), map(ne, before, after)))
        if len(places) == 1:
            return Comparison("change", places)
        return Comparison("anagram" if places and sorted(before) == sorted(after) else None, places)
    shorter, longer = (before, after) if len(before) < len(after) else (after, before)
    places = [place for place, rest in enumerate(deletions(longer)) if rest == shorter]
    return Comparison(("add" if longer is after else "drop") if places else None, places)


@dataclass(frozen=True, slots=True)
class Rules:
    """Which moves a ladder may make."""

    classic: bool = False
    anagrams: bool = False

    def __post_init__(self) -> None:
        # Callers may give 0 or 1, which SQL would not take for a boolean.
        object.__setattr__(self, "classic", bool(self.classic))
        object.__setattr__(self, "anagrams", bool(self.anagrams))

    def at_length(self, length: int | None) -> "Rules":
        """Among the words of one length alone, if one is given, no letter can be added or dropped."""
        return self if length is None else Rules(classic=True, anagrams=self.anagrams)

    def move(self, before: Segments, after: Segments) -> Move | None:
        """The move that turns one word into the other, if these rules allow one."""
        move = compare(before, after).move
        is_barred = not self.anagrams if move == "anagram" else self.classic and move != "change"
        return None if is_barred else move


@dataclass(frozen=True, slots=True)
class Spelling:
    """How a dictionary turns text into its words, and those into letters.

    `language` is a tag such as "tr". `fold` is "accents", pairs such as "ё=е" or "·=", or several with commas.
    """

    language: str = ""
    fold: str = ""
    alphabet: Alphabet = field(default_factory=Alphabet)

    @classmethod
    def parse(
        cls, language: str | None = None, fold: str | None = None, alphabet: str | None = None
    ) -> "Spelling":
        """The spelling that a user's options ask for, in canonical form. Each may be "none"."""
        tag = re.fullmatch(r"([a-z]{2,3})([-_][\w.-]+)?|", _or_nothing(language))
        if not tag:
            raise BadInput(f"{quoted(language or '')} is not a language code.", "Give one such as tr or de.")
        typed = re.sub(r"u\+([\da-f]{4})", lambda code: chr(int(code[1], 16)), _or_nothing(fold))
        parts = {"".join(part.split()) for part in unicodedata.normalize("NFC", typed).split(",")} - {""}
        code = standard_language(tag[1] or "")
        if "accents" in parts:
            named = {part.partition("=")[0] for part in parts}
            parts.update(pair for pair in _OWN_FOLDS.get(code, "").split() if pair[0] not in named)
        canonical = ",".join(sorted(parts))
        fold_table(canonical)
        letters = DIGRAPHS.get(code, "") if alphabet is None else _or_nothing(alphabet)
        return cls(code, canonical, _alphabet(letters, cls(code, canonical)))

    def normal(self, text: str) -> str:
        """The text trimmed, lower-cased, composed and folded, whether or not it is a word."""
        if not isinstance(text, str):
            raise NotAWord(f"{quoted(str(text))} is not text.", "Give each word as a string.")
        text = text.strip()
        if text.isascii() and not self.fold and self.language not in _DOTLESS_I_LANGUAGES:
            return text.lower()
        text = unicodedata.normalize("NFC", text).replace("İ", "i")
        if self.language in _DOTLESS_I_LANGUAGES:
            text = text.replace("I", "ı")
        text = unicodedata.normalize("NFC", text.lower())
        return unicodedata.normalize("NFC", text.translate(fold_table(self.fold))) if self.fold else text

    def length(self, text: str) -> int:
        """How many letters the text has once it is spelled, whether or not it is a word."""
        return self.alphabet.length(self.normal(text))

    def word(self, text: str) -> str:
        """The word that the text spells. Raises `NotAWord`."""
        word = self.normal(text)
        if is_word(word):
            return word
        if not word:
            raise NotAWord("A word is missing.", "Give one or more letters.")
        if is_slashed(word):
            raise NotAWord(
                f"{quoted(text)} is a pronunciation, and a spelling is needed here.",
                ""
                if self.alphabet.is_spoken
                else "Sounds need a dictionary of them, such as english-sounds.",
            )
        if len(word) > MAX_LETTERS:
            raise NotAWord(f"{quoted(text)} is not a word: a word has at most {MAX_LETTERS} characters.")
        stranger = next(character for character in word if not is_letter(character))
        raise NotAWord(f"{quoted(text)} is not a word: {stranger!r} is not a letter.", "Use letters only.")

    def lower_case(self) -> dict[str, str]:
        """Each capital's small letter, for SQL, whose own lower() depends on the server's locale."""
        unfolded = Spelling(self.language)
        return {capital: unfolded.normal(capital) for capital in _capitals()}


def spelled_words(words: Iterable[str], spelling: Spelling) -> frozenset[str]:
    """Many words in normal form, with one call for all."""
    return frozenset(spelling.normal(" ".join(words)).split())


@cache
def standard_language(code: str) -> str:
    """The usual code of a language that has several, such as tr for tur. Any other text stays as it is."""
    if not re.fullmatch("[a-z]{2,3}", code) or code in _PLAINLY_STANDARD:
        return code
    with importing:
        from langcodes import Language
    return Language.get(code).language or ""


def is_language(code: str) -> bool:
    if code in _PLAINLY_STANDARD:
        return True
    with importing:
        from langcodes import tag_is_valid
    return tag_is_valid(code)


def lists_language(code: str) -> str:
    """The code under which a language's bundled lists are kept. Norway's two written forms share theirs."""
    return "no" if (code := standard_language(code)) in ("nb", "nn") else code


def unaccented(word: str) -> str:
    """As it is typed on a keyboard without accents, ё or ß."""
    return word.translate(fold_table("accents")).replace("ß", "ss")


@cache
def accented_forms(letter: str) -> str:
    """A letter that has no accent, and then each letter that is it with some."""
    return letter + "".join(chr(code) for code, base in fold_table("accents").items() if base == letter)


def is_letter(character: str) -> bool:
    """Combining marks count, since Hindi and Thai cannot be spelled without them."""
    return unicodedata.category(character)[0] in "LM"


def is_word(text: str) -> bool:
    return 0 < len(text) <= MAX_LETTERS and (text.isalpha() or all(map(is_letter, text)))


def is_slashed(text: str) -> bool:
    """Whether it is written as a pronunciation, such as /k æ θ/."""
    return len(text) > 2 and text[0] == "/" == text[-1]


@cache
def letter_ranges() -> list[range]:
    """The code points of all letters. Unicode has them in its first four planes and in the fifteenth."""
    ranges = []
    for codes in (range(0x40000), range(0xE0000, 0xE1000)):
        kinds = "".join(map(unicodedata.category, map(chr, codes)))[::2]
        ranges += [codes[run.start() : run.end()] for run in re.finditer("[LM]+", kinds)]
    return ranges


def _alphabet(text: str, spelling: Spelling) -> Alphabet:
    """Single letters among the digraphs change nothing, so a whole alphabet may be listed."""
    if text in KINDS:
        return Alphabet(text)
    lengths = {letter: spelling.alphabet.length(letter) for letter in split_words(spelling.normal(text))}
    for letter, length in lengths.items():
        if letter in (*KINDS, "none") or length > MAX_IN_A_DIGRAPH or not is_word(letter):
            raise BadInput(
                f"{quoted(letter)} cannot be a letter of an alphabet.",
                f"Give letters of up to {MAX_IN_A_DIGRAPH} characters, such as ll,dd,ch, or one of {', '.join(KINDS)}.",
            )
    return Alphabet(",".join(sorted(letter for letter in lengths if lengths[letter] > 1)) or CLUSTERS)


def _or_nothing(option: str | None) -> str:
    text = (option or "").strip().lower()
    return "" if text == "none" else text


@cache
def _capitals() -> list[str]:
    return [character for character in map(chr, range(0x20000)) if character.lower() != character]


def deletions(word: Segments) -> list[Segments]:
    """The word with each letter dropped in turn. Joined, those left might read as others, as s and h do."""
    return [word[:i] + word[i + 1 :] for i in range(len(word))]


def transpositions(word: Letters) -> set[Letters]:
    """The others that come of exchanging two adjacent letters."""
    return {word[:i] + word[i : i + 2][::-1] + word[i + 2 :] for i in range(len(word) - 1)} - {word}


def anagram_key(word: Iterable[str]) -> str:
    """The letters in order, with brackets round each that has several characters: a(ll)w."""
    letters = sorted(word)
    if len(key := "".join(letters)) == len(letters):
        return key
    return "".join([letter if len(letter) == 1 else f"({letter})" for letter in letters])


def split_words(text: str) -> list[str]:
    """Words as people type or paste them: between spaces, commas or arrows. A pronunciation stays whole."""
    words: list[str] = []
    for spelled, said in zip_longest(SLASHED.split(text), SLASHED.findall(text)):
        words += re.sub(r"(?<![-=–—])[-=–—]*>|[,;|→⇒⟶➔➜]|(?<=\s)[-–—](?=\s)", " ", spelled).split()
        words += [said] if said else []
    return words


@cache
def fold_table(fold: str) -> dict[int, str]:
    """The `str.translate` table for a fold. Pairs overrule "accents", so "accents,ñ=ñ" keeps ñ."""
    parts = [part for part in fold.split(",") if part]
    table = _accent_table() if "accents" in parts else {}
    pairs: dict[int, str] = {}
    for part in parts:
        if part == "accents":
            continue
        letter, equals, replacement = part.partition("=")
        is_foldable = len(letter) == 1 and (is_letter(letter) or letter in INNER_MARKS)
        if not (is_foldable and equals) or not all(map(is_letter, replacement)) or ord(letter) in pairs:
            raise BadInput(
                f"Cannot fold {quoted(part)}.",
                "Give 'accents', or one pair for each letter or mark, such as ё=е,ß=ss,·=.",
            )
        pairs[ord(letter)] = replacement
    # Folding twice must change nothing, or an exported list would not load as it was.
    table = {code: letters.translate(pairs) for code, letters in table.items()} | pairs
    for code, letters in pairs.items():
        if letters.translate(table) != letters:
            raise BadInput(
                f"Cannot fold {chr(code)} to {letters}, which is itself folded.", "Give the final form."
            )
    return table


def _accent_table() -> dict[int, str]:
    """Latin and Greek accents, and Cyrillic stress marks. Letters such as й and ї are not accented forms."""
    table = dict.fromkeys(_ACCENTS, "") | {ord(a): b for a, b in zip("łøđёѐѝ", "lodееи", strict=True)}
    for code in (*range(0xC0, 0x250), *range(0x370, 0x400), *range(0x1E00, 0x2000)):
        base, *marks = list(unicodedata.normalize("NFD", chr(code)))
        if marks and base.islower() and all(ord(mark) in _ACCENTS for mark in marks):
            table[code] = base.translate(table)
    return table
