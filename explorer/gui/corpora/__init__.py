"""The Corpora page: building an index, and choosing the index and the wordnet."""
