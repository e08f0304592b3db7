"""Open a path or a stream, and put its name on whatever goes wrong."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO

from solver.errors import BadWordList
from solver.wordlists import limits
from solver.wordlists.model import Unreadable

Source = str | os.PathLike[str] | BinaryIO

_BLOCK = 1 << 22


def name_of(source: Source) -> str:
    """What to call the source in a report or a message."""
    name = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    if not isinstance(name, str | os.PathLike) or name == "<stdin>":
        return "standard input"
    return os.fsencode(name).decode(errors="replace")


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Turn a refusal, or a failure to read, into the public error."""
    try:
        yield
    except Unreadable as refusal:
        raise BadWordList(f"{name} {refusal}") from None
    except FileNotFoundError:
        raise BadWordList(f"{name} does not exist. Check the path.") from None
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise BadWordList(f"{name} cannot be read: {cause}. Check the path and its permissions.") from None


@contextmanager
def opened(source: Source) -> Iterator[BinaryIO]:
    """The source as a binary stream, closed afterwards only if it was opened here."""
    if isinstance(source, io.TextIOBase):
        raise Unreadable("is open as text. Open it in binary mode, or give its path.")
    if not isinstance(source, str | os.PathLike):
        yield source
        return
    if "\0" in os.fspath(source):
        raise FileNotFoundError
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path.expanduser fails on "~lock.txt"
    if path.is_dir():
        raise Unreadable("is a folder. Name the files inside it.")
    with path.open("rb") as stream:
        limits.check_bytes(os.fstat(stream.fileno()).st_size)
        yield stream


def read_bounded(stream: IO[bytes] | io.BufferedIOBase) -> bytes:
    """All of a stream, given up as soon as it passes the size limit."""
    buffer = io.BytesIO()
    while block := stream.read(_BLOCK):
        limits.check_bytes(buffer.tell() + len(block))
        buffer.write(block)
    return buffer.getvalue()
