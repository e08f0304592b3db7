"""The history keeps pronunciations. No stored dictionary has any yet, so no row changes."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    repronounced = sa.Column("repronounced", sa.Integer, nullable=False, server_default="0")
    old_sounds = sa.Column("old_sounds", sa.Text(collation="C"), nullable=False, server_default="")
    op.add_column("_revision", repronounced, schema="ladder")
    op.add_column("_change", old_sounds, schema="ladder")
    # An older client with a warm cache checks nothing but this.
    op.execute("UPDATE ladder._dictionary SET stamp = gen_random_uuid()")


def downgrade() -> None:
    if op.get_bind().scalar(
        sa.text("SELECT EXISTS (SELECT FROM ladder._revision WHERE alphabet = 'sounds')")
    ):
        raise RuntimeError("Some dictionaries have sounds, or had them. Drop those with --purge first.")
    op.execute("ALTER TABLE ladder._revision DROP repronounced")
    op.execute("ALTER TABLE ladder._change DROP old_sounds")
