"""The limits on a word list. Each is well above real use, and stops a wrong file from filling memory."""

from solver.wordlists.model import Unreadable

MAX_BYTES = 500_000_000
MAX_WORDS = 10_000_000
MAX_LINES = 30_000_000
MAX_LINE_LENGTH = 1_000_000
MAX_CELLS = 30_000_000
MAX_CONTAINERS = 4
MAX_NESTING = 32


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(f"holds more than the limit of {MAX_BYTES:,} bytes unpacked. Give a smaller list.")


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise Unreadable(f"has more than the limit of {MAX_WORDS:,} words. Give a shorter list.")


def check_lines(count: int) -> None:
    if count > MAX_LINES:
        raise Unreadable(f"has more than the limit of {MAX_LINES:,} lines or entries. Give a shorter list.")


def check_line_length(length: int) -> None:
    if length > MAX_LINE_LENGTH:
        raise Unreadable(
            f"has a line longer than the limit of {MAX_LINE_LENGTH:,} characters. "
            "Put a word on each line, or give --format words if spaces or commas separate them."
        )


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise Unreadable(
            f"has a sheet that spans more than the limit of {MAX_CELLS:,} cells. Save the words as CSV."
        )


def check_containers(depth: int) -> None:
    if depth > MAX_CONTAINERS:
        raise Unreadable(f"is packed more than the limit of {MAX_CONTAINERS} times over. Unpack it first.")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise Unreadable(
            f"is nested deeper than the limit of {MAX_NESTING} levels. Give a flat array of words."
        )
