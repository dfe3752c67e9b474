"""Plain text, parsed by spaCy. Every parse is kept, so that no text is parsed twice."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
lazy import spacy

from explorer import folders
from explorer.corpus.parsing import model_identity, require_parser
from explorer.corpus.pieces import Piece
from explorer.corpus.readers.scanning import Coded, combine
from explorer.corpus.tokens import NONE, Tokens
from explorer.errors import InputError
from explorer.files import replacing

# The parser's memory grows with the length of what it is given at once.
_LONGEST_PARAGRAPH = 20_000
_BATCH = 64
# `head` is relative to the token, and 0 for a root.
_PARSE = pl.Schema(
    {"paragraph": pl.Int32, "opens": pl.Boolean, "head": pl.Int32}
    | dict.fromkeys(("form", "lemma", "tag", "label"), pl.String)
)


def read_text(piece: Piece, model: str | None) -> Tokens:
    folder = require_parser(piece.language, model)
    lines, paragraphs = [], []
    for first, text in zip(piece.first_lines(), piece.texts(), strict=True):
        for line, paragraph in enumerate(text.split("\n"), first):
            for short in _short(paragraph.strip()):
                lines.append(line)
                paragraphs.append(short)

    key = hashlib.sha256("\n".join([model_identity(piece.language, model), *paragraphs]).encode())
    kept, parse = folders.cache() / "parses-1" / f"{key.hexdigest()[:32]}.parquet", None
    with suppress(OSError, pl.exceptions.PolarsError):
        parse = pl.read_parquet(kept.read_bytes())
    if parse is None:
        parse = _parse(_load(folder), paragraphs)
        with replacing(kept) as scratch:
            parse.write_parquet(scratch)

    types, type_ = combine(**{name: Coded.of(parse[name]) for name in ("form", "lemma", "tag")})
    labels, offset = Coded.of(parse["label"]), parse["head"].to_numpy()
    head = np.where(offset == 0, NONE, np.arange(len(offset)) + offset)
    starts = np.flatnonzero(parse["opens"].to_numpy())
    first_lines = np.array(lines, np.int64)[parse["paragraph"].to_numpy()[starts]]
    return Tokens(
        types, type_, labels.values.to_list(), labels.codes, head, starts, first_lines
    ).checked()


def _short(paragraph: str) -> list[str]:
    shorts, start = [], 0
    while len(paragraph) - start > _LONGEST_PARAGRAPH:
        end = start + _LONGEST_PARAGRAPH
        stop, space = paragraph.rfind(". ", start, end), paragraph.rfind(" ", start, end)
        end = stop + 2 if stop >= 0 else space + 1 if space >= 0 else end
        shorts.append(paragraph[start:end].strip())
        start = end
    return [*shorts, paragraph[start:]] if paragraph else []


@lru_cache(maxsize=1)
def _load(folder: Path) -> Any:
    try:
        pipeline = spacy.load(folder, exclude=["ner", "senter"])
    except Exception as error:  # whatever the model's components see fit to raise
        raise InputError(folder, f"spaCy cannot load this model ({error})") from error
    if "parser" not in pipeline.pipe_names:
        raise InputError(folder, "this model has no dependency parser")
    return pipeline


def _parse(pipeline: Any, paragraphs: list[str]) -> pl.DataFrame:
    names = ["SENT_START", "HEAD", "ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP"]
    arrays = [doc.to_array(names) for doc in pipeline.pipe(paragraphs, batch_size=_BATCH)]
    opens, head, *hashes = np.concatenate(arrays).T

    def spelled(column: np.ndarray) -> pl.Series:
        distinct, rows = np.unique(column, return_inverse=True)
        return pl.Series([pipeline.vocab.strings[key] for key in distinct.tolist()]).gather(rows)

    form, lemma, pos, tag, features, label = map(spelled, hashes)
    paragraph = np.repeat(np.arange(len(arrays)), [len(array) for array in arrays])
    opens = (opens == 1) | (np.diff(paragraph, prepend=-1) > 0)
    tags = pos + "\t" + tag + "\t" + features
    columns = [paragraph, opens, head.astype(np.int64), form, lemma, tags, label]
    return pl.DataFrame(dict(zip(_PARSE, columns, strict=True))).cast(_PARSE)
