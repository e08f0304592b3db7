from collections.abc import Mapping, Sequence

LONGEST_STRING: int

class Words:
    def __init__(self, by_length: Mapping[int, Sequence[str]]) -> None: ...
    def nearest(self, strings: Sequence[str], wanted: int) -> list[tuple[float | None, list[str]]]: ...
