"""Hands the terminal to psql."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress

from solver.db.embedded import find_program
from solver.db.server import Server


def run_psql(server: Server, arguments: Sequence[str]) -> int:
    conninfo, password = server.login()
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    with subprocess.Popen([find_program("psql"), "--dbname", conninfo, *arguments], env=environment) as psql:
        while True:
            with suppress(KeyboardInterrupt):  # Ctrl-C is psql's, to cancel a query
                return psql.wait()
