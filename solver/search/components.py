"""Joining components, each group into its largest, so that the fewest words need a new number."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Merged(NamedTuple):
    sizes: dict[int, int]
    """Of the components that are left."""
    survivors: dict[int, int]
    """For each of the others, the one that it is now part of."""


def merged(sizes: Mapping[int, int], bridges: Iterable[Iterable[int]]) -> Merged:
    """The components once those on each bridge are one."""
    sizes = dict(sizes)
    absorbed_by: dict[int, int] = {}

    def survivor(component: int) -> int:
        while component in absorbed_by:
            component = absorbed_by[component]
        return component

    for bridge in bridges:
        *smaller, largest = sorted(set(map(survivor, bridge)), key=sizes.__getitem__)
        for component in smaller:
            absorbed_by[component] = largest
            sizes[largest] += sizes.pop(component)
    return Merged(sizes, {component: survivor(component) for component in absorbed_by})
