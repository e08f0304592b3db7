"""The markup of worksheets and of cards, and a worksheet's own text in each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solver.forks import importing

if TYPE_CHECKING:
    from jinja2 import Template

FOLDER = Path(__file__).parent


@cache
def texts() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "text.toml").read_text(encoding="utf-8"))


def text_in(language: str, unit: str) -> dict[str, Any]:
    """Some phrases differ for sounds and for graphemes."""
    text: dict[str, Any] = texts()[language]
    return {**text, **text.get(f"{unit}s", {})}


@cache
def template(name: str) -> "Template":
    with importing:
        from jinja2 import Environment, FileSystemLoader, StrictUndefined  # most puzzles never need it
    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name)
