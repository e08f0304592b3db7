"""What a database and its dictionaries share: the server, its connections, and the embedded one's set-up."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from solver.db.pool import Pool
from solver.db.server import Server
from solver.db.version import NoSchema, OldSchema
from solver.errors import UnknownDictionary
from solver.progress import Progress

if TYPE_CHECKING:
    from solver.db.engine import Engine

T = TypeVar("T")


class Backend:
    def __init__(
        self, url: str | None, progress: Progress, connections: int, query_seconds: float | None
    ) -> None:
        self.progress = progress
        self.server = Server(url, progress)
        self.pool = Pool(self.server, connections, query_seconds)

    @cached_property
    def engine(self) -> "Engine":
        from solver.db.engine import Engine  # SQLAlchemy takes longer to import than a solve takes to run

        return Engine(self.server)

    def prepared(self, work: Callable[[], T], *, may_load_english: bool = False) -> T:
        """Do the work. The embedded server first migrates itself, or loads English, if the work needs that."""
        try:
            return work()
        except (NoSchema, OldSchema):
            if not self.server.embedded:
                raise
            self.upgrade()
            return self.prepared(work, may_load_english=may_load_english)
        except UnknownDictionary:
            if not (self.server.embedded and may_load_english):
                raise
            self._load_english()
            return work()

    def upgrade(self) -> str | None:
        """Bring the schema up to date. Return the revision that was found."""
        self.progress("Preparing the database", 0, None)
        from solver.db import migrate

        with self.engine.transaction() as connection:
            found = migrate.upgrade(connection)
        if found is None and self.server.embedded:
            self._load_english()
        return found

    def close(self) -> None:
        self.pool.close()
        if "engine" in vars(self):
            self.engine.close()

    def _load_english(self) -> None:
        from solver.api.ingesting import load_english

        load_english(self)
