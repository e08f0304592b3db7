"""Finish a reading: gather its words, and say what was found."""

from dataclasses import dataclass, replace
from itertools import islice
from operator import countOf

from solver.wordlists.model import Batch, Reading, ReadOptions, SourceReport, Unreadable, WordList
from solver.wordlists.tally import CAPITALIZED, Tally
from solver.words import Spelling, counted, quoted

_SAMPLE = 8


@dataclass(frozen=True, slots=True)
class Origin:
    """What a report says of where the entries came from."""

    name: str
    sha256: str
    container: str | None = None
    member: str | None = None
    encoding: str | None = None


def word_list(origin: Origin, reading: Reading, spelling: Spelling, options: ReadOptions) -> WordList:
    """The reading's words, with their report."""
    tally = Tally(spelling, options.skip_capitalized, summing=reading.format == "text")
    for batch in reading.batches:
        tally.add(Batch(batch.texts) if options.ignores_numbers else batch)
    frequencies, skipped = tally.frequencies, tally.skipped()
    report = SourceReport(
        origin.name,
        origin.sha256,
        origin.container,
        origin.member,
        origin.encoding,
        reading.format,
        reading.layout,
        entries=tally.entries,
        words=len(frequencies),
        duplicates=tally.entries - len(frequencies) - sum(skip.count for skip in skipped),
        with_frequency=len(frequencies) - countOf(frequencies.values(), None),
        skipped=skipped,
        notes=(*reading.notes, *tally.advice()),
        sample=tuple(islice(frequencies.items(), _SAMPLE)),
    )
    return WordList(frequencies, _checked(report, options))


def _checked(report: SourceReport, options: ReadOptions) -> SourceReport:
    """The report, unless so little of the source was words that it must have been misread."""
    faults = [skip for skip in report.skipped if skip.reason != CAPITALIZED]
    faulty = sum(skip.count for skip in faults)
    if not report.words and report.entries > faulty:
        raise Unreadable("has only capitalised words. Leave out --skip-capitalized.")
    if not report.entries:
        raise Unreadable("has no words. Give a list with a word on each line.")
    if faulty <= report.entries / 2:
        return report
    finding = f"{counted(faulty, 'entry', 'entries')} such as {quoted(faults[0].examples[0])}"
    remedy = "A word is letters only. If the file was misread, give --format, --column or --encoding."
    if not report.words:
        raise Unreadable(f"has no words, only {finding}. {remedy}")
    if faulty > max(0.95 * report.entries, 50) and not options.format and options.column is None:
        raise Unreadable(f"has only {counted(report.words, 'word')} among {finding}. {remedy}")
    return replace(report, notes=(*report.notes, f"Most of the list was skipped: {finding}. {remedy}"))
