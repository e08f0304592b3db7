"""Tiles and what they are worth, as in Scrabble."""

import os

from solver.db.catalogue import DictionaryInfo, pack_in
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.options import FilePath
from solver.tiles.values import ENGLISH_POINTS, Points, TileValues, values_of
from solver.words import Spelling

__all__ = ["ENGLISH_POINTS", "Points", "TileValues", "tile_values", "usual_values", "values_by_source"]


def usual_values(snapshot: Snapshot) -> TileValues:
    return snapshot.remember("tile values", lambda: values_by_source(snapshot.info()))


def values_by_source(info: DictionaryInfo) -> TileValues:
    """Those of the pack that the dictionary was stored from. Any other has English Scrabble's, in any language."""
    return values_of(pack) if (pack := pack_in(info)) else ENGLISH_POINTS


def tile_values(points: Points | FilePath, spelling: Spelling) -> TileValues:
    """A caller's table or file, with its tiles in the dictionary's spelling."""
    if isinstance(points, TileValues):
        return points
    if isinstance(points, str | os.PathLike):
        from solver.tiles.points_file import read_points

        return read_points(points, spelling)
    for letters, value in points.items():
        spelling.word(letters)
        if not isinstance(value, int) or value < 0:
            raise BadInput(f"{letters!r} cannot be worth {value!r}. Give each letter a whole number from 0.")
    return TileValues.of(points.items(), spelling)
