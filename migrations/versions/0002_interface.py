"""The public SQL interface: views and functions."""

from pathlib import Path

from alembic import op

from solver.db.migrate import run_script

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for part in ("views",):
        run_script(Path(__file__).with_name(f"0002_{part}.sql"))


def downgrade() -> None:
    # Without CASCADE, so that a user's own view on one of these stops the downgrade and survives.
    for view in ("swaps", "components", "degrees", "edges", "patterns", "words", "dictionaries"):
        op.execute(f"DROP VIEW ladder.{view}")
    op.execute("DROP FUNCTION ladder._position")
