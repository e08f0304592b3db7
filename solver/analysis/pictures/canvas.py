"""A page with a heading, and the one place where it becomes a file's bytes."""

import io
import unicodedata
import warnings
from collections.abc import Iterable
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from solver.analysis.pictures import fonts
from solver.errors import BadInput

INK, FAINT, PAPER = "#1f2933", "#66727f", "#ffffff"

_MARGIN, _HEADING, _FOOT = 28, 62, 30
_TITLE_SIZE, _SUBTITLE_SIZE = 17, 10.5
_LEAST_WIDTH = 420
_DPI, _MOST_PIXELS = 160, 7000


class Canvas:
    """The drawing area runs right and down from (0, 0). `foot` is the height of a line of keys below it."""

    def __init__(
        self, size: tuple[float, float], title: str, subtitle: str, words: Iterable[str], format: str
    ) -> None:
        self._format = format
        self._families = _families("".join(words), format)
        width = max(
            size[0], _LEAST_WIDTH, fonts.width(title, _TITLE_SIZE), fonts.width(subtitle, _SUBTITLE_SIZE)
        )
        self.left, self.foot = (size[0] - width) / 2, size[1] + _FOOT
        self._page = width + 2 * _MARGIN, _HEADING + self.foot + 2 * _MARGIN
        self._figure = Figure((self._page[0] / 72, self._page[1] / 72), facecolor=PAPER)
        self.axes = self._figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()
        self.axes.set_xlim(self.left - _MARGIN, self.left + width + _MARGIN)
        self.axes.set_ylim(self.foot + _MARGIN, -_HEADING - _MARGIN)
        self.text(self.left, 8 - _HEADING, title, _TITLE_SIZE, ha="left")
        self.text(self.left, 30 - _HEADING, subtitle, _SUBTITLE_SIZE, color=FAINT, ha="left")

    def text(self, x: float, y: float, text: str, size: float, **style: Any) -> None:
        style = {"color": INK, "ha": "center", "va": "center_baseline", "rotation_mode": "anchor"} | style
        style |= {"fontsize": size, "fontfamily": self._families, "usetex": False, "parse_math": False}
        self.axes.text(x, y, text, zorder=5, **style)

    def bytes(self) -> bytes:
        """An SVG keeps its words as text, which can be searched, and which the viewer draws in any script."""
        stream = io.BytesIO()
        dpi = min(_DPI, _MOST_PIXELS * 72 / max(self._page))
        settings: Any = {"svg.fonttype": "none", "svg.hashsalt": "ladder", "savefig.bbox": None}
        with matplotlib.rc_context(settings), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
            undated = {"Date": None} if self._format == "svg" else None
            self._figure.savefig(stream, format=self._format, dpi=dpi, metadata=undated)
        return stream.getvalue()


def _families(letters: str, format: str) -> list[str]:
    families, missing = fonts.families_for(letters)
    if format == "svg":
        return [*families, "sans-serif"]
    if missing:
        letter = min(missing)
        script = unicodedata.name(letter, "this script").split()[0]
        raise BadInput(
            f"No installed font has {letter!r} ({script if script == 'CJK' else script.title()}), so a PNG would "
            "show boxes.",
            "Write an .svg, which a browser draws with its own fonts, or install a Noto Sans for that script and "
            f"delete the font list in {matplotlib.get_cachedir()}.",
        )
    return families
