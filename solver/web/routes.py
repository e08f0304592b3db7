"""Every route of the API: its options, the shape of its reply, and the lane that answers it."""

from collections.abc import Callable
from inspect import Parameter
from typing import Any, NamedTuple

from solver.analysis.options import MeasureOptions
from solver.analysis.results import (
    ChartEntry,
    Farthest,
    Letter,
    Measures,
    MinimalPair,
    Stats,
    Stimuli,
    Swap,
    Widest,
    WordGraph,
)
from solver.checking.hints import Hint, NoHint
from solver.checking.verdicts import Verdict
from solver.database import Database
from solver.dictionary import Dictionary
from solver.duel.game import Duel
from solver.languages.phonics import Grapheme
from solver.lookup.patterns import Match
from solver.lookup.racks import RackWord
from solver.options.declaring import About
from solver.options.reading import ListOptions
from solver.options.shared import SomeWords
from solver.puzzles.chains import Chain
from solver.puzzles.choices import PuzzleChoices
from solver.puzzles.ends import Theme
from solver.puzzles.options import PuzzleOptions
from solver.puzzles.puzzle import Puzzle
from solver.solving.neighbours import Neighbour
from solver.solving.options import NeighbourOptions
from solver.solving.results import Ladder, NoSolution
from solver.web.answers import Arguments
from solver.web.limits import PASTED_LENGTH, QUERY_BYTES
from solver.web.options import RouteOptions, only, options_of, own
from solver.web.results import (
    DescribedDictionary,
    DuelHint,
    Health,
    ListedDictionary,
    NoGraph,
    OfferedLanguage,
    Outsiders,
    Taken,
)


def _always(_: Arguments) -> bool:
    return True


def _never(_: Arguments) -> bool:
    return False


def _is_long_search(arguments: Arguments) -> bool:
    return (
        any(arguments.get(name) for name in ("top", "via", "longest"))
        or "steps" in arguments
        or arguments.get("method") == "genetic"
        or arguments.get("by") in ("tiles", "familiar")
    )


class Route(NamedTuple):
    path: str
    summary: str
    shape: Any
    """Of its JSON, or else its media type."""
    options: type[RouteOptions]
    is_costly: Callable[[Arguments], bool] = _always
    """Whether the work may grow with the whole dictionary, or run against the clock."""

    @property
    def question(self) -> str:
        """The name of a method of `Answerer`, or else of `Dictionary`."""
        return (
            "health"
            if self.path == "/healthz"
            else self.path.removeprefix("/api/").replace("/", "_").replace("-", "_")
        )


_WORDS = own("words", SomeWords, About("Use only these words.", example=("cat", "cot", "dot", "dog")))
_THEME = own("theme", str, About("Both ends from one of /api/themes.", example="animals"))
_LISTS = (
    _WORDS,
    _THEME,
    own("theme_words", SomeWords, About("Both ends from these words.", example=("cat", "dog", "hen"))),
    own(
        "pairs", str,
        About(
            "A puzzle for each pair: with commas between, or a line for each.",
            most=QUERY_BYTES, example="cold-warm,head-tail",
        ),
    ),
)  # fmt: skip
_OFFSET = own(
    "offset", int, About("Skip the first N. The header X-Total-Count gives the number in all.", least=0), 0
)
_HTML = "text/html"
_TEXT = own(
    "text", str, About("As a file would have it.", most=PASTED_LENGTH, example="cold, warm"), Parameter.empty
)
_READING = only(ListOptions, "column", "member", "format")
_MEASURING = options_of(
    also=(_TEXT, *_READING, *only(MeasureOptions, "classic", "anagrams", "family", "merge_homophones"))
)
_OF_READ = (
    _TEXT,
    own("pairs", bool, About("Read pairs, and not words."), False),
    *_READING,
    *only(ListOptions, "take"),
)
_OF_CHOICES = (
    _THEME,
    *only(PuzzleOptions, "length", "steps", "grade", "related", "clues", "classic", "anagrams", "family"),
)
_OF_OUTSIDERS = (
    own("words", SomeWords, About("Any words.", example=("gato",)), Parameter.empty),
    *only(NeighbourOptions, "family"),
)
_CLASSIC = own("classic", bool, About("A duel never adds or drops a letter anyway."), False)

ROUTES = (
    Route("/api/solve", "Find a shortest ladder", Ladder | NoSolution, options_of(Dictionary.solve), _is_long_search),
    Route("/api/neighbours", "List adjacent words", list[Neighbour], options_of(Dictionary.neighbours), _never),
    Route("/api/check", "Check a ladder against par", Verdict, options_of(Dictionary.check), _never),
    Route("/api/hint", "Give the next word", Hint | NoHint, options_of(Dictionary.hint), _is_long_search),
    Route(
        "/api/graph", "Graph a neighbourhood, a pair's ladders or all the words", WordGraph | NoGraph,
        options_of(Dictionary.graph), lambda arguments: "start" not in arguments,
    ),
    Route("/api/puzzle", "Set puzzles", list[Puzzle], options_of(Dictionary.puzzle, also=_LISTS)),
    Route(
        "/api/worksheet", "Set puzzles on a sheet to print", _HTML,
        options_of(Dictionary.puzzle, Dictionary.worksheet, also=_LISTS),
    ),
    Route("/api/puzzle/choices", "Say which options would give a puzzle", PuzzleChoices, options_of(also=_OF_CHOICES)),
    Route("/api/chain", "Make spelling chains", list[Chain], options_of(Dictionary.chain, also=(_WORDS,))),
    Route(
        "/api/chain/worksheet", "Make spelling chains on a sheet to print", _HTML,
        options_of(Dictionary.chain, Dictionary.worksheet, also=(_WORDS,)),
    ),
    Route(
        "/api/graphemes", "List the graphemes of phonics", list[Grapheme],
        options_of(Database.graphemes, of_a_dictionary=False), _never,
    ),
    Route("/api/themes", "List the bundled themes", list[Theme], options_of(), _never),
    Route(
        "/api/duel", "Open a duel, or move and get the bot's reply", Duel,
        options_of(Dictionary.duel, also=(_CLASSIC,)),
    ),
    Route("/api/duel/hint", "Give the perfect bot's move", DuelHint, options_of(Dictionary.duel_hint)),
    Route(
        "/api/rack", "List the words that tiles can make", list[RackWord],
        options_of(Dictionary.rack, also=(_OFFSET,)),
    ),
    Route(
        "/api/match", "List the words that fit a pattern", list[Match],
        options_of(Dictionary.match, also=(_OFFSET,)),
    ),
    Route("/api/stats", "Count words, edges and components", Stats, options_of(Dictionary.stats)),
    Route("/api/farthest", "Find the pairs that are the most steps apart", Farthest, options_of(Dictionary.farthest)),
    Route("/api/widest", "Find the pairs with the most shortest ladders", Widest, options_of(Dictionary.widest)),
    Route("/api/swaps", "Count the letters that changes exchange", list[Swap], options_of(Dictionary.swaps)),
    Route(
        "/api/minimal-pairs", "List the words that two sounds or letters tell apart", list[MinimalPair],
        options_of(Dictionary.minimal_pairs, also=(_OFFSET,)),
    ),
    Route("/api/cards", "Put minimal pairs on cards to print", _HTML, options_of(Dictionary.cards)),
    Route(
        "/api/measure", "Measure neighbourhoods for research", list[Measures],
        options_of(Dictionary.measure, also=(_OFFSET,)),
    ),
    Route("/api/measure/text", "Measure the entries of pasted text", Stimuli, _MEASURING),
    Route("/api/measure/csv", "Measure them, as CSV", "text/csv", _MEASURING),
    Route("/api/read", "Read the words or pairs of pasted text", Taken, options_of(also=_OF_READ)),
    Route("/api/outsiders", "Say which words the dictionary lacks", Outsiders, options_of(also=_OF_OUTSIDERS)),
    Route("/api/chart", "List letters or sounds, each with an example", list[ChartEntry], options_of()),
    Route(
        "/api/alphabet", "List letters, commonest first", list[Letter], options_of(Dictionary.alphabet, also=(_OFFSET,))
    ),
    Route(
        "/api/segments", "Cut words into letters or sounds", dict[str, list[str]],
        options_of(Dictionary.segments), _never,
    ),
    Route("/api/show", "Describe a dictionary", DescribedDictionary, options_of(), _never),
    Route("/api/dictionaries", "List dictionaries", list[ListedDictionary], RouteOptions, _never),
    Route("/api/available", "List the bundled languages", list[OfferedLanguage], RouteOptions, _never),
    Route("/healthz", "Say whether the database answers", Health, RouteOptions, _never),
)  # fmt: skip
