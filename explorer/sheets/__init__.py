"""Tables and word lists as users save them: CSV, TSV, semicolons or XLSX."""

from explorer.sheets.tables import has_header, read_table
from explorer.sheets.text import read_file
from explorer.sheets.words import parse_words, read_words

__all__ = ["has_header", "parse_words", "read_file", "read_table", "read_words"]
