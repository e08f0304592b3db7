"""Fonts for any script: the one that matplotlib ships, then whichever installed ones have the other letters."""

import unicodedata
from contextlib import suppress
from functools import cache

from matplotlib import font_manager

SHIPPED = "DejaVu Sans"


def families_for(text: str) -> tuple[list[str], set[str]]:
    """The font families to try in turn, and the characters that none of them has."""
    families, missing = [SHIPPED], set(text) - _widths().keys()
    for font in sorted(
        font_manager.fontManager.ttflist, key=lambda font: ("Sans" not in font.name, font.name)
    ):
        # The Last Resort font has every character, but only as a box that names its script.
        if missing and (font.style, font.weight) == ("normal", 400) and "Last Resort" not in font.name:
            with suppress(OSError, RuntimeError):
                charmap = font_manager.get_font(font.fname).get_charmap()
                if found := {character for character in missing if ord(character) in charmap}:
                    families.append(font.name)
                    missing -= found
    return families, missing


def width(text: str, size: float) -> float:
    return size * sum(_widths().get(character) or _guessed_width(character) for character in text)


def _guessed_width(character: str) -> float:
    if unicodedata.category(character) == "Mn":
        return 0
    return 1 if unicodedata.east_asian_width(character) in "WF" else 0.75


@cache
def _widths() -> dict[str, float]:
    """The width of each character of the shipped font, in ems."""
    font = font_manager.get_font(font_manager.findfont(SHIPPED))
    font.set_size(1, 72)
    return {chr(code): font.load_char(code).linearHoriAdvance / 65536 for code in font.get_charmap()}
