"""`check_batch`: a verdict on each of many answers, whatever they hold."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, zip_longest
from typing import Any

from solver.checking.options import CheckOptions
from solver.checking.verdicts import Verdict, require_stored, verdict_on
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, NotAWord, UnknownWord
from solver.words import SLASHED, split_words

Answer = str | Iterable[str] | Mapping[str, Any]
"""A ladder, or a mapping with one as `answer`, beside any `start` and `goal`."""

# What people and models put around the words of an answer: a label, tags, numbers, bullets, quotes and stops.
_TRIMMINGS = re.compile(
    r"""^ *(?:answer|ladder) *:|</?\w+>|(?<!\S)(?:step ?)?\d+[.):]|^ *[-•](?!>)|[][()"“”«»`*/]|\B'|'\B|[.!](?!\S)""",
    re.IGNORECASE | re.MULTILINE,
)


def check_batch(
    reader: RevisionReader, answers: Iterable[Answer], options: CheckOptions
) -> Iterator[Verdict | BadInput]:
    reader.read(_mark, "", options)  # a bad option is no one answer's fault
    for given in answers:
        fields: Mapping[str, Any] = given if isinstance(given, Mapping) else {"answer": given}
        start, goal = fields.get("start") or options.start, fields.get("goal") or options.goal
        try:
            yield reader.read(_mark, fields.get("answer"), replace(options, start=start, goal=goal))
        except (NotAWord, UnknownWord) as error:
            yield error


def _mark(snapshot: Snapshot, answer: object, options: CheckOptions) -> Verdict:
    """Whatever the answer holds, it gets a verdict. Only the ends that were set can be bad input."""
    if options.strict:
        require_stored(snapshot, options.start, options.goal)
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        text = "" if answer is None else str(answer)
        said = SLASHED.findall(text) if snapshot.is_spoken else []
        spelled = (_TRIMMINGS.sub(" ", part) for part in (SLASHED.split(text) if said else [text]))
        answer = split_words(" ".join(chain(*zip_longest(spelled, said, fillvalue=""))))
        answer = answer[0].split("-") if len(answer) == 1 else answer
    # JSON can hold half a surrogate pair, which could be neither sent nor printed.
    entries = (str(entry).encode(errors="replace").decode() for entry in answer)
    return verdict_on(snapshot, tuple(_as_word(snapshot, entry) for entry in entries), options)


def _as_word(snapshot: Snapshot, text: str) -> str:
    """What is none stays for the verdict to refuse."""
    try:
        return snapshot.word(text)
    except NotAWord:
        return snapshot.spelling.normal(text)
