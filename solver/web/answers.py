"""Puts a question to the Python API, and gives back what the command would print with `--json`."""

from functools import lru_cache
from typing import Any, NamedTuple

from solver.database import Database
from solver.dictionary import Dictionary
from solver.errors import NoLadder, UnknownDictionary, Unsolved
from solver.games.checking import no_hint_as_json
from solver.json_data import json_data
from solver.solving.options import SolveOptions
from solver.solving.results import unsolved_as_json
from solver.web import limits

Options = dict[str, Any]

_OPEN_DICTIONARIES = 8


class ServedDatabase(NamedTuple):
    """The database's URL and the default dictionary's name, as `connect` and `dictionary` take them."""

    url: str | None = None
    dictionary: str | None = None


class Answerer:
    def __init__(self, database: Database, default: str | None) -> None:
        self._database, self._default = database, default
        # Opening costs a round trip, and an open dictionary sees every later edit anyway.
        self._open = lru_cache(_OPEN_DICTIONARIES)(database.dictionary)

    def answer(self, question: str, options: Options) -> Any:
        """`question` names a method of `Dictionary`, or of the database. The options are checked already."""
        match question:
            case "health":
                self._database.dictionaries()
                return {"status": "ok"}
            case "dictionaries":
                return self._dictionaries()
        dictionary = self._open(options.pop("dictionary", self._default))
        special = _SPECIAL.get(question)
        return json_data(
            special(dictionary, options) if special else getattr(dictionary, question)(**options)
        )

    def _dictionaries(self) -> list[dict[str, Any]]:
        listed: list[dict[str, Any]] = json_data(self._database.dictionaries())
        try:
            default = self._open(self._default).name
        except UnknownDictionary:
            default = None
        for entry in listed:
            entry["default"] = entry["name"] == default
        return listed


def _solve(dictionary: Dictionary, options: Options) -> Any:
    start, goal = options.pop("start"), options.pop("goal")
    try:
        return dictionary.solve(start, goal, **options)
    except Unsolved as error:
        return unsolved_as_json(error, SolveOptions(**options))


def _hint(dictionary: Dictionary, options: Options) -> Any:
    try:
        return dictionary.hint(**options)
    except NoLadder as error:
        return no_hint_as_json(error)


def _duel_hint(dictionary: Dictionary, options: Options) -> Any:
    return {"word": dictionary.duel_hint(**options)}


def _graph(dictionary: Dictionary, options: Options) -> Any:
    try:
        return dictionary.graph(**options, max_words=limits.GRAPH_WORDS)
    except NoLadder as error:
        return {"kind": "ladders", "nodes": [], "edges": [], "count": 0, "reason": error.reason}


def _alphabet(dictionary: Dictionary, options: Options) -> Any:
    return dictionary.alphabet()[: limits.RESULTS]


# The questions whose reply is not simply what the method of that name returns.
_SPECIAL = {"solve": _solve, "hint": _hint, "duel_hint": _duel_hint, "graph": _graph, "alphabet": _alphabet}
