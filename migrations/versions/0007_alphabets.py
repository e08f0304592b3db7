"""Each dictionary's alphabet, and the letters of words that have any of several characters.

Every stored dictionary gets the alphabet "characters", which is the rule that it was made by. So no word changes.
"""

from pathlib import Path

import sqlalchemy as sa
from alembic import op

from solver.db.migrate import run_script

revision = "0007"
down_revision = "0006"

# Until today's view takes its place, this lets go of a function. Users' views on it stay.
NO_PATTERNS = """
    CREATE OR REPLACE VIEW ladder.patterns AS
    SELECT word AS dictionary, word, 0 AS position, word AS wildcard, word AS deletion FROM ladder._word WHERE false"""
OF_CHARACTERS = "_wildcards _position _letters _move"

VIEWS = "swaps components degrees edges _edges patterns words history dictionaries"
FUNCTIONS = """
    solve distance neighbours within normalise _best _meet _beyond _around _move _letters _node _required_word _spelled
    _with_final_sigma _mapped _dictionary_id _wildcards _cut _may_cluster _segments _length
    _segments_of _sound_wildcards _masked"""
RELEASED = "0002_views 0002_spelling 0002_graph 0002_search 0002_functions 0003_interface 0004_interface"


def upgrade() -> None:
    op.alter_column("_dictionary", "alphabet", new_column_name="code_points", schema="ladder")
    for table in ("_dictionary", "_revision"):
        _add(table, "alphabet", sa.Text(), "characters")
    _add("_dictionary", "letter_pattern", sa.Text(), ".")
    for column in ("segments", "new_letters"):
        _add("_word", column, sa.Text(collation="C"), "")
    op.create_index(
        "_word_cut", "_word", ["dictionary_id"], schema="ladder", postgresql_where=sa.text("segments <> ''")
    )
    op.execute(NO_PATTERNS)
    for function in OF_CHARACTERS.split():
        op.execute(f"DROP FUNCTION ladder.{function}")
    op.execute("ANALYZE ladder._word")
    # An older client with a warm cache checks nothing but this.
    op.execute("UPDATE ladder._dictionary SET stamp = gen_random_uuid()")


def downgrade() -> None:
    if op.get_bind().scalar(sa.text("SELECT EXISTS (SELECT FROM ladder._word WHERE segments <> '')")):
        raise RuntimeError("Some words have letters of several characters. Drop their dictionaries first.")
    # Without CASCADE, so that a user's own view on one of these stops the downgrade and survives.
    for view in VIEWS.split():
        op.execute(f"DROP VIEW IF EXISTS ladder.{view}")
    for function in FUNCTIONS.split():
        op.execute(f"DROP FUNCTION IF EXISTS ladder.{function}")
    op.execute("ALTER TABLE ladder._word DROP segments, DROP new_letters")
    op.execute("ALTER TABLE ladder._revision DROP alphabet")
    op.execute("ALTER TABLE ladder._dictionary DROP alphabet, DROP letter_pattern")
    op.alter_column("_dictionary", "code_points", new_column_name="alphabet", schema="ladder")
    for script in RELEASED.split():
        run_script(Path(__file__).with_name(f"{script}.sql"))


def _add(table: str, column: str, kind: sa.Text, default: str) -> None:
    op.add_column(table, sa.Column(column, kind, nullable=False, server_default=default), schema="ladder")
