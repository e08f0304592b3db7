"""Puzzles, checking and hints, the duel, racks and patterns. The terminal and the page both play by these."""
