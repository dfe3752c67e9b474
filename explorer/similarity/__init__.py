"""Counts to weights to scores to ranked neighbours."""
