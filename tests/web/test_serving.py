"""The command, and the server when the database or a question goes wrong."""

import asyncio
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import psycopg
from psycopg.conninfo import conninfo_to_dict

import solver
from solver.web.answers import ServedDatabase
from solver.web.app import create_app
from solver.web.limits import Capacity
from tests.db.sharing.cluster import eventually
from tests.web.serving import serving

WORDS = ["cat", "cot", "dot", "dog"]
SOLVE = "/api/solve?start=cat&goal=dog"
BLOCKED = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'ladder._key'::regclass"


def test_a_port_in_use_is_explained(ladder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in ladder("serve", "--port", port, status=2).stderr


def test_an_unknown_dictionary_is_refused_at_the_start(ladder):
    assert "no dictionary named 'missing'" in ladder("serve", "--port", 0, "-d", "missing", status=2).stderr


def test_other_commands_do_not_import_the_web_libraries():
    script = "import sys; from solver.cli.app import build; build(); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert not {"fastapi", "starlette", "uvicorn", "pydantic"} & set(modules.split())


def test_it_serves_the_chosen_dictionary_on_loopback_and_leaves_quietly(db, url):
    db.ingest(WORDS, dictionary="pets")
    with serving(url, "-d", "pets") as client:
        assert client.base_url.host == "127.0.0.1"
        assert client.get(SOLVE).json()["ladders"] == [WORDS]
        workers = [child for child in psutil.Process(client.process.pid).children() if is_worker(child)]
        client.process.send_signal(signal.SIGINT)
        assert client.process.wait() == 0
        assert len(client.process.stderr.readlines()) == 1
    assert [worker.is_running() for worker in workers] == [False, False]


def is_worker(process):
    return "--multiprocessing-fork" in process.cmdline()


def test_a_database_that_is_down_is_a_503_until_it_is_back(db, url, server_url):
    db.ingest(WORDS)
    name = conninfo_to_dict(url)["dbname"]
    paths = ("/healthz", SOLVE, "/api/match?pattern=c_t")
    with serving(url) as client, psycopg.connect(server_url, autocommit=True) as admin:
        assert [client.get(path).status_code for path in paths] == [200] * 3
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = %s", [name]
        )
        for response in map(client.get, paths):
            assert (response.status_code, response.headers["retry-after"]) == (503, "2")
            assert response.json()["error"] == "The dictionaries cannot be read just now. Try again soon."
        assert client.get("/").status_code == 200
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert [client.get(path).status_code for path in paths] == [200] * 3
        client.process.terminate()
        assert "not currently accepting connections" in client.process.stderr.read()


def test_a_request_that_outlasts_the_server_gets_a_json_503(db, url):
    db.ingest(WORDS)
    with (
        serving(url, "--seconds", 600) as client,
        ThreadPoolExecutor() as threads,
        psycopg.connect(url) as blocker,
    ):
        blocker.execute("LOCK ladder._key")
        stuck = threads.submit(client.get, "/api/match?pattern=c_t")
        eventually(lambda: blocker.execute(BLOCKED).fetchone() == (1,))
        client.process.terminate()
        assert (stuck.result().status_code, stuck.result().json()["kind"]) == (503, "unavailable")
        assert "Traceback" not in client.process.stderr.read()


def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(shared_url):
    with serving(shared_url) as client:
        server = psutil.Process(client.process.pid)
        eventually(lambda: sum(map(is_worker, server.children())) == 2)
        workers = list(filter(is_worker, server.children()))
        for worker in workers:
            worker.send_signal(signal.SIGINT)
        assert client.get("/healthz").status_code == 200
        assert list(filter(is_worker, server.children())) == workers
        assert all(worker.status() != psutil.STATUS_ZOMBIE for worker in workers)


def test_stuck_costly_questions_do_not_hold_up_a_solve(db, url):
    db.ingest(WORDS)
    with serving(url, "--seconds", 600) as client, ThreadPoolExecutor() as threads:
        with psycopg.connect(url) as blocker:
            blocker.execute("LOCK ladder._key")
            stuck = [threads.submit(client.get, "/api/match?pattern=c_t") for _ in range(4)]
            eventually(lambda: blocker.execute(BLOCKED).fetchone() == (3,))
            assert client.get(SOLVE).json()["steps"] == 3
            assert not any(question.done() for question in stuck)
        assert [len(question.result().json()) for question in stuck] == [2] * 4


def test_a_language_is_installed_however_short_the_time_for_questions(home):
    with solver.connect() as db:
        db.ingest(WORDS, dictionary="french")
    app = create_app(ServedDatabase(), costly=Capacity(workers=1, seconds=0.01, queue=1))

    async def ask(*paths):
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
        async with app.router.lifespan_context(app), client:
            return [await client.get(path) for path in paths]

    french, phonics, listed = asyncio.run(
        ask(f"{SOLVE}&dictionary=french", f"{SOLVE}&dictionary=english-phonics", "/api/available")
    )
    assert french.json()["ladders"] == [WORDS]  # the user's own, and so never replaced
    assert phonics.json()["steps"] == 3
    installable = {pack["name"] for pack in listed.json() if pack["installable"]}
    assert installable == {
        "russian",
        "spanish",
        "german",
        "portuguese",
        "italian",
        "english-sounds",
    }
