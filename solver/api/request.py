"""The options of `solve`, and the combinations of them that have no meaning."""

import math
from typing import Literal, NamedTuple

from solver.api.base import FilePath
from solver.checks import check_count, check_limit
from solver.errors import BadInput
from solver.tiles import Points
from solver.words import Rules

Measure = Literal["steps", "tiles", "familiar"]
Method = Literal["bfs", "genetic"]

DEFAULT_LIMIT = 1000
DEFAULT_SECONDS = 5.0


class Request(NamedTuple):
    """See `Dictionary.solve` for the meanings."""

    rules: Rules
    strict: bool = False
    avoid: frozenset[str] = frozenset()
    top: int | None = None
    family: bool = False
    by: Measure | None = None
    points: Points | FilePath | None = None
    all: bool = False
    limit: int | None = None
    counting: bool = False
    random: bool = False
    seed: int | None = None
    steps: int | None = None
    longest: bool = False
    seconds: float | None = None
    method: Method = "bfs"
    trace: bool = False

    @property
    def bounded(self) -> bool:
        """Whether this is one of the searches that give a single ladder in a limited time."""
        return self.longest or self.steps is not None or self.method == "genetic"

    def check(self) -> None:
        check_limit(self.limit)
        check_count("--steps", self.steps)
        check_count("--top", self.top, 1)
        if problem := self._bad_value() or self._stray_option() or self._clash():
            raise BadInput(problem)

    def _bad_value(self) -> str | None:
        if self.by not in (None, "steps", "tiles", "familiar"):
            return f"Ladders cannot be ranked by {self.by!r}. Give steps, tiles or familiar."
        if self.method not in ("bfs", "genetic"):
            return f"There is no method {self.method!r}. Give bfs or genetic."
        if self.seconds is not None and not (
            isinstance(self.seconds, int | float) and 0 < self.seconds < math.inf
        ):
            return "--seconds must be a number above 0."
        return None

    def _stray_option(self) -> str | None:
        if self.limit is not None and not self.all:
            return "--limit cuts the list that --all gives. Add --all."
        if self.points is not None and self.by != "tiles":
            return "--points gives the letter values for --by tiles. Add --by tiles."
        if self.seconds is not None and not self.bounded:
            return "--seconds bounds --longest, --steps or --method genetic; other searches always finish. Drop it."
        if self.seed is not None and not self.random and not self.bounded:
            return "--seed repeats a random choice, and this question makes none. Add --random."
        return None

    def _clash(self) -> str | None:
        if self.all and self.random:
            return "--random picks one ladder, but --all lists every one. Choose one."
        if not self.bounded:
            return None
        kinds = {
            "--steps": self.steps is not None,
            "--longest": self.longest,
            "--method genetic": self.method != "bfs",
        }
        kind, *others = (name for name, given in kinds.items() if given)
        if others:
            return f"{kind} and {others[0]} are different searches. Choose one."
        if self.all or self.counting:
            return f"--all and --count are about the best ladders, but {kind} finds a single one. Choose one."
        if self.by in ("tiles", "familiar"):
            return f"--by {self.by} asks for the cheapest ladder, which {kind} does not seek. Choose one."
        if self.random and self.steps is None:
            return f"--random picks among equally good ladders, but {kind} finds one. Vary it with --seed."
        return None
