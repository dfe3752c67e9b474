"""The window: a thin front over the Python API."""
