"""Take a file out of its compression and archives. Content decides what a file is, never its name."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import IO

from solver.messages import phrase, quoted
from solver.wordlists import limits
from solver.wordlists.model import Ambiguous, NoWords, Unreadable, listed, once

_SIGNATURES = {
    "zip": rb"PK\x03\x04|PK\x05\x06",
    "xls": rb"\xd0\xcf\x11\xe0",
    "tar": rb"(?s).{257}ustar(\x0000|  \x00)",
    "gz": rb"\x1f\x8b",
    "bz2": rb"BZh[1-9](1AY&SY|\x17rE8P)",
    "xz": rb"\xfd7zXZ\x00",
}
_DECOMPRESSORS: dict[str, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    "gz": gzip.open,
    "bz2": bz2.open,
    "xz": lzma.open,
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


@dataclass(frozen=True)
class File:
    """A file's content, and the containers that it came out of. The checksum is the outermost one's."""

    name: str
    data: bytes
    sha256: str
    containers: tuple[str, ...] = ()
    member: str | None = None
    affixes: bytes | None = None

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def is_workbook(self) -> bool:
        return bool(self.containers) and self.containers[-1] in ("xlsx", "xls", "ods")


def read_bounded(stream: IO[bytes] | io.BufferedIOBase) -> bytes:
    """All of a stream, given up as soon as it passes the limit."""
    buffer = io.BytesIO()
    while block := stream.read(1 << 22):
        limits.BYTES.check(buffer.tell() + len(block))
        buffer.write(block)
    return buffer.getvalue()


def unpack(file: File, member: str | None) -> tuple[File, str | None]:
    """The innermost file, and what `member` names within that, as in words.xlsx/Nouns."""
    while not file.is_workbook and (kind := _container(file.data)):
        limits.CONTAINERS.check(len(file.containers) + 1)
        try:
            file, member = once(_open, file, kind, member)
        except _DAMAGE:
            raise Unreadable(
                f"is a damaged or incomplete {kind} file.", "Download or save it again."
            ) from None
    for signature, advice in _FOREIGN.items():
        if re.match(signature, file.data):
            raise NoWords(advice)
    return file, member


def _container(data: bytes) -> str | None:
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, data)), None)


def _open(file: File, kind: str, member: str | None) -> tuple[File, str | None]:
    file = replace(file, containers=(*file.containers, kind))
    if kind == "xls":
        return file, member
    if kind == "zip":
        return _open_zip(file, member)
    if kind == "tar":
        with tarfile.open(fileobj=io.BytesIO(file.data), mode="r:", errors="replace") as tar:
            sizes = {info.name: info.size for info in tar if info.isfile()}
            return _extract(file, sizes, lambda name: tar.extractfile(name) or io.BytesIO(), member)
    with _DECOMPRESSORS[kind](io.BytesIO(file.data)) as stream:
        return replace(file, name=re.sub(rf"(?i)\.{kind}$", "", file.name), data=read_bounded(stream)), member


def _open_zip(file: File, member: str | None) -> tuple[File, str | None]:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        sizes = {info.filename: info.file_size for info in archive.infolist() if not info.is_dir()}
        if kind := _workbook(file.data, sizes):
            limits.BYTES.check(sum(sizes.values()))
            return replace(file, containers=(*file.containers[:-1], kind)), member
        try:
            return _extract(file, sizes, archive.open, member)
        except RuntimeError:
            raise Unreadable("needs a password or an unusual zip method.", "Unpack it first.") from None


def _workbook(data: bytes, names: Collection[str]) -> str | None:
    """The kind of workbook that this zip file is, if it is one."""
    if "xl/workbook.xml" in names or "xl/workbook.bin" in names:
        return "xlsx"
    if "content.xml" in names and b"opendocument.text" not in data[:200]:
        return "ods"
    if any(name in names for name in ("word/document.xml", "content.xml", "Index/Document.iwa")):
        raise Unreadable("is a word processor's or Numbers document.", "Save it as plain text or CSV.")
    return None


def _extract(
    file: File, sizes: dict[str, int], open_member: Callable[[str], IO[bytes]], member: str | None
) -> tuple[File, str | None]:
    def read(name: str) -> bytes:
        limits.BYTES.check(sizes[name])
        with open_member(name) as stream:
            return read_bounded(stream)

    name, member = _chosen(sizes, member)
    affixes = read(beside) if (beside := _affix_file(name, sizes)) else None
    return replace(file, name=name, member=name, data=read(name), affixes=affixes), member


def _chosen(sizes: dict[str, int], member: str | None) -> tuple[str, str | None]:
    if not sizes:
        raise NoWords("is an empty archive.", "Give one that holds a word list.")
    if exact := next((name for name in sizes if f"{member}/".startswith(f"{name}/") and member), None):
        return exact, str(member)[len(exact) + 1 :] or None
    if member and len(found := [n for n in sizes if f"/{n}".lower().endswith(f"/{member}".lower())]) == 1:
        return found[0], None
    lists = [name for name in sizes if sizes[name] and not _NOT_A_LIST.search(name)] or list(sizes)
    lists = sorted(
        [name for name in lists if _affix_file(name, sizes)] or lists, key=lambda name: -sizes[name]
    )
    if len(lists) == 1:
        return lists[0], member
    if member:
        raise Unreadable(
            f"has no one file called {quoted(member)}.", phrase("Give {member} one of {}.", listed(sizes))
        )
    raise Ambiguous(
        f"holds several files: {listed(lists)}.", "Which has the words?", [{"member": name} for name in lists]
    )


def _affix_file(name: str, names: Collection[str]) -> str | None:
    stem, suffix = name[:-4], name[-4:]
    affixes = stem + (".AFF" if suffix.isupper() else ".aff")
    return affixes if suffix.lower() == ".dic" and affixes in names else None
