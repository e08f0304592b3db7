"""Answers `check` and `hint` from one revision."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.api import solving
from solver.api.base import allowed_words
from solver.api.pair import Pair, outsider
from solver.api.request import Request
from solver.api.results import Outsider
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, NoLadder
from solver.games.referee import Problem, first_problem
from solver.search.frontier import Exhausted, Words
from solver.search.shortest import meet
from solver.words import Move, Rules


class Verdict(NamedTuple):
    valid: bool
    steps: int
    par: int | None
    """None where no ladder joins the ends."""
    words: Words
    finished: bool
    """Whether it is valid and has reached the goal."""
    problem: Problem | None
    outside: tuple[Outsider, ...]

    def as_json(self) -> dict[str, Any]:
        optional = ("problem", "outside")
        return {key: value for key, value in self._asdict().items() if value or key not in optional}


class Hint(NamedTuple):
    word: str
    steps_left: int
    after: str
    move: Move
    outside: tuple[Outsider, ...]

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in self._asdict().items() if value or key != "outside"}


def check(
    snapshot: Snapshot, entries: Sequence[str], goal: str | None, rules: Rules, strict: bool, family: bool
) -> Verdict:
    if not entries:
        raise BadInput("There is no ladder to check. Give its words, from the start to the goal.")
    words = tuple(map(snapshot.spelling.word, entries))
    pair = Pair(snapshot, words[0], words[-1] if goal is None else goal, rules, None)
    if strict:
        pair.require_known()
    unknown = set(snapshot.graph(rules).outside(set(words))) - {pair.goal}
    if pair.goal in words[1:-1]:  # passed through, it is no longer an end
        unknown.update(snapshot.graph(rules).outside([pair.goal]))
    problem = first_problem(words, unknown, rules)
    outside = pair.outside
    if allowed := allowed_words(snapshot, family=family):
        outside = tuple(outsider(snapshot, end.word, allowed) for end in outside)
    finished = not problem and words[-1] == pair.goal
    return Verdict(not problem, len(words) - 1, _par(pair), words, finished, problem, outside)


def hint(snapshot: Snapshot, word: str, goal: str, request: Request) -> Hint:
    ladder = solving.solve(snapshot, word, goal, request)
    if not ladder.steps:
        raise BadInput(
            f"{ladder.goal} is the goal already, so there is no next word. Give two different words."
        )
    move = request.rules.move(*ladder.words[:2])
    assert move
    return Hint(ladder.words[1], ladder.steps - 1, ladder.start, move, ladder.outside)


def _par(pair: Pair) -> int | None:
    try:
        pair.require_linked()
        from_start, from_goal, _ = meet(pair.start, pair.goal, pair.expand)
    except (NoLadder, Exhausted):
        return None
    return len(from_start) + len(from_goal) - 2
