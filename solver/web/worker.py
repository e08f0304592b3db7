"""A worker process: it answers one question at a time, on one connection, until its socket closes.

A question arrives as a pickle. The reply is `HEAD`, which holds the status and the length, and then JSON.
"""

import gc
import logging
import os
import pickle
import signal
import socket
import struct
import sys
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from solver.api.database import connect
from solver.errors import LadderError
from solver.web.answers import Desk, Options
from solver.web.replies import FAULT, UNAVAILABLE, Reply, reply_to, success

HEAD = struct.Struct("!HI")

_log = logging.getLogger("ladder")


class Source(NamedTuple):
    """The database's URL and the default dictionary's name, as `connect` and `dictionary` take them."""

    url: str | None = None
    dictionary: str | None = None


def work(link: socket.socket, source: Source, seconds: float, niceness: int) -> None:
    _settle(niceness)
    # The database has the same deadline, so that a query does not outlive a worker that was stopped.
    database = connect(source.url, connections=1, query_seconds=seconds)
    desk = Desk(database, source.dictionary)
    with database, link, link.makefile("rb") as questions, suppress(EOFError, ConnectionError):
        while True:
            status, body = _reply(desk, *pickle.load(questions))
            link.sendall(HEAD.pack(status, len(body)) + body)


def _settle(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and is the server's to heed
    sys.set_int_max_str_digits(0)  # a count of ladders can be any size
    if hasattr(os, "nice"):
        os.nice(niceness)
    gc.freeze()


def _reply(desk: Desk, question: str, options: Options) -> Reply:
    try:
        return success(desk.answer(question, options))
    except LadderError as error:
        if (reply := reply_to(error)) is UNAVAILABLE:
            _log_unless_repeated(str(error))
        return reply
    except Exception:
        _log.exception("Failed to answer %s with %r", question, options)
        return FAULT


@lru_cache(1)
def _log_unless_repeated(sentence: str) -> None:
    _log.warning(sentence)
