"""Results as JSON, the same for the command line and for HTTP."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from pathlib import PurePath
from typing import Any

from solver.errors import NoLadder, Unsolved


def document(value: Any) -> Any:
    """A result as plain data. Its fields are the keys, unless it has an `as_json` of its own."""
    if value is None or isinstance(value, str | int):
        return value
    if type(value) is tuple:  # most are of words, which need no call each
        return [item if type(item) is str else document(item) for item in value]
    if type(value) is dict:
        return {key: document(item) for key, item in value.items()}
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 2**63 else value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, PurePath):
        return str(value)
    if hasattr(value, "as_json"):
        return document(value.as_json())
    if hasattr(value, "_asdict"):
        return document(value._asdict())
    if is_dataclass(value) and not isinstance(value, Iterable):
        return {field.name: document(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return document(dict(value))
    if isinstance(value, Iterable):
        return [document(item) for item in value]
    raise TypeError(f"{type(value).__name__} has no JSON form")


def no_ladder_document(error: Unsolved, *, counting: bool, costed: bool, bounded: bool) -> dict[str, Any]:
    """The object of `solve` where it has no ladder to give. `gave_up` tells a search's limit from a proof."""
    found: dict[str, Any] = {
        "start": error.start,
        "goal": error.goal,
        "steps": None,
        "ladders": [],
        "reason": error.reason,
    }
    extras: dict[str, Any] = {"count": 0, "count_text": "0"} if counting else {}
    if costed:
        extras["cost"] = None
    if bounded:
        extras["optimal"] = False
    if not error.proved:
        extras["gave_up"] = True
    if error.outside:
        extras["outside"] = document(error.outside)
    return found | extras


def no_hint_document(error: NoLadder) -> dict[str, Any]:
    return {"word": None, "steps_left": None, "reason": error.reason}
