"""Sizes past which input is refused, each far above what real corpora have."""

LINE_BYTES = 16 << 20  # also for one sentence or tree
DOCUMENT_BYTES = 256 << 20  # a file that is read whole: FoLiA, Word, ready counts
SENTENCE_TOKENS = 2000
WORD_BYTES = 100  # a longer token stays in its sentence, but is no headword
CONJUNCTS = 200
XML_DEPTH = 200
ARCHIVE_DEPTH = 4
# Past the free allowance, a file may unpack to this many times its own size.
EXPANSION = 200
FREE_EXPANSION_BYTES = 256 << 20
# For one piece. Coordinations multiply; real text has under one pair of words for each token.
PAIRS = 8_000_000
