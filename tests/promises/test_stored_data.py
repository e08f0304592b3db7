"""Stored data opens whole: a database filled at any schema revision upgrades with every word and answer.

`rows/NNNN.json` is what a client of that schema revision stored, table by table. One that changes no table
needs no file of its own. `migrations.sha256` is the output of sha256sum in migrations/versions.
"""

import hashlib
import json
from pathlib import Path

import psycopg
import pytest
from alembic.script import ScriptDirectory

import solver
from solver.db import migrate
from solver.db.engine import driver
from tests.support import transaction

HERE = Path(__file__).parent
SCRIPTS = ScriptDirectory.from_config(migrate.config())

CLUB = {
    "at": None,
    "cat": 900,
    "cart": 2.5,
    "cot": 40,
    "cog": 12,
    "dot": 23135851162,
    "dog": 800,
    "god": 0,
    "null": 1,
}


def fill(connection, revision):
    file = max(file for file in (HERE / "rows").glob("*.json") if file.stem <= revision)
    for table, rows in json.loads(file.read_text(encoding="utf-8")).items():
        records = f"json_populate_recordset(NULL::ladder.{table}, %s)"
        connection.execute(f"INSERT INTO ladder.{table} SELECT * FROM {records}", [json.dumps(rows)])
    connection.execute("SELECT setval(oid, 100) FROM pg_class WHERE relkind = 'S'")


@pytest.mark.parametrize("revision", [script.revision for script in SCRIPTS.walk_revisions()])
def test_a_database_of_each_revision_upgrades_whole(empty_url, revision):
    with transaction(empty_url) as connection:
        migrate.upgrade(connection, revision)
        fill(driver(connection), revision)

    with solver.connect(empty_url) as db, psycopg.connect(empty_url, autocommit=True) as sql:
        assert db.upgrade() == revision
        club, russian = db.dictionary("club"), db.dictionary("русский")
        assert dict(club.export()) == CLUB
        assert (club.show().revision, [source.words for source in club.show().sources]) == (2, [8])
        assert list(club.solve("at", "dog", all=True).ladders) == [
            ("at", "cat", "cot", "dot", "dog"),
            ("at", "cat", "cot", "cog", "dog"),
        ]
        assert club.solve("dot", "god", anagrams=True).words == ("dot", "dog", "god")
        with pytest.raises(solver.NoLadder, match="null has no neighbours"):
            club.solve("cat", "null")
        assert [match.word for match in club.match("c_t")] == ["cat", "cot"]
        assert club.stats()[1:6] == (9, 7, 3, 7, 2)

        assert russian.solve("ЁЛКА", "пелка").words == ("елка", "пелка")
        assert sql.execute("SELECT ladder.distance('ЁЛКА', 'булка', 'русский')").fetchone() == (2,)

        club.add("got")
        club.remove("cart")
        assert club.solve("cat", "god").words == ("cat", "cot", "got", "god")
        assert db.ingest(["new"], dictionary="later").words == 1


def test_no_released_migration_has_changed():
    files = [file for file in Path(SCRIPTS.versions).iterdir() if file.is_file()]
    sums = {f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}" for file in files}
    assert sums == set((HERE / "migrations.sha256").read_text().splitlines())
