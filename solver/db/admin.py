"""Looking after a database: its status, its URL and psql."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from psycopg.conninfo import make_conninfo

from solver.db import catalogue, urls
from solver.db.catalogue import SCHEMA_REVISION
from solver.db.client import Client
from solver.db.connection import Connection
from solver.db.embedded import find_psql
from solver.errors import BadInput
from solver.packs import ENGLISH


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

    return client.pool.read(inspect)


def ready_url(client: Client) -> str:
    if client.server.embedded:
        stored = client.retry_after_set_up(client.pool.read, catalogue.dictionaries)
        # A new server goes without English if another language came first, and SQL cannot install it.
        if any(catalogue.pack_in(info) not in (None, ENGLISH) for info in stored):
            client.retry_after_set_up(client.pool.read, catalogue.current_revision, None, needs=ENGLISH)
    return client.server.url()


def run_psql(client: Client, arguments: Sequence[str]) -> int:
    settings = urls.for_psql(urls.parsed(ready_url(client)))
    password = settings.pop("password", None)  # other users can see a command line
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    program = find_psql(client.server.embedded)
    with subprocess.Popen(
        [program, "--dbname", make_conninfo(**settings), *arguments], env=environment
    ) as psql:
        while True:
            with suppress(KeyboardInterrupt):  # Ctrl-C is psql's, to cancel a query
                return psql.wait()


def stop(client: Client) -> bool:
    if not client.server.embedded:
        raise BadInput("Only the embedded server can be stopped from here. Drop --db, and unset LADDER_DB.")
    client.close()
    return client.server.embedded.stop()
