"""Synsets as a person reads them, and finding them by what a person types."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from explorer.folding import fold, folded
from explorer.wordnet.additions import Additions
from explorer.wordnet.contents import Contents

_MEMBERS_IN_LABEL = 4


@dataclass(frozen=True)
class Synset:
    """`label` is never empty. Without members it has the lemmas of the lending wordnet.

    Those are also in `translation`. They are not words of this wordnet.
    """

    id: str
    members: tuple[str, ...]
    label: str
    gloss: str = ""
    translation: str = ""
    added: bool = False


def _key(typed: str) -> str:
    return fold(" ".join(typed.split()))


class Entries:
    """The texts of the noun synsets. Those of an extended wordnet lie over those of its base."""

    def __init__(self, contents: Contents, additions: Additions, base: Entries | None) -> None:
        self._contents, self._additions, self._base = contents, additions, base
        self._glosses = dict(additions.synsets)
        self._members: dict[str, list[str]] = defaultdict(list)
        self._senses: dict[str, list[str]] = defaultdict(list)
        for word, id in additions.senses:
            self._members[id].append(word)
            self._senses[word].append(id)

    def synset(self, id: str, row: int) -> Synset:
        members, added = self._members.get(id, []), id in self._glosses
        gloss, translation = self._glosses.get(id, ""), ""
        if not added:
            synsets, senses = self._contents.synsets, self._contents.senses
            gloss, translation = synsets.item(row, "gloss"), synsets.item(row, "label")
            start, stop = (self._base or self)._member_starts[row : row + 2].tolist()
            members = [*senses["lemma"][start:stop], *members]
        label = ", ".join(members[:_MEMBERS_IN_LABEL]) + ", …" * (len(members) > _MEMBERS_IN_LABEL)
        return Synset(id, tuple(members), label or translation or id, gloss, translation, added)

    def senses(self, word: str) -> list[str]:
        table = (self._base or self)._noun_senses
        start, stop = (table["lemma"].search_sorted(word, side) for side in ("left", "right"))
        return [*table["id"][start:stop], *self._senses.get(word, [])]

    def find(self, text: str) -> str | None:
        key = _key(text)
        for layer in self._layers():
            lemmas = layer._texts.filter(field=0, key=key)["text"].to_list()
            if lemmas:
                return min(lemmas, key=lambda lemma: (lemma != text.strip().lower(), lemma))
        return None

    def search(self, text: str, limit: int) -> list[str]:
        """Whole words before beginnings before parts; members before labels before glosses.

        Among equals, a label that begins with the word comes first, then the more prominent synset.
        """
        wanted, key = _key(text), pl.col("key")
        if not wanted:
            return []
        matches = key.str.contains(wanted, literal=True)
        found = pl.concat(layer._texts.filter(matches) for layer in self._layers())
        order = (pl.col("field") == 3, key != wanted, ~key.str.starts_with(wanted), "field")
        ties = (key.str.len_bytes(), "follows", -pl.col("prominence"))
        ranked = found.sort(*order, *ties, maintain_order=True)
        return ranked["id"].unique(maintain_order=True).head(limit).to_list()

    def _layers(self) -> list[Entries]:
        return [self._base, self] if self._base else [self]

    @cached_property
    def _member_starts(self) -> np.ndarray:
        rows = np.arange(len(self._contents.synsets) + 1)
        return np.searchsorted(self._contents.senses["synset"].to_numpy(), rows)

    @cached_property
    def _noun_senses(self) -> pl.DataFrame:
        senses = self._contents.named_senses().filter(pos="n")
        return senses.sort("lemma", "number", "synset").rechunk()

    @cached_property
    def _texts(self) -> pl.DataFrame:
        """`field` is 0 for a member, 1 for a lemma of a label, 2 for an id and 3 for a gloss."""
        if self._base:
            text = pl.String
            senses = pl.DataFrame(self._additions.senses, {"lemma": text, "id": text}, orient="row")
            synsets = pl.DataFrame(
                self._additions.synsets, {"id": text, "gloss": text}, orient="row"
            ).with_columns(label=pl.lit(""), prominence=pl.lit(0, pl.Float32))
        else:
            senses, synsets = self._noun_senses, self._contents.synsets.filter(pos="n")
        labels = synsets.select("id", text=pl.col("label").str.split(", ")).explode("text")
        fields = [
            senses.select("id", text="lemma"),
            labels,
            synsets.select("id", text="id"),
            synsets.select("id", text="gloss"),
        ]
        follows = (pl.col("id") == pl.col("id").shift(fill_value="")) & (pl.col("field") == 1)
        texts = pl.concat(frame.with_columns(field=field) for field, frame in enumerate(fields))
        texts = texts.filter(pl.col("text") != "").join(
            synsets.select("id", "prominence"), on="id", how="left", maintain_order="left"
        )
        prominence = pl.col("prominence").fill_null(0)
        return texts.with_columns(prominence, follows=follows, key=folded(texts["text"]))
