"""`check`: what is wrong with a player's ladder, and how it stands to par."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.alphabets import SOUNDS, Alphabet
from solver.checking.options import CheckOptions
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, NoLadder, NotAWord
from solver.messages import counted, quoted
from solver.results import Omissible
from solver.search.frontier import Exhausted
from solver.search.shortest import meet
from solver.solving.blocklists import is_family_game
from solver.solving.filters import allowed_words
from solver.solving.neighbours import (
    Outsider,
    did_you_mean,
    outsider_if_not_stored,
    require_pronounced,
    what_counts,
    with_suggestions,
)
from solver.solving.solve import Search
from solver.sounds import slashed
from solver.words import Rules, Spelling, Words, compare, is_slashed, is_word


class Problem(NamedTuple):
    """The first bad word: its place, from 0, and a sentence that says what is wrong with it."""

    index: int  # type: ignore[assignment]  # the name is public, and hides only tuple.index
    word: str
    reason: str


@dataclass(frozen=True)
class Verdict:
    valid: bool
    steps: int
    par: int | None
    """None where no ladder joins the ends."""
    words: Words
    finished: bool
    """Whether it is valid and has reached the goal, or by sound a homophone of it."""
    problem: Omissible[Problem | None] = None
    outside: Omissible[tuple[Outsider, ...]] = ()


def check(snapshot: Snapshot, entries: Sequence[str], options: CheckOptions) -> Verdict:
    if not entries:
        raise BadInput("There is no ladder to check.", "Give its words, from the start to the goal.")
    words = tuple(map(snapshot.word, entries))
    if options.strict:
        require_stored(snapshot, *_ends(words, options, snapshot))
    return verdict_on(snapshot, words, options)


def verdict_on(snapshot: Snapshot, words: Words, options: CheckOptions) -> Verdict:
    rules, family = options.rules, is_family_game(snapshot, options.family)
    allowed, (start, goal) = allowed_words(snapshot, family=family), _ends(words, options, snapshot)
    # Only an end that was set may be outside the dictionary, and only while it is an end.
    exempt = {*(words[:1] if options.start else ()), *({goal} - {*words[:-1]} if options.goal else ())}
    unknown = (
        set(snapshot.graph(rules).not_stored({word for word in words if is_word(word) or is_slashed(word)}))
        - exempt
    )
    for end in filter(None, (options.start and start, options.goal and goal)):
        require_pronounced(snapshot, end, allowed)
    if not words:
        problem: Problem | None = Problem(0, "", "There is no answer.")
    elif options.start and words[0] != start:
        problem = Problem(0, words[0], f"The ladder must begin at {start}, not {quoted(words[0])}.")
    elif problem := first_problem(words, unknown, rules, snapshot.spelling, snapshot.alphabet):
        problem = with_suggestion(snapshot, problem, words, family)
    par, outside = None, tuple[Outsider, ...]()
    if start and goal and all(map(snapshot.alphabet.knows, (start, goal))):
        search = Search(snapshot, start, goal, rules, None)
        par, outside = _par(search), search.outside
    if allowed:
        outside = tuple(with_suggestions(snapshot, end.word, allowed) for end in outside)
    finished = not problem and (words[-1] == goal or snapshot.alphabet.sound_alike(words[-1], goal or ""))
    return Verdict(not problem, max(len(words) - 1, 0), par, words, finished, problem, outside)


def _ends(words: Words, options: CheckOptions, snapshot: Snapshot) -> list[str | None]:
    """Those that were set, or else the ladder's own, if they are words."""
    ends = (options.start, words[:1]), (options.goal, words[-1:])
    return [
        next(filter(is_word, own), None) if named is None else snapshot.word(named) for named, own in ends
    ]


def require_stored(snapshot: Snapshot, start: str | None, goal: str | None) -> None:
    if either := start or goal:
        Search(snapshot, start or either, goal or either, Rules(), None).require_stored()


def first_problem(
    words: Sequence[str], unknown: Container[str], rules: Rules, spelling: Spelling, alphabet: Alphabet
) -> Problem | None:
    """The first entry that is no word, is a repeat, is no move from the one before, or is among the `unknown`."""
    used = set()
    for index, word in enumerate(words):
        try:
            if not (alphabet.is_spoken and is_slashed(word)):
                spelling.word(word)
        except NotAWord as error:
            return Problem(index, word, str(error))
        if word in used:
            return Problem(index, word, f"{word} has been used already.")
        if index and alphabet.knows(word) and (why := _why_no_move(words[index - 1], word, rules, alphabet)):
            return Problem(index, word, why)
        if word in unknown:
            return Problem(index, word, f"{word} is not in the dictionary.")
        used.add(word)
    return None


def with_suggestion(snapshot: Snapshot, problem: Problem, words: Sequence[str], family: bool) -> Problem:
    if not (is_word(problem.word) and (outsider := outsider_if_not_stored(snapshot, problem.word, family))):
        return problem
    return problem._replace(
        reason=problem.reason + (did_you_mean(outsider, words[: problem.index]) or what_counts(snapshot))
    )


def _why_no_move(before: str, word: str, rules: Rules, alphabet: Alphabet) -> str | None:
    old, new = alphabet.cut(before), alphabet.cut(word)
    if rules.move(old, new):
        return None
    (move, places), unit = compare(old, new), alphabet.unit
    if move == "anagram":
        why = f"is an anagram of {before}, and these rules allow no anagrams"
    elif new == old:
        likeness = "sounds like" if alphabet.is_spoken else "has the very letters of"
        why = f"{likeness} {before}, and a move must change {f'a {unit}' if alphabet.is_spoken else 'one'}"
    elif len(new) == len(old):
        why = f"changes {len(places)} {unit}s of {before}, and a move changes only one"
    elif rules.classic:
        size = "longer" if len(new) > len(old) else "shorter"
        why = f"is {size} than {before}, and these rules never add or drop a {unit}"
    else:
        why = f"is more than one move from {before}: change, add or drop just one {unit}"
    if alphabet.name == SOUNDS:
        return f"{word} {why}." + f" They are {slashed(new)} and {slashed(old)}." * (new != old)
    are_plain = (old, new) == (tuple(before), tuple(word))
    return f"{word} {why}." + f" Their {unit}s are {'·'.join(new)} and {'·'.join(old)}." * (not are_plain)


def rules_in_words(rules: Rules, unit: str) -> str:
    move = f"Change one {unit}" if rules.classic else f"Change, add or drop one {unit}"
    return (
        f"{move} at a time{', or rearrange them all' if rules.anagrams else ''}. Every step must be a word."
    )


def against_par(steps: int, par: int) -> str:
    """Such as "5 steps, 1 over par"."""
    return f"{counted(steps, 'step')}, {'on' if steps == par else f'{steps - par:,} over'} par"


def _par(search: Search) -> int | None:
    try:
        search.rule_out_unlinked()
        from_start, from_goal, _ = meet(search.start, search.goal, search.expand)
    except (NoLadder, Exhausted):
        return None
    return len(from_start) + len(from_goal) - 2


def verdict_in_words(verdict: Verdict, goal: str | None) -> str:
    if verdict.problem:
        return f"Invalid at word {verdict.problem.index + 1}: {verdict.problem.reason}"
    if goal and not verdict.finished:
        par = "No ladder leads there from its start" if verdict.par is None else f"Par is {verdict.par}"
        return (
            f"Unfinished: every move is valid, but it ends at {verdict.words[-1]}, not {goal.strip()}. {par}."
        )
    assert verdict.par is not None
    return f"Valid: {against_par(verdict.steps, verdict.par)}."
