"""What `solve` returns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, Self, overload

from solver.errors import Unsolved
from solver.messages import Message, Remedy, counted, phrase
from solver.results import Huge, Omissible, PythonOnly
from solver.search.ladders import LadderGraph, ranked
from solver.solving.neighbours import Outsider
from solver.solving.options import SolveOptions
from solver.words import Words


@dataclass(frozen=True)
class Advice:
    """With this value for one option, there is a ladder of so many steps."""

    option: str
    value: bool | Words | None
    steps: int

    def hint(self) -> Message:
        change = Remedy(self.option, self.value)
        return phrase(
            "{} {} there is one of {}.",
            "With" if self.value else "Without",
            change,
            counted(self.steps, "step"),
        )


class Level(NamedTuple):
    """The words that a search first reached at one distance from one end."""

    side: str
    distance: int
    words: Words


class Trace(NamedTuple):
    levels: tuple[Level, ...]
    examined: int
    queries: int
    seconds: float


@dataclass(frozen=True, slots=True, repr=False)
class Listing(Sequence[Words]):
    """Ladders, most familiar first, found as they are read. It needs no connection."""

    _ladders: LadderGraph = field(hash=False)
    _ranks: Mapping[str, int] = field(hash=False)
    size: int
    """As `len`, which cannot pass 2 to the 63rd."""

    def __iter__(self) -> Iterator[Words]:
        found = ranked(self._ladders, self._ranks.__getitem__)
        return (ladder for _, ladder in zip(range(self.size), found, strict=False))

    def __bool__(self) -> bool:
        return self.size > 0

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, index: int) -> Words: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Words]: ...
    def __getitem__(self, index: int | slice) -> Words | Sequence[Words]:
        chosen = range(self.size)[index]
        if isinstance(chosen, int):
            return next(islice(self, chosen, None))
        if chosen.step < 0:
            return self[chosen[-1] : chosen[0] + 1 : -chosen.step][::-1] if chosen else ()
        return tuple(islice(self, chosen.start, chosen.stop, chosen.step))

    def __repr__(self) -> str:
        return f"<Listing of {self.size} ladders>"


@dataclass(frozen=True, slots=True, kw_only=True)
class Ladder:
    """A ladder. The fields that have defaults keep them unless the question calls for more."""

    start: str
    goal: str
    steps: int
    words: PythonOnly[Words]
    count: Omissible[Huge[int | None]] = None
    """With `all` or `count`, how many ladders are as good."""
    cost: Omissible[int | None] = None
    optimal: Omissible[bool | None] = None
    """After a timed search, whether the ladder is proved the best."""
    upper_bound: Omissible[int | None] = None
    """With `longest`, no ladder has more steps than this."""
    outside: Omissible[tuple[Outsider, ...]] = ()
    ladders: Sequence[Words]
    """With `all`, every equally good ladder, or as many as the `limit`. Otherwise this one alone."""
    trace: PythonOnly[Trace | None] = None

    @classmethod
    def of(cls, words: Words, ladders: Sequence[Words] = (), **more: Any) -> Self:
        return cls(
            start=words[0],
            goal=words[-1],
            steps=len(words) - 1,
            words=words,
            ladders=ladders or (words,),
            **more,
        )


@dataclass(frozen=True)
class NoSolution:
    """What JSON has in place of a `Ladder`: the keys that one would have had, and the reason."""

    start: str
    goal: str
    steps: None
    ladders: tuple[Words, ...]
    reason: str
    count: Omissible[Huge[int | None]] = None
    cost: Omissible[int | None] = 0
    optimal: Omissible[bool | None] = None
    gave_up: Omissible[bool] = False
    """A timed search ended, though a ladder may exist."""
    advice: Omissible[tuple[Advice, ...] | None] = None
    outside: Omissible[tuple[Outsider, ...]] = ()

    @classmethod
    def of(cls, error: Unsolved, options: SolveOptions, advised: bool = True) -> Self:
        return cls(
            error.start, error.goal, None, (), error.reason,
            count=0 if options.all or options.count else None,
            cost=None if options.by else 0,
            optimal=False if options.longest or options.via or options.method == "genetic" else None,
            gave_up=not error.proved,
            advice=error.advice if advised and error.proved else None,
            outside=error.outside,
        )  # fmt: skip
