"""Pure derivations from a sorted list of words: its masked keys, its links and its components."""
