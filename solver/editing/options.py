"""The options of `ingest`, `export` and `history`."""

from typing import Annotated

from solver.alphabets import DIGRAPHS, SOUNDS
from solver.db.catalogue import DEFAULT, checked_name, name_or_environment
from solver.errors import BadInput
from solver.languages.packs import english_in
from solver.messages import Mention, phrase
from solver.options.declaring import About, Options
from solver.options.reading import ReadOptions
from solver.options.shared import Family, FirstFew, Length
from solver.words import Spelling

_SPELLING = "Spelling, stored with the dictionary"


class IngestOptions(ReadOptions):
    replace: Annotated[bool, About("Replace the dictionary's words; don't add.")] = False
    bundled: Annotated[bool, About("Load the bundled English, as 'english'.")] = False
    dry_run: Annotated[bool, About("Show how the files are read; store nothing.")] = False
    borrow: Annotated[
        str | None, About("Give the words this language's frequencies, such as en.", "CODE")
    ] = None
    language: Annotated[
        str | None, About("Brings its digraphs, blocklist, tiles and rules of spelling.", "CODE", _SPELLING)
    ] = None
    fold: Annotated[str | None, About("accents, pairs such as ё=е,ß=ss,·= or none.", "FOLD", _SPELLING)] = (
        None
    )
    alphabet: Annotated[
        str | None,
        About(
            "What a letter is: digraphs such as ll,dd,ch, or clusters, jamo, characters or graphemes.",
            "LETTERS",
            _SPELLING,
        ),
    ] = None
    dictionary: Annotated[
        str | None,
        About(
            "The dictionary to write. Otherwise 'default', unless a team or a choice has another.",
            "NAME",
            "Where",
        ),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.dictionary = name_or_environment(self.dictionary)
        checked_name(self.name)
        is_spoken = Spelling.parse(self.language, self.fold, self.alphabet).alphabet.is_spoken
        if self.sounds and self.alphabet is not None and not is_spoken:
            raise BadInput(
                phrase("{alphabet} cuts spellings into letters, and {sounds} takes pronunciations instead."),
                phrase("To name the sounds of several symbols, use {join}."),
            )
        self.sounds |= is_spoken
        if (code := (self.alphabet or "").strip().lower()) in DIGRAPHS:
            raise BadInput(
                f"{code!r} may be a digraph, or the code of a language.",
                phrase("For that language's digraphs, give {}.", Mention("language", code)),
                "For this one alone, put a comma after it.",
            )

    @property
    def name(self) -> str:
        pack = english_in((self.alphabet or SOUNDS * self.sounds).strip().lower())
        return (pack.name if self.bundled else DEFAULT) if self.dictionary is None else self.dictionary


class ExportOptions(Options):
    length: Length = None
    top: Annotated[int | None, About("Only the N commonest of the words that are left.", least=1)] = None
    family: Family = False


class HistoryOptions(Options):
    limit: FirstFew = None
