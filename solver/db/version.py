"""Which revision of the schema this client speaks, and whether a database has it."""

from solver.db.server import Connection
from solver.errors import SchemaMismatch

SCHEMA_REVISION = "0002"


class NoSchema(SchemaMismatch):
    """The database has nothing of Ladder's."""


class OldSchema(SchemaMismatch):
    """The database needs migrating."""


def schema_revision(connection: Connection) -> str | None:
    if connection.execute("SELECT to_regclass('ladder.alembic_version')").fetchone() == (None,):
        return None
    row = connection.execute("SELECT version_num FROM ladder.alembic_version").fetchone()
    return row[0] if row else None


def require_current(revision: str | None) -> None:
    if revision is None:
        raise NoSchema(
            "This database has no Ladder schema yet. Load a list with `ladder ingest FILE`, or the bundled "
            "English with `ladder ingest --bundled`."
        )
    if revision < SCHEMA_REVISION:
        raise OldSchema(
            f"The database's schema (revision {revision}) is older than this client's ({SCHEMA_REVISION}). "
            "Have its owner run `ladder db upgrade`."
        )
    if revision > SCHEMA_REVISION:
        raise SchemaMismatch(
            f"The database's schema (revision {revision}) is newer than this client's ({SCHEMA_REVISION}). "
            "Upgrade Ladder on this machine."
        )
