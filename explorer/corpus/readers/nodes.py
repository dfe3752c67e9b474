"""The `node` elements of Alpino XML, found in one pass over the bytes.

An XML library takes longer to build its tree than all the rest of the work together, and stops
at the first fault. This checks that tags are whole and nest, and resumes at the next tree. It
reads no DTD and expands no entity.
"""

from typing import NamedTuple

import numpy as np

from explorer.corpus import limits
from explorer.corpus.readers.scanning import compiled, eight_bytes, u64

SOUND, MALFORMED, UNCLOSED, TOO_DEEP = range(4)
FAULTS = {
    MALFORMED: "the XML is malformed here",
    UNCLOSED: "the tree that starts here is not closed",
    TOO_DEEP: f"the XML is nested deeper than the limit of {limits.XML_DEPTH}",
}


def key(name: str) -> int:
    """A name as `eight_bytes` reads it."""
    return int.from_bytes(name.encode()[:8], "little")


_NODE, _TREE, _COMMENT, _CDATA = map(key, ("node", "alpino_ds", "<!--", "<![CDATA"))
_COMMENT_END, _CDATA_END = key("-->"), key("]]>")
_OPEN, _CLOSE, _SLASH, _EQUALS, _SPACE, _QUOTE, _APOSTROPHE, _BANG, _QUERY = b"<>/= \"'!?"


class Nodes(NamedTuple):
    """`spans[node, slot]` is where an attribute's value starts and ends, or (0, 0).

    `trees` has a row for each tree: its offset, its fault and that fault's offset.
    """

    parent: np.ndarray
    tree: np.ndarray
    spans: np.ndarray
    trees: np.ndarray


def scan(data: np.ndarray, slots: dict[str, int]) -> Nodes:
    """`slots` says which attributes are wanted, and where."""
    keys = np.array([key(name) for name in slots], np.uint64)
    tags = int(np.count_nonzero(data == _OPEN))
    return Nodes(*_scan(data, tags, keys, np.array(list(slots.values())), limits.XML_DEPTH))


@compiled
def _scan(
    data: np.ndarray, tags: int, keys: np.ndarray, slots: np.ndarray, deepest: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    parent, tree = np.empty(tags, np.int32), np.empty(tags, np.int32)
    spans = np.empty((tags + 1, slots.max() + 1, 2), np.int32)
    trees = np.empty((tags, 3), np.int64)
    names, owners = np.empty(deepest + 1, np.uint64), np.empty(deepest + 1, np.int32)
    # `depth` is 0 between trees, where everything is passed over.
    at = nodes = count = depth = kept = 0
    end = len(data) - 16
    while at < end:
        if data[u64(at)] != _OPEN:
            at += 1
            continue
        start, closing = at, data[at + 1] == _SLASH
        if data[at + 1] == _BANG or data[at + 1] == _QUERY:
            at = _after_aside(data, at, end)
            continue
        first = start + 1 + closing
        at = _name_end(data, first)
        name = eight_bytes(data, first, at)
        if name == u64(_TREE) and not closing:
            nodes, depth = kept, 0
            trees[count, 0], trees[count, 1], trees[count, 2] = start, UNCLOSED, start
            count += 1
        elif not depth:
            continue
        spans[nodes] = 0
        at = _attributes(data, at, end, keys, slots, spans[nodes])
        if data[at] != _CLOSE or (closing and names[depth - 1] != name) or depth > deepest:
            trees[count - 1, 1] = TOO_DEEP if depth > deepest else MALFORMED
            trees[count - 1, 2] = start
            depth = 0
            continue
        owner = owners[depth - 1] if depth else -1
        if name == u64(_NODE) and not closing:
            parent[nodes], tree[nodes] = owner, count - 1
            owner, nodes = nodes, nodes + 1
        if closing:
            depth -= 1
        elif data[at - 1] != _SLASH:
            names[depth], owners[depth] = name, owner
            depth += 1
        if not depth:
            trees[count - 1, 1], kept = SOUND, nodes
    return parent[:kept], tree[:kept], spans[:kept], trees[:count]


@compiled
def _name_end(data: np.ndarray, at: int) -> int:
    # One test covers "<", "=" and ">", which are neighbours.
    while (
        data[u64(at)] > _SPACE and data[u64(at)] != _SLASH and not _OPEN <= data[u64(at)] <= _CLOSE
    ):
        at += 1
    return at


@compiled
def _attributes(
    data: np.ndarray, at: int, end: int, keys: np.ndarray, slots: np.ndarray, spans: np.ndarray
) -> int:
    """Fill in `spans`. Returns the place of the tag's ">", or else of what is wrong."""
    while True:
        while data[u64(at)] <= _SPACE and at < end:
            at += 1
        if data[u64(at)] == _SLASH or data[u64(at)] == _CLOSE:
            return at + (data[u64(at)] == _SLASH)
        start = at
        at = _name_end(data, at)
        name = eight_bytes(data, start, at)
        while (data[u64(at)] <= _SPACE or data[u64(at)] == _EQUALS) and at < end:
            at += 1
        quote = data[u64(at)]
        if quote != _QUOTE and quote != _APOSTROPHE:
            return start
        at = value = at + 1
        while data[u64(at)] != quote:
            if data[u64(at)] == _OPEN or at >= end:
                return at
            at += 1
        for i in range(len(keys)):
            if keys[i] == name:
                spans[slots[i], 0], spans[slots[i], 1] = value, at
                break
        at += 1


@compiled
def _after_aside(data: np.ndarray, start: int, end: int) -> int:
    """Past a comment or a CDATA section, unless a new document starts inside it."""
    if eight_bytes(data, start, start + 4) == u64(_COMMENT):
        closing = u64(_COMMENT_END)
    elif eight_bytes(data, start, start + 8) == u64(_CDATA):
        closing = u64(_CDATA_END)
    else:
        return start + 1
    for at in range(start + 4, end):
        if eight_bytes(data, at, at + 3) == closing or (
            data[at] == _OPEN and data[at + 1] == _QUERY
        ):
            return at
    return end
