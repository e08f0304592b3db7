"""Where each word differs from each of its neighbours, stored so that ladder.edges need not work it out."""

import re
from pathlib import Path

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY

from solver.db.migrate import lock_all, run_script

revision = "0004"
down_revision = "0003"

POSITIONS = """
    UPDATE ladder._word SET positions = ARRAY(
        SELECT ladder._position(word, neighbour) FROM unnest(changes || adds || drops) AS neighbour)
    WHERE cardinality(changes) + cardinality(adds) + cardinality(drops) > 0"""


def upgrade() -> None:
    lock_all("_word", views=["edges"])
    numbers: ARRAY[int] = ARRAY(sa.SmallInteger, dimensions=1)
    op.add_column(
        "_word", sa.Column("positions", numbers, nullable=False, server_default="{}"), schema="ladder"
    )
    op.execute(POSITIONS)
    op.execute("ANALYZE ladder._word")
    run_script(Path(__file__).with_name("0004_interface.sql"))


def downgrade() -> None:
    script = Path(__file__).with_name("0002_views.sql").read_text(encoding="utf-8")
    op.execute(
        "CREATE OR REPLACE " + re.findall("CREATE (VIEW ladder.edges.*?)COMMENT ON", script, re.DOTALL)[0]
    )
    op.drop_column("_word", "positions", schema="ladder")
