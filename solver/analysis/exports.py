"""Writes graphs and pictures in the format of a file's extension, whole or not at all.

A word may be a pronunciation, whose code may have any sign but a quote or a comma.
"""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from solver.analysis.results import Node, Swap, WordGraph
from solver.errors import BadInput
from solver.forks import importing
from solver.messages import counted, quoted
from solver.options.shared import FilePath

_GRAPHML_KEYS = (
    ("label", "node", "string"),
    ("length", "node", "int"),
    ("level", "node", "int"),
    ("frequency", "node", "double"),
    ("in_dictionary", "node", "boolean"),
    ("sounds", "node", "string"),
    ("move", "edge", "string"),
)


def graphml(graph: WordGraph) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for name, owner, kind in _GRAPHML_KEYS:
        if graph.is_spoken or name != "sounds":
            yield f'  <key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>'
    yield '  <graph edgedefault="undirected">'
    for node in graph.nodes:
        data = "".join(
            f'<data key="{key}">{escape(str(value))}</data>'
            for key, value in _attributes(node, graph).items()
        )
        yield f'    <node id="{escape(node.word)}">{data}</node>'
    for source, target, move in graph.edges:
        yield f'    <edge source="{escape(source)}" target="{escape(target)}"><data key="move">{move}</data></edge>'
    yield "  </graph>"
    yield "</graphml>"


def dot(graph: WordGraph) -> Iterator[str]:
    yield f'graph "{graph.title}" {{'
    yield "  graph [rankdir=LR, overlap=false];"
    yield '  node [shape=box, style=rounded, fontname="Helvetica"];'
    for node in graph.nodes:
        data = ", ".join(f'{key}="{value}"' for key, value in _attributes(node, graph).items())
        data = data.replace("\\", r"\\")
        yield f'  "{node.word}" [{data}];'
    for level, nodes in groupby(graph.nodes, lambda node: node.level):
        if level is not None:
            yield "  {rank=same; " + " ".join(f'"{node.word}";' for node in nodes) + "}"
    for source, target, move in graph.edges:
        yield f'  "{source}" -- "{target}" [move="{move}"];'
    yield "}"


def edge_list(graph: WordGraph) -> Iterator[str]:
    yield "source,target,move"
    yield from map(",".join, graph.edges)


def _attributes(node: Node, graph: WordGraph) -> dict[str, object]:
    found = {
        "label": node.word,
        "length": len(graph.segments[node.word]),
        "level": node.level,
        "frequency": node.frequency,
        "in_dictionary": str(node.in_dictionary).lower(),
        "sounds": " ".join(graph.segments[node.word]) if graph.is_spoken else None,
    }
    return {key: value for key, value in found.items() if value is not None}


WRITERS: dict[str, Callable[[WordGraph], Iterator[str]]] = {
    "graphml": graphml,
    "dot": dot,
    "gv": dot,
    "csv": edge_list,
}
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
                f"Cannot tell a format from {quoted(path.name)}.", f"End the name in one of {choices}."
            )
        return cls(path, extension)

    def save_graph(self, graph: WordGraph) -> None:
        if self.format in WRITERS:
            self._write(f"{line}\n".encode() for line in WRITERS[self.format](graph))
        else:
            with importing:
                from solver.analysis.pictures.graph import draw_graph
            self._write([draw_graph(graph, self.format)])

    def save_heat_map(self, swaps: Sequence[Swap], length: int | None, unit: str) -> None:
        with importing:
            from solver.analysis.pictures.heat_map import draw_heat_map
        title = f"{unit.title()}s exchanged" + (f" in words of {counted(length, unit)}" if length else "")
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
                f"Cannot write {self.path}: {cause}.", "Check the folder, or choose another."
            ) from None
        finally:
            with suppress(OSError):
                draft.unlink()
