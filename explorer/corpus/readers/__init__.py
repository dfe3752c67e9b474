"""One reader for each format: the bytes of a piece become a table of tokens."""
