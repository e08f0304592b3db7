"""The views and functions are applied by every upgrade, and are documented."""

import re

import psycopg
import pytest
import sqlalchemy as sa
from alembic import command

from solver.db import migrate
from tests.support import CHECKOUT

REFERENCE = CHECKOUT / "docs" / "sql.md"

OBJECTS = """
    SELECT 'VIEW', relname::text, pg_get_viewdef(oid), obj_description(oid, 'pg_class')
    FROM pg_class WHERE relnamespace = 'ladder'::regnamespace AND relkind = 'v'
    UNION ALL
    SELECT 'COLUMN', relname || '.' || attname, atttypid::regtype::text, col_description(attrelid, attnum)
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
    WHERE relnamespace = 'ladder'::regnamespace AND relkind = 'v' AND NOT starts_with(relname, '_')
    UNION ALL
    SELECT 'FUNCTION', proname, pg_get_functiondef(oid), obj_description(oid, 'pg_proc')
    FROM pg_proc WHERE pronamespace = 'ladder'::regnamespace
    ORDER BY 1, 2"""


def downgrade(url, revision="0001"):
    engine = sa.create_engine(
        "postgresql+psycopg://", creator=lambda: psycopg.connect(url), poolclass=sa.NullPool
    )
    with engine.begin() as connection:
        command.downgrade(migrate.config(connection), revision)


def test_an_upgrade_ends_with_todays_views_and_functions(db, url, own_sql, sql):
    downgrade(url, "0005")
    own_sql.execute("COMMENT ON VIEW ladder.words IS 'As it was'")
    own_sql.execute("DROP FUNCTION ladder.distance")
    db.upgrade()
    assert own_sql(OBJECTS) == sql(OBJECTS)


def test_everything_has_a_comment(sql):
    assert [name for _, name, _, comment in sql(OBJECTS) if not comment] == []


def test_no_function_is_volatile_or_barred_from_parallel_plans(sql):
    query = (
        "SELECT DISTINCT provolatile, proparallel FROM pg_proc WHERE pronamespace = 'ladder'::regnamespace"
    )
    assert set(sql(query)) == {("i", "s"), ("s", "s")}


def test_the_reference_names_everything_public(sql):
    page = REFERENCE.read_text(encoding="utf-8")
    sections = dict(re.findall(r"^### `(\w+)(.*?)(?=^#|\Z)", page, re.MULTILINE | re.DOTALL))
    public = [name.partition(".") for _, name, *_ in sql(OBJECTS) if not name.startswith("_")]
    assert sections.keys() == {name for name, *_ in public}
    assert [
        (view, column) for view, _, column in public if column and f"`{column}`" not in sections[view]
    ] == []


def test_a_downgrade_keeps_the_words_and_an_upgrade_brings_the_interface_back(db, url, own_sql):
    db.ingest(["cat", "cot", "dot"])
    downgrade(url)
    assert own_sql(OBJECTS) == []
    db.upgrade()
    assert own_sql.value("SELECT ladder.distance('cat', 'dot')") == 2


@pytest.mark.parametrize("query", ["SELECT count(*) FROM ladder.edges", "SELECT ladder.distance('a', 'b')"])
def test_a_downgrade_never_takes_a_users_view_with_it(db, url, own_sql, query):
    db.ingest(["a", "b"])
    own_sql.execute(f"CREATE VIEW mine AS {query}")
    with pytest.raises(sa.exc.InternalError, match="view mine depends on"):
        downgrade(url)
    assert own_sql("TABLE mine") == own_sql(query)
