"""Words as rows of tiles, for the terminal and the worksheet."""

import unicodedata


def tiles_of(word: str) -> list[str]:
    """The letters, each with its combining marks, which cannot be drawn alone."""
    tiles: list[str] = []
    for letter in word:
        if tiles and unicodedata.category(letter).startswith("M"):
            tiles[-1] += letter
        else:
            tiles.append(letter)
    return tiles


def face(tile: str) -> str:
    """The capital, unless that would read as another letter, as those of ß and ı do."""
    return tile.upper() if tile.upper().lower() == tile else tile
