"""A worker process: it answers questions in turn, on one connection, until its socket closes.

A batch of questions arrives as a pickle. The replies go back as another, after its `SIZE`.
"""

import gc
import logging
import os
import pickle
import signal
import socket
import struct
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import lru_cache

from solver.db.client import Client
from solver.db.reader import checking_once
from solver.errors import LadderError, LadderWarning
from solver.messages import silent
from solver.web.answers import Answerer, Arguments, MustInstall, ServedDatabase
from solver.web.replies import FAULT, MUST_INSTALL, UNAVAILABLE, Reply, reply_to, success

SIZE = struct.Struct("!I")
Question = tuple[str, Arguments]

_BATCH_SECONDS = 0.05
_COSTLY_NICENESS = 5

_log = logging.getLogger("ladder")


def work(link: socket.socket, served: ServedDatabase, seconds: float, is_costly: bool) -> None:
    _prepare_process(is_costly)
    # The database has the same deadline, so that a query does not outlive a worker that was stopped.
    client = Client(served.url, silent, 1, seconds)
    answerer = Answerer(client, served.dictionary)
    with closing(client), link, link.makefile("rb") as questions, suppress(EOFError, ConnectionError):
        while True:
            batch = pickle.load(questions)
            with checking_once():
                replies = pickle.dumps(list(_replies(answerer, batch, served)))
            link.sendall(SIZE.pack(len(replies)) + replies)


def _prepare_process(is_costly: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and is the server's to heed
    sys.set_int_max_str_digits(0)  # a count of ladders can be any size
    if is_costly and hasattr(os, "nice"):
        os.nice(_COSTLY_NICENESS)
    gc.freeze()


def _replies(answerer: Answerer, batch: list[Question], served: ServedDatabase) -> Iterator[Reply]:
    """A batch that proves slow is cut short, so that every question has nearly all of the deadline."""
    began = time.monotonic()
    for question in batch:
        yield _reply(answerer, *question, served)
        if time.monotonic() - began > _BATCH_SECONDS:
            return


def _reply(answerer: Answerer, question: str, options: Arguments, served: ServedDatabase) -> Reply:
    try:
        with warnings.catch_warnings(record=True, action="always", category=LadderWarning) as caught:
            answer = answerer.answer(question, options)
        return success(answer, [each.message for each in caught if isinstance(each.message, LadderWarning)])
    except MustInstall as missing:
        return Reply(MUST_INSTALL, missing.args[0].encode())
    except LadderError as error:
        if (reply := reply_to(error)) is UNAVAILABLE:
            _log_unless_repeated(served.worded(error.message))
        return reply
    except Exception:
        _log.exception("Failed to answer %s with %r", question, options)
        return FAULT


@lru_cache(1)
def _log_unless_repeated(sentence: str) -> None:
    _log.warning(sentence)
