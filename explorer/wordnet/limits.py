"""Limits on input, each far above what the largest real wordnets need."""

MAX_FILE_BYTES = 1 << 30
# A compressed file may always expand to the floor, and past it by this factor at most.
MAX_EXPANSION, EXPANSION_FLOOR = 100, 16 << 20
MAX_LINE_CHARACTERS = 1_000_000
MAX_RECORD_CHARACTERS = 10_000_000
# The XML parser's own.
MAX_XML_DEPTH = 256
# Princeton's longest chain has 20 synsets. A cycle counts with all its members.
MAX_DEPTH = 200
