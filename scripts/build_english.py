#!/usr/bin/env python3
"""Build the bundled English dictionary from Debian's `scowl` package."""

import argparse
import sys
import unicodedata
from pathlib import Path

LISTS = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).resolve().parent.parent / "solver" / "data"

# Only SCOWL's "words" lists are read: names, abbreviations, contractions and Roman numerals have their own.
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
LEVELS = (10, 20, 35, 40, 50)
VARIANT_LEVEL = 35

# A spelling checker accepts letters and their plurals, but as rungs they would be cheap short cuts.
STRAY_LETTERS = {*"bcdefghjklmnopqrstuvwxyz", "cs", "es", "gs", "ks", "ls", "ms", "rs", "ts"}
# Halves of phrases (ad hoc, in situ), prefixes, and plurals that only a suffix rule would make.
FRAGMENTS = {"hoc", "initio", "situ", "multi", "non", "anons", "hims", "mes", "sames", "thees"}
LEFT_OUT = STRAY_LETTERS | FRAGMENTS


def is_playable(entry: str) -> bool:
    """Whether an entry is a plain word: no possessive, stray letter, fragment or symbol such as kHz."""
    return entry.isalpha() and entry.islower() and entry not in LEFT_OUT


def frequency(level: int) -> int:
    """A SCOWL level as familiarity, which doubles every five levels: 1 at level 50, and 256 at level 10."""
    return 2 ** ((LEVELS[-1] - level) // 5)


def frequencies(lists: Path) -> dict[str, int]:
    """Each word's frequency, from the commonest level at which any spelling has it."""
    words: dict[str, int] = {}
    for level in LEVELS:
        for spelling in SPELLINGS:
            text = (lists / f"{spelling}-words.{level}").read_text(encoding="utf-8")
            for word in filter(is_playable, unicodedata.normalize("NFC", text).splitlines()):
                # A variant has the level of its usual spelling, but few people know "nett" as they know "net".
                known = max(level, VARIANT_LEVEL) if "variant" in spelling else level
                words[word] = max(words.get(word, 0), frequency(known))
    return words


def build() -> dict[Path, bytes]:
    """The files to ship, with their contents."""
    table = "".join(f"{word}\t{count}\n" for word, count in sorted(frequencies(LISTS).items()))
    return {DATA / "english.tsv": table.encode(), DATA / "english.COPYRIGHT": COPYRIGHT.read_bytes()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a shipped file differs")
    check = parser.parse_args().check
    try:
        files = build()
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Install it with `apt-get install scowl`.")
    for path, content in files.items():
        if not check:
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            sys.exit(f"{path.name} is not what SCOWL gives. Run scripts/build_english.py to rebuild it.")
        print(f"{path.name}: {len(content.splitlines()):,} lines, {'up to date' if check else 'written'}")


if __name__ == "__main__":
    main()
