"""Suggested places in a wordnet, the decisions on them, and what those add."""
