"""Take a list out of its compression and archives. Content decides what a file is, never its name."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from solver.wordlists import limits
from solver.wordlists.model import Unreadable
from solver.wordlists.sources import read_bounded
from solver.words import quoted

_COMPRESSIONS: dict[str, tuple[bytes, Callable[[io.BytesIO], io.BufferedIOBase]]] = {
    "gz": (rb"\x1f\x8b", gzip.open),
    "bz2": (rb"BZh[1-9](1AY&SY|\x17rE8P)", bz2.open),
    "xz": (rb"\xfd7zXZ\x00", lzma.open),
}
_FOREIGN = {
    rb"%PDF-": "is a PDF. Copy its words into a plain text file.",
    rb"\{\\rtf": "is rich text (RTF). Save it as plain text.",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "is a 7z, RAR or Zstandard archive. Unpack it first.",
    rb"SQLite format 3\x00|PAR1\x15": "is a database file. Export its words as CSV.",
    rb"version https://git-lfs": "is a Git LFS pointer, not the list itself. Fetch it with git lfs pull.",
}
_DAMAGE = (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
_NOT_A_LIST = re.compile(
    r"(^|/)(\.[^./]|__MACOSX/|META-INF/)"
    r"|(^|/)(read_?me|licen[cs]e|copying|copyright|change(s|log)|authors|credits|notice|makefile|hyph_)[^/]*$"
    r"|\.(aff|pdf|docx?|rtf|md|html?|xml|xcu|png|jpe?g|gif|svg|exe|dll|sh|ini|db)$",
    re.IGNORECASE,
)
_DWARFS = 20
"""A file this many times the size of all the others in its archive is the list."""


@dataclass(frozen=True, slots=True)
class Payload:
    """A file's content, and the containers that it came out of."""

    name: str
    data: bytes
    containers: tuple[str, ...] = ()
    member: str | None = None
    affixes: bytes | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def is_workbook(self) -> bool:
        return bool(self.containers) and self.containers[-1] in ("xlsx", "xls", "ods")


def unpack(payload: Payload, member: str | None) -> Payload:
    """The innermost file. `member` chooses within the first archive."""
    while not payload.is_workbook and (kind := _container(payload.data)):
        payload = replace(payload, containers=(*payload.containers, kind))
        limits.check_containers(len(payload.containers))
        try:
            payload = _open(payload, kind, None if payload.member else member)
        except _DAMAGE:
            raise Unreadable(f"is a damaged or incomplete {kind} file. Download or save it again.") from None
    for signature, advice in _FOREIGN.items():
        if re.match(signature, payload.data):
            raise Unreadable(advice)
    return payload


def listed(names: Collection[str]) -> str:
    """The first few names, for a message."""
    shown = ", ".join(map(quoted, list(names)[:12]))
    return shown if len(names) <= 12 else f"{shown} and {len(names) - 12:,} more"


def _container(data: bytes) -> str | None:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return "xls"
    if data[257:265] in (b"ustar\x0000", b"ustar  \x00"):
        return "tar"
    return next((kind for kind, (magic, _) in _COMPRESSIONS.items() if re.match(magic, data)), None)


def _open(payload: Payload, kind: str, member: str | None) -> Payload:
    if kind == "zip":
        return _open_zip(payload, member)
    if kind == "tar":
        return _open_tar(payload, member)
    if kind == "xls":
        return payload
    with _COMPRESSIONS[kind][1](io.BytesIO(payload.data)) as stream:
        name = re.sub(rf"(?i)\.{kind}$", "", payload.name)
        return replace(payload, name=name, data=read_bounded(stream))


def _open_zip(payload: Payload, member: str | None) -> Payload:
    with zipfile.ZipFile(io.BytesIO(payload.data)) as archive:
        sizes = {info.filename: info.file_size for info in archive.infolist() if not info.is_dir()}
        if kind := _workbook(payload.data, sizes):
            limits.check_bytes(sum(sizes.values()))
            return replace(payload, containers=(*payload.containers[:-1], kind))

        def read(name: str) -> bytes:
            try:
                with archive.open(name) as stream:
                    return read_bounded(stream)
            except RuntimeError:
                raise Unreadable("needs a password or an unusual zip method. Unpack it first.") from None

        return _extract(payload, sizes, read, member)


def _open_tar(payload: Payload, member: str | None) -> Payload:
    with tarfile.open(fileobj=io.BytesIO(payload.data), mode="r:", errors="replace") as archive:

        def read(name: str) -> bytes:
            return read_bounded(archive.extractfile(name) or io.BytesIO())

        return _extract(payload, {info.name: info.size for info in archive if info.isfile()}, read, member)


def _workbook(data: bytes, names: Collection[str]) -> str | None:
    """The kind of workbook that this zip file is, if it is one."""
    if "xl/workbook.xml" in names or "xl/workbook.bin" in names:
        return "xlsx"
    if "content.xml" in names and b"opendocument.text" not in data[:200]:
        return "ods"
    if any(name in names for name in ("word/document.xml", "content.xml", "Index/Document.iwa")):
        raise Unreadable("is a word processor's or Numbers document. Save it as plain text or CSV.")
    return None


def _extract(
    payload: Payload, sizes: dict[str, int], read: Callable[[str], bytes], member: str | None
) -> Payload:
    name = _find_member(sizes, member) if member else _guess_member(sizes, payload.notes)
    limits.check_bytes(sizes[name])
    affixes = _affix_file(name, sizes)
    return replace(
        payload, name=name, member=name, data=read(name), affixes=read(affixes) if affixes else None
    )


def _find_member(names: Collection[str], member: str) -> str:
    if member in names:
        return member
    matches = [name for name in names if f"/{name}".lower().endswith(f"/{member}".lower())]
    if len(matches) != 1:
        raise Unreadable(f"has no one file called {quoted(member)}. Give --member one of {listed(names)}.")
    return matches[0]


def _guess_member(sizes: dict[str, int], notes: list[str]) -> str:
    if not sizes:
        raise Unreadable("is an empty archive. Give one that holds a word list.")
    lists = [name for name in sizes if sizes[name] and not _NOT_A_LIST.search(name)] or list(sizes)
    lists = [name for name in lists if _affix_file(name, sizes)] or lists
    largest, *others = lists = sorted(lists, key=lambda name: -sizes[name])
    if sizes[largest] < _DWARFS * sum(sizes[name] for name in others):
        raise Unreadable(f"holds several files: {listed(lists)}. Choose one with --member.")
    if others:
        notes.append(f"Only the largest file was read. Use --member for {listed(others)}.")
    return largest


def _affix_file(name: str, names: Collection[str]) -> str | None:
    stem, suffix = name[:-4], name[-4:]
    affixes = stem + (".AFF" if suffix.isupper() else ".aff")
    return affixes if suffix.lower() == ".dic" and affixes in names else None
