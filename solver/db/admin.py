"""Looking after a database: its status, other roles' rights, and psql."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from psycopg import sql

from solver.db import catalogue, queries
from solver.db.catalogue import SCHEMA_REVISION
from solver.db.client import Client
from solver.db.embedded import find_program
from solver.db.server import Connection
from solver.errors import BadInput, DatabaseError
from solver.words import quoted

_READING = """
    GRANT USAGE ON SCHEMA ladder TO {role};
    GRANT SELECT ON ALL TABLES IN SCHEMA ladder TO {role};
    GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA ladder TO {role};
    ALTER DEFAULT PRIVILEGES FOR ROLE {owner} IN SCHEMA ladder GRANT SELECT ON TABLES TO {role};"""
_WRITING = "GRANT INSERT, UPDATE, DELETE ON {tables} TO {role}"
_NO_WRITING = "REVOKE INSERT, UPDATE, DELETE ON {tables} FROM {role}"


class Status(NamedTuple):
    """The fields after `running` are None where the server is stopped or has no schema."""

    server: str
    embedded: bool
    running: bool
    client_revision: str = SCHEMA_REVISION
    schema_revision: str | None = None
    postgresql: str | None = None
    standby: bool | None = None
    dictionaries: int | None = None


def status(client: Client) -> Status:
    server = client.server
    known = Status(server.address(), server.embedded is not None, running=True)
    if server.embedded and not server.embedded.status().running:
        return known._replace(running=False)

    def inspect(connection: Connection) -> Status:
        found = catalogue.schema_revision(connection)
        return known._replace(
            schema_revision=found,
            postgresql=connection.info.parameter_status("server_version"),
            standby=connection.info.parameter_status("in_hot_standby") == "on",
            dictionaries=len(catalogue.dictionaries(connection)) if found == SCHEMA_REVISION else None,
        )

    return client.pool.run(inspect)


def ready_url(client: Client) -> str:
    if client.server.embedded:
        client.retry_after_set_up(client.pool.run, catalogue.require_current_schema)
    return client.server.url()


def run_psql(client: Client, arguments: Sequence[str]) -> int:
    ready_url(client)
    conninfo, password = client.server.login()
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    with subprocess.Popen([find_program("psql"), "--dbname", conninfo, *arguments], env=environment) as psql:
        while True:
            with suppress(KeyboardInterrupt):  # Ctrl-C is psql's, to cancel a query
                return psql.wait()


def grant(client: Client, role: str, write: bool) -> None:
    """Leave the role able to read, and able to write only if `write`."""
    from solver.db.engine import driver
    from solver.db.schema import TABLES

    with client.engine.transaction() as transaction:
        connection = driver(transaction)
        catalogue.require_current_schema(connection)
        owner = sql.Identifier(_owner_granting_to(role, connection))
        statements = sql.SQL(_READING + (_WRITING if write else _NO_WRITING))
        connection.execute(statements.format(role=sql.Identifier(role), owner=owner, tables=TABLES))


def stop(client: Client) -> bool:
    if not client.server.embedded:
        raise BadInput("Only the embedded server can be stopped from here. Drop --db, and unset LADDER_DB.")
    client.close()
    return client.server.embedded.stop()


def _owner_granting_to(role: str, connection: Connection) -> str:
    rows = queries.run(connection, "owner_for_grant", role=role) if role.isprintable() else []
    if not rows:
        raise BadInput(f"There is no role {quoted(role)}. Create it first, with CREATE ROLE or createuser.")
    owner, may_grant, is_owner = rows[0]
    # Anyone else's GRANT would only raise a warning, and seem to have worked.
    if not may_grant:
        raise DatabaseError(f"Only the schema's owner can grant its use. Connect as {quoted(owner)}.")
    if is_owner:
        raise BadInput(f"The role {quoted(role)} owns the schema, so it has every right. Name another role.")
    return str(owner)
