"""The private tables as they are today. A test holds them equal to what the migrations build.

The big tables have no foreign keys: a check for every row would double the time of an ingest. Writers hold
the dictionary's row lock instead. `_key` has no primary key either, so its replica identity is the whole row.
"""

from typing import Any

import sqlalchemy as sa
from psycopg import sql
from sqlalchemy.dialects.postgresql import ARRAY, INT4MULTIRANGE, JSONB

metadata = sa.MetaData(schema="ladder")

_TEXT = sa.Text(collation="C")
_WORDS = ARRAY(sa.Text, dimensions=1)
# Few keys repeat, so looking for repeats before every page split only slows an ingest.
_UNIQUE_ENOUGH = {"deduplicate_items": "off"}


def _required(name: str, kind: Any, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


dictionary = sa.Table(
    "_dictionary",
    metadata,
    sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
    sa.Column("name", _TEXT, nullable=False, unique=True),
    _required("revision", sa.BigInteger, "0"),
    # Caches are keyed by this, since a revision number comes round again after a drop, or from a backup.
    _required("stamp", sa.Uuid, sa.func.gen_random_uuid()),
    _required("updated_at", sa.DateTime(timezone=True), sa.func.now()),
    _required("words", sa.Integer, "0"),
    _required("next_component", sa.BigInteger, "0"),
    _required("language", sa.Text, ""),
    _required("fold", sa.Text, ""),
    # The same spelling as tables, for the SQL functions: two letter maps, and the code points of letters.
    _required("lower_case", JSONB, "{}"),
    _required("folds", JSONB, "{}"),
    _required("code_points", INT4MULTIRANGE, "{}"),
    _required("chosen", sa.Boolean, "false"),  # by `dict default`
    _required("alphabet", sa.Text, "characters"),
    _required("letter_pattern", sa.Text, "."),
    comment="Private. Use the view ladder.dictionaries.",
)

word = sa.Table(
    "_word",
    metadata,
    sa.Column("dictionary_id", sa.Integer, primary_key=True),
    _required("rarity", sa.BigInteger),
    _required("component", sa.BigInteger),
    _required("classic_component", sa.BigInteger),
    sa.Column("frequency", sa.Double),
    sa.Column("word", _TEXT, primary_key=True),
    _required("letters", _TEXT),  # sorted: the anagram key
    _required("changes", _WORDS),
    _required("adds", _WORDS),
    _required("drops", _WORDS),
    # For ladder.edges: where the word differs from each of the changes, adds and drops in turn.
    _required("positions", ARRAY(sa.SmallInteger, dimensions=1), "{}"),
    # The letters or sounds, with spaces between. It is empty for a plain word, whose letters are its characters.
    _required("segments", _TEXT, ""),
    # For ladder.edges, and spaced alike: the letter that each change and add brings. A plain neighbour's is empty.
    _required("new_letters", _TEXT, ""),
    sa.Index("_word_cut", "dictionary_id", postgresql_where=sa.text("segments <> ''")),
    # Letters come first, so that poor statistics cannot tempt a plan to walk a whole dictionary here.
    sa.Index("_word_letters", "letters", "dictionary_id", postgresql_with=_UNIQUE_ENOUGH),
    comment="Private. Use the views ladder.words, ladder.edges and ladder.components.",
)

key = sa.Table(
    "_key",
    metadata,
    _required("dictionary_id", sa.Integer),
    _required("wildcard", _TEXT),
    _required("word", _TEXT),
    sa.Index("_key_wildcard", "dictionary_id", "wildcard", postgresql_with=_UNIQUE_ENOUGH),
    comment="Private. Use the view ladder.patterns.",
)

# Components of both kinds, numbered from one counter. A word alone has a number but no row.
component = sa.Table(
    "_component",
    metadata,
    sa.Column("dictionary_id", sa.Integer, primary_key=True),
    _required("words", sa.Integer),
    sa.Column("id", sa.BigInteger, primary_key=True),
    comment="Private. Use the view ladder.components.",
)

source = sa.Table(
    "_source",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column(
        "dictionary_id", sa.Integer, sa.ForeignKey(dictionary.c.id, ondelete="CASCADE"), nullable=False
    ),
    _required("revision", sa.BigInteger),
    _required("name", sa.Text),
    _required("sha256", sa.Text),
    _required("words", sa.Integer),
    _required("kind", sa.Text, "list"),
    sa.Column("language", sa.Text),
    comment="Private. Use the command: ladder dict show.",
)

revision = sa.Table(
    "_revision",
    metadata,
    sa.Column("dictionary_id", sa.Integer, primary_key=True),
    sa.Column("revision", sa.BigInteger, primary_key=True),
    _required("made_at", sa.DateTime(timezone=True)),
    sa.Column("made_by", sa.Text),  # unknown for a revision that is older than the history
    _required("action", sa.Text),
    _required("words", sa.Integer),
    _required("added", sa.Integer),
    _required("removed", sa.Integer),
    _required("reweighted", sa.Integer),
    _required("language", sa.Text),
    _required("fold", sa.Text),
    sa.Column("old_sources", JSONB(none_as_null=True)),  # set only by a write that did more than add to them
    _required("alphabet", sa.Text, "characters"),
    _required("repronounced", sa.Integer, "0"),
    comment="Private. Use the command: ladder dict history.",
)

# Each row says how to go back, so the oldest can be dropped, and a first revision needs none. A row holds
# thousands of words, which PostgreSQL compresses: a row for each word would take many times the space.
change = sa.Table(
    "_change",
    metadata,
    sa.Column("dictionary_id", sa.Integer, primary_key=True),
    sa.Column("revision", sa.BigInteger, primary_key=True),
    sa.Column("change", sa.Text, primary_key=True),
    sa.Column("part", sa.Integer, primary_key=True),
    _required("words", _TEXT),  # with spaces between
    _required("old_frequencies", ARRAY(sa.Double, dimensions=1)),  # empty for added words
    _required("old_sounds", _TEXT, ""),  # with dots between one word's and the next's
    comment="Private. Use the view ladder.history.",
)

dropped = sa.Table(
    "_dropped",
    metadata,
    sa.Column("name", _TEXT, primary_key=True),
    sa.Column("dictionary_id", sa.Integer),  # of its history, while it has one
    _required("dropped_at", sa.DateTime(timezone=True)),
    _required("chosen", sa.Boolean),
    comment="Private. Use the command: ladder dict undo.",
)

TABLES = sql.SQL(", ").join(sql.Identifier("ladder", table.name) for table in metadata.sorted_tables)
