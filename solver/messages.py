"""What Ladder tells its user, in a form that each face can put in its own words.

A `Message` reads as Python's wording. The command writes its options as flags, and the page as buttons.
"""

import string
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

Progress = Callable[[str, int, int | None], None]
"""Called with the stage under way, the units done, and the units in all where that is known."""


def silent(stage: str, done: int, total: int | None) -> None:
    """Ignore progress."""


@dataclass(frozen=True)
class Mention:
    """An option, by its keyword, with any value."""

    option: str
    value: Any = None

    @property
    def shows_value(self) -> bool:
        return not (self.value is None or self.value is False or self.value == ())

    def __str__(self) -> str:
        return f"`{self.option}={self.value!r}`" if self.shows_value else f"`{self.option}`"


class Remedy(Mention):
    """Ask again with this value for the option. None leaves the option out."""


class OtherDictionary(Remedy):
    """In Python that is no keyword of the question, but another object to ask."""

    def __str__(self) -> str:
        return str(Call("dictionary", self.value))


class TurnedOff(Remedy):
    """For an option that is on unless it is turned off, and so cannot just be left out."""

    def __str__(self) -> str:
        return f"`{self.option}=False`"


class Call:
    """A command such as "dict borrow CODE", with more arguments and options, `on` a dictionary of some name."""

    def __init__(self, command: str, *arguments: object, on: str | None = None, **options: object) -> None:
        self.command, self.arguments, self.on, self.options = command.split(), arguments, on, options

    def __str__(self) -> str:
        method = [word for word in self.command if word.islower()][-1]
        given = [
            *(word.lower() for word in self.command if word.isupper()),
            *map(repr, self.arguments),
            *(f"{name}={value!r}" for name, value in self.options.items()),
        ]
        return f"`{f'dictionary({self.on!r}).' if self.on else ''}{method}({', '.join(given)})`"


Piece = str | Mention | Call


class Message(str):
    """Text with options and commands among its `parts`. Add to it with + or `phrase`, never an f-string."""

    parts: tuple[Piece, ...]

    def __new__(cls, *parts: Piece) -> "Message":
        flat: list[Piece] = []
        for part in (inner for outer in parts for inner in getattr(outer, "parts", (outer,))):
            if isinstance(part, str) and flat and isinstance(flat[-1], str):
                flat[-1] += part
            elif part:
                flat.append(part)
        message = super().__new__(cls, "".join(map(str, flat)))
        message.parts = tuple(flat)
        return message

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.parts

    def __add__(self, other: str) -> "Message":
        return Message(self, other)

    def __radd__(self, other: str) -> "Message":
        return Message(other, self)

    @property
    def remedies(self) -> tuple[Remedy, ...]:
        return tuple(dict.fromkeys(part for part in self.parts if isinstance(part, Remedy)))

    def worded(self, name: Callable[[Mention | Call], str]) -> str:
        return "".join(part if isinstance(part, str) else name(part) for part in self.parts)


def phrase(template: str, *values: object) -> Message:
    """As `str.format`, where `{steps}` also mentions an option, and `{format=csv}` offers a remedy."""
    parts: list[Piece] = []
    remaining = iter(values)
    for text, field, form, conversion in string.Formatter().parse(template):
        parts.append(text)
        if field:
            option, equals, value = field.partition("=")
            parts.append(Remedy(option, value) if equals else Mention(option))
        elif field is not None:
            given = repr(next(remaining)) if conversion else next(remaining)
            parts.append(given if isinstance(given, Message | Mention | Call) else format(given, form or ""))
    return Message(*parts)


def joined(texts: Iterable[str], between: str = " ") -> Message:
    """As `str.join`, of those that are not empty."""
    return Message(*[part for text in texts if text for part in (between, text)][1:])


def hint_to_drop(option: str) -> Message:
    return phrase("Drop {}.", Remedy(option))


def hint_to_choose(first: str, second: str) -> Message:
    return phrase("Choose one: drop {} or {}.", Remedy(first), Remedy(second))


def quoted(text: str) -> str:
    """A user's text made safe and short enough to stand in a message."""
    return repr(text if len(text) <= 70 else text[:67] + "...")


def counted(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 step" or "48,789 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def some_of(words: Sequence[str], most: int = 12, total: int = 0) -> str:
    """The first few, for a message. Give the `total` if the words are only a sample."""
    shown = words[:most]
    rest = (total or len(words)) - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest else "")
