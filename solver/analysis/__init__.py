"""Questions about the whole graph of words.

statistics     stats, swaps and the alphabet
records        farthest and widest, found by the modules of those names in a `network` of numbers
measures       measures for research, from each word's `nearest`; `stimuli` reads a file of words to measure
minimal_pairs  the words that two sounds or letters tell apart
graphs         parts of the graph, which `exports` writes as files and `pictures/` draws
results        what all of these return
"""
