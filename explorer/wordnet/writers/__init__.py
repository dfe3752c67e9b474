"""One module for each format that an extended wordnet is written in."""
