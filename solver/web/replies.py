"""A status with its body and headers, and the status that each of Ladder's errors earns."""

import json
import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote

from solver.errors import (
    BadInput,
    BadWordList,
    Choice,
    DatabaseError,
    Explained,
    GaveUp,
    Impossible,
    LadderError,
    LadderWarning,
    UnknownDictionary,
    UnknownWordsWarning,
)
from solver.messages import Call, Mention, Message, Remedy, TurnedOff, joined
from solver.puzzles.puzzle import Puzzle
from solver.results import Omissible, json_data

NOTE, UNKNOWN, TOTAL, RETRY = "X-Ladder-Note", "X-Ladder-Unknown", "X-Total-Count", "Retry-After"

_FILES = ("avoid_file", "clue_file", "points", "output")
_MOST_UNKNOWN = 20
_FIT_FOR_A_HEADER = " " + string.punctuation.replace("%", "")

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: Mapping[str, str] | None = None
    media_type: str = "application/json"


@dataclass(frozen=True)
class Refusal:
    error: str
    """The cause and the next step, in sentences."""
    kind: str
    remedies: Omissible[tuple[Remedy, ...]] = ()
    """Changes of one option that may help."""
    parts: Omissible[tuple[str | Mention, ...]] = ()
    """The `error` again, with each option that it names set apart, for a page to call by its own label."""
    found: Omissible[tuple[Puzzle, ...]] = ()
    """Where too few puzzles can be set, those that can."""
    question: Omissible[str | None] = None
    choices: Omissible[tuple[Choice, ...]] = ()
    """Where text can be read in several ways, each with the options that ask for it."""


class UnreadableText(BadInput):
    """Any other bad list is the server's own, and no business of a visitor's."""

    def __init__(self, error: BadWordList) -> None:
        super().__init__(*error.args)
        self.question, self.choices = error.question, error.choices


class Csv(str):
    """Any other text is a page of HTML."""


class Excerpt(NamedTuple):
    """Part of a list, and the length of the whole."""

    items: Sequence[Any]
    total: int


def success(answer: Any, warnings: Sequence[LadderWarning] = ()) -> Reply:
    """Only an object has a place for a note, so that goes in a header as well."""
    headers, note = {}, " ".join(dict.fromkeys(_worded(_for_a_visitor(each)) for each in warnings))
    unknown = [word for each in warnings if isinstance(each, UnknownWordsWarning) for word in each.words]
    for header, text in (NOTE, note), (UNKNOWN, ",".join(list(dict.fromkeys(unknown))[:_MOST_UNKNOWN])):
        if text:
            headers[header] = quote(text, _FIT_FOR_A_HEADER)
    if isinstance(answer, Csv):  # without its mark, Excel would not take it for UTF-8
        return Reply(200, answer.encode("utf-8-sig"), headers, "text/csv")
    if isinstance(answer, str):
        return Reply(200, answer.encode(), headers, "text/html")
    if isinstance(answer, Excerpt):
        answer, headers[TOTAL] = answer.items, str(answer.total)
    document = json_data(answer, _worded)
    if note and isinstance(document, dict):
        document["note"] = note
    return Reply(200, _encode(document).encode(), headers or None)


def _for_a_visitor(error: Explained) -> Message:
    """Without the hints that only the server's operator could follow: to run a command, or to give a file."""

    def can_follow(hint: str) -> bool:
        return not any(
            isinstance(part, Call) or (isinstance(part, Mention) and part.option in _FILES)
            for part in Message(hint).parts
        )

    # A hint about a theme is about the visitor's own words, which a request gives under another name.
    pieces = joined(filter(can_follow, error.hints)).parts
    hints = Message(*(Mention("theme_words") if piece == Mention("theme") else piece for piece in pieces))
    return Explained(error.cause, hints).message


def _worded(message: Message) -> str:
    return message.worded(_in_a_query)


def _in_a_query(piece: Mention | Call) -> str:
    if isinstance(piece, TurnedOff) or (isinstance(piece, Mention) and piece.shows_value):
        return f"`{piece.option}={json.dumps(piece.value) if isinstance(piece.value, bool) else piece.value}`"
    return str(piece)


def refusal(status: int, kind: str, sentence: str, **more: Any) -> Reply:
    message = Message(sentence)
    parts = tuple(part if isinstance(part, Mention) else str(part) for part in message.parts)
    names_an_option = any(isinstance(part, Mention) for part in parts)
    refused = Refusal(message, kind, message.remedies, parts if names_an_option else (), **more)
    body = _encode(json_data(refused, _worded)).encode(errors="replace")
    return Reply(status, body, {RETRY: "2"} if status in (429, 503) else None)


UNAVAILABLE = refusal(
    HTTPStatus.SERVICE_UNAVAILABLE, "unavailable", "The dictionaries cannot be read just now. Try again soon."
)
BUSY = refusal(
    HTTPStatus.TOO_MANY_REQUESTS, "busy", "Too many questions like this one are waiting. Try again soon."
)
FAULT = refusal(
    HTTPStatus.INTERNAL_SERVER_ERROR, "fault", "Ladder failed on this question. The server's log says why."
)
MUST_INSTALL = HTTPStatus.CONTINUE
"""The status by which a worker asks for the bundled language that its body names."""


def gave_up(sentence: str) -> Reply:
    return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "gave_up", sentence)


def reply_to(error: LadderError) -> Reply:
    match error:
        # These name hosts, roles and paths. The only list that a question reads is the server's blocklist.
        case DatabaseError() | BadWordList():
            return UNAVAILABLE
        case UnreadableText(question=question, choices=choices):
            return refusal(
                HTTPStatus.BAD_REQUEST, "bad_input", _for_a_visitor(error), question=question, choices=choices
            )
        case UnknownDictionary():
            return refusal(HTTPStatus.NOT_FOUND, "unknown_dictionary", _for_a_visitor(error))
        case Impossible():
            found = [each for each in getattr(error, "found", ()) if isinstance(each, Puzzle)]
            return refusal(
                HTTPStatus.UNPROCESSABLE_ENTITY, "impossible", _for_a_visitor(error), found=tuple(found)
            )
        case GaveUp():
            return gave_up(_for_a_visitor(error))
    return refusal(HTTPStatus.BAD_REQUEST, "bad_input", _for_a_visitor(error))
