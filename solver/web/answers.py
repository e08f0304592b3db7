"""Puts a question to the Python API, and gives back what the command would print as JSON."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from solver.analysis.statistics import chart
from solver.checking.hints import NoHint
from solver.database import Database
from solver.db import catalogue
from solver.db.catalogue import Available, DictionaryInfo, NoSchema, NotInstalled, base_name
from solver.db.client import Client
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.dictionary import Dictionary
from solver.errors import BadInput, NoLadder, UnknownDictionary, Unsolved
from solver.languages.packs import ENGLISH_PHONICS
from solver.languages.phonics import taught_by
from solver.languages.tiles import usual_values
from solver.messages import Remedy, phrase, quoted
from solver.options.declaring import ask
from solver.options.shared import RuleOptions
from solver.puzzles.choices import possible_choices
from solver.puzzles.ends import themes
from solver.puzzles.lessons import hands_over
from solver.puzzles.options import ChainOptions, PuzzleOptions, SheetOptions, any_number
from solver.puzzles.shortfall import disappointments
from solver.solving.blocklists import has_blocklist, is_english
from solver.solving.neighbours import other_languages, what_counts
from solver.solving.options import SolveOptions
from solver.solving.results import NoSolution
from solver.web import limits, pasted
from solver.web.replies import Csv, Excerpt
from solver.web.results import (
    DescribedDictionary,
    DuelHint,
    Health,
    ListedDictionary,
    NoGraph,
    OfferedLanguage,
    Outsiders,
)

Arguments = dict[str, Any]

_OPEN_DICTIONARIES = 8


class ServedDatabase(NamedTuple):
    """The database's URL, or None for the embedded server, and the default dictionary's name."""

    url: str | None = None
    dictionary: str | None = None
    worded: Callable[[str], str] = str
    """Words an error for the operator, who reads it in the log."""


class MustInstall(Exception):
    """The embedded server has first to store the bundled language of this name, which is work for another lane."""


class Answerer:
    """A public method here answers the question of its name. Any other is the `Dictionary`'s own."""

    def __init__(self, client: Client, default: str | None) -> None:
        self._client, self._default = client, default
        self._is_embedded = client.server.embedded is not None
        self._dictionary = lru_cache(_OPEN_DICTIONARIES)(self._opened)
        self._reader = lru_cache(_OPEN_DICTIONARIES)(partial(RevisionReader, client))

    def answer(self, question: str, options: Arguments) -> Any:
        """The options are checked already."""
        try:
            return self._answer(question, **options)
        except (NoSchema, NotInstalled):
            if question == "install" or not self._is_embedded:
                raise
        raise MustInstall(options.get("dictionary", self._default) or "")

    def _opened(self, name: str | None) -> Dictionary:
        dictionary = Dictionary(self._client, name)
        len(dictionary)  # an unknown name is refused here, and so pushes no open dictionary out of the cache
        return dictionary

    def _answer(self, question: str, /, dictionary: str | None = None, **options: Any) -> Any:
        if question in ("health", "install", "dictionaries", "available", "graphemes"):
            return getattr(self, question)(**options)
        if question == "themes" and dictionary is None:
            return themes()
        opened = self._dictionary(dictionary or self._default)
        if own := getattr(self, question, None):
            return own(opened, **options)
        return getattr(opened, question)(**options)

    def health(self) -> Any:
        self._client.read(catalogue.require_current_schema)
        return Health()

    def install(self, name: str) -> Any:
        """No route asks this."""
        Database(self._client).dictionary(name or None)
        return Health()

    def graphemes(self, stage: int | None = None) -> Any:
        return taught_by(stage)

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
        reader = self._reader(dictionary.name)
        borrows_phonics = reader.read(hands_over) and any(
            pack.name == ENGLISH_PHONICS.name and (pack.installed or pack.installable)
            for pack in self.available()
        )
        return reader.read(_described, borrows_phonics)

    def chart(self, dictionary: Dictionary) -> Any:
        return self._reader(dictionary.name).read(chart)

    def outsiders(self, dictionary: Dictionary, words: list[str], family: bool = False) -> Any:
        spelled = self._reader(dictionary.name).read(lambda snapshot: tuple(map(snapshot.word, words)))
        outside = tuple(
            filter(None, (dictionary.outsider(word, family=family) for word in dict.fromkeys(spelled)))
        )
        return Outsiders(spelled, outside, tuple(other_languages(*outside)[0]))

    def read(self, dictionary: Dictionary, text: str, pairs: bool = False, **options: Any) -> Any:
        return (pasted.pairs_in if pairs else pasted.words_in)(text, dictionary.show().spelling, options)

    def measure_text(self, dictionary: Dictionary, text: str, **options: Any) -> Any:
        return pasted.measured(dictionary, text, options)

    def measure_csv(self, dictionary: Dictionary, text: str, **options: Any) -> Csv:
        return Csv(
            pasted.as_csv(
                pasted.measured(dictionary, text, options | {"keep": True}).rows,
                options.get("anagrams", False),
            )
        )

    def puzzle_choices(self, dictionary: Dictionary, **options: Any) -> Any:
        options |= {"theme": _bundled_theme(options["theme"])} if "theme" in options else {}
        return possible_choices(self._reader(dictionary.name), options)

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

    def chain(self, dictionary: Dictionary, **options: Any) -> Any:
        return ask(dictionary.chain, self._chain_options(dictionary, options))

    def chain_worksheet(self, dictionary: Dictionary, **options: Any) -> str:
        sheet, setting = _sheet_and_setting(options)
        asked = self._chain_options(dictionary, setting)
        chains = any_number(dictionary.chain, asked) if sheet.pages else ask(dictionary.chain, asked)
        return ask(dictionary.worksheet, sheet, chains)

    def _chain_options(self, dictionary: Dictionary, options: Arguments) -> ChainOptions:
        """`chain` would install the phonics itself, within this lane's time."""
        asked = ChainOptions(**options)
        if asked.is_for_phonics and self._is_embedded and self._reader(dictionary.name).read(hands_over):
            try:
                self._dictionary(ENGLISH_PHONICS.name)
            except NotInstalled:
                raise MustInstall(ENGLISH_PHONICS.name) from None
        return asked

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


def _described(snapshot: Snapshot, borrows_phonics: bool) -> DescribedDictionary:
    return DescribedDictionary(
        **_public(snapshot.info()),
        has_frequencies=snapshot.has_frequencies(),
        has_blocklist=has_blocklist(snapshot),
        is_english=is_english(snapshot),
        played_as=usual_values(snapshot.spelling, snapshot.pack()).played_as,
        unit=snapshot.spelling.alphabet.unit,
        is_bundled=snapshot.pack() is not None,
        what_counts=what_counts(snapshot).strip(),
        has_phonics=snapshot.pack() is ENGLISH_PHONICS or borrows_phonics,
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
        options["pairs"] = pasted.every_pair(options["pairs"])
    return PuzzleOptions(**options)


def _sheet_and_setting(options: Arguments) -> tuple[SheetOptions, Arguments]:
    """The rules belong to both."""
    of_sheet = {field.name for field in fields(SheetOptions)}
    only_of_sheet = of_sheet - {field.name for field in fields(RuleOptions)}
    sheet = SheetOptions(**{name: value for name, value in options.items() if name in of_sheet})
    return sheet, {name: value for name, value in options.items() if name not in only_of_sheet}


def _bundled_theme(text: str) -> str:
    names = [theme.name for theme in themes()]
    if text.strip().lower() not in names:
        raise BadInput(f"There is no theme {quoted(text)}.", f"Give one of {', '.join(names)}.")
    return text
