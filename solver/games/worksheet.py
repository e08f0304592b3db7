"""Puzzles as one self-contained page of HTML to print, with the answer key on a sheet of its own."""

from collections.abc import Sequence
from html import escape

from solver.games.checking import rules_in_words
from solver.games.puzzles import Puzzle
from solver.words import Rules, counted, tile_face, tiles_of

DEFAULT_TITLE = "Word ladders"

_STYLE = """
@page { margin: 14mm }
body { font: 11pt/1.35 system-ui, sans-serif; color: #111; background: #fff; max-width: 182mm; margin: auto }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm }
header span { flex: 0 0 70mm; border-bottom: .3mm solid #777 }
h1 { font-size: 20pt; margin: 0 }
h2 { font-size: 11pt; line-height: 1.2; margin: 0 0 1.5mm }
small { font-size: 9pt; font-weight: 400; color: #555 }
h2 small { display: block }
.puzzle { display: inline-block; vertical-align: top; min-width: 54mm; margin: 0 5mm 4mm 0; break-inside: avoid }
.rungs { display: inline-grid; gap: 1mm }
.rung { display: flex; gap: 1mm; min-height: 7.5mm }
.rung b { box-sizing: border-box; width: 8mm; border: .3mm solid #777; border-radius: 1mm;
          font-size: 13pt; display: grid; place-items: center }
.given b { border: .5mm solid #111; background: #eee; print-color-adjust: exact }
.rung:empty { box-sizing: border-box; min-width: 44mm; border-bottom: .3mm solid #777 }
.key { break-before: page }
.key li { margin: 1.5mm 0 1.5mm 3mm; break-inside: avoid }
@media screen { body { padding: 10mm } .key { margin-top: 20mm } }
"""


def worksheet(puzzles: Sequence[Puzzle], rules: Rules, title: str = DEFAULT_TITLE) -> str:
    cards = "\n".join(_card(number, puzzle) for number, puzzle in enumerate(puzzles, 1))
    answers = "\n".join(map(_answer, puzzles))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_STYLE}</style>
<header><h1>{escape(title)}</h1><span>Name</span></header>
<p>Turn the top word into the bottom one. {rules_in_words(rules)}</p>
{cards}
<section class="key">
<h1>Answers</h1>
<ol>
{answers}
</ol>
</section>
</html>"""


def _card(number: int, puzzle: Puzzle) -> str:
    # Boxes would give away each add and drop, so a ladder that has any gets plain lines.
    level = len({len(tiles_of(word)) for word in puzzle.solution}) == 1
    blank = f'<div class="rung">{"<b></b>" * len(tiles_of(puzzle.start)) if level else ""}</div>'
    facts = " · ".join(map(str, filter(None, (puzzle.date, counted(puzzle.par, "step"), puzzle.grade))))
    return (
        f'<div class="puzzle"><h2>{number}. {escape(puzzle.start)} to {escape(puzzle.goal)}'
        f'<small>{facts}</small></h2><div class="rungs">'
        f"{_given(puzzle.start)}{blank * (puzzle.par - 1)}{_given(puzzle.goal)}</div></div>"
    )


def _given(word: str) -> str:
    boxes = "".join(f"<b>{escape(tile_face(tile))}</b>" for tile in tiles_of(word))
    return f'<div class="rung given" dir="auto">{boxes}</div>'


def _answer(puzzle: Puzzle) -> str:
    words = " → ".join(f"<bdi>{escape(word)}</bdi>" for word in puzzle.solution)
    others = f" <small>(one of {puzzle.ladders:,} as short)</small>" if puzzle.ladders > 1 else ""
    return f"<li>{words}{others}</li>"
