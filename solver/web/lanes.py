"""Lanes: a few worker processes behind a bounded queue.

Processes and not threads, since a thread cannot be stopped at its deadline, and while it computes it keeps
the interpreter's lock from every other request.
"""

import asyncio
import multiprocessing
import pickle
import socket
from contextlib import suppress

from solver.web.answers import Options
from solver.web.limits import Capacity
from solver.web.replies import BUSY, UNAVAILABLE, Reply
from solver.web.worker import HEAD, Source, work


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

    async def ask(self, question: str, options: Options) -> Reply:
        reader, writer = self._streams = self._streams or await asyncio.open_connection(sock=self._link)
        if reader.at_eof():
            raise EOFError
        writer.write(pickle.dumps((question, options)))
        status, size = HEAD.unpack(await reader.readexactly(HEAD.size))
        return Reply(status, await reader.readexactly(size))

    def stop(self) -> None:
        """A worker only reads, so it has nothing to finish."""
        self._process.kill()
        self._process.join()
        self._process.close()
        (self._streams[1] if self._streams else self._link).close()


class Lane:
    """Workers start when they are needed. A question that takes too long gets the reply `overtime`."""

    def __init__(self, source: Source, capacity: Capacity, overtime: Reply, niceness: int = 0) -> None:
        self._source, self._capacity, self._overtime, self._niceness = source, capacity, overtime, niceness
        self._places = asyncio.Semaphore(capacity.workers)
        self._idle: list[Worker] = []
        self._waiting = 0

    def open(self) -> None:
        """Start a worker ahead of the first question."""
        self._idle.append(self._new_worker())

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()

    async def ask(self, question: str, options: Options) -> Reply:
        if not await self._admitted():
            return BUSY
        try:
            return await self._answer(question, options)
        except TimeoutError:
            return self._overtime
        except (EOFError, OSError):  # the worker died or could not start, perhaps for want of memory
            return UNAVAILABLE
        finally:
            self._places.release()

    async def _admitted(self) -> bool:
        if not self._places.locked():
            return await self._places.acquire()
        if self._waiting >= self._capacity.queue:
            return False
        self._waiting += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._capacity.queue_seconds):
                    return await self._places.acquire()
            return False
        finally:
            self._waiting -= 1

    async def _answer(self, question: str, options: Options) -> Reply:
        worker = self._idle.pop() if self._idle else self._new_worker()  # the latest has the warmest cache
        try:
            async with asyncio.timeout(self._capacity.seconds):
                reply = await worker.ask(question, options)
        except BaseException:
            worker.stop()
            raise
        self._idle.append(worker)
        return reply

    def _new_worker(self) -> Worker:
        return Worker(self._source, self._capacity.seconds, self._niceness)
