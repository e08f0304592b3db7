"""The public SQL interface. The files beside this one are frozen; solver/db/interface has today's."""

from pathlib import Path

from alembic import op

from solver.db.migrate import run_script

revision = "0002"
down_revision = "0001"

VIEWS = "swaps components degrees edges patterns words dictionaries"
FUNCTIONS = """
    solve distance neighbours within normalise _best _meet _beyond _around _move _letters _node
    _required_word _spelled _with_final_sigma _mapped _dictionary_id _position _wildcards"""


def upgrade() -> None:
    for part in ("views", "spelling", "graph", "search", "functions"):
        run_script(Path(__file__).with_name(f"0002_{part}.sql"))


def downgrade() -> None:
    # Without CASCADE, so that a user's own view on one of these stops the downgrade and survives.
    for view in VIEWS.split():
        op.execute(f"DROP VIEW ladder.{view}")
    for function in FUNCTIONS.split():
        op.execute(f"DROP FUNCTION ladder.{function}")
