"""Runs the Alembic migrations, which lie in the wheel or at the top of a checkout."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command, op
from alembic.config import Config

from solver.db.catalogue import SCHEMA_REVISION, require_current_schema, schema_revision
from solver.db.engine import driver

_LOCK = int.from_bytes(b"ladder")

ALEMBIC_OPTIONS: dict[str, Any] = {
    "version_table_schema": "ladder",
    "include_schemas": True,
    "include_name": lambda name, kind, parents: kind != "schema" or name == "ladder",
}


def upgrade(connection: sa.Connection, target: str = SCHEMA_REVISION) -> str | None:
    """Migrate within the caller's transaction. Return the schema revision that was found."""
    prepare(connection)
    found = schema_revision(driver(connection))
    if found is None or found < target:
        command.upgrade(config(connection), target)
    elif found > SCHEMA_REVISION:
        require_current_schema(driver(connection))
    return found


def prepare(connection: sa.Connection) -> None:
    """Wait for any other migration, then make the schema that holds Alembic's own table."""
    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.literal(_LOCK, sa.BigInteger))))
    # IF NOT EXISTS would demand CREATE on the database even of a role that was given the schema.
    if not sa.inspect(connection).has_schema("ladder"):
        connection.execute(sa.schema.CreateSchema("ladder"))


def config(connection: sa.Connection | None = None) -> Config:
    package = Path(__file__).parent.parent
    shipped = package / "_migrations"
    folder = shipped if shipped.is_dir() else package.parent / "migrations"
    settings = Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(folder).replace("%", "%%"))
    return settings


def run_script(path: Path) -> None:
    """For migrations: run a file of SQL exactly as it is written."""
    op.get_bind().exec_driver_sql(path.read_text(encoding="utf-8"), execution_options={"no_parameters": True})
