"""From a path or a stream to its bytes and its text, with its name on whatever goes wrong."""

import codecs
import hashlib
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from solver.errors import BadWordList
from solver.forks import importing
from solver.messages import Progress, phrase, quoted, silent
from solver.wordlists import limits
from solver.wordlists.archives import File, read_bounded
from solver.wordlists.model import Ambiguous, EmptyList, NoEntries, NoWords, Unreadable, once
from solver.wordlists.text import Text

PathOrStream = str | os.PathLike[str] | BinaryIO

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1250", "cp1254", "cp1257", "iso8859-2", "iso8859-3", "iso8859-15"),
    *("mac-roman", "cp850", "cp852", "cp1251", "koi8-r", "koi8-u", "cp866", "iso8859-5", "mac-cyrillic"),
    *("cp1253", "iso8859-7", "cp1255", "cp1256", "cp874", "gb18030", "big5", "cp932", "euc-jp", "cp949"),
)
_LONGEST_NAME = 100


def name_of(source: PathOrStream) -> str:
    """What to call the source in a report or a message."""
    name = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    if not isinstance(name, str | os.PathLike) or name == "<stdin>":
        return "standard input"
    return os.fsencode(name).decode(errors="replace")


@contextmanager
def blaming(source: PathOrStream) -> Iterator[str]:
    """Turn a refusal, or a failure to read, into the public error. It gives the name that messages use."""
    name = name_of(source)
    name = name if len(name) <= _LONGEST_NAME else f"{name[:30]}...{name[-60:]}"
    try:
        yield name
    except Unreadable as refusal:
        kind = EmptyList if isinstance(refusal, NoEntries) else BadWordList
        raise kind(f"{name} " + refusal.cause, *refusal.hints) from None
    except MemoryError:
        raise BadWordList(f"{name} needs more memory than there is.", "Give a smaller list.") from None
    except FileNotFoundError:
        raise BadWordList(f"{name} does not exist.", "Check the path.") from None
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise BadWordList(f"{name} cannot be read: {cause}.", "Check the path and its permissions.") from None


@contextmanager
def opened(source: PathOrStream) -> Iterator[BinaryIO]:
    """The source as a binary stream, closed afterwards only if it was opened here."""
    if isinstance(source, io.TextIOBase):
        raise Unreadable("is open as text.", "Open it in binary mode, or give its path.")
    if not isinstance(source, str | os.PathLike):
        yield source
        return
    if "\0" in os.fspath(source):
        raise FileNotFoundError
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path.expanduser fails on "~lock.txt"
    if path.is_dir():
        raise Unreadable("is a folder.", "Name the files inside it.")
    with path.open("rb") as stream:
        limits.BYTES.check(os.fstat(stream.fileno()).st_size)
        yield stream


def load(source: PathOrStream) -> File:
    """The whole source, as it is."""
    with opened(source) as stream:
        data = read_bounded(stream)
    return File(name_of(source), data, hashlib.sha256(data).hexdigest(), affixes=_affixes_beside(source))


def _affixes_beside(source: PathOrStream) -> bytes | None:
    if isinstance(source, str | os.PathLike) and Path(source).suffix.lower() == ".dic":
        for path in (Path(source).with_suffix(".aff"), Path(source).with_suffix(".AFF")):
            if path.is_file():
                with opened(path) as stream:
                    return read_bounded(stream)
    return None


def text_of(file: File, encoding: str | None, progress: Progress = silent) -> tuple[Text, str]:
    """The file's text, and its encoding."""
    return once(_text, file, _encoding(file, encoding), progress)


def codec(encoding: str) -> str:
    """Python's own name for it."""
    try:
        b"a".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise Unreadable(
            f"cannot be read as {quoted(encoding)}, which is not an encoding.",
            "Give one such as utf-8 or cp1251.",
        ) from None
    return codecs.lookup(encoding).name


def _encoding(file: File, given: str | None) -> str:
    """Unicode shows itself, so a code page that is given for one of a command's files does not garble another."""
    found = once(_likely_encodings, file)
    is_unicode = bool(found) and found[0].startswith("utf")
    if given and (codec(given).startswith("utf") or not is_unicode):
        return codec(given)
    if not found:
        raise NoWords("is not text.", phrase("Give plain text, CSV, JSON or xlsx, or name its {encoding}."))
    if is_unicode or found[0] == "ascii":
        return "utf-8" if found[0] in ("ascii", "utf-8-sig") else found[0]
    line = next(
        (line for line in file.data.splitlines() if line.decode(errors="ignore").encode() != line), b""
    )
    by_text: dict[int, str] = {}  # code pages overlap
    for name in (found[0], "utf-8", *found[1:]):
        by_text.setdefault(hash(file.data.decode(name, "replace")), name)
    raise Ambiguous(
        f"is not Unicode, or is damaged, as at {quoted(line.decode(errors='replace'))}.",
        "Which encoding spells the words rightly?",
        [{"encoding": name} for name in by_text.values()],
        examples={name: line.decode(name, "replace") for name in by_text.values()},
        insists=True,
    )


def _likely_encodings(file: File) -> list[str]:
    with importing:
        import chardet
    found = chardet.detect_all(
        file.data,
        ignore_threshold=True,
        max_bytes=len(file.data) or 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    return [each["encoding"] for each in found if each["encoding"]]


def _text(file: File, encoding: str, progress: Progress) -> tuple[Text, str]:
    """A byte that the encoding lacks becomes U+FFFD, which is no letter, and so costs only its own word."""
    whole = tidy(file.data.decode(encoding, "replace"))
    limits.ENTRIES.check(whole.count("\n"))
    return Text(whole, file.suffix, progress), encoding


def tidy(text: str) -> str:
    """The text with one kind of line end, and no trailing spaces, byte order marks or DOS end-of-file mark."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").replace("\x1a", "")
    return re.sub(r" (?<!  ) *+\n", "\n", text)
