"""What `best` adds to a plain cosine: further contexts, trust in a neighbour, and re-ranking."""
