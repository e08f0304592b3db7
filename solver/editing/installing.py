"""Stores the bundled languages: when asked to, and on the embedded server when one is first needed."""

from solver.db import catalogue
from solver.db.catalogue import pack_named
from solver.db.client import Client
from solver.db.engine import driver
from solver.db.writes.draft import Draft, write
from solver.editing.storing import IngestReport, Lists, read_pack, store
from solver.errors import BadInput
from solver.languages.packs import ENGLISH, PACKS, Pack
from solver.messages import phrase, quoted
from solver.wordlists import ReadOptions


def install(client: Client, name: str, replacing: bool) -> IngestReport:
    if not (pack := pack_named(name)):
        raise BadInput(
            f"No bundled language is named {quoted(str(name))}.", f"Give one of {', '.join(PACKS)}."
        )

    def store_unless_taken(draft: Draft) -> IngestReport:
        if not (draft.is_new or replacing):
            raise BadInput(
                f"The dictionary {pack.name!r} is already stored.",
                phrase("To put {} in place of its words, give {replace}.", pack.source),
            )
        return _store_pack(draft, pack)

    if client.engine.run(lambda transaction: catalogue.schema_revision(driver(transaction))) is None:
        client.upgrade()
    return write(client, pack.name, store_unless_taken, create=True)


def upgrade(client: Client) -> str | None:
    """As `Client.upgrade`, and a new embedded server gets English."""
    found = client.upgrade()
    if found is None and client.server.embedded:
        install_if_missing(client, ENGLISH)
    return found


def install_if_missing(client: Client, pack: Pack) -> None:
    """Another client may just have done so."""

    def progress(stage: str, done: int, total: int | None) -> None:
        client.progress(f"Loading {pack.title}, once only: {stage.lower()}", done, total)

    def store_if_new(draft: Draft) -> None:
        if draft.is_new:
            draft.progress = progress
            _store_pack(draft, pack)

    write(client, pack.name, store_if_new, create=True)


def _store_pack(draft: Draft, pack: Pack) -> IngestReport:
    draft.progress("Reading", 0, None)
    words = read_pack(pack, pack.spelling, ReadOptions())
    lists = Lists(
        words.frequencies, words.pronunciations, (words.report,), pack.spelling, pack, replacing=True
    )
    return store(draft, lists)
