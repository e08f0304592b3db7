"""The one place where the driver's errors become sentences."""

import re

import psycopg
from psycopg import errors

from solver.errors import DatabaseError, GaveUp, LadderError, SchemaMismatch

_CONNECTING_ADVICE = {
    "password": "Check the user name and password in the URL.",
    "read-only": "Writing needs the primary server, so put its host in the URL.",
    "does not exist": "Check the name in the URL, or ask the server's administrator to create it.",
    "too many": "Try again soon, or put PgBouncer in front of the server.",
    "": "Check the URL in --db or LADDER_DB, and that the server is running.",
}


def explained(
    error: psycopg.Error, address: str, *, connecting: bool = False, writing: bool = False
) -> LadderError:
    cause = _cause(error)
    if connecting:
        advice = next(advice for sign, advice in _CONNECTING_ADVICE.items() if sign in cause)
        return DatabaseError(f"Cannot connect to {address}: {cause}. {advice}")
    match error:
        case errors.InsufficientPrivilege():
            return DatabaseError(
                f"This role may not do that: {cause}. The owner of the schema can allow reading with "
                "`ladder db grant ROLE` and writing with `--write`; making the schema needs CREATE on the database."
            )
        case errors.UndefinedTable() | errors.UndefinedColumn() | errors.InvalidSchemaName():
            return SchemaMismatch(f"The schema is not as expected: {cause}. Run `ladder db status`.")
        case errors.DiskFull():
            return DatabaseError(
                f"The server's disk is full ({cause}). Nothing changed. Free space and try again."
            )
        case errors.QueryCanceled() | errors.LockNotAvailable() | errors.DeadlockDetected() if writing:
            return DatabaseError(f"The server stopped the write: {cause}. Nothing changed. Try again.")
        case errors.QueryCanceled():
            return GaveUp(f"The server stopped the query: {cause}. Ask a smaller question, or try again.")
        case psycopg.OperationalError():
            return DatabaseError(f"Lost {address}: {cause}. Check that it is running, and try again.")
    return DatabaseError(f"The database refused: {cause}. Run `ladder db status` to check it.")


def _cause(error: psycopg.Error) -> str:
    first_line = (error.diag.message_primary or str(error)).partition("\n")[0]
    return re.sub(r"^.*(failed|FATAL): +", "", first_line).rstrip(".") or type(error).__name__
