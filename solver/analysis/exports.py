"""A graph as text for other programs. Words are letters only, so quoting them is all the escaping they need."""

from collections.abc import Callable, Iterator
from itertools import groupby

from solver.analysis.results import Node, WordGraph

_GRAPHML_KEYS = (
    ("label", "node", "string"),
    ("length", "node", "int"),
    ("level", "node", "int"),
    ("frequency", "node", "double"),
    ("in_dictionary", "node", "boolean"),
    ("move", "edge", "string"),
)


def graphml(graph: WordGraph) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for name, owner, kind in _GRAPHML_KEYS:
        yield f'  <key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>'
    yield '  <graph edgedefault="undirected">'
    for node in graph.nodes:
        data = "".join(f'<data key="{key}">{value}</data>' for key, value in _attributes(node).items())
        yield f'    <node id="{node.word}">{data}</node>'
    for source, target, move in graph.edges:
        yield f'    <edge source="{source}" target="{target}"><data key="move">{move}</data></edge>'
    yield "  </graph>"
    yield "</graphml>"


def dot(graph: WordGraph) -> Iterator[str]:
    yield f'graph "{graph.title}" {{'
    yield "  graph [rankdir=LR, overlap=false];"
    yield '  node [shape=box, style=rounded, fontname="Helvetica"];'
    for node in graph.nodes:
        data = ", ".join(f'{key}="{value}"' for key, value in _attributes(node).items())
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


def _attributes(node: Node) -> dict[str, object]:
    found = {
        "label": node.word,
        "length": len(node.word),
        "level": node.level,
        "frequency": node.frequency,
        "in_dictionary": str(node.in_dictionary).lower(),
    }
    return {key: value for key, value in found.items() if value is not None}


WRITERS: dict[str, Callable[[WordGraph], Iterator[str]]] = {
    "graphml": graphml,
    "dot": dot,
    "gv": dot,
    "csv": edge_list,
}
