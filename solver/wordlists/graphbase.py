"""Read words.dat of Knuth's Stanford GraphBase."""

import re

from solver.wordlists.lines import Lines
from solver.wordlists.model import Batch, Reading

_ENTRY = re.compile(r"([a-z]{5})(?:([*+ ])([\d,]*))?")
_CLASS_WEIGHTS = {"*": 100, "+": 10}
_CORPUS_WEIGHTS = (4, 2, 2, 1, 1, 1, 1)
"""With the weights of the common and advanced classes, these are the GraphBase's default weights."""


def is_graphbase(text: str) -> bool:
    return re.match(r'\* File ".*" from the Stanford GraphBase', text[:200]) is not None


def read_graphbase(lines: Lines) -> Reading:
    """The words, each with Knuth's weight for how common it is."""
    entries = [_entry(line) for line in lines if not line.startswith("*")]
    batch = Batch([word for word, _ in entries], [weight for _, weight in entries])
    return Reading("graphbase", "Knuth's words.dat, with his weights as frequencies", [batch], [])


def _entry(line: str) -> tuple[str, float | None]:
    if not (entry := _ENTRY.fullmatch(line[:100])):
        return line.strip(), None
    word, commonness, counts = entry.groups("")
    uses = zip(_CORPUS_WEIGHTS, counts.split(","), strict=False)
    return word, float(_CLASS_WEIGHTS.get(commonness, 0) + sum(weight * int(n or 0) for weight, n in uses))
