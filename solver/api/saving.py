"""Writes graphs and pictures in the format of a file's extension, whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solver.analysis.exports import WRITERS
from solver.analysis.results import Swap, WordGraph
from solver.api.base import FilePath
from solver.errors import BadInput
from solver.words import counted, quoted

PICTURES = ("svg", "png")
GRAPHS = (*PICTURES, *WRITERS)


class Destination(NamedTuple):
    path: Path
    format: str

    @classmethod
    def of(cls, file: FilePath, formats: Sequence[str]) -> "Destination":
        """Checked before the work, which may be long."""
        path = Path(os.path.expanduser(file))  # noqa: PTH111 - Path.expanduser fails on "~draft.svg"
        if (extension := path.suffix.lower()[1:]) not in formats:
            choices = ", ".join(f".{name}" for name in formats)
            raise BadInput(
                f"Cannot tell a format from {quoted(path.name)}. End the name in one of {choices}."
            )
        return cls(path, extension)

    def save_graph(self, graph: WordGraph) -> None:
        if self.format in WRITERS:
            self._write(f"{line}\n".encode() for line in WRITERS[self.format](graph))
        else:
            from solver.analysis.pictures.graph import draw_graph

            self._write([draw_graph(graph, self.format)])

    def save_heat_map(self, swaps: Sequence[Swap], length: int | None) -> None:
        from solver.analysis.pictures.heat_map import draw_heat_map

        title = "Letters exchanged" + (f" in words of {counted(length, 'letter')}" if length else "")
        self._write([draw_heat_map(swaps, title, self.format)])

    def _write(self, content: Iterable[bytes]) -> None:
        target = Path(os.path.realpath(self.path))
        draft = target.with_name(f".ladder-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as stream:
                stream.writelines(content)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise BadInput(
                f"Cannot write {self.path}: {cause}. Check the folder, or choose another."
            ) from None
        finally:
            with suppress(OSError):
                draft.unlink()
