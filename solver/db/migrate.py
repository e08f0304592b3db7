"""Runs the Alembic migrations, which lie in the wheel or at the top of a checkout.

Migrations change the tables. The views and functions in `interface/` are applied after the last one.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command, op
from alembic.config import Config
from psycopg.errors import DuplicateObject, DuplicateSchema, DuplicateTable, LockNotAvailable, UniqueViolation

from solver.db import queries
from solver.db.catalogue import SCHEMA_REVISION, require_current_schema, schema_revision
from solver.db.engine import driver
from solver.db.schema import metadata

INTERFACE = Path(__file__).with_name("interface")

_VERSION_TABLE = """
    CREATE TABLE ladder.alembic_version (version_num varchar(32) CONSTRAINT alembic_version_pkc PRIMARY KEY)"""

ALEMBIC_OPTIONS: dict[str, Any] = {
    "version_table_schema": "ladder",
    "include_schemas": True,
    "include_name": lambda name, kind, parents: kind != "schema" or name == "ladder",
}


def upgrade(connection: sa.Connection, target: str = SCHEMA_REVISION) -> str | None:
    """Migrate within the caller's transaction. Return the schema revision that was found."""
    with connection.begin_nested() as glance:
        found = schema_revision(driver(connection))
        glance.rollback()  # its lock on the version, if kept, would deadlock two upgrades at once
    if found is None or found < target:
        prepare(connection)
        found = schema_revision(driver(connection))
    if found is None or found < target:
        command.upgrade(config(connection), target)
    elif found > SCHEMA_REVISION:
        require_current_schema(driver(connection))
    return found


def prepare(connection: sa.Connection) -> None:
    """Wait for any other migration, and go on as the schema's owner, so that new tables are the owner's too.

    The lock is on Alembic's own table, in a mode that a reader may not take. Any role can take an advisory lock.
    """
    session = driver(connection)
    # A rival that is making these too keeps us waiting until it commits, and they are then there.
    with suppress(UniqueViolation, DuplicateSchema, DuplicateTable, DuplicateObject), session.transaction():
        # IF NOT EXISTS would demand CREATE on the database even of a role that was given the schema.
        if not sa.inspect(connection).has_schema("ladder"):
            session.execute("CREATE SCHEMA ladder")
        if not queries.run(session, "has_schema")[0][0]:
            session.execute(_VERSION_TABLE)
    session.execute("LOCK ladder.alembic_version IN SHARE ROW EXCLUSIVE MODE")
    queries.run(session, "become_owner")


def config(connection: sa.Connection | None = None) -> Config:
    package = Path(__file__).parent.parent
    shipped = package / "_migrations"
    folder = shipped if shipped.is_dir() else package.parent / "migrations"
    settings = Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(folder).replace("%", "%%"))
    return settings


def run_migrations(connection: sa.Connection, run: Callable[[], None]) -> None:
    """For Alembic's `env.py`. Views and functions are replaced in place, so users' own views on them stay."""
    session = driver(connection)
    prepare(connection)
    scripts = [path.read_text(encoding="utf-8") for path in sorted(INTERFACE.glob("*.sql"))]
    if (before := schema_revision(session)) not in (None, SCHEMA_REVISION):
        stored = sa.inspect(connection)
        tables = {table.name for table in metadata.sorted_tables}.intersection(
            stored.get_table_names("ladder")
        )
        views = set(re.findall(r"REPLACE VIEW ladder\.(\w+)", "".join(scripts)))
        _lock_all(connection, sorted(tables), sorted(views.intersection(stored.get_view_names("ladder"))))
    run()
    if before != schema_revision(session) == SCHEMA_REVISION:
        session.execute("SET LOCAL check_function_bodies = off")  # so a function may come before what it uses
        for script in scripts:
            session.execute(script)


def run_script(path: Path) -> None:
    """For migrations: run a file of SQL exactly as it is written."""
    op.get_bind().exec_driver_sql(path.read_text(encoding="utf-8"), execution_options={"no_parameters": True})


def lock_all(*tables: str, views: Sequence[str] = ()) -> None:
    """For migrations 0004 and 0005. Later ones can count on the locks that `run_migrations` takes."""
    _lock_all(op.get_bind(), tables, views)


def _lock_all(connection: sa.Connection, tables: Sequence[str], views: Sequence[str]) -> None:
    """Wait for one lock at a time, holding no other, as an analyst takes them in any order.

    The version and the dictionaries are always among them, to wait for an older client's write.
    """
    awaited = "_dictionary"
    while True:
        name = awaited
        try:
            with connection.begin_nested():
                connection.exec_driver_sql(f"LOCK ladder.{awaited}")
                for name in ("alembic_version", "_dictionary", *tables, *views):
                    connection.exec_driver_sql(f"LOCK ladder.{name} NOWAIT")
            return
        except sa.exc.OperationalError as error:
            if not isinstance(error.orig, LockNotAvailable) or name == awaited:
                raise
            # Locking a view locks its tables too, and so cannot be waited for alone.
            awaited = "_dictionary" if name in views else name
