"""Setting puzzles and spelling chains. Start reading at `series.py`.

series      `puzzle`; `ends` chooses the ends, and `shortfall` says why too few were found
puzzle      what a puzzle is, and how hard
setter      the search for puzzles, by falling `standards`; `spreading` then varies a list's set
given       the puzzles of the user's own pairs
daily       each date's puzzle, from `decks` where the ends make few pairs
chains      `chain`, which practises one of the `lessons`, and is dictated by `prompts`
pool        the words that both may use, by their `vocabulary` and `clues`, read by `steady`
worksheet   either on paper, by its `layout`
"""
