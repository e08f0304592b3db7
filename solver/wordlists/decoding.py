"""Bytes to text. The Unicode encodings show themselves; only a legacy code page has to be guessed."""

import codecs
import re
from dataclasses import dataclass

from solver.wordlists.codepages import guess_code_page
from solver.wordlists.model import Unreadable
from solver.words import counted, quoted

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16, whose mark begins this one
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_HEAD = 1 << 16
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_TWICE_ENCODED = re.compile(r"[a-z]Ã[\xa0-\xbc]|[ÐÑ][\xb0-\xbf][ÐÑ]")
_BINARY = "is not text. Give a word list as plain text, CSV, JSON or xlsx, or name its --encoding."


@dataclass(frozen=True, slots=True)
class Decoded:
    """Text whose lines end in a bare newline, and how it was encoded."""

    text: str
    encoding: str
    notes: list[str]


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """The text of the data, in the encoding given or else the one that it shows."""
    notes: list[str] = []
    if encoding:
        encoding = _named_encoding(data, encoding)
        text = _decode_strictly(data, encoding)
    else:
        encoding = unicode_encoding(data) or "utf-8"
        _refuse_binary(data[:_HEAD].decode(encoding, "replace"))
        text, encoding = _decode_or_guess(data, encoding, notes)
    if twice := _TWICE_ENCODED.search(text, 0, _HEAD):
        notes.append(
            f"Letters such as {quoted(twice[0])} look like UTF-8 that was read in another encoding. "
            "Check the words, and go back to the original file if they are wrong."
        )
    return Decoded(tidy(text), encoding, notes)


def tidy(text: str) -> str:
    """The text with one kind of line end, and without byte order marks or DOS's end-of-file mark."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").replace("\x1a", "")


def unicode_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark shows, or the zero bytes of UTF-16 and UTF-32."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    head = data[:_HEAD]
    if head.count(0) < 2:
        return None
    best = max(_WIDE, key=lambda encoding: _ascii_share(head, encoding))
    return best if _ascii_share(head, best) > 0.03 else None


def _ascii_share(data: bytes, encoding: str) -> float:
    """How much of the text is ASCII, as line ends are in any script; nothing if it is not clean text."""
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeError:
        return 0
    unprintable = sum(not (character.isprintable() or character.isspace()) for character in text)
    return sum(map(str.isascii, text)) / len(text) if unprintable < len(text) / 50 else 0


def _named_encoding(data: bytes, name: str) -> str:
    try:
        b"a".decode(name, "ignore")  # refuses codecs that are not for text
    except (LookupError, ValueError):
        raise Unreadable(
            f"cannot be read as {quoted(name)}, which is not an encoding. Give one such as utf-8 or cp1251."
        ) from None
    encoding, shown = codecs.lookup(name).name, unicode_encoding(data)
    return shown if shown and shown.startswith(encoding) else encoding


def _decode_strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Unreadable(f"is not {encoding} at line {line:,}. Give another --encoding, or none.") from None


def _refuse_binary(head: str) -> None:
    if len(_CONTROLS.findall(head)) > 1 + len(head) / 50:
        raise Unreadable(_BINARY)


def _decode_or_guess(data: bytes, encoding: str, notes: list[str]) -> tuple[str, str]:
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        text = data.decode(encoding, "replace")
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    if encoding == "utf-8" and sound < damaged:
        if guess := guess_code_page(data):
            notes.append(guess.note)
            return data.decode(guess.encoding, "replace"), guess.encoding
        if damaged > len(text) / 4:
            raise Unreadable("is not text in any encoding that could be recognised. Name it with --encoding.")
    notes.append(
        f"The text is {encoding} but for {counted(damaged, 'damaged character')}; "
        "a word with one is skipped. If the file mixes encodings, save it again as UTF-8."
    )
    return text, encoding
