"""A status with its JSON, and the status that each of Ladder's errors earns."""

import json
from http import HTTPStatus
from typing import Any, NamedTuple

from solver.errors import BadWordList, DatabaseError, GaveUp, Impossible, LadderError, UnknownDictionary

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Reply(NamedTuple):
    status: int
    body: bytes
    note: str = ""


def success(document: Any, note: str = "") -> Reply:
    """A list has no place for a note, so it goes in a header as well."""
    if note and isinstance(document, dict):
        document["note"] = note
    return Reply(200, _encode(document).encode(), note)


def refusal(status: int, kind: str, sentence: str) -> Reply:
    return Reply(status, _encode({"error": sentence, "kind": kind}).encode(errors="replace"))


UNAVAILABLE = refusal(
    HTTPStatus.SERVICE_UNAVAILABLE, "unavailable", "The dictionaries cannot be read just now. Try again soon."
)
BUSY = refusal(
    HTTPStatus.TOO_MANY_REQUESTS, "busy", "Too many questions like this one are waiting. Try again soon."
)
FAULT = refusal(
    HTTPStatus.INTERNAL_SERVER_ERROR, "fault", "Ladder failed on this question. The server's log says why."
)


def bad_input(sentence: str) -> Reply:
    return refusal(HTTPStatus.BAD_REQUEST, "bad_input", sentence)


def gave_up(sentence: str) -> Reply:
    return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "gave_up", sentence)


def reply_to(error: LadderError) -> Reply:
    match error:
        # These name hosts, roles and paths. The only list that a question reads is the server's blocklist.
        case DatabaseError() | BadWordList():
            return UNAVAILABLE
        case UnknownDictionary():
            return refusal(HTTPStatus.NOT_FOUND, "unknown_dictionary", str(error))
        case Impossible():
            return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "impossible", str(error))
        case GaveUp():
            return gave_up(str(error))
    return bad_input(str(error))
