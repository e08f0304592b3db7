"""The bundled languages. Each has a folder in `data`, whose README says what the files hold."""

import gzip
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from solver.alphabets import CLUSTERS, GRAPHEMES, SOUNDS, Alphabet
from solver.forks import cached_property, importing
from solver.words import Spelling, lists_language

ListName = Literal["family", "classroom", "capped", "heteronyms"]

_DATA = Path(__file__).with_name("data")


@dataclass(frozen=True, eq=False)
class Pack:
    name: str
    language: str
    inflection: str
    """The endings that mark a dull end for a puzzle, in a word that the pack does not know."""
    fold: str = ""
    what_counts: str = ""
    """For a player whose word is refused, if the pack leaves out whole kinds of word."""
    alphabet: str = CLUSTERS

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()

    @property
    def source(self) -> str:
        """Its name among a dictionary's sources."""
        return f"the bundled {self.title}"

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.language, self.fold, Alphabet(self.alphabet))

    @cached_property
    def words(self) -> dict[str, bool]:
        """Each word, and whether it is a dull end for a puzzle."""
        return {line.partition("\t")[0]: "\t" in line for line in self._table.decode().splitlines()}

    @property
    def size(self) -> int:
        return self._table.count(b"\n")

    @property
    def sha256(self) -> str:
        """Of all that decides what is stored, so that it tells one edition from another."""
        with importing:
            import hashlib
        return hashlib.sha256(self._edition().encode()).hexdigest()

    @cached_property
    def pronunciations(self) -> dict[str, str]:
        return {}

    def listed(self, name: ListName) -> list[str]:
        return _listed_in(self._file(f"{name}.txt"))

    def table(self, name: Literal["clues", "related", "themes", "graphemes"]) -> list[list[str]]:
        """Only English has the first three, and its phonics the last."""
        return [line.split("\t") for line in self._file(f"{name}.tsv").decode().splitlines()]

    def __contains__(self, word: str) -> bool:
        """For a word or two, this is much quicker than making `words`."""
        return re.search(b"\n%s[\t\n]" % self.spelling.normal(word).encode(), b"\n" + self._table) is not None

    def _edition(self) -> str:
        return "\n".join([self.fold, " ".join(self.words), " ".join(sorted(self.listed("capped")))])

    @cached_property
    def _table(self) -> bytes:
        return gzip.decompress(self._file("words.tsv.gz"))

    def _file(self, name: str) -> bytes:
        return (_DATA / self.name / name).read_bytes()


class SoundPack(Pack):
    """Words with their sounds or graphemes. All else is that of its language's own pack."""

    @cached_property
    def pronunciations(self) -> dict[str, str]:
        return dict(line.split("\t") for line in self._table.decode().splitlines())

    @cached_property
    def words(self) -> dict[str, bool]:
        return {word: BY_LANGUAGE[self.language].words[word] for word in self.pronunciations}

    def stressed(self, word: str) -> int:
        """The position, from 1, of the vowel that has a word's main stress."""
        vowels = [
            place
            for place, sound in enumerate(self.pronunciations[word].split(), 1)
            if sound[0] in "iɪeɛæɑɔoʊuʌɝa"
        ]
        return vowels[int(self._stress.get(word, 1)) - 1] if vowels else 0

    @cached_property
    def _stress(self) -> dict[str, str]:
        """Which vowel has it, where that is not the first."""
        return dict(map(str.split, gzip.decompress(self._file("stress.tsv.gz")).decode().splitlines()))

    def _edition(self) -> str:
        return self._table.decode() + BY_LANGUAGE[self.language].sha256


ENGLISH = Pack("english", "en", "..[^sui]s|.[^e]ed|...ing")
ENGLISH_SOUNDS = SoundPack("english-sounds", "en", ENGLISH.inflection, alphabet=SOUNDS)
ENGLISH_PHONICS = SoundPack(
    "english-phonics", "en", ENGLISH.inflection,
    what_counts="Only words that a young child knows, and can sound out, count.", alphabet=GRAPHEMES,
)  # fmt: skip
SOUNDS_CREDIT = (
    "Pronunciations are from CMUdict, copyright Carnegie Mellon University, under its BSD licence."
)

_OTHERS = (
    Pack(
        "russian",
        "ru",
        "..([ыиую]|[аяыи]х|[ое][вмй]|[аяы]м|[ыи]й|[ая]я|[оые]е|ого|[аеиы]ть|с[яь]|[аеи]л[ао]?|[еи]шь|[еую]т)",
        fold="ё=е",
        what_counts="Only nouns in their dictionary form count.",
    ),
    Pack(
        "spanish",
        "es",
        "..([aeo]s|[áé]is|ó|aban?|ían|aron|[iy]eron|r[áé]n?|ando|[iy]endo|[aei]r([ms]e|nos|l[eo]))",
    ),
    Pack(
        "french",
        "fr",
        "..([^aiosu]s|eaux|ez|[ei]r(a|ai|ais|ait|ont)|aient|èrent|issent|ât)",
        fold="æ=ae,œ=oe",
    ),
    Pack("german", "de", "...(es|em|te|ten|ungen|ionen|innen|nissen|(ig|lich|isch|bar|sam|haft|los)e[nr]?)"),
    Pack("portuguese", "pt", "..([aeon]s|[aeiáé]is|am|ou|ei|iu|ava|[aei](ndo|rem|ssem?|rá))"),
    Pack(
        "italian", "it", "...(i|ò|[aei]v(o|a|amo|ate|ano)|iamo|[aei]rono|[ae]ndo|rà|rebbe|ate|[aei]rl[aeo])"
    ),
)

BY_LANGUAGE = {pack.language: pack for pack in (ENGLISH, *_OTHERS)}
PACKS = {pack.name: pack for pack in (*BY_LANGUAGE.values(), ENGLISH_SOUNDS, ENGLISH_PHONICS)}


def english_in(alphabet: str) -> Pack:
    """The English pack for a dictionary that has this alphabet."""
    return {SOUNDS: ENGLISH_SOUNDS, GRAPHEMES: ENGLISH_PHONICS}.get(alphabet, ENGLISH)


@cache
def listed_for(language: str, name: Literal["family", "classroom"]) -> list[str]:
    """A language that has no pack may still have a family list."""
    code = lists_language(language)
    if code in BY_LANGUAGE:
        return BY_LANGUAGE[code].listed(name)
    files = (_DATA / "blocklists").iterdir() if name == "family" else ()
    return [
        word for file in files if file.name.startswith(f"{code}.") for word in _listed_in(file.read_bytes())
    ]


def _listed_in(file: bytes) -> list[str]:
    return re.sub("#.*", "", file.decode()).split()
