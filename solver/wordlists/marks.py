"""The marks that some lists put around their words: bullets, quotes, and 12dicts' trailing signs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.wordlists.evidence import share
from solver.words import is_word

BULLET = re.compile(r"[-*+•·–‣◦▪]\s+(?:\[[ xX]\]\s+)?|[•·‣◦▪]")
_QUOTED = re.compile(r"""\[?(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’|`(.*)`)[,;\]]*|([^,;]*)[,;]+""")
_SIGNS = ":&#=<>^~+%!$*@"


@dataclass(frozen=True, slots=True)
class Marks:
    """The marks that enough entries carry for them to be the list's own. A lone "c++" is not repaired."""

    bullets: bool
    quotes: bool
    signs: bool

    @classmethod
    def of(cls, entries: Sequence[str]) -> "Marks":
        signed = [entry for entry in entries if _is_signed(entry)]
        only_prose = all(entry[-1] in "!:" for entry in signed)
        return cls(
            bullets=share(entries, BULLET.match) >= 0.5,
            quotes=share(entries, _QUOTED.fullmatch) >= 0.6,
            signs=len(signed) >= max(3, len(entries) / 200) and not only_prose,
        )

    def removed(self, entries: list[str]) -> list[str]:
        """The entries without their marks. One that is nothing but marks stays as it is."""
        if self.bullets:
            entries = [without_bullet(entry) or entry for entry in entries]
        if self.quotes:
            entries = [_unquoted(entry) or entry for entry in entries]
        if self.signs:
            entries = [entry.rstrip(_SIGNS).rstrip() or entry for entry in entries]
        return entries

    def __str__(self) -> str:
        """The end of a layout's description."""
        present = {"bullets": self.bullets, "quotes or commas": self.quotes, "trailing marks": self.signs}
        names = [name for name, found in present.items() if found]
        return f"; {' and '.join(names)} removed" if names else ""


def without_bullet(entry: str) -> str:
    bullet = BULLET.match(entry)
    return entry[bullet.end() :] if bullet else entry


def _unquoted(entry: str) -> str:
    quoted = _QUOTED.fullmatch(entry)
    return quoted[quoted.lastindex or 0].strip() if quoted else entry


def _is_signed(entry: str) -> bool:
    stem = entry.rstrip(_SIGNS)
    return stem != entry and len(stem) > 1 and is_word(stem)
