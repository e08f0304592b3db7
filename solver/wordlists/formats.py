"""The formats: how each is recognised, and how it is read."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from solver.messages import Progress, hint_to_drop, quoted
from solver.options.reading import ReadOptions
from solver.wordlists import code, delimited, dialects, hunspell, markdown, members, pages, plain, pronouncing
from solver.wordlists.archives import File, unpack
from solver.wordlists.files import text_of
from solver.wordlists.headers import is_unwanted
from solver.wordlists.members import read_together
from solver.wordlists.model import NO_SOUNDS, Ambiguous, NoWords, Origin, Reading, Unreadable, once
from solver.wordlists.tables import read_table
from solver.wordlists.text import Text
from solver.wordlists.typed import made_plain
from solver.wordlists.workbooks import chosen_sheets
from solver.words import Spelling

_BRACKETED = re.compile(r"""\s*+\[([^\[\]"'`]*+)\]\s*+""")
_FRONT_MATTER = re.compile(r"(?:#.*\n|\n)*+---\n\w+:(?:.*\n){1,200}?(?:---|\.\.\.)\n(?=\s*\S)((?s:.*))")
_LABEL = re.compile(r"(?m)^([\w ]{3,20}:|\[[\w ]{3,20}\])$")
_CARDS = re.compile(r"(?:[^\n,;\t=]++[,\t][^\n;]++;){3}[^\n]*\Z")


class Format(NamedTuple):
    is_shown_by: Callable[[Text], object]
    read: Callable[[Text, ReadOptions], Reading]
    has_columns: bool = False
    has_members: bool = False


def read_file(
    file: File, options: ReadOptions, spelling: Spelling, progress: Progress
) -> tuple[Reading, Origin]:
    name, (file, member) = file.name, unpack(file, options.member)
    reading, encoding = _read_unpacked(file, replace(options, member=member), spelling, progress)
    member = "/".join(filter(None, [file.member, reading.member]))
    return reading, Origin(name, file.sha256, ", ".join(file.containers) or None, member or None, encoding)


def _read_unpacked(
    file: File, options: ReadOptions, spelling: Spelling, progress: Progress
) -> tuple[Reading, str | None]:
    if file.is_workbook:
        if options.format not in (None, "xlsx"):
            raise NoWords(f"is a workbook, which cannot be read as {options.format}.", hint_to_drop("format"))
        tables = {sheet.name: sheet.table() for sheet in chosen_sheets(file, options.member)}
        return replace(read_together("xlsx", tables, options), member=",".join(tables)), None
    if file.affixes is None or options.format not in (None, "hunspell"):
        text, encoding = text_of(
            once(code.with_bytes_unescaped, file) or file,
            options.encoding or pronouncing.declared_encoding(file.data),
            progress,
        )
        return read_text(text, options), encoding
    _check_options("hunspell", options)
    _, encoding = text_of(file, options.encoding or hunspell.declared_encoding(file.affixes), progress)
    return hunspell.read_forms(file, encoding, spelling, options.max_length, progress), encoding


def read_text(text: Text, options: ReadOptions, without: str = "") -> Reading:
    """The reading of a text, in the format asked for or else the first that it shows."""
    text = _unwrapped(text if options.format == "text" else made_plain(text))
    ruled_out = (without, "words" if options.names_columns else "")
    shown = (name for name, format in _FORMATS.items() if name not in ruled_out and format.is_shown_by(text))
    name = options.format or next(shown)
    is_spaced = name in ("lines", "lemmas", "hunspell") and not (options.format or options.sounds_column)
    if options.sounds and is_spaced and pronouncing.is_pronouncing(text):
        name = "pronunciations"
    if name in ("lines", "words") and not options.all_rows and len(sections := _sections(text)) > 1:
        inner = replace(options, member=None)
        chosen = members.chosen(list(sections), ["words"], options.member)
        return read_together(name, {one: partial(read_text, sections[one], inner) for one in chosen}, inner)
    _check_options(name, options)
    return _FORMATS[name].read(text, options)


def _sections(text: Text) -> dict[str, Text]:
    """The words, and any that stand under a label such as "Banned:"."""
    parts = ["", *(_LABEL.split(text.whole) if ":\n" in text.whole or "]\n" in text.whole else [])]
    sections = {"words": "", "unwanted": ""}
    for label, part in zip(parts[::2], parts[1::2], strict=False):
        sections["unwanted" if is_unwanted(label) else "words"] += part
    return {name: section for name, part in sections.items() if (section := Text(part)).sample}


def _unwrapped(text: Text) -> Text:
    """Without YAML's front matter or brackets round bare words, and with Quizlet's cards each on a line."""
    if wrapped := _FRONT_MATTER.match(text.whole) or _BRACKETED.fullmatch(text.whole):
        return replace(text, whole=wrapped[1])
    return replace(text, whole=text.whole.replace(";", "\n")) if _CARDS.match(text.head.strip()) else text


def _check_options(name: str, options: ReadOptions) -> None:
    """Refuse an option that would have no effect, since the user expects one."""
    if options.member and not _FORMATS[name].has_members:
        raise Unreadable(f"is one list, with no {quoted(options.member)} inside it.", hint_to_drop("member"))
    if options.names_columns and not _FORMATS[name].has_columns:
        if options.sounds:
            raise NoWords(*NO_SOUNDS)
        raise NoWords(f"has no columns when read as {name}.", "Name none.")


def _read_page(text: Text, options: ReadOptions) -> Reading:
    """Only when asked, or a page saved by mistake would fill a dictionary with its menus."""
    if not options.format:
        cause = (
            f"is a web page, or XML in which no list was found. It begins {quoted(text.head.strip()[:40])}."
        )
        raise Ambiguous(
            cause, "Should all its text be read?", [{"format": "text"}], insists=True, is_prose=True
        )
    return pages.read_prose(text, options)


def _read_markdown(text: Text, options: ReadOptions) -> Reading:
    return markdown.read_markdown(text, options, partial(read_text, without="markdown"))


def _read_separated(text: Text, options: ReadOptions) -> Reading:
    return read_table(delimited.forced_table(text, "\t" if options.format == "tsv" else ""), options)


def _read_lines(text: Text, options: ReadOptions) -> Reading:
    is_one_column = text.body.sample[:1] == [options.column]  # and so a space in it makes a phrase
    wants_columns = options.names_columns or not options.trusts_headings
    if is_one_column or (wants_columns and any(re.search(r"\t|[;,]\d", line) for line in text.sample)):
        return read_table(delimited.forced_table(text), options)
    glossary = None if options.format and not options.names_columns else delimited.glossary(text.body)
    if table := glossary or delimited.spaced_table(text.body, forced=options.names_columns):
        return read_table(table, options)
    return (plain.read_lines if options.format else plain.read_unknown)(text, options)


def _refuse_as_workbook(text: Text, options: ReadOptions) -> Reading:
    raise Unreadable("is not a workbook.", hint_to_drop("format"))


def _never(text: Text) -> bool:
    return False


_FORMATS = {  # The first whose signature fits decides.
    "graphbase": Format(dialects.is_graphbase, dialects.read_graphbase),
    "xml": Format(code.is_xml, code.read_xml, has_columns=True, has_members=True),
    "text": Format(pages.is_page, _read_page),
    "android": Format(dialects.is_android, dialects.read_android),
    "json": Format(code.is_json, code.read_json, has_columns=True, has_members=True),
    "yaml": Format(code.is_yaml, code.read_yaml, has_columns=True, has_members=True),
    "code": Format(code.is_code, code.read_code, has_columns=True, has_members=True),
    "markdown": Format(markdown.is_markdown, _read_markdown, has_columns=True, has_members=True),
    "pronunciations": Format(pronouncing.is_cmudict, pronouncing.read_pronouncing, has_columns=True),
    "lemmas": Format(dialects.is_lemmas, dialects.read_lemmas),
    "hunspell": Format(hunspell.is_hunspell, hunspell.read_stems),
    "words": Format(plain.is_run_of_words, plain.read_run_of_words),
    "csv": Format(delimited.is_separated, _read_separated, has_columns=True),
    "lines": Format(lambda text: True, _read_lines, has_columns=True),
    "tsv": Format(_never, _read_separated, has_columns=True),
    "definitions": Format(_never, plain.read_definitions),
    "xlsx": Format(_never, _refuse_as_workbook),
}
