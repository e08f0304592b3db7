"""The numbers that several commands take, refused in the same words everywhere."""

from numbers import Integral

from solver.errors import BadInput
from solver.words import MAX_LETTERS


def check_count(option: str, value: int | None, least: int = 0, advice: str = "") -> None:
    if value is not None and not (isinstance(value, Integral) and value >= least):
        raise BadInput(f"{option} cannot be {value!r}. Give a whole number from {least}{advice}.")


def check_limit(limit: int | None) -> None:
    check_count("--limit", limit, advice=", where 0 means no limit")


def check_length(length: int | None) -> None:
    if length is not None and length not in range(1, MAX_LETTERS + 1):
        raise BadInput(f"No word has {length!r} letters. Give a --length from 1 to {MAX_LETTERS}.")
