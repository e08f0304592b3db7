"""How much one request may ask for. docs/http.md states these, and a test keeps the two alike."""

from typing import NamedTuple

REQUEST_BYTES, REQUEST_SECONDS = 65_000, 10
QUERY_BYTES = 48_000
TEXT_LENGTH, PASTED_LENGTH = 200, 5000
LISTED_WORDS = 1000
RESULTS = 1000
PUZZLES = 31
PAGES = 3
GRAPH_WORDS = 500
SEARCH_SECONDS = 5


class Capacity(NamedTuple):
    """A lane's worker processes, the seconds that one may spend on a question, and its queue."""

    workers: int
    seconds: float
    queue: int
    queue_seconds: float = 10
    batch: int = 1
    """How many waiting questions a worker may take at once."""


QUICK = Capacity(workers=2, seconds=10, queue=512, batch=16)
COSTLY = Capacity(workers=3, seconds=20, queue=32)
INSTALLING = Capacity(workers=1, seconds=600, queue=32, queue_seconds=600)
