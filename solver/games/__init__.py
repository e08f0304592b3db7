"""The games. The terminal and the page both play by these.

series      `puzzle`; `puzzles` has its options and grades, `ends` its ends, and `shortfall` why it failed
setter      the search for puzzles, by falling `standards`; `daily` gives each date its own
chains      `chain`
pool        the words that both may use, by their `vocabulary` and `clues`, read by `steady`
worksheet   either on paper
checking    `check` and `hint`
duel        `duel`; `board` has its rules, `bots` its players, `openings` its first words, `matching` its proofs
racks       `rack`, with `rack_arrays` for many tiles
patterns    `match`
"""
