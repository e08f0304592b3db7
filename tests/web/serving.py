"""`ladder serve` as a process of its own."""

from contextlib import contextmanager

import httpx

from tests.support import Command


@contextmanager
def serving(url, *options):
    """A client of a new server. Its `process` is the server, whose log is on `process.stderr`."""
    with Command(url).spawn("serve", "--port", 0, *options) as process:
        try:
            address = process.stdout.readline().strip()
            assert address, process.stderr.read()
            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                client.process = process
                yield client
        finally:
            process.terminate()
