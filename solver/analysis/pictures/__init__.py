"""Graphs and heat maps as SVG or PNG. Every length is in points."""
