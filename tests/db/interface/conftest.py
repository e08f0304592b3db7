import psycopg
import pytest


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
