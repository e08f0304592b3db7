"""`ladder rack` and `ladder match`."""

import sys

from typer import Typer

from solver.cli.options import Csv, Json, with_options
from solver.cli.output import note, report, say, say_table
from solver.db.catalogue import pack_in
from solver.dictionary import Dictionary
from solver.languages.tiles import TileValues, scrabble, usual_values
from solver.lookup.options import MatchOptions, Pattern, RackOptions, Tiles
from solver.lookup.racks import RackWord, with_blanks_shown
from solver.options.declaring import ask
from solver.words import is_word

app = Typer()


_SCREENFUL = 40


@app.command(rich_help_panel="Play")
@with_options()
def rack(
    dictionary: Dictionary, letters: Tiles, options: RackOptions, as_json: Json = False, as_csv: Csv = False
) -> None:
    """List the words that Scrabble tiles can make, best score first.

    Example: ladder rack retains --longest
    """
    info = dictionary.show()  # the brackets round a blank must know the tiles too
    spelling = info.spelling
    if options.points is None:
        values = usual_values(spelling, pack_in(info.sources))
    else:
        from solver.languages.points_file import tile_values  # the readers are slow to import

        values = options.points = tile_values(options.points, spelling, options)
    found = ask(dictionary.rack, options, letters)
    if as_json or as_csv or not sys.stdout.isatty():
        report(found, RackWord._fields, found, as_json, as_csv)
    else:
        _show_best(found, options.limit, None if spelling.alphabet.is_spoken else values)
    if not found:
        note(f"No word {'uses all of' if options.exact else 'can be made from'} those tiles.")
    elif not (options.points or spelling.alphabet.is_spoken) and any(
        is_word(tile) and not values.has_value(tile) for tile in values.cut(spelling.normal(letters))
    ):
        edition = "this language's Scrabble" if scrabble(spelling.language) else "English Scrabble"
        note(f"Letters that {edition} lacks count 1 each. Give their values with --points FILE.")


@app.command(rich_help_panel="Play")
@with_options()
def match(
    dictionary: Dictionary,
    pattern: Pattern,
    options: MatchOptions,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """List the words that fit a crossword pattern.

    Example: ladder match c_ll
    """
    found = ask(dictionary.match, options, pattern)
    if as_json or as_csv:
        report(found, ("word",), found, as_json, as_csv)
    elif found:
        say("\n".join(fit.word for fit in found))
    if not found:
        note("No word fits that pattern.")


def _show_best(found: tuple[RackWord, ...], limit: int | None, values: TileValues | None) -> None:
    """The best words come first, so on a terminal thousands more would only scroll them away."""
    shown = found[:_SCREENFUL] if limit is None else found
    if values is None:
        say_table(RackWord._fields, shown)
    else:
        say_table(("word", "score"), [(with_blanks_shown(row, values), row.score) for row in shown])
    if len(shown) < len(found):
        note(f"These are the best {len(shown)} of {len(found):,} words. Give --limit 0 for all.")
