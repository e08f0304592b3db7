"""Lanes: a few worker processes behind a bounded queue.

Processes and not threads, since a thread cannot be stopped at its deadline, and while it computes it keeps
the interpreter's lock from every other request.
"""

import asyncio
import multiprocessing
import os
import pickle
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast

from solver.web.answers import Options
from solver.web.limits import Capacity
from solver.web.replies import BUSY, UNAVAILABLE, Reply
from solver.web.worker import SIZE, Question, Source, work

_STUCK_SECONDS = 0.05


class Worker:
    """The server's end of one worker process."""

    def __init__(self, source: Source, seconds: float, niceness: int) -> None:
        self._link, far_end = socket.socketpair()
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._process = multiprocessing.get_context("spawn").Process(
            target=work, args=(far_end, source, seconds, niceness), daemon=True
        )
        with far_end:
            self._process.start()

    async def ask(self, questions: list[Question]) -> list[Reply]:
        """The replies to the first question, and to as many of the others as there was time for."""
        reader, writer = self._streams = self._streams or await asyncio.open_connection(sock=self._link)
        if reader.at_eof():
            raise EOFError
        writer.write(pickle.dumps(questions))
        (size,) = SIZE.unpack(await reader.readexactly(SIZE.size))
        return cast(list[Reply], pickle.loads(await reader.readexactly(size)))

    def stop(self) -> None:
        """A worker only reads, so it has nothing to finish."""
        self._process.kill()
        self._process.join()
        self._process.close()
        (self._streams[1] if self._streams else self._link).close()


class _Ticket(NamedTuple):
    reply: asyncio.Future[Reply]
    question: Question


class Lane:
    """Workers start when they are needed. A question that takes too long gets the reply `overtime`."""

    def __init__(self, source: Source, capacity: Capacity, overtime: Reply, niceness: int = 0) -> None:
        self._source, self._capacity, self._overtime, self._niceness = source, capacity, overtime, niceness
        self._queue: list[_Ticket] = []
        self._idle: list[Worker] = []
        self._shifts: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        # More busy workers than spare cores only slow each other, so the rest wait for one to be stuck.
        self._steady_workers = min(capacity.workers, max(1, (os.cpu_count() or 1) - 1))

    def open(self) -> None:
        """Start a worker ahead of the first question."""
        self._idle.append(self._new_worker())

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for shift in self._shifts:
            shift.cancel()
        while self._idle:
            self._idle.pop().stop()

    async def ask(self, question: str, options: Options) -> Reply:
        if len(self._queue) >= self._capacity.queue:
            return BUSY
        loop = asyncio.get_running_loop()
        self._queue.append(ticket := _Ticket(loop.create_future(), (question, options)))
        if len(self._shifts) < self._steady_workers:
            self._shifts.add(loop.create_task(self._shift()))
        elif not self._alarm:
            self._alarm = loop.call_later(_STUCK_SECONDS, self._reinforce, ticket)
        patience = loop.call_later(self._capacity.queue_seconds, self._turn_away, ticket)
        try:
            return await ticket.reply
        finally:
            patience.cancel()

    def _reinforce(self, ticket: _Ticket) -> None:
        """Call in another worker if that question is still waiting, and go on watching the queue."""
        loop = asyncio.get_running_loop()
        if ticket in self._queue and len(self._shifts) < self._capacity.workers:
            self._shifts.add(loop.create_task(self._shift()))
        self._alarm = (
            loop.call_later(_STUCK_SECONDS, self._reinforce, self._queue[-1]) if self._queue else None
        )

    def _turn_away(self, ticket: _Ticket) -> None:
        if ticket in self._queue:
            self._queue.remove(ticket)
            _deliver(ticket, BUSY)

    async def _shift(self) -> None:
        """Keep one worker busy until the queue is empty, or it is one too many."""
        try:
            while batch := self._next_batch():
                replies = await self._answer([ticket.question for ticket in batch])
                for ticket, reply in zip(batch, replies, strict=False):
                    _deliver(ticket, reply)
                self._queue[:0] = batch[len(replies) :]
                if len(self._shifts) > self._steady_workers:
                    break
        finally:
            self._shifts.discard(asyncio.current_task())
        if self._queue and not self._alarm:
            self._reinforce(self._queue[0])

    def _next_batch(self) -> list[_Ticket]:
        """One question, unless many wait. Switching processes for each would then cost as much as its search."""
        size = max(1, min(self._capacity.batch, len(self._queue) // len(self._shifts)))
        batch, self._queue = self._queue[:size], self._queue[size:]
        return batch

    async def _answer(self, questions: list[Question]) -> list[Reply]:
        try:
            with self._borrowed() as worker:
                async with asyncio.timeout(self._capacity.seconds):
                    return await worker.ask(questions)
        except TimeoutError:
            return [self._overtime] * len(questions)
        except (EOFError, OSError):  # the worker died or could not start, perhaps for want of memory
            return [UNAVAILABLE] * len(questions)

    @contextmanager
    def _borrowed(self) -> Iterator[Worker]:
        worker = self._idle.pop() if self._idle else self._new_worker()  # the latest has the warmest cache
        try:
            yield worker
        except BaseException:
            worker.stop()
            raise
        self._idle.append(worker)

    def _new_worker(self) -> Worker:
        return Worker(self._source, self._capacity.seconds, self._niceness)


def _deliver(ticket: _Ticket, reply: Reply) -> None:
    if not ticket.reply.cancelled():
        ticket.reply.set_result(reply)
