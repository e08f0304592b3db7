"""A lane's deadline and queue, and a worker's death."""

import asyncio
import json
import multiprocessing
from contextlib import closing

import psycopg

from solver.web.answers import ServedDatabase
from solver.web.lanes import Lane
from solver.web.limits import Capacity
from solver.web.replies import BUSY, gave_up

LATE = gave_up("Too late.")


def in_lane(url, capacity, scenario):
    async def run():
        with closing(Lane(ServedDatabase(url), capacity, LATE)) as lane:
            return await scenario(lane)

    return asyncio.run(run())


def test_a_question_past_its_deadline_is_stopped_and_the_queue_is_bounded(db, url):
    async def scenario(lane):
        replies = await asyncio.gather(*(lane.ask("match", {"pattern": "c_t"}) for _ in range(3)))
        return replies, set(multiprocessing.active_children())

    db.ingest(["cat"])
    others = set(multiprocessing.active_children())
    with psycopg.connect(url) as blocker:
        blocker.execute("LOCK ladder._key")
        capacity = Capacity(workers=1, seconds=0.2, queue=2, queue_seconds=600)
        assert in_lane(url, capacity, scenario) == ([LATE, LATE, BUSY], others)


def test_nobody_waits_in_the_queue_for_ever(shared_url):
    async def scenario(lane):
        return await asyncio.gather(lane.ask("health", {}), lane.ask("health", {}))

    first, second = in_lane(
        shared_url, Capacity(workers=1, seconds=600, queue=9, queue_seconds=0.001), scenario
    )
    assert (first.status, second) == (200, BUSY)


def test_a_dead_workers_question_goes_to_a_new_one(shared_url):
    async def scenario(lane):
        lane.open()
        lane.open()
        replies = []
        for _ in range(2):  # before the first question, and then between two
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            replies.append(await lane.ask("health", {}))
        return replies

    others = set(multiprocessing.active_children())
    replies = in_lane(shared_url, Capacity(workers=2, seconds=600, queue=1), scenario)
    assert [reply[:2] for reply in replies] == [(200, b'{"status":"ok"}')] * 2


def test_each_question_of_a_batch_gets_its_own_reply_though_one_is_slow(shared_url):
    starts = ["cold", "cord", "card", "ward"] * 5
    questions = [{"start": start, "goal": "warm"} for start in starts]
    questions[2] |= {"longest": True, "seconds": 0.1}

    async def scenario(lane):
        return await asyncio.gather(*(lane.ask("solve", options) for options in questions))

    replies = in_lane(shared_url, Capacity(1, seconds=600, queue=99, queue_seconds=600, batch=8), scenario)
    assert [json.loads(reply.body)["start"] for reply in replies] == starts
