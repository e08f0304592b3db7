"""The searches that run against a clock, and so may stop without the best answer or a proof.

exact       a ladder of exactly so many steps
longest     the longest ladder, with `rotations` to lengthen it
waypoints   the shortest ladder through given words
genetic     a heuristic, for teaching
exhaustive  the proofs for the first two, within the limits that `blocks` finds
"""
