"""FoLiA documents with a dependency layer, as Frog writes them."""

import io
from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl
from lxml import etree

from explorer.corpus.pieces import Part, Piece
from explorer.corpus.readers.scanning import Coded, combine
from explorer.corpus.tokens import NONE, Tokens
from explorer.files import decode

_NS = "{http://ilk.uvt.nl/folia}"
_ID = "{http://www.w3.org/XML/1998/namespace}id"
# What is under these is not, or no longer, part of the text.
_ASIDE = {f"{_NS}{name}" for name in ("original", "suggestion", "alt", "altlayers")}

Row = tuple[str, str, str, int, str]  # form, lemma, tag, the head's place in the sentence, label


def read_folia(piece: Piece) -> Tokens:
    rows: list[Row] = []
    starts, lines = [], []
    faults: list[tuple[int, str]] = []
    for first, part in zip(piece.first_lines().tolist(), piece.parts, strict=True):
        document, its_faults = _document(part)
        faults += [(first + line - 1, cause) for line, cause in its_faults]
        for line, tokens in document:
            starts.append(len(rows))
            lines.append(first + line - 1)
            rows += tokens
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


def _document(part: Part) -> tuple[list[tuple[int, list[Row]]], list[tuple[int, str]]]:
    """The sentences and the faults of one file, each with its line."""
    sentences: list[tuple[int, list[Row]]] = []
    faults: list[tuple[int, str]] = []
    try:
        for sentence in _sentences(part.data):
            try:
                if tokens := _rows(sentence):
                    sentences.append((sentence.sourceline or 1, tokens))
            except KeyError as error:
                cause = f"a dependency names {error}, which is no word of this sentence"
                faults.append((sentence.sourceline or 1, cause))
    except etree.XMLSyntaxError as error:
        decode(part.data, part.file)  # another encoding is a fault of the whole corpus
        cause = f"this is not sound XML, so the rest of the file is left out ({error.msg})"
        return sentences, [*faults, (min(error.lineno or 1, part.breaks + 1), cause)]
    if all(row[3] == NONE for _, tokens in sentences for row in tokens) and not faults:
        return [], [(1, "the document has no dependency layer; run Frog with its parser")]
    return sentences, faults


def _sentences(data: bytes) -> Iterator[Any]:
    """Outermost sentences; a quoted one belongs to the sentence around it."""
    events = etree.iterparse(
        io.BytesIO(data.lstrip()), tag=f"{_NS}s", encoding="utf-8", resolve_entities=False
    )
    for _, sentence in events:
        if next(sentence.iterancestors(f"{_NS}s", *_ASIDE), None) is None:
            yield sentence
            sentence.clear()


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
    return [(*_word(word), heads[at], labels[at]) for at, word in enumerate(words)]


def _word(word: Any) -> tuple[str, str, str]:
    texts = list(word.iter(f"{_NS}t"))
    current = [text for text in texts if text.get("class", "current") == "current"] or texts
    form = " ".join("".join(current[0].itertext()).split()) if current else "_"
    lemma, pos = (word.find(f".//{_NS}{name}") for name in ("lemma", "pos"))
    lemma, pos = ("" if found is None else found.get("class", "") for found in (lemma, pos))
    features = (f"{feat.get('subset')}={feat.get('class')}" for feat in word.iter(f"{_NS}feat"))
    return form, lemma, f"{pos}\t{'|'.join(features)}"
