"""What `play` and `duel` share: asking for a line, telling commands from words, and drawing tiles."""

import io
import shutil
import sys
import textwrap
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

import typer

from solver.alphabets import tile_face
from solver.cli.output import alphabet_of, coloured, say, with_sounds
from solver.cli.progress import display
from solver.dictionary import Dictionary
from solver.errors import BadInput
from solver.words import compare, is_slashed

_MARKS = ("/", ":", "!")
_LONGEST_LINE = 1_000_000
_MARGIN = " " * 5
_UP_AND_CLEAR = "\x1b[F\x1b[K"

# Each is a background and a foreground, so tiles read the same on light and dark terminals.
_PLAIN, _CHANGED, _PLACED = (239, 231), (221, 16), (28, 231)


@contextmanager
def conversation(as_json: bool) -> Iterator[None]:
    """Ends quietly at Ctrl-C or the end of input. With JSON to print, the talk moves to standard error."""
    display.clear()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(
            encoding=sys.stdin.encoding if sys.stdin.isatty() else "utf-8", errors="replace"
        )
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives input() line editing)
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            yield
        except (EOFError, KeyboardInterrupt):
            say("\nGoodbye." if sys.stdin.isatty() else "Goodbye.")


def next_line(prompt: str) -> str:
    """The next line that is not blank. On a terminal it is then rubbed out, to make way for the answer."""
    while True:
        sys.stdout.flush()
        line = (input(prompt) if sys.stdin.isatty() else _piped_line()).strip()
        if sys.stdin.isatty() and coloured(sys.stdout):
            say(_UP_AND_CLEAR, end="")
        if line:
            return line


def _piped_line() -> str:
    if not (line := sys.stdin.readline(_LONGEST_LINE + 1)):
        raise EOFError
    if len(line.rstrip("\n")) > _LONGEST_LINE:
        raise BadInput(
            f"A line is longer than the limit of {_LONGEST_LINE:,} characters. Give a word on each line."
        )
    return line


def command_in(line: str, commands: Collection[str]) -> str | None:
    """The command that a line names, with or without a slash. After a slash its first letter is enough."""
    if line == "?":
        return "help"
    name = "".join(line.lower().split())
    if not name.startswith(_MARKS) or is_slashed(name):
        return name if name in commands else None
    return next((command for command in commands if name[1:] and command.startswith(name[1:])), "help")


def list_commands(commands: Collection[str]) -> None:
    say(styled(f"Type a word, or {' '.join(f'/{command}' for command in commands)}", dim=True))


def remark_on_namesake(command: str) -> None:
    remark(f"That was a legal move, so it was played. The command is /{command}.")


def tiles(dictionary: Dictionary, word: str, before: str = "", goal: str = "") -> str:
    """The word as tiles: green where it agrees with the goal, else yellow where it is new. Plain if piped."""
    if not (coloured(sys.stdout) or sys.stdout.isatty()):
        return word
    segments, alphabet = dictionary.segments([word, before, goal]), alphabet_of(dictionary)
    is_spoken = alphabet.is_spoken
    if not coloured(sys.stdout):
        return with_sounds(word, segments[word], segments[before or word]) if is_spoken else word
    letters, wanted = segments[word], segments[goal]
    new = compare(segments[before], letters).new_places if before else []
    drawn = []
    for place, letter in enumerate(letters):
        back, fore = (
            _PLACED if wanted[place : place + 1] == (letter,) else _CHANGED if place in new else _PLAIN
        )
        face = alphabet.shown(letter if is_spoken else tile_face(letter))
        drawn.append(typer.style(f" {face} ", fore, back, bold=True, underline=place in new))
    return " ".join(drawn) + (f"  {word}" if is_spoken or "".join(letters) != word else "")


def styled(text: str, **style: Any) -> str:
    return typer.style(text, **style) if coloured(sys.stdout) else text


def remark(text: str, *, problem: bool = False) -> None:
    """A line under the tiles."""
    lines = textwrap.indent(wrapped(text, len(_MARGIN)), _MARGIN)
    say(styled(lines, fg="red") if problem else lines)


def wrapped(text: str, margin: int = 0) -> str:
    """On a terminal, broken between words and not within them."""
    if not sys.stdout.isatty():
        return text
    return textwrap.fill(text, max(shutil.get_terminal_size().columns - margin, 20))
