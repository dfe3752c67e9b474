"""The Curate page, and the controls through which other pages decide."""
