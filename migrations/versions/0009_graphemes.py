"""A dictionary's alphabet may be graphemes. No table changes, but an older client would misread such a one."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    # An older client with a warm cache checks nothing but this.
    op.execute("UPDATE ladder._dictionary SET stamp = gen_random_uuid()")


def downgrade() -> None:
    if op.get_bind().scalar(
        sa.text("SELECT EXISTS (SELECT FROM ladder._revision WHERE alphabet = 'graphemes')")
    ):
        raise RuntimeError("Some dictionaries have graphemes, or had them. Drop those with --purge first.")
