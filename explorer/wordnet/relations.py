"""The names of what one word can be to another."""

import numpy as np

SYNONYM, HYPONYM, HYPERNYM, CO_HYPONYM = "synonym", "hyponym", "hypernym", "co-hyponym"
ANTONYM = "antonym"
NONE, UNKNOWN = "none", "unknown"

# Closest first. A mask has the bit of every relation that holds.
LINKED = (SYNONYM, HYPONYM, HYPERNYM, CO_HYPONYM)
BITS = {name: 1 << position for position, name in enumerate(LINKED)}


def closest(masks: np.ndarray) -> np.ndarray:
    """The masks with only the bit of their closest relation left."""
    return masks & (~masks + 1)
