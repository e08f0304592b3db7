"""Looking after the database: statistics, dead rows and other roles' rights."""

from contextlib import suppress

import sqlalchemy as sa

from solver.db import schema
from solver.db.engine import Engine
from solver.errors import BadInput, DatabaseError, LadderError
from solver.words import quoted

_TABLES = ", ".join(table.fullname for table in schema.metadata.sorted_tables)

# The statistics do not yet count this session's own dead rows, so the writer says how many it left.
_WORTH_VACUUMING = sa.text("""
    SELECT :discarded > 0.1 * (SELECT coalesce(sum(words), 0) FROM ladder._dictionary)
        OR (SELECT sum(n_dead_tup) > 0.1 * sum(n_live_tup) FROM pg_stat_user_tables WHERE schemaname = 'ladder')""")

_ROLE = sa.text("""
    SELECT r.oid = c.relowner AS is_owner, pg_has_role(c.relowner, 'USAGE') AS may_grant,
           pg_get_userbyid(c.relowner) AS owner
    FROM pg_roles r, pg_class c WHERE r.rolname = :role AND c.oid = 'ladder._word'::regclass""")


def tidy(engine: Engine, discarded: int = 0) -> None:
    """After a big write, refresh the statistics and free dead rows, those of killed writers included.

    For a role that does not own the tables PostgreSQL skips both, and autovacuum does them soon after.
    The write has been committed, so a failure here must not be reported as the write's.
    """
    with suppress(LadderError), engine.autocommit() as connection:
        connection.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {_TABLES}")
        if connection.scalar(_WORTH_VACUUMING, {"discarded": discarded}):
            # Truncating would take a lock that stalls readers, on replicas too.
            connection.exec_driver_sql(f"VACUUM (SKIP_LOCKED, TRUNCATE false) {_TABLES}")


def grant(connection: sa.Connection, role: str, write: bool) -> None:
    """Leave the role able to read, and able to write only if `write`."""
    found = connection.execute(_ROLE, {"role": role}).first() if role.isprintable() else None
    if found is None:
        raise BadInput(f"There is no role {quoted(role)}. Create it first, with CREATE ROLE or createuser.")
    # Anyone else's GRANT would only raise a warning, and seem to have worked.
    if not found.may_grant:
        raise DatabaseError(f"Only the schema's owner can grant its use. Connect as {quoted(found.owner)}.")
    if found.is_owner:
        raise BadInput(f"The role {quoted(role)} owns the schema, so it has every right. Name another role.")
    name, owner = ('"' + text.replace('"', '""') + '"' for text in (role, found.owner))
    changing = f"INSERT, UPDATE, DELETE ON {_TABLES}"
    for statement in (
        f"GRANT USAGE ON SCHEMA ladder TO {name}",
        f"GRANT SELECT ON ALL TABLES IN SCHEMA ladder TO {name}",
        f"GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA ladder TO {name}",
        f"ALTER DEFAULT PRIVILEGES FOR ROLE {owner} IN SCHEMA ladder GRANT SELECT ON TABLES TO {name}",
        f"GRANT {changing} TO {name}" if write else f"REVOKE {changing} FROM {name}",
    ):
        connection.exec_driver_sql(statement, execution_options={"no_parameters": True})
