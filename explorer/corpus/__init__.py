"""From corpus files to (noun, relation, context) triples."""
