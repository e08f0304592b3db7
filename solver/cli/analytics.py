"""`ladder stats`, `farthest`, `widest`, `swaps`, `minimal-pairs` and `graph`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from solver.analysis.options import (
    Contrasted,
    ContrastedWith,
    FarthestOptions,
    GraphOptions,
    PairOptions,
    RecordOptions,
    StatsOptions,
    SwapsOptions,
)
from solver.analysis.results import Edge, Farthest, MinimalPair, Stats, Widest, WordGraph
from solver.cli.options import OUTPUT, Csv, Db, Json, Name, open_dictionary, with_options, words_to_avoid
from solver.cli.output import (
    alphabet_of,
    ladder_line,
    note,
    note_outsiders,
    report,
    require_one_form,
    say,
    say_table,
    shows_sounds,
    with_sounds,
)
from solver.dictionary import Dictionary
from solver.languages.packs import ENGLISH, ENGLISH_SOUNDS
from solver.messages import counted
from solver.options.declaring import ask

app = Typer()


_FIGURES = ("length", "words", "edges", "components", "largest_component", "isolated")
_BAR, _MOST_BARS = 40, 20
_EIGHTHS = " ▏▎▍▌▋▊▉"


@app.command(rich_help_panel="Study")
@with_options()
def stats(dictionary: Dictionary, options: StatsOptions, as_json: Json = False, as_csv: Csv = False) -> None:
    """Count the words, edges and components, and show the hubs and degrees.

    Example: ladder stats --length 4
    """
    found = ask(dictionary.stats, options)
    if as_json or as_csv:
        report(found, (*_FIGURES, "hubs"), map(_stats_row, (found, *found.lengths)), as_json, as_csv)
    else:
        _show_stats(found)


@app.command(rich_help_panel="Study")
@with_options()
def farthest(
    dictionary: Dictionary, options: FarthestOptions, as_json: Json = False, as_csv: Csv = False
) -> None:
    """Find the pairs of words that are the most steps apart.

    Example: ladder farthest --length 4
    """
    found = ask(dictionary.farthest, options)
    if (start := options.start) is not None:
        note_outsiders(dictionary.outsider(start, family=options.family))
    _show_record(
        dictionary, found, "steps", found.steps, f"{counted(found.steps, 'step')} apart", as_json, as_csv
    )
    if not found.pairs:
        note("No two of these words are linked." if start is None else f"{start.strip()} has no neighbours.")


@app.command(rich_help_panel="Study")
@with_options()
def widest(
    dictionary: Dictionary, options: RecordOptions, as_json: Json = False, as_csv: Csv = False
) -> None:
    """Find the pairs of words that have the most shortest ladders.

    Example: ladder widest --length 4
    """
    found = ask(dictionary.widest, options)
    _show_record(
        dictionary,
        found,
        "count",
        found.count,
        f"with {counted(found.count, 'shortest ladder')}",
        as_json,
        as_csv,
    )
    if not found.pairs:
        note("No two of these words are linked.")


@app.command(rich_help_panel="Study")
@with_options()
def swaps(
    dictionary: Dictionary,
    options: SwapsOptions,
    by_length: Annotated[bool, Option("--by-length", help="A row for each pair at each length.")] = False,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Count how often each pair of letters or sounds is exchanged.

    Example: ladder swaps --length 4
    """
    found = ask(dictionary.swaps, options)
    if options.output and not (as_json or as_csv):
        say(f"Wrote {options.output}: {counted(len(found), 'pair')} of {alphabet_of(dictionary).unit}s.")
    elif by_length:
        rows = [(at.length, *swap.letters, at.edges) for swap in found for at in swap.lengths]
        rows.sort(key=lambda row: (row[0], -row[3], row))
        report(found, ("length", "letter_a", "letter_b", "edges"), rows, as_json, as_csv)
    else:
        totals = ((*swap.letters, swap.edges) for swap in found)
        report(found, ("letter_a", "letter_b", "edges"), totals, as_json, as_csv)
    if not found:
        note("No two of these words are a change apart.")


@app.command(rich_help_panel="Study")
@with_options()
def minimal_pairs(
    dictionary: Dictionary,
    a: Contrasted,
    b: ContrastedWith,
    options: PairOptions,
    as_html: Annotated[
        bool, Option("--html", help="Print cards to cut out.", rich_help_panel=OUTPUT)
    ] = False,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """List the pairs of words that differ only in two sounds, or two letters.

    Example: ladder minimal-pairs IH IY -d english-sounds --top 5000
    """
    require_one_form(as_html, as_json, as_csv)
    options.avoid = words_to_avoid(options.avoid, options, dictionary)
    if as_html:
        say(ask(dictionary.cards, options, a, b))
        if dictionary.name == ENGLISH.name:
            note(f"These pairs go by spelling. For sounds, give -d {ENGLISH_SOUNDS.name}.")
        return
    pairs = ask(dictionary.minimal_pairs, options, a, b)
    if shows_sounds(dictionary, as_json, as_csv):
        said = dictionary.segments([word for pair in pairs for word in pair[:2]])
        rows = (
            (with_sounds(one, said[one], said[other]), with_sounds(other, said[other], said[one]), position)
            for one, other, position in pairs
        )
        say_table(MinimalPair._fields, rows)
    else:
        report(pairs, MinimalPair._fields, pairs, as_json, as_csv)
    if not pairs:
        note("There is no such pair.")


@app.command(rich_help_panel="Study")
@with_options("max_words")
def graph(
    options: GraphOptions, as_json: Json = False, as_csv: Csv = False, name: Name = None, db: Db = None
) -> None:
    """Draw or export a word's neighbourhood, a pair's shortest ladders, or all the words.

    Example: ladder graph cold warm -o ladders.svg
    """
    output = Path(options.output) if options.output else None
    with open_dictionary(db, name) as dictionary:
        ends = dict.fromkeys(word for word in (options.start, options.goal) if word is not None)
        note_outsiders(*(dictionary.outsider(word, family=options.family) for word in ends))
        found = ask(dictionary.graph, options)
        has_frequencies = as_json or (output and output.suffix.lower() in (".graphml", ".dot", ".gv"))
        credit = has_frequencies and dictionary.show().credit
    if output and not (as_json or as_csv):
        say(f"Wrote {output}: {counted(len(found.nodes), 'word')}, {counted(len(found.edges), 'edge')}.")
    else:
        report(found, Edge._fields, found.edges, as_json, as_csv)
    if output.suffix.lower() == ".csv" if output else not as_json:
        _note_isolated(found)
    if credit:
        note(credit)


def _note_isolated(found: WordGraph) -> None:
    if alone := len(found.nodes) - len({word for edge in found.edges for word in edge[:2]}):
        note(
            f"A list of edges leaves out {counted(alone, 'word')} with no neighbours. A .graphml file has all."
        )


def _show_record(
    dictionary: Dictionary,
    found: Farthest | Widest,
    column: str,
    score: int,
    record: str,
    as_json: bool,
    as_csv: bool,
) -> None:
    if as_json or as_csv:
        report(found, ("start", "goal", column), ((*pair, score) for pair in found.pairs), as_json, as_csv)
    elif found.pairs:
        say(f"{counted(found.pair_count, 'pair')} {record}:")
        for pair in found.pairs:
            say(" ".join(pair))
        say(f"\n{ladder_line(found.ladder, dictionary)}")
    if len(found.pairs) < found.pair_count:
        note(f"Listed {len(found.pairs):,} of {found.pair_count:,} pairs. Raise --limit, or give 0 for all.")


def _stats_row(found: Stats, hubs: int | None = None) -> tuple[object, ...]:
    return (*(getattr(found, figure) for figure in _FIGURES), [hub.word for hub in found.hubs[:hubs]])


def _show_stats(found: Stats) -> None:
    for figure in _FIGURES[1:]:
        say(f"{figure.replace('_', ' ').capitalize():<18}{getattr(found, figure):>11,}")
    if found.hubs:
        say("\nHubs: " + ", ".join(f"{word} {degree:,}" for word, degree in found.hubs))
        say("\nNeighbours      Words")
        for line in _histogram(found):
            say(line)
    if len(found.lengths) > 1:
        say("\nEach length alone:")
        columns = ("length", "words", "edges", "components", "largest", "isolated", "hub")
        if not sys.stdout.isatty():
            say("\t".join(columns))
        say_table(columns, (_stats_row(alone, hubs=1) for alone in found.lengths))


def _histogram(found: Stats) -> Iterator[str]:
    """Degrees share a bar where one each would not fit on a screen. Isolated words keep their own."""
    words, highest = dict(found.degrees), found.degrees[-1].degree
    width = -(-highest // _MOST_BARS)
    bins = [range(1), *(range(low, min(low + width, highest + 1)) for low in range(1, highest + 1, width))]
    totals = [sum(words.get(degree, 0) for degree in degrees) for degrees in bins]
    for degrees, total in zip(bins, totals, strict=True):
        label = f"{degrees[0]}-{degrees[-1]}" if len(degrees) > 1 else str(degrees[0])
        whole, eighths = divmod(-(-8 * _BAR * total // max(totals)), 8)
        bar = "█" * whole + _EIGHTHS[eighths] if sys.stdout.isatty() else ""
        yield f"{label:>10}{total:>11,}  {bar}".rstrip()
