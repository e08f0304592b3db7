"""Ladder: an exact word-ladder solver on PostgreSQL.

    import solver

    with solver.connect() as db:
        print(db.dictionary().solve("cold", "warm").words)

Names are imported on first use, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solver.api.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # `from solver import words` asks here first, and must find the submodule without loading the rest.
        if name == "connect":
            return import_module("solver.api.database").connect
        if name == "__all__" or name[:1].isupper():
            errors = import_module("solver.errors")
            return getattr(errors if hasattr(errors, name) else import_module("solver.api.public"), name)
        raise AttributeError(f"module 'solver' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *__getattr__("__all__")]
