"""Every test that needs a database gets a real one.

The server is LADDER_TEST_DB (a superuser's URL) if that is set, else a container if Docker has an engine,
else an embedded server in a temporary folder. LADDER_TEST_DB=container insists on the container.
Each test's database is a clone of a migrated template.
"""

import gc
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
import warnings
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import hypothesis
import psycopg
import pytest
from psycopg.conninfo import make_conninfo
from psycopg.sql import SQL, Identifier

import solver
from solver.embedded import EmbeddedServer
from solver.languages import frequencies
from tests.support import Command, Role, Team

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60
)
hypothesis.settings.load_profile("seeded")

_numbers = itertools.count()


@pytest.fixture(scope="session", autouse=True)
def _no_user_settings(tmp_path_factory):
    """Keep the tests away from the dictionaries and the server of whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("LADDER_DB", "LADDER_DICTIONARY", "LADDER_BLOCKLIST"):
            patch.delenv(name, raising=False)
        patch.setenv("LADDER_HOME", str(tmp_path_factory.mktemp("unused home")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _children_hear_signals():
    """A shell ignores SIGINT and SIGQUIT for a background job. Children inherit that, but not a handler."""
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGQUIT") and signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@contextmanager
def temporary_server():
    server = EmbeddedServer(Path(tempfile.mkdtemp(prefix="ladder test ")))
    try:
        yield server
    finally:
        server.stop()
        shutil.rmtree(server.home)


def _container():
    from docker.errors import DockerException
    from testcontainers.community.postgres import PostgresContainer

    with warnings.catch_warnings(action="ignore", category=ResourceWarning):
        with suppress(DockerException):
            return PostgresContainer("postgres:16", driver="psycopg")
        gc.collect()  # Docker's client leaves its socket open when there is no engine
    return None


@pytest.fixture(scope="session")
def server_url():
    chosen = os.environ.get("LADDER_TEST_DB")
    if chosen and chosen != "container":
        yield chosen
    elif container := _container():
        with container:
            yield container.get_connection_url(driver=None)
    elif chosen:
        pytest.fail("LADDER_TEST_DB asks for a container, but Docker has no engine.")
    else:
        with temporary_server() as server:
            with psycopg.connect(server.start(), autocommit=True) as admin:
                # Tests of crashes have servers of their own.
                admin.execute("ALTER SYSTEM SET fsync = off")
                admin.execute("ALTER SYSTEM SET full_page_writes = off")
                admin.execute("SELECT pg_reload_conf()")
            yield server.url()


@pytest.fixture(scope="session")
def new_database(server_url):
    """A context manager for the URL of a new database, made with the options given."""

    @contextmanager
    def make(options="TEMPLATE template0"):
        name = f"ladder_test_{os.getpid()}_{next(_numbers)}"
        with psycopg.connect(server_url, autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name} {options}")
            try:
                yield make_conninfo(server_url, dbname=name)
            finally:
                admin.execute(f"DROP DATABASE {name} WITH (FORCE)")

    return make


@pytest.fixture(scope="session")
def migrated_database(new_database):
    """As `new_database`, with the schema in place."""
    with new_database() as template:
        with solver.connect(template) as db:
            db.upgrade()
        name = psycopg.conninfo.conninfo_to_dict(template)["dbname"]
        yield lambda: new_database(f"TEMPLATE {name}")


@pytest.fixture
def empty_url(new_database):
    with new_database() as url:
        yield url


@pytest.fixture
def url(migrated_database):
    """A database of this test's own, with the schema and no dictionary."""
    with migrated_database() as url:
        yield url


@pytest.fixture
def db(url):
    with solver.connect(url) as db:
        yield db


@pytest.fixture(scope="session")
def shared_url(migrated_database):
    """A database for the whole run, with the bundled English, which no test may change."""
    with migrated_database() as url:
        with solver.connect(url) as db:
            db.ingest(bundled=True)
        with psycopg.connect(url) as sql:
            # Each of `make`'s larger lists is followed by an ANALYZE, which samples English too.
            sql.execute(f"ALTER DATABASE {sql.info.dbname} SET default_statistics_target = 10")
        yield url


@pytest.fixture(scope="session")
def shared_db(shared_url):
    with solver.connect(shared_url) as db:
        yield db


@pytest.fixture(scope="session")
def english(shared_db):
    return shared_db.dictionary("english")


@pytest.fixture(scope="session")
def sounds(shared_db):
    shared_db.install("english-sounds")
    return shared_db.dictionary("english-sounds")


@pytest.fixture(scope="session")
def phonics(shared_db):
    shared_db.install("english-phonics")
    return shared_db.dictionary("english-phonics")


@pytest.fixture(scope="session")
def make(shared_db):
    """Makes a new dictionary in the shared database, from words or a mapping of words to frequencies."""

    def make(words, **options):
        name = f"scratch{next(_numbers)}"
        shared_db.ingest(words, dictionary=name, **options)
        return shared_db.dictionary(name)

    return make


@pytest.fixture(scope="session")
def ladder(shared_url):
    """The command line, on the shared database."""
    return Command(shared_url)


@pytest.fixture
def team(server_url, new_database):
    """An empty database and three roles, none a superuser. One owns it, and the others have awkward names."""
    with psycopg.connect(server_url, autocommit=True) as admin:
        names = [f"{name} {admin.info.backend_pid}" for name in ("owner", 'o\'neil "100%s" :x', "Аня")]
        for name in names:
            admin.execute(SQL("CREATE ROLE {} LOGIN PASSWORD 'secret'").format(Identifier(name)))
        with new_database(f'OWNER "{names[0]}"') as url:
            roles = (Role(name, make_conninfo(url, user=name, password="secret")) for name in names)
            yield Team(*roles, superuser_url=url)
        for name in names:
            admin.execute(SQL("DROP ROLE IF EXISTS {}").format(Identifier(name)))


@pytest.fixture
def home(monkeypatch):
    """An embedded server that has not been made yet, as LADDER_HOME."""
    with temporary_server() as server:
        monkeypatch.setenv("LADDER_HOME", str(server.home))
        yield server


@pytest.fixture(scope="session")
def prepare():
    """Gives a new server a copy of a stopped one's home, which is far quicker than making its own."""

    @cache
    def original(programs):  # a cluster runs only on the version that made it
        server = originals.enter_context(temporary_server())
        with solver.connect(server.start()) as db:
            db.upgrade()
        server.stop()
        return server.home

    def prepare(server):
        source = original(os.environ.get("LADDER_PG_BIN"))
        subprocess.run(["cp", "-pR", f"{source}/.", server.home], check=True)
        return server

    with ExitStack() as originals:
        yield prepare


@pytest.fixture
def migrated_home(home, prepare):
    """As `home`, but made: it is stopped, and has the schema and no dictionary."""
    return prepare(home)


@pytest.fixture
def save(tmp_path):
    def save(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def short_packs(monkeypatch):
    """For a test of when a bundled language is stored, and not of what it holds: only its short words are."""

    def of_pack(pack):
        return frequencies.per_million(
            [word for word in pack.words if len(word) < 5], pack.language, pack.spelling
        )

    monkeypatch.setattr(frequencies, "of_pack", of_pack)


class Session(psycopg.Connection):
    """A connection that gives a query's rows when called."""

    def __call__(self, query, *values):
        return self.execute(query, values or None).fetchall()

    def column(self, query, *values):
        return [value for (value,) in self(query, *values)]

    def value(self, query, *values):
        (value,) = self.column(query, *values)
        return value


@pytest.fixture(scope="session")
def session():
    """Opens a `Session` on a URL."""
    return lambda url: Session.connect(url, autocommit=True)


@pytest.fixture(scope="session")
def sql(session, shared_url):
    """The shared database, read-only and with nothing on the search path."""
    with session(shared_url) as sql:
        sql.execute("SET default_transaction_read_only = on; SET search_path = ''")
        yield sql


@pytest.fixture
def own_sql(session, url):
    """The same database as `db`."""
    with session(url) as sql:
        yield sql
