"""Where each word goes in a graph with no centre: each component is an island, and the islands fill rows."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, shortest_path

from solver.analysis.pictures.layouts import GAP, PILL_HEIGHT, Place, Places, pill_width
from solver.analysis.results import WordGraph

Array = NDArray[np.float64]

_ROUNDS = 300
_ISLAND_GAP = 22


def islands(graph: WordGraph) -> Places:
    words = [node.word for node in graph.nodes]
    number = {word: place for place, word in enumerate(words)}
    links = np.zeros((len(words), len(words)))
    for source, target, _ in graph.edges:
        links[number[source], number[target]] = 1
    steps = shortest_path(csr_array(links), directed=False)
    count, label = connected_components(csr_array(links), directed=False)
    widths = np.array([pill_width(word) for word in words])
    groups = sorted((np.flatnonzero(label == component) for component in range(count)), key=len, reverse=True)
    placed = _in_rows([_island(steps[np.ix_(group, group)], widths[group]) for group in groups])
    return {
        words[member]: Place(x, y)
        for group, points in zip(groups, placed, strict=True)
        for member, (x, y) in zip(group.tolist(), points.tolist(), strict=True)
    }


def _island(steps: Array, widths: Array) -> tuple[Array, Array]:
    """The words' centres, from the island's corner, and its size."""
    points = np.zeros((1, 2))
    if len(steps) > 1:
        degree = np.count_nonzero(steps == 1) / len(steps)
        points = _separated(_by_stress(steps) * (widths.mean() + 16 + 9 * degree), widths)
    halves = np.column_stack([widths, np.full(len(widths), PILL_HEIGHT)]) / 2
    points = points - (points - halves).min(axis=0)
    return points, (points + halves).max(axis=0)


def _by_stress(steps: Array) -> Array:
    """Points whose distances are close to the steps between them: classical scaling, then majorization."""
    centring = np.eye(len(steps)) - 1 / len(steps)
    values, vectors = np.linalg.eigh(-centring @ steps**2 @ centring / 2)
    points: Array = vectors[:, :-3:-1] * np.sqrt(np.abs(values[:-3:-1]))
    points += np.random.default_rng(0).normal(0, 0.01, points.shape)  # parts words with the same neighbours
    weights = np.divide(1, steps**2, out=np.zeros_like(steps), where=steps > 0)
    inverse = np.linalg.pinv(_laplacian(weights), hermitian=True, rcond=1e-10)
    for _ in range(_ROUNDS):
        x, y = points.T
        apart = np.hypot(x[:, None] - x, y[:, None] - y)
        points = inverse @ (_laplacian(weights * steps / np.maximum(apart, 1e-9)) @ points)
    return points


def _laplacian(weights: Array) -> Array:
    return np.asarray(np.diag(weights.sum(axis=1)) - weights)


def _separated(points: Array, widths: Array) -> Array:
    """Push overlapping words apart the shorter way, letting the island swell until none are left."""
    room = (widths[:, None] + widths) / 2 + GAP
    np.fill_diagonal(room, 0)
    while True:
        dx, dy = (axis[:, None] - axis for axis in points.T)
        across, down = room - np.abs(dx), PILL_HEIGHT + GAP - np.abs(dy)
        touching = (across > 1) & (down > 1)
        if not touching.any():
            return points
        pushes = np.sign(dx) * across * (across < down), np.sign(dy) * down * (across >= down)
        points = 1.002 * points + np.column_stack([(push * touching).sum(axis=1) / 2 for push in pushes])


def _in_rows(islands: list[tuple[Array, Array]]) -> list[Array]:
    area = sum(float(np.prod(size + _ISLAND_GAP)) for _, size in islands)
    width = max(math.sqrt(1.6 * area), *(size[0] for _, size in islands))
    placed, x, y, height = [], 0.0, 0.0, 0.0
    for points, size in islands:
        if x + size[0] > width:
            x, y, height = 0.0, y + height + _ISLAND_GAP, 0.0
        placed.append(points + np.array([x, y]))
        x, height = x + size[0] + _ISLAND_GAP, max(height, size[1])
    return placed
