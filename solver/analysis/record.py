"""The highest score so far, and the pairs that share it, in bounded memory."""

import numpy as np

from solver.analysis.network import Numbers


class Record:
    """It counts every tied pair, and keeps the first `limit` of them in order; all of them if that is 0."""

    def __init__(self, nodes: int, limit: int) -> None:
        self.score = self.ties = 0
        self._nodes, self._limit = nodes, limit
        self._codes: list[Numbers] = []
        self._held = 0

    def offer(self, score: int, source: int, targets: Numbers) -> None:
        """Each pair must be offered from both its ends. It is counted from the lower."""
        if score > self.score:
            self.score, self.ties, self._codes, self._held = score, 0, [], 0
        if score == self.score and len(later := targets[targets > source]):
            self._codes.append(source * self._nodes + later)
            self.ties += len(later)
            self._held += len(later)
            if self._held > 2 * self._limit > 0:
                self._codes, self._held = [self._first()], self._limit

    def pairs(self) -> list[tuple[int, int]]:
        return [divmod(code, self._nodes) for code in self._first().tolist()] if self._codes else []

    def _first(self) -> Numbers:
        return np.sort(np.concatenate(self._codes))[: self._limit or None]
