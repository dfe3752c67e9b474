"""Test sets, scores against a wordnet, and the experiments of both studies, as plain data."""
