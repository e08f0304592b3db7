"""A graph of words as a picture."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from matplotlib.collections import LineCollection, PathCollection
from matplotlib.patches import BoxStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from solver.alphabets import Segments
from solver.analysis.pictures import fonts, layouts
from solver.analysis.pictures.canvas import FAINT, INK, PAPER, Canvas
from solver.analysis.pictures.layouts import PILL_HEIGHT, TEXT_SIZE, Place, Places, pill_width
from solver.analysis.results import Edge, Node, WordGraph
from solver.errors import BadInput
from solver.forks import importing
from solver.messages import Call, counted, phrase
from solver.sounds import slashed
from solver.words import compare, is_slashed

MOST_WORDS, MOST_EDGES, MOST_IN_A_ROW, MOST_POINTS = 300, 1500, 30, 6000

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
_MOVES = {"change": "#8696a7", "add": "#009e73", "drop": "#d55e00", "anagram": "#cc79a7"}
_STRONG, _TINT, _PLAIN, _OUTLINE = "#17548f", "#d7e8f8", "#f5f7fa", "#b9c4cf"
_MARKED = {"color": INK, "bbox": {"boxstyle": "round,pad=0.13", "facecolor": "#f0e442", "linewidth": 0}}
_BEFORE_SOUNDS = "  "
_ADVICE = {
    "neighbourhood": phrase("Ask for fewer {steps}, add {classic}"),
    "ladders": "Choose two words that are closer together",
    "words": "Draw one word's neighbourhood",
}


def draw_graph(graph: WordGraph, format: str) -> bytes:
    _require_readable(graph)
    graph = _with_sounds_in_names(graph) if graph.is_spoken else graph
    places, size = _from_corner(_layout(graph))
    _require_within(graph, round(max(size)), MOST_POINTS, "points across")
    canvas = Canvas(size, graph.title, _subtitle(graph), places, format)
    if graph.kind == "ladders":
        _draw_rungs(canvas, graph, places)
    elif graph.kind == "neighbourhood":
        _draw_spokes(canvas, graph, places)
    else:
        _draw_lines(canvas, [_as_lengthening(edge) for edge in graph.edges], places)
    _draw_words(canvas, graph, places)
    _draw_key(canvas, graph)
    return canvas.bytes()


def _with_sounds_in_names(graph: WordGraph) -> WordGraph:
    """So that every layout leaves room for them."""
    name = {
        word: word if is_slashed(word) else f"{word}{_BEFORE_SOUNDS}{slashed(sounds)}"
        for word, sounds in graph.segments.items()
    }
    return replace(
        graph,
        nodes=tuple(node._replace(word=name[node.word]) for node in graph.nodes),
        edges=tuple(Edge(name[source], name[target], move) for source, target, move in graph.edges),
        ladder=tuple(map(name.__getitem__, graph.ladder)),
        segments={name[word]: sounds for word, sounds in graph.segments.items()},
    )


def _require_readable(graph: WordGraph) -> None:
    if not graph.nodes:
        raise BadInput(
            "There are no such words to draw.",
            phrase("Run {} to see which lengths there are.", Call("stats")),
        )
    row = max(map(len, layouts.by_level(graph))) if graph.kind == "ladders" else 0
    _require_within(graph, len(graph.nodes), MOST_WORDS, "words")
    _require_within(graph, 0 if graph.kind == "neighbourhood" else len(graph.edges), MOST_EDGES, "edges")
    _require_within(graph, row, MOST_IN_A_ROW, "words side by side")


def _require_within(graph: WordGraph, number: int, most: int, things: str) -> None:
    if number > most:
        raise BadInput(
            f"A picture of {number:,} {things} would be too big to read; the limit is {most:,}.",
            _ADVICE[graph.kind] + ", or write a .graphml file to explore in Gephi.",
        )


def _layout(graph: WordGraph) -> Places:
    if graph.kind == "words":
        with importing:
            from solver.analysis.pictures.islands import islands  # the one layout that needs SciPy
        return islands(graph)
    return layouts.rows(graph) if graph.kind == "ladders" else layouts.rings(graph)


def _from_corner(places: Places) -> tuple[Places, tuple[float, float]]:
    """The places moved so that the drawing begins at (0, 0), and its size."""
    box = Path.make_compound_path(*(_pill(word, place) for word, place in places.items())).get_extents()
    moved = {word: Place(x - box.x0, y - box.y0, angle) for word, (x, y, angle) in places.items()}
    return moved, (box.width, box.height)


def _subtitle(graph: WordGraph) -> str:
    facts = [counted(len(graph.nodes), "word"), counted(len(graph.edges), "edge")]
    if graph.ladder:
        facts.insert(0, counted(len(graph.ladder) - 1, "step"))
    if graph.kind == "neighbourhood" and len(graph.edges) >= len(graph.nodes):
        facts.append("one way to each word is drawn")
    if (graph.count or 0) > 1 and any(node.frequency for node in graph.nodes):
        facts.append("the most familiar is in blue")
    if graph.is_spoken and graph.kind != "words":
        facts.append("new sounds are in yellow")
    if not all(node.in_dictionary for node in graph.nodes):
        facts.append("* not in the dictionary")
    return "  ·  ".join(facts)


def _draw_rungs(canvas: Canvas, graph: WordGraph, places: Places) -> None:
    def curve(edge: Edge) -> Path:
        (x0, y0, _), (x1, y1, _) = places[edge.source], places[edge.target]
        y0, y1, middle = y0 + PILL_HEIGHT / 2, y1 - PILL_HEIGHT / 2, (y0 + y1) / 2
        return Path([(x0, y0), (x0, middle), (x1, middle), (x1, y1)], [Path.MOVETO, *[Path.CURVE4] * 3])

    best = set(pairwise(graph.ladder))
    widths = [2.6 if edge[:2] in best else 1 for edge in graph.edges]
    _draw_curves(canvas, graph.edges, map(curve, graph.edges), widths)


def _draw_spokes(canvas: Canvas, graph: WordGraph, places: Places) -> None:
    centre = complex(*places[graph.nodes[0].word][:2])

    def curve(edge: Edge) -> Path:
        """From the outer end of one word to the inner end of the next, leaving and arriving along spokes."""
        ends = []
        for word, side in ((edge.source, 1), (edge.target, -1)):
            point = complex(*places[word][:2]) - centre
            ends.append(
                point + side * point / abs(point) * pill_width(word) / 2 if places[word].angle else point
            )
        inner, outer = ends
        middle = (abs(inner) + abs(outer)) / 2
        bends = [end / abs(end) * middle for end in ends] if abs(inner) > 1 else ends
        points = [point + centre for point in (inner, *bends, outer)]
        return Path([(point.real, point.imag) for point in points], [Path.MOVETO, *[Path.CURVE4] * 3])

    edges = list(layouts.spokes(graph).values())
    _draw_curves(canvas, edges, map(curve, edges), [1.2])


def _draw_curves(canvas: Canvas, edges: Iterable[Edge], paths: Iterable[Path], widths: list[float]) -> None:
    colours = [_MOVES[edge.move] for edge in edges]
    canvas.axes.add_collection(
        PathCollection(list(paths), facecolors="none", edgecolors=colours, linewidths=widths)
    )


def _draw_lines(canvas: Canvas, edges: list[Edge], places: Places) -> None:
    segments = [(places[edge.source][:2], places[edge.target][:2]) for edge in edges]
    colours = [_MOVES[edge.move] for edge in edges]
    canvas.axes.add_collection(LineCollection(segments, colors=colours, linewidths=0.9, alpha=0.7, zorder=1))


def _as_lengthening(edge: Edge) -> Edge:
    """With no direction to read in, an add and a drop are the same edge."""
    return edge._replace(move="add") if edge.move == "drop" else edge


def _draw_words(canvas: Canvas, graph: WordGraph, places: Places) -> None:
    fills = [_fill(node, graph) for node in graph.nodes]
    pills = [_pill(node.word, places[node.word]) for node in graph.nodes]
    outlines = [_OUTLINE if fill == _PLAIN else _STRONG for fill in fills]
    canvas.axes.add_collection(
        PathCollection(pills, facecolors=fills, edgecolors=outlines, linewidths=0.7, zorder=3)
    )
    new = _new_places(graph) if graph.is_spoken else {}
    for node, fill in zip(graph.nodes, fills, strict=True):
        x, y, angle = places[node.word]
        label = node.word if node.in_dictionary else f"{node.word}*"
        pieces = _pieces(label, graph.segments[node.word]) if graph.is_spoken else [(label, 0.0, None)]
        for text, along, place in pieces:
            ink = _MARKED if place in new.get(node.word, ()) else {"color": PAPER if fill == _STRONG else INK}
            at = x + along * math.cos(angle), y + along * math.sin(angle)
            canvas.text(*at, text, TEXT_SIZE, rotation=-math.degrees(angle), **ink)


def _new_places(graph: WordGraph) -> dict[str, set[int]]:
    """Where the moves that lead to each word put a sound. A graph of all the words has no direction."""
    new: dict[str, set[int]] = {}
    edges = layouts.spokes(graph).values() if graph.kind == "neighbourhood" else graph.edges
    for source, target, _ in () if graph.kind == "words" else edges:
        if source in graph.ladder or target not in graph.ladder:  # the most familiar ladder shows its own
            step = compare(graph.segments[source], graph.segments[target])
            new.setdefault(target, set()).update(step.new_places)
    return new


def _pieces(label: str, sounds: Segments) -> Iterator[tuple[str, float, int | None]]:
    """The spelling, the slashes and each sound with its place, and how far each is from the label's middle."""
    spelling, gap, rest = label.rpartition(_BEFORE_SOUNDS)
    pieces: list[tuple[str, int | None, str]] = [
        (spelling, None, gap),
        ("/", None, ""),
        *((sound, place, " " * (place + 1 < len(sounds))) for place, sound in enumerate(sounds)),
        (rest[rest.rindex("/") :], None, ""),
    ]
    along = -fonts.width(label, TEXT_SIZE) / 2
    for text, place, gap in pieces:
        yield text, along + fonts.width(text, TEXT_SIZE) / 2, place
        along += fonts.width(text + gap, TEXT_SIZE)


def _fill(node: Node, graph: WordGraph) -> str:
    if node.level == 0 or (node.word,) == graph.ladder[-1:]:
        return _STRONG
    return _TINT if node.word in graph.ladder or (graph.kind, node.level) == ("neighbourhood", 1) else _PLAIN


def _pill(word: str, place: Place) -> Path:
    width = pill_width(word)
    outline = BoxStyle.Round(0, PILL_HEIGHT / 2)(-width / 2, -PILL_HEIGHT / 2, width, PILL_HEIGHT, 1)
    return outline.transformed(Affine2D().rotate(place.angle).translate(place.x, place.y))


def _draw_key(canvas: Canvas, graph: WordGraph) -> None:
    undirected = graph.kind == "words"
    moves = {(_as_lengthening(edge) if undirected else edge).move for edge in graph.edges}
    x = canvas.left
    for move in filter(moves.__contains__, _MOVES) if moves != {"change"} else ():
        label = "add or drop" if undirected and move == "add" else move
        canvas.axes.plot([x, x + 18], [canvas.foot] * 2, color=_MOVES[move], linewidth=2)
        canvas.text(x + 25, canvas.foot, label, 10, color=FAINT, ha="left")
        x += fonts.width(label, 10) + 45
