"""The private tables: dictionaries, words with their neighbour sets, masked keys, components and sources."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, INT4MULTIRANGE, JSONB

revision = "0001"
down_revision = None

TEXT = sa.Text(collation="C")
WORDS = ARRAY(sa.Text, dimensions=1)
# Few keys repeat, so looking for repeats before every page split only slows an ingest.
UNIQUE_ENOUGH = {"deduplicate_items": "off"}


def upgrade() -> None:
    op.create_table(
        "_dictionary",
        sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
        sa.Column("name", TEXT, nullable=False, unique=True),
        sa.Column("revision", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("stamp", sa.Uuid, nullable=False, server_default=sa.func.gen_random_uuid()),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
        sa.Column("words", sa.Integer, nullable=False, server_default="0"),
        sa.Column("next_component", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("language", sa.Text, nullable=False, server_default=""),
        sa.Column("fold", sa.Text, nullable=False, server_default=""),
        sa.Column("lower_case", JSONB, nullable=False, server_default="{}"),
        sa.Column("folds", JSONB, nullable=False, server_default="{}"),
        sa.Column("alphabet", INT4MULTIRANGE, nullable=False, server_default="{}"),
        schema="ladder",
        comment="Private. Use the view ladder.dictionaries.",
    )
    op.create_table(
        "_word",
        sa.Column("dictionary_id", sa.Integer, primary_key=True),
        sa.Column("rarity", sa.BigInteger, nullable=False),
        sa.Column("component", sa.BigInteger, nullable=False),
        sa.Column("classic_component", sa.BigInteger, nullable=False),
        sa.Column("frequency", sa.Double),
        sa.Column("word", TEXT, primary_key=True),
        sa.Column("letters", TEXT, nullable=False),
        sa.Column("changes", WORDS, nullable=False),
        sa.Column("adds", WORDS, nullable=False),
        sa.Column("drops", WORDS, nullable=False),
        sa.Index("_word_letters", "letters", "dictionary_id", postgresql_with=UNIQUE_ENOUGH),
        schema="ladder",
        comment="Private. Use the views ladder.words, ladder.edges and ladder.components.",
    )
    op.create_table(
        "_key",
        sa.Column("dictionary_id", sa.Integer, nullable=False),
        sa.Column("wildcard", TEXT, nullable=False),
        sa.Column("word", TEXT, nullable=False),
        sa.Index("_key_wildcard", "dictionary_id", "wildcard", postgresql_with=UNIQUE_ENOUGH),
        schema="ladder",
        comment="Private. Use the view ladder.patterns.",
    )
    op.create_table(
        "_component",
        sa.Column("dictionary_id", sa.Integer, primary_key=True),
        sa.Column("words", sa.Integer, nullable=False),
        sa.Column("id", sa.BigInteger, primary_key=True),
        schema="ladder",
        comment="Private. Use the view ladder.components.",
    )
    op.create_table(
        "_source",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        sa.Column(
            "dictionary_id",
            sa.Integer,
            sa.ForeignKey("ladder._dictionary.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("sha256", sa.Text, nullable=False),
        sa.Column("words", sa.Integer, nullable=False),
        schema="ladder",
        comment="Private. Use the command: ladder dict show.",
    )
    # Every ingest ends with ANALYZE. No plan depends on the arrays, and a small sample serves for the rest.
    for table, target, columns in (
        ("_word", 0, "changes adds drops rarity"),
        ("_word", 30, "dictionary_id component classic_component frequency word letters"),
        ("_key", 30, "dictionary_id wildcard word"),
    ):
        for column in columns.split():
            op.execute(f"ALTER TABLE ladder.{table} ALTER {column} SET STATISTICS {target}")


def downgrade() -> None:
    for table in ("_source", "_component", "_key", "_word", "_dictionary"):
        op.drop_table(table, schema="ladder")
