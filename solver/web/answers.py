"""Puts a question to the Python API, and gives back what the command would print as JSON."""

import io
import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from solver.checking.hints import NoHint
from solver.database import Database
from solver.db import catalogue
from solver.db.catalogue import Available, DictionaryInfo, NoSchema, NotInstalled, base_name
from solver.db.client import Client
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.dictionary import Dictionary
from solver.errors import BadInput, BadWordList, NoLadder, UnknownDictionary, Unsolved
from solver.languages.phonics import taught_by
from solver.languages.tiles import usual_values
from solver.messages import Remedy, phrase
from solver.options.declaring import ask
from solver.puzzles.ends import EndPair, themes
from solver.puzzles.options import ChainOptions, PuzzleOptions, SheetOptions, any_number
from solver.puzzles.shortfall import disappointments
from solver.solving.filters import has_blocklist, is_english
from solver.solving.options import SolveOptions
from solver.solving.results import NoSolution
from solver.web import limits
from solver.web.replies import Excerpt
from solver.web.results import (
    DescribedDictionary,
    DuelHint,
    Health,
    ListedDictionary,
    NoGraph,
    OfferedLanguage,
)
from solver.words import quoted

Arguments = dict[str, Any]

_OPEN_DICTIONARIES = 8


class ServedDatabase(NamedTuple):
    """The database's URL, or None for the embedded server, and the default dictionary's name."""

    url: str | None = None
    dictionary: str | None = None
    worded: Callable[[str], str] = str
    """Words an error for the operator, who reads it in the log."""


class MustInstall(Exception):
    """The embedded server has first to store a bundled language, which is work for the costly lane."""


class Answerer:
    """A public method here answers the question of its name. Any other is the `Dictionary`'s own."""

    def __init__(self, client: Client, default: str | None, may_install: bool) -> None:
        self._client, self._default, self._may_install = client, default, may_install
        self._is_embedded = client.server.embedded is not None
        self._dictionary = lru_cache(_OPEN_DICTIONARIES)(self._opened)
        self._reader = lru_cache(_OPEN_DICTIONARIES)(partial(RevisionReader, client))

    def answer(self, question: str, options: Arguments) -> Any:
        """The options are checked already."""
        try:
            return self._answer(question, **options)
        except (NoSchema, NotInstalled):
            if not self._is_embedded:
                raise
        if not self._may_install:
            raise MustInstall
        Database(self._client).dictionary(options.get("dictionary", self._default))
        return self._answer(question, **options)

    def _opened(self, name: str | None) -> Dictionary:
        dictionary = Dictionary(self._client, name)
        len(dictionary)  # an unknown name is refused here, and so pushes no open dictionary out of the cache
        return dictionary

    def _answer(self, question: str, /, dictionary: str | None = None, **options: Any) -> Any:
        if question in ("health", "dictionaries", "available"):
            return getattr(self, question)()
        if question == "graphemes":
            return taught_by(options.get("stage"))
        if question == "themes" and dictionary is None:
            return themes()
        opened = self._dictionary(dictionary or self._default)
        if own := getattr(self, question, None):
            return own(opened, **options)
        return getattr(opened, question)(**options)

    def health(self) -> Any:
        self._client.read(catalogue.require_current_schema)
        return Health()

    def dictionaries(self) -> Any:
        try:
            default = self._dictionary(self._default).name
        except UnknownDictionary:
            default = None
        stored = self._client.read(catalogue.dictionaries)
        return [ListedDictionary(**_public(info), default=info.name == default) for info in stored]

    def available(self) -> Any:
        def is_installable(pack: Available) -> bool:
            return self._is_embedded and not (pack.installed or pack.name_taken or pack.dropped)

        packs = self._client.read(catalogue.available)
        return [OfferedLanguage(**vars(pack), installable=is_installable(pack)) for pack in packs]

    def show(self, dictionary: Dictionary) -> Any:
        return self._reader(dictionary.name).read(_described)

    def solve(self, dictionary: Dictionary, start: str, goal: str, **options: Any) -> Any:
        if options.get("all"):
            options.setdefault("limit", limits.RESULTS)
        asked = SolveOptions(**options)
        try:
            return ask(dictionary.solve, asked, start, goal)
        except Unsolved as error:
            return NoSolution.of(error, asked)

    def hint(self, dictionary: Dictionary, word: str, goal: str, **options: Any) -> Any:
        try:
            return dictionary.hint(word, goal, **options)
        except NoLadder as error:
            return NoHint(reason=error.reason)

    def graph(self, dictionary: Dictionary, **options: Any) -> Any:
        try:
            return dictionary.graph(**options, max_words=limits.GRAPH_WORDS)
        except NoLadder as error:
            return NoGraph(reason=error.reason)

    def puzzle(self, dictionary: Dictionary, **options: Any) -> Any:
        puzzles = ask(dictionary.puzzle, asked := _puzzle_options(**options))
        for warning in disappointments(puzzles, asked):
            warnings.warn(warning, stacklevel=1)
        return puzzles

    def worksheet(self, dictionary: Dictionary, **options: Any) -> str:
        sheet, setting = _sheet_and_setting(options)
        if sheet.pages:
            return ask(dictionary.worksheet, sheet, any_number(dictionary.puzzle, _puzzle_options(**setting)))
        return ask(dictionary.worksheet, sheet, self.puzzle(dictionary, **setting))

    def chain_worksheet(self, dictionary: Dictionary, **options: Any) -> str:
        sheet, setting = _sheet_and_setting(options)
        if sheet.pages:
            return ask(dictionary.worksheet, sheet, any_number(dictionary.chain, ChainOptions(**setting)))
        return ask(dictionary.worksheet, sheet, dictionary.chain(**setting))

    def duel(self, dictionary: Dictionary, classic: bool = True, **options: Any) -> Any:
        """A duel is always classic. Like the command, the route accepts the flag anyway."""
        return dictionary.duel(**options)

    def duel_hint(self, dictionary: Dictionary, words: list[str], **options: Any) -> Any:
        return DuelHint(dictionary.duel_hint(words, **options))

    def rack(
        self,
        dictionary: Dictionary,
        letters: str,
        limit: int = limits.RESULTS,
        offset: int = 0,
        **options: Any,
    ) -> Any:
        return _excerpt(dictionary.rack(letters, **options), offset, limit)

    def match(
        self,
        dictionary: Dictionary,
        pattern: str,
        limit: int = limits.RESULTS,
        offset: int = 0,
        **options: Any,
    ) -> Any:
        return _excerpt(dictionary.match(pattern, **options), offset, limit)

    def minimal_pairs(
        self,
        dictionary: Dictionary,
        a: str,
        b: str,
        limit: int = limits.RESULTS,
        offset: int = 0,
        **options: Any,
    ) -> Any:
        return _excerpt(dictionary.minimal_pairs(a, b, **options), offset, limit)

    def cards(
        self, dictionary: Dictionary, a: str, b: str, limit: int = limits.RESULTS, **options: Any
    ) -> str:
        return dictionary.cards(a, b, **options, limit=limit)

    def measure(self, dictionary: Dictionary, offset: int = 0, **options: Any) -> Any:
        if not (options.get("words") or options.get("all")):
            raise BadInput(phrase("{words} is missing."), phrase("Give some, or {}.", Remedy("all", True)))
        return _excerpt(dictionary.measure(**options), offset, limits.RESULTS)

    def alphabet(self, dictionary: Dictionary, offset: int = 0, **options: Any) -> Any:
        return _excerpt(dictionary.alphabet(**options), offset, limits.RESULTS)

    def farthest(self, dictionary: Dictionary, limit: int = limits.RESULTS, **options: Any) -> Any:
        return dictionary.farthest(**options, limit=limit)

    def widest(self, dictionary: Dictionary, limit: int = limits.RESULTS, **options: Any) -> Any:
        return dictionary.widest(**options, limit=limit)


def _public(info: DictionaryInfo) -> dict[str, Any]:
    """Lists that were stored by their paths would show the writer's folders."""
    sources = tuple(replace(source, name=base_name(source.name)) for source in info.sources)
    return vars(info) | {"sources": sources}


def _described(snapshot: Snapshot) -> DescribedDictionary:
    return DescribedDictionary(
        **_public(snapshot.info()),
        has_frequencies=snapshot.has_frequencies(),
        has_blocklist=has_blocklist(snapshot),
        is_english=is_english(snapshot),
        played_as=usual_values(snapshot.spelling, snapshot.pack()).played_as,
    )


def _excerpt(items: Sequence[Any], offset: int, limit: int) -> Excerpt:
    return Excerpt(items[offset : offset + limit], len(items))


def _puzzle_options(theme_words: list[str] | None = None, **options: Any) -> PuzzleOptions:
    """Python takes text for `theme` or `pairs` as a file's name, so none of a request's may reach it."""
    if "theme" in options:
        if theme_words is not None:
            raise BadInput(
                phrase("{theme} and {theme_words} both say where the ends come from."), "Choose one."
            )
        options["theme"] = _bundled_theme(options["theme"])
    elif theme_words is not None:
        options["theme"] = theme_words
    if "pairs" in options:
        options["pairs"] = _pairs_in(options["pairs"])
    return PuzzleOptions(**options)


def _sheet_and_setting(options: Arguments) -> tuple[SheetOptions, Arguments]:
    """The rules belong to both."""
    of_sheet = {field.name for field in fields(SheetOptions)}
    only_of_sheet = of_sheet - {"classic", "anagrams"}
    sheet = SheetOptions(**{name: value for name, value in options.items() if name in of_sheet})
    return sheet, {name: value for name, value in options.items() if name not in only_of_sheet}


def _bundled_theme(text: str) -> str:
    names = [theme.name for theme in themes()]
    if text.strip().lower() not in names:
        raise BadInput(f"There is no theme {quoted(text)}.", f"Give one of {', '.join(names)}.")
    return text


def _pairs_in(text: str) -> list[EndPair]:
    """Such as cold-warm,head-tail, or else the text of a file of pairs."""
    inline = [entry.partition("-")[::2] for entry in re.findall(r"[^\s,;]+", text)]
    pairs = (
        inline if all(start and goal[:1].isalpha() for start, goal in inline) else _pairs_as_in_a_file(text)
    )
    if len(pairs) > limits.LISTED_WORDS:
        raise BadInput(f"There are more than {limits.LISTED_WORDS:,} pairs.", "Give fewer.")
    return pairs


def _pairs_as_in_a_file(text: str) -> list[EndPair]:
    from solver.solving.pairs import read_pairs

    pasted = io.BytesIO(re.sub(r"(?<=[^\s-])-(?=[^\s>-])", " - ", text).encode())
    pasted.name = "The list of pairs"
    try:
        lines = list(read_pairs(pasted))
    except BadWordList as error:
        raise BadInput(error.cause, *error.hints) from None
    for line in lines:
        if line.error:
            raise BadInput(f"Line {line.line} of the pairs: {line.error}.")
    return [(line.start, line.goal) for line in lines]
