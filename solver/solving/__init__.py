"""Ladders between two words, and the neighbours of one. Start reading at `solve.py`."""
