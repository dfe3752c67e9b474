"""Fits resources/ranking.json: `python -m benchmarks.fitting INDEX`."""
