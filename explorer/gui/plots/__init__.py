"""Figures and their tables in the window, each leading back to words."""
