"""Puts a question to the Python API, and gives back what the command would print with `--json`."""

from functools import lru_cache
from typing import Any

from solver.api.database import Database
from solver.api.dictionary import Dictionary
from solver.api.documents import document, no_hint_document, no_ladder_document
from solver.errors import NoLadder, UnknownDictionary, Unsolved
from solver.web import limits

Options = dict[str, Any]

_OPEN_DICTIONARIES = 8


class Desk:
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
        if special := _SPECIAL.get(question):
            return special(dictionary, options)
        return document(getattr(dictionary, question)(**options))

    def _dictionaries(self) -> list[dict[str, Any]]:
        listed: list[dict[str, Any]] = document(self._database.dictionaries())
        try:
            default = self._open(self._default).name
        except UnknownDictionary:
            default = None
        for entry in listed:
            entry["default"] = entry["name"] == default
        return listed


def _solve(dictionary: Dictionary, options: Options) -> Any:
    try:
        return document(dictionary.solve(**options))
    except Unsolved as error:
        counting = bool(options.get("all") or options.get("count"))
        bounded = bool(options.get("longest")) or options.get("method") == "genetic"
        return no_ladder_document(error, counting=counting, costed=bool(options.get("by")), bounded=bounded)


def _hint(dictionary: Dictionary, options: Options) -> Any:
    try:
        return document(dictionary.hint(**options))
    except NoLadder as error:
        return no_hint_document(error)


def _duel_hint(dictionary: Dictionary, options: Options) -> Any:
    return {"word": dictionary.duel_hint(**options)}


def _graph(dictionary: Dictionary, options: Options) -> Any:
    try:
        return document(dictionary.graph(**options, max_words=limits.GRAPH_WORDS))
    except NoLadder as error:
        return {"kind": "ladders", "nodes": [], "edges": [], "count": 0, "reason": error.reason}


def _alphabet(dictionary: Dictionary, options: Options) -> Any:
    return document(dictionary.alphabet()[: limits.RESULTS])


_SPECIAL = {"solve": _solve, "hint": _hint, "duel_hint": _duel_hint, "graph": _graph, "alphabet": _alphabet}
