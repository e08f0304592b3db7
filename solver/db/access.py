"""Who may use a database: other roles' rights, and the embedded server's port for tools that only read."""

from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa
from psycopg import sql

from solver.db import catalogue, queries
from solver.db.client import Client
from solver.db.connection import Connection
from solver.db.engine import driver
from solver.db.schema import TABLES
from solver.embedded import DATABASE, LOOPBACK, READER
from solver.errors import BadInput, DatabaseError
from solver.messages import Call, phrase, quoted

_READING = """
    GRANT USAGE ON SCHEMA ladder TO {role};
    GRANT SELECT ON ALL TABLES IN SCHEMA ladder TO {role};
    GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA ladder TO {role};
    ALTER DEFAULT PRIVILEGES FOR ROLE {owner} IN SCHEMA ladder GRANT SELECT ON TABLES TO {role};"""
_WRITING = "GRANT INSERT, UPDATE, DELETE ON {tables} TO {role}"
_NO_WRITING = "REVOKE INSERT, UPDATE, DELETE ON {tables} FROM {role}"
_NOTHING = """
    ALTER DEFAULT PRIVILEGES FOR ROLE {owner} IN SCHEMA ladder REVOKE ALL ON TABLES FROM {role};
    REVOKE ALL ON ALL FUNCTIONS IN SCHEMA ladder FROM {role};
    REVOKE ALL ON ALL TABLES IN SCHEMA ladder FROM {role};
    REVOKE ALL ON SCHEMA ladder FROM {role}"""
_READER_LOGIN = """
    ALTER ROLE {role} LOGIN PASSWORD {password};
    ALTER ROLE {role} SET default_transaction_read_only = on"""

_PORTS = range(1024, 65536)  # the server's account may not use the lower ones


@dataclass(frozen=True)
class Rights:
    """What a role can do. That may be more than it was granted: it may be a superuser, or another role's member."""

    can_read: bool
    can_write: bool


@dataclass(frozen=True)
class Listener:
    """What a BI tool or a JDBC driver asks for. Those fields are None once listening is off.

    `restarted` says whether the server was, and `new_url` whether `Database.url` has changed.
    """

    host: str | None = None
    port: int | None = None
    database: str | None = None
    user: str | None = None
    password: str | None = None
    url: str | None = None
    jdbc: str | None = None
    restarted: bool = False
    new_url: bool = False


def grant(client: Client, role: str, write: bool) -> Rights:
    """Leave the role able to read, and able to write only if `write`."""
    return _set_rights(client, role, _READING + (_WRITING if write else _NO_WRITING))


def revoke(client: Client, role: str) -> Rights:
    return _set_rights(client, role, _NOTHING)


def listen(client: Client, port: int | None, off: bool, ready_url: Callable[[], str]) -> Listener:
    embedded = client.server.embedded
    if not embedded:
        raise BadInput(
            "Only the embedded server can be told to listen.",
            phrase(
                "On a shared one, give the tool a role of its own with {}. Otherwise drop {url}, and unset LADDER_DB.",
                Call("db grant"),
            ),
        )
    if off and port is not None:
        raise BadInput(phrase("{off} closes the port, so it takes no {port}."), "Choose one.")
    if port is not None and port not in _PORTS:
        raise BadInput(phrase("{port} cannot be {!r}.", port), f"Give one from {_PORTS[0]} to {_PORTS[-1]}.")
    if off:
        return Listener(restarted=embedded.stop_listening(client.progress))

    def admit_reader(password: str) -> None:
        client.engine.run(lambda transaction: _set_readers_login(transaction, password))
        grant(client, READER, write=False)

    url_before = ready_url()
    (port, password), restarted = embedded.listen(port, admit_reader, client.progress)
    place = f"{LOOPBACK}:{port}/{DATABASE}"
    return Listener(
        LOOPBACK, port, DATABASE, READER, password,
        url=f"postgresql://{READER}:{password}@{place}",
        jdbc=f"jdbc:postgresql://{place}?user={READER}&password={password}",
        restarted=restarted,
        new_url=embedded.url() != url_before,
    )  # fmt: skip


def _set_rights(client: Client, role: str, statements: str) -> Rights:
    def run(transaction: sa.Connection) -> Rights:
        connection = driver(transaction)
        catalogue.require_current_schema(connection)
        owner = sql.Identifier(_owner_granting_to(role, connection))
        connection.execute(sql.SQL(statements).format(role=sql.Identifier(role), owner=owner, tables=TABLES))
        return Rights(*queries.run(connection, "rights", role=role)[0])

    return client.on_current_schema(client.engine.run, run)


def _set_readers_login(transaction: sa.Connection, password: str) -> None:
    connection, role = driver(transaction), sql.Identifier(READER)
    if not queries.run(connection, "role_exists", role=READER):
        connection.execute(sql.SQL("CREATE ROLE {}").format(role))
    connection.execute(sql.SQL(_READER_LOGIN).format(role=role, password=password))
    if connection.info.server_version < 150_000:  # later versions begin so
        connection.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")


def _owner_granting_to(role: str, connection: Connection) -> str:
    could_be = isinstance(role, str) and role.isprintable()
    rows = queries.run(connection, "owner_for_grant", role=role) if could_be else []
    if not rows:
        raise BadInput(
            f"There is no role {quoted(str(role))}.", "Check the name, or create it with CREATE ROLE."
        )
    owner, may_grant, is_owner = rows[0]
    # Anyone else's GRANT or REVOKE would only raise a warning, and seem to have worked.
    if not may_grant:
        raise DatabaseError("Only the schema's owner can say who uses it.", f"Connect as {quoted(owner)}.")
    if is_owner:
        raise BadInput(
            f"The role {quoted(role)} owns the schema, so it has every right.", "Name another role."
        )
    return str(owner)
