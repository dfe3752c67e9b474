"""Tables and figures to files. Each file records corpus, wordnet, settings and version."""

from explorer.export.tables import TABLE_FORMATS, write_tables

__all__ = ["TABLE_FORMATS", "write_tables"]
