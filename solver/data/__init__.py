"""The files that ship with Ladder. README.md says where each comes from."""

from pathlib import Path

ENGLISH = Path(__file__).with_name("english.tsv")
FAMILY_BLOCKLIST = Path(__file__).with_name("family-blocklist.txt")
