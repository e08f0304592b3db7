"""Stored data opens whole: a database filled at any schema revision upgrades with every word and answer.

`rows/NNNN.json` is what a client of that schema revision stored, table by table. One that changes no table
needs no file of its own. Commit 434c083 wrote the rows of 0002. `migrations.sha256` is the output of
sha256sum in migrations/versions, and `interface.sha256` has a line for each revision's views and functions.
"""

import hashlib
import json
from dataclasses import astuple
from pathlib import Path

import psycopg
import pytest
from alembic.script import ScriptDirectory
from psycopg.sql import SQL, Identifier

import solver
from solver.db import migrate
from solver.db.catalogue import SCHEMA_REVISION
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


# What `db grant` gave in schema revision 0002.
READING = """
    GRANT USAGE ON SCHEMA ladder TO {0};
    GRANT SELECT ON ALL TABLES IN SCHEMA ladder TO {0};
    GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA ladder TO {0};"""
BY_DEFAULT = "ALTER DEFAULT PRIVILEGES IN SCHEMA ladder GRANT SELECT ON TABLES TO {0};"
WRITING = """GRANT INSERT, UPDATE, DELETE
    ON ladder._component, ladder._dictionary, ladder._key, ladder._word, ladder._source TO {0}"""


def fill(connection, revision):
    file = max(file for file in (HERE / "rows").glob("*.json") if file.stem <= revision)
    for table, rows in json.loads(file.read_text(encoding="utf-8")).items():
        records = f"json_populate_recordset(NULL::ladder.{table}, %s)"
        connection.execute(f"INSERT INTO ladder.{table} SELECT * FROM {records}", [json.dumps(rows)])
    connection.execute("SELECT setval(oid, 1000) FROM pg_class WHERE relkind = 'S'")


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
        assert astuple(club.stats())[1:6] == (9, 7, 3, 7, 2)

        assert russian.solve("ЁЛКА", "пелка").words == ("елка", "пелка")
        assert sql.execute("SELECT ladder.distance('ЁЛКА', 'булка', 'русский')").fetchone() == (2,)
        edges = "SELECT neighbour, position, old_letter, new_letter FROM ladder.edges WHERE word = 'cat'"
        assert sorted(sql.execute(edges)) == [
            ("at", 1, "c", None),
            ("cart", 3, None, "r"),
            ("cot", 2, "a", "o"),
        ]

        club.add("got")
        club.remove("cart")
        assert club.solve("cat", "god").words == ("cat", "cot", "got", "god")
        club.restore(2)
        assert dict(club.export()) == CLUB
        if revision >= "0003":
            assert (db.default(), russian.undo().words, russian.show().fold) == ("club", 2, "")
            assert dict(russian.export()) == {"ёж": 3, "елка": 5}
        if revision >= "0005":
            sql.execute("UPDATE ladder._dropped SET dropped_at = now()")
            db.undo(dictionary="gone")
            assert dict(db.dictionary("gone").export()) == {"emu": 2, "gnu": None}
        if revision >= "0007":
            welsh = db.dictionary("cymraeg")
            welsh.add("ffaw")
            assert welsh.solve("chaw", "llan", classic=True).words == ("chaw", "llaw", "llan")
            assert [word for word, _ in welsh.neighbours("naw")] == ["ffaw", "llaw"]
        if revision >= "0008":
            spoken = db.dictionary("spoken")
            assert spoken.solve("chip", "cheap").words == ("chip", "cheap")
            spoken.restore(1)
            assert spoken.segments("chip cheap sheep") == {
                "chip": ("t", "ɪ", "p"), "cheap": ("tʃ", "i", "p"), "sheep": ("ʃ", "i", "p"),
            }  # fmt: skip
        assert db.ingest(["new"], dictionary="later").words == 1


@pytest.mark.parametrize("by_superuser", [False, True])
def test_the_release_upgrades_with_its_roles_rights_and_its_users_views(team, by_superuser):
    mine = "SELECT name, is_default, ladder.distance('cat', 'dog', name) FROM ladder.dictionaries ORDER BY 1"
    with transaction(team.owner.url) as connection:
        migrate.upgrade(connection, "0002")
        sql = driver(connection)
        fill(sql, "0002")
        sql.execute(SQL(READING + BY_DEFAULT + WRITING).format(Identifier(team.editor.name)))
        sql.execute(SQL(READING).format(Identifier(team.analyst.name)))
        sql.execute(f"CREATE VIEW ladder.mine AS {mine}")
        before = sql.execute("TABLE ladder.mine").fetchall()
    with solver.connect(team.superuser_url if by_superuser else team.owner.url) as db:
        db.upgrade()

    with solver.connect(team.analyst.url) as analyst, solver.connect(team.editor.url) as editor:
        (first,) = analyst.dictionary("club").history()
        assert (first.revision, first.made_by, first.words) == (2, None, len(CLUB))
        with pytest.raises(solver.BadInput, match="nothing to undo"):
            editor.dictionary("club").undo()
        editor.ingest(["emu"], dictionary="club", replace=True)
        with pytest.raises(solver.DatabaseError, match="may not"):
            analyst.dictionary("club").undo()
        editor.dictionary("club").undo()
        assert dict(analyst.dictionary("club").export()) == CLUB
    with psycopg.connect(team.analyst.url) as sql:
        assert sql.execute("SELECT DISTINCT made_by FROM ladder.history").fetchall() == [(team.editor.name,)]
    with solver.connect(team.owner.url) as owner, psycopg.connect(team.owner.url, autocommit=True) as sql:
        assert sql.execute("TABLE ladder.mine").fetchall() == before
        assert owner.drop("club").removed == len(CLUB)


def test_no_released_migration_has_changed():
    files = [file for file in Path(SCRIPTS.versions).iterdir() if file.is_file()]
    sums = {f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}" for file in files}
    assert sums == set((HERE / "migrations.sha256").read_text().splitlines())


def test_a_changed_view_or_function_comes_with_a_schema_revision():
    """Or no stored database would be upgraded to it."""
    text = "".join(file.read_text(encoding="utf-8") for file in sorted(migrate.INTERFACE.glob("*.sql")))
    line = f"{hashlib.sha256(text.encode()).hexdigest()}  {SCHEMA_REVISION}"
    assert line in (HERE / "interface.sha256").read_text().splitlines()


def test_sources_that_only_their_names_described_keep_their_meaning(empty_url):
    names = ["the bundled Russian", "frequencies borrowed from wordfreq: pl"]
    with transaction(empty_url) as connection:
        migrate.upgrade(connection, "0004")
        sql = driver(connection)
        fill(sql, "0004")
        sql.execute("UPDATE ladder._source SET name = CASE dictionary_id WHEN 2 THEN %s ELSE %s END", names)
        earlier = json.dumps([["words.txt", "a", 1, 2], [names[1], "b", 2, 2]])
        sql.execute("UPDATE ladder._revision SET old_sources = %s WHERE revision = 3", [earlier])

    with solver.connect(empty_url) as db:
        db.upgrade()
        club, russian = db.dictionary("club"), db.dictionary("русский")
        assert club.show().borrowed == "pl"
        assert [(source.kind, source.language) for source in russian.show().sources] == [("bundled", "ru")]
        russian.restore(2)
        assert russian.show().sources == (
            solver.Source("words.txt", "a", 1, 2, "list", None),
            solver.Source(names[1], "b", 2, 2, "borrowed", "pl"),
        )


def test_a_stored_dictionary_keeps_its_letters_and_answers(empty_url):
    with transaction(empty_url) as connection:
        migrate.upgrade(connection, "0004")
        sql = driver(connection)
        fill(sql, "0004")
        sql.execute(
            "UPDATE ladder._dictionary SET language = 'cy'; UPDATE ladder._revision SET language = 'cy'"
        )

    with solver.connect(empty_url) as db, psycopg.connect(empty_url, autocommit=True) as sql:
        db.upgrade()
        club = db.dictionary("club")
        club.add("nul", "काम")
        db.ingest(["कम", "llaw", "naw"], dictionary="club", language="cy")
        for _ in ("as it was stored", "after a replace, and when another alphabet has been undone"):
            assert club.show().alphabet == "characters"
            assert (club.neighbours("null"), club.neighbours("llaw")) == ((("nul", "drop"),), ())
            assert sql.execute("SELECT * FROM ladder.neighbours('कीम', 'club')").fetchall() == [
                ("काम", "change"),
                ("कम", "drop"),
            ]
            db.ingest(club.export(), dictionary="club", language="cy", replace=True)
            db.ingest(club.export(), dictionary="club", alphabet="ll", replace=True)
            assert club.neighbours("llaw") == (("naw", "change"),)
            club.undo()


def test_rights_on_the_views_alone_still_serve_where_the_public_may_execute_nothing(team):
    with transaction(team.owner.url) as connection:
        sql = driver(connection)
        sql.execute("ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC")
        migrate.upgrade(connection, "0004")
        fill(sql, "0004")
        sql.execute(SQL(READING).format(Identifier(team.editor.name)))
        views = "GRANT USAGE ON SCHEMA ladder TO {0}; GRANT SELECT ON words, patterns, swaps TO {0}"
        sql.execute("SET LOCAL search_path = ladder")
        sql.execute(SQL(views).format(Identifier(team.analyst.name)))
    with solver.connect(team.owner.url) as owner:
        owner.upgrade()
        owner.ingest(["llaw", "naw"], dictionary="welsh", language="cy")
    with psycopg.connect(team.editor.url) as sql:
        assert sql.execute("SELECT ladder.distance('llaw', 'chaw', 'welsh')").fetchall() == [(1,)]
    with psycopg.connect(team.analyst.url) as sql:
        query = """SELECT segments, deletion, letter_b FROM ladder.words JOIN ladder.patterns USING (dictionary, word)
                   JOIN ladder.swaps USING (dictionary) WHERE word = 'llaw' AND position = 1"""
        assert sql.execute(query).fetchall() == [(["ll", "a", "w"], "aw", "n")]
