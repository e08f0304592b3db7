"""The one way to deal with doubt: try each answer, and ask unless only one reading is plausible."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from solver.errors import BadWordList, Choice, chooser
from solver.messages import Remedy, phrase, quoted
from solver.options.reading import FileOptions
from solver.wordlists.model import Ambiguous, Answer, Item, NoWords, Unreadable

Asked = TypeVar("Asked", bound=FileOptions)

_MOST_CHOICES, _MOST_TRIED, _SHOWN = 8, 40, 5
_A_HANDFUL = 5
"""Fewer words than this, beside a list four times as long, are a cover or a note."""


class Glimpse(NamedTuple):
    """The first words of a reading, each with any number or text that goes with it."""

    words: Mapping[str, object]
    is_whole: bool = True
    is_prose: bool = False


def settled(
    name: str, read: Callable[[Asked], Item], glimpse: Callable[[Asked], Glimpse], options: Asked
) -> Item:
    """What `read` gives once it has no more doubts. Raises a `BadWordList` with choices if one remains."""
    while True:
        try:
            return read(options)
        except Ambiguous as error:
            doubt = error.with_traceback(None)  # which would keep all that was read
        options = replace(options, **_answer(name, doubt, glimpse, options))


def _answer(name: str, doubt: Ambiguous, glimpse: Callable[[Asked], Glimpse], options: Asked) -> Answer:
    refusals: list[Unreadable] = []
    found: list[tuple[Answer, Glimpse]] = []
    for answer, seen in _tried(doubt, glimpse, options, refusals):
        if not (seen.is_whole and any(seen == other for _, other in found)):
            found.append((answer, seen))
        if len(found) == _MOST_CHOICES:
            break
    if not found:
        raise refusals[0]
    least = min(_A_HANDFUL, max(len(seen.words) for _, seen in found) / 4)
    plausible = [answer for answer, seen in found if len(seen.words) >= least and not seen.is_prose]
    saw_all = len(found) < _MOST_CHOICES and len(doubt.answers) <= _MOST_TRIED
    if (
        len(plausible) == 1
        and saw_all
        and not doubt.insists
        and all(isinstance(why, NoWords) for why in refusals)
    ):
        return plausible[0]
    choices = tuple(
        _choice(answer, seen, [other for _, other in found if other is not seen], doubt)
        for answer, seen in found
    )
    error = BadWordList(f"{name} {doubt.cause}", doubt.question, *map(_hint, choices))
    error.question, error.choices = doubt.question, choices
    if choose := chooser.get():
        return choose(error).options
    raise error


def _tried(
    doubt: Ambiguous, glimpse: Callable[[Asked], Glimpse], options: Asked, refusals: list[Unreadable]
) -> Iterator[tuple[Answer, Glimpse]]:
    """The answers that give words. One that leads to another question shows its likeliest answers to that."""
    for answer in doubt.answers[:_MOST_TRIED]:
        if options.member and "member" in answer:  # a list within the file of an archive
            answer = {"member": f"{options.member}/{answer['member']}"}
        answered = replace(options, **answer)
        try:
            yield answer, glimpse(answered)
        except Ambiguous as further:
            if likeliest := list(
                islice(_tried(further, glimpse, answered, refusals), 1 + ("encoding" in answer))
            ):
                words = {word: value for _, seen in likeliest for word, value in seen.words.items()}
                yield answer, Glimpse(words, False, further.is_prose or likeliest[0][1].is_prose)
        except Unreadable as refusal:
            refusals.append(refusal)


def _choice(answer: Answer, seen: Glimpse, rivals: list[Glimpse], doubt: Ambiguous) -> Choice:
    """Where a rival begins alike, their values, a later word or an example tells them apart."""
    first = dict(islice(seen.words.items(), _SHOWN))
    alike = [rival.words for rival in rivals if list(islice(rival.words, _SHOWN)) == list(first)]
    if any(other[word] != first[word] for other in alike for word in first):
        return Choice(
            answer, tuple(first), ", ".join(f"{word} {_shown(first[word])}".strip() for word in first)
        )
    telling = (next((word for word in seen.words if word not in other), "") for other in alike)
    later = list(dict.fromkeys(filter(None, telling)))[:3]
    begins = list(first)[: _SHOWN - len(later)]
    example = doubt.examples.get(str(*answer.values())) if alike and not seen.is_whole else None
    parts = (", ".join(map(_shown, begins)), ", ".join(map(_shown, later)) or (example and quoted(example)))
    size = f" ({len(seen.words):,} in all)" if seen.is_whole else ""
    return Choice(answer, (*begins, *later), " ... ".join(filter(None, parts)) + size)


def _shown(value: object) -> str:
    if isinstance(value, int | float):
        return f"({value:,.10g})"
    text = "" if value is None else str(value)
    return text if text.isprintable() and len(text) < 70 else quoted(text)


def _hint(choice: Choice) -> str:
    ((option, value),) = choice.options.items()
    return phrase("{} gives {}.", Remedy(option, value), choice.summary)
