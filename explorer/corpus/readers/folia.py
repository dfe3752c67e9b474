"""FoLiA documents with a dependency layer, as Frog writes them."""

import io
from collections.abc import Iterator

import numpy as np
import polars as pl
from lxml import etree

from explorer.corpus.pieces import Part, Piece
from explorer.corpus.readers.scanning import Coded, combine
from explorer.corpus.tokens import NONE, Tokens
from explorer.errors import InputError

_NS = "{http://ilk.uvt.nl/folia}"
_ID = "{http://www.w3.org/XML/1998/namespace}id"
# What is under these is not, or no longer, part of the text.
_ASIDE = {f"{_NS}{name}" for name in ("original", "suggestion", "alt", "altlayers")}

Row = tuple[str, str, str, int, str]  # form, lemma, tag, the head's place in the sentence, label


def read_folia(piece: Piece) -> Tokens:
    rows: list[Row] = []
    starts, lines, faults = [], [], []
    for first, part in zip(piece.first_lines().tolist(), piece.parts, strict=True):
        parsed = False
        for sentence in _sentences(part):
            line = first + sentence.sourceline - 1
            try:
                tokens = _rows(sentence)
            except KeyError as error:
                faults.append((line, f"a dependency names {error}, no word of this sentence"))
                continue
            if tokens:
                parsed |= len(tokens) == 1 or any(row[3] != NONE for row in tokens)
                starts.append(len(rows))
                lines.append(line)
                rows += tokens
        if not parsed:
            faults.append((first, "the document has no dependency layer; run Frog with its parser"))
    schema = {"form": str, "lemma": str, "tag": str, "head": int, "label": str}
    table = pl.DataFrame(rows, schema, orient="row").with_columns(pl.col(pl.String).str.normalize())
    types, type_ = combine(**{name: Coded.of(table[name]) for name in ("form", "lemma", "tag")})
    labels, place = Coded.of(table["label"]), table["head"].to_numpy()
    first_tokens = np.array(starts, np.int64)
    start = np.repeat(first_tokens, np.diff(first_tokens, append=len(rows)))
    return Tokens(
        types,
        type_,
        labels.values.to_list(),
        labels.codes,
        np.where(place == NONE, NONE, start + place),
        first_tokens,
        np.array(lines, np.int64),
        faults=tuple(faults),
    ).checked()


def _sentences(part: Part) -> Iterator[etree._Element]:
    """Outermost sentences; a quoted one belongs to the sentence around it."""
    events = etree.iterparse(
        io.BytesIO(part.data.lstrip()), tag=f"{_NS}s", encoding="utf-8", resolve_entities=False
    )
    try:
        for _, sentence in events:
            if next(sentence.iterancestors(f"{_NS}s", *_ASIDE), None) is None:
                yield sentence
                sentence.clear()
    except etree.XMLSyntaxError as error:
        raise InputError(part.file, f"this is not sound XML ({error.msg})", error.lineno) from error


def _rows(sentence: etree._Element) -> list[Row]:
    etree.strip_elements(sentence, *_ASIDE, f"{_NS}morphology")
    words = list(sentence.iter(f"{_NS}w"))
    place = {word.get(_ID): at for at, word in enumerate(words)}
    heads, labels = [NONE] * len(words), ["root"] * len(words)
    for dependency in sentence.iter(f"{_NS}dependency"):
        head, dependent = (
            [place[word.get("id")] for word in dependency.iterfind(f"{_NS}{end}/{_NS}wref")]
            for end in ("hd", "dep")
        )
        if head and dependent:
            heads[dependent[0]], labels[dependent[0]] = head[0], dependency.get("class", "")
        for unit in (head, dependent):
            for later in unit[1:]:
                heads[later], labels[later] = unit[0], "mwp"
    return [(*_word(word), *link) for word, *link in zip(words, heads, labels, strict=True)]


def _word(word: etree._Element) -> tuple[str, str, str]:
    texts = list(word.iter(f"{_NS}t"))
    current = [text for text in texts if text.get("class", "current") == "current"] or texts
    form = " ".join("".join(current[0].itertext()).split()) if current else "_"
    lemma, pos = (next(word.iter(f"{_NS}{name}"), {}).get("class", "") for name in ("lemma", "pos"))
    features = (f"{feat.get('subset')}={feat.get('class')}" for feat in word.iter(f"{_NS}feat"))
    return form, lemma, f"{pos}\t{'|'.join(features)}"
