"""A database of dictionaries: the entry point of the Python API."""

import os
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from numbers import Integral
from typing import TYPE_CHECKING, Self

from solver.db import admin, catalogue
from solver.db.admin import Status
from solver.db.catalogue import Available, DictionaryInfo, NoSchema, NotInstalled, name_or_environment
from solver.db.client import Client
from solver.db.reader import checking_once
from solver.dictionary import Dictionary
from solver.editing.edits import EditReport
from solver.editing.options import IngestOptions
from solver.errors import BadInput, UnknownDictionary
from solver.forks import importing
from solver.languages.packs import ENGLISH, PACKS
from solver.languages.phonics import Grapheme, taught_by
from solver.messages import Progress, phrase, silent
from solver.options.declaring import taking
from solver.puzzles.options import GraphemeOptions

if TYPE_CHECKING:
    from solver.db.access import Listener, Rights
    from solver.editing.history import RestoreReport
    from solver.editing.ingest import WordSource
    from solver.editing.storing import IngestReport
    from solver.puzzles.ends import Theme

_CACHED_DICTIONARIES = 16
_LONGEST_QUERY = 2_000_000


def connect(
    url: str | None = None,
    *,
    progress: Progress = silent,
    connections: int = 8,
    query_seconds: float | None = None,
) -> "Database":
    """The database at `url`, or else at LADDER_DB, or else the embedded one. It connects on first use.

    `progress(stage, done, total)` hears of long work. At most `connections` threads read at once, and the
    server stops any read that takes longer than `query_seconds`.
    """
    if not (isinstance(connections, Integral) and connections >= 1):
        raise BadInput(f"connections cannot be {connections!r}.", "Give a whole number from 1.")
    if query_seconds is not None and not 0 < query_seconds <= _LONGEST_QUERY:
        raise BadInput(f"query_seconds must be above 0, and at most {_LONGEST_QUERY:,}.")
    return Database(Client(url or os.environ.get("LADDER_DB"), progress, connections, query_seconds))


class Database:
    """Get one from `connect`. Threads may share it, and it reconnects after the server restarts."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._dictionary = lru_cache(_CACHED_DICTIONARIES)(partial(Dictionary, client))

    def dictionary(self, name: str | None = None) -> Dictionary:
        """The named dictionary, or else LADDER_DICTIONARY, or else the `default`. Raises `UnknownDictionary`."""
        return self._opened(name_or_environment(name))

    def dictionaries(self) -> tuple[DictionaryInfo, ...]:
        """Every dictionary, by name."""
        try:
            return self._set_up().read(catalogue.dictionaries)
        except NoSchema:
            return ()

    list = dictionaries

    def default(self, name: str | None = None, *, clear: bool = False) -> str | None:
        """The dictionary of readers that name none, if there is one. A `name` fixes it, for every client.

        Until then, and after `clear`, it is `default` if that exists, or else `english`.
        """
        if name is not None and clear:
            raise BadInput(
                phrase("{clear} forgets the choice, so it takes no name."), "Give one or the other."
            )
        if name is not None or clear:
            with importing:
                from solver.db.writes.draft import choose_default
            if name in PACKS:
                self._opened(name)
            choose_default(self._set_up(), name if name is None else catalogue.checked_name(name))
        try:
            return name or self._opened(None).name
        except (UnknownDictionary, NoSchema):
            return None

    @taking(IngestOptions).after_any_number
    def ingest(self, options: IngestOptions, *sources: "WordSource") -> "IngestReport":
        """Add word lists to a dictionary, making it if need be. All of them are stored, or none.

        A source is a path, a binary file, an iterable of words or of (word, frequency) pairs, or a mapping
        of words to frequencies. With `sounds`, a pronunciation may stand in a frequency's place.
        """
        with importing:
            from solver.editing.ingest import ingest
        return ingest(self._client, sources, options)

    def available(self) -> tuple[Available, ...]:
        """The bundled languages, and whether each is stored here."""
        try:
            return self._set_up().read(catalogue.available)
        except NoSchema:
            return catalogue.standings((), ())

    def install(self, name: str, *, replace: bool = False) -> "IngestReport":
        """Store a bundled language under its name. A dictionary that has the name is kept, unless `replace`."""
        with importing:
            from solver.editing.installing import install
        return install(self._client, name, replace)

    def themes(self) -> tuple["Theme", ...]:
        """The bundled themes for `puzzle`, each with all its words."""
        with importing:
            from solver.puzzles.ends import themes
        return themes()

    @taking(GraphemeOptions)
    def graphemes(self, options: GraphemeOptions) -> tuple[Grapheme, ...]:
        """Those of `english-phonics`, in the order of teaching, each with its sound and some examples."""
        return taught_by(options.stage)

    def at_once(self) -> AbstractContextManager[None]:
        """A block for questions that were all asked before it began. It saves each a round trip.

        Its answers reflect every edit made before it began, and may miss others' edits since.
        """
        return checking_once()

    def drop(self, name: str, *, purge: bool = False) -> EditReport:
        """Delete the named dictionary. `undo` can bring it back for 30 days, unless it is a `purge`."""
        self._set_up()
        return self._dictionary(catalogue.checked_name(name)).drop(purge=purge)

    def undo(self, revision: int | None = None, *, dictionary: str | None = None) -> "RestoreReport":
        """As `Dictionary.undo`, but the dictionary may be one that was dropped."""
        self._set_up()
        return self._dictionary(name_or_environment(dictionary)).undo(revision)

    def status(self) -> Status:
        """The state of the server and its schema. It starts and changes nothing."""
        return admin.status(self._client)

    def upgrade(self) -> str | None:
        """Create the schema or bring it up to date. Return the schema revision that it had, if any."""
        with importing:
            from solver.editing.installing import upgrade
        return upgrade(self._client)

    def url(self) -> str:
        """A URL that psql accepts. The embedded server is started and made ready first."""
        stored = self.dictionaries() if self._client.server.embedded else ()
        # A new server goes without English if another language came first, and SQL cannot install it.
        if any(
            info.name in PACKS and info.name != ENGLISH.name and catalogue.pack_in(info.sources)
            for info in stored
        ):
            self.default()
        return self._client.server.url()

    def shell(self, *arguments: str) -> int:
        """Run psql on the database, with any further arguments. Return its exit status."""
        return admin.run_psql(self.url(), self._client.server.embedded, arguments)

    def grant(self, role: str, *, write: bool = False) -> "Rights":
        """Let an existing role read every dictionary, and change them only if `write`."""
        with importing:
            from solver.db import access
        return access.grant(self._set_up(), role, write)

    def revoke(self, role: str) -> "Rights":
        """Take away what `grant` gave. Return what the role can do even so."""
        with importing:
            from solver.db import access
        return access.revoke(self._set_up(), role)

    def listen(self, *, port: int | None = None, off: bool = False) -> "Listener":
        """Have the embedded server listen on loopback too, for a role that can only read, until `off`.

        A change restarts the server. Without a `port` it keeps the server's own, if that is free.
        """
        with importing:
            from solver.db import access
        return access.listen(self._client, port, off, self.url)

    def stop(self) -> bool:
        """Stop the embedded server, and say whether it was running. Its next use starts it again."""
        return admin.stop(self._client)

    def close(self) -> None:
        """Close the connections. The embedded server keeps running."""
        self._client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _opened(self, name: str | None) -> Dictionary:
        """The embedded server installs a bundled language here, when it is first named."""
        dictionary = self._dictionary(name)
        try:
            len(dictionary)  # an unknown name is refused now, not at the first question
        except (NoSchema, NotInstalled) as missing:
            if not self._client.server.embedded:
                raise
            with importing:
                from solver.editing.installing import install_if_missing
            if isinstance(missing, NoSchema):
                self._client.upgrade()
            install_if_missing(self._client, catalogue.pack_for(name) or ENGLISH)
            len(dictionary)
        return dictionary

    def _set_up(self) -> Client:
        """The client, once a new embedded server has its schema and English."""
        if self._client.server.embedded and self._client.pool.read(catalogue.schema_revision) is None:
            self.upgrade()
        return self._client
