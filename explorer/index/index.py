"""Reading an index."""

from collections.abc import Iterable
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
lazy from scipy.sparse import csr_array

from explorer.corpus.relations import KINDS, RELATIONS
from explorer.errors import ExplorerError, StorageError, UnknownWord
from explorer.folding import fold
from explorer.index.bundle import Bundle, damaged
from explorer.index.examples import Example, Sentences
from explorer.index.manifest import MANIFEST, Manifest
from explorer.index.store import SHARDS, Lease, current_generation
from explorer.index.strings import Strings
from explorer.index.vocabulary import Vocabulary
from explorer.language.morphology import morphology_of

VOCABULARY = "vocabulary.arrays"


def counts_file(kind: str) -> str:
    return f"counts-{kind}.arrays"


def examples_file(kind: str) -> str:
    return f"examples-{kind}.arrays"


class Context(NamedTuple):
    relation: str
    context: str
    count: int  # type: ignore[assignment]


class SourceFrequency(NamedTuple):
    """`per_million` is None for ready counts, whose number of tokens is unknown."""

    source: str
    frequency: int
    per_million: float | None


class Index:
    """One generation of an index. It stays whole while it is open, whatever is built meanwhile.

    Files are read when first needed, and any number of threads may use it.
    """

    def __init__(self, path: Path, folder: Path) -> None:
        self.path, self.folder = path, folder
        self.manifest = manifest = Manifest.read(folder)
        try:
            self._lease = Lease(folder)
            for name, size in manifest.files.items():
                if (found := (folder / name).stat().st_size) != size:
                    raise damaged(folder / name, f"has {found:,} bytes instead of {size:,}")
        except FileNotFoundError as error:
            raise damaged(Path(error.filename), "is missing") from error
        if not manifest.files.keys() >= {counts_file(kind) for kind in manifest.totals}:
            raise damaged(folder / MANIFEST, "lists a relation that has no counts")
        self.id, self.name, self.note = manifest.id, manifest.name, manifest.note
        self.language, self.has_sentences = manifest.language, manifest.has_sentences
        self.sources, self.totals = manifest.sources, manifest.totals
        self.kinds = tuple(kind for kind in KINDS if kind in self.totals)
        self.tokens = sum(source.tokens for source in self.sources)
        self._bundles: dict[str, Bundle] = {}
        self._labels: dict[str, Strings] = {}

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Raises `InputError` for a folder that is no index, `StorageError` for a damaged one."""
        path = Path(path).expanduser()
        while True:
            folder = current_generation(path)
            try:
                return cls(path, folder)
            except StorageError:
                # A build may have replaced the generation in this very moment.
                if current_generation(path) == folder:
                    raise

    def __repr__(self) -> str:
        return f"<Index {self.name!r} of {self.tokens:,} tokens at {str(self.path)!r}>"

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._bundle(VOCABULARY), morphology_of(self.language), self._lease)

    def counts(self, kind: str) -> csr_array:
        """Raw counts, read-only: a row for every word, a column for each feature of the kind.

        Where the context is a noun (`noun_context`), the columns are word ids. Other features
        run by falling total count, ties alphabetically.
        """
        shape = len(self.vocabulary), len(self._features(kind))
        if kind not in self.totals:
            return csr_array(shape, dtype=np.int32)
        bundle = self._bundle(counts_file(kind))
        matrix = csr_array((bundle["data"], bundle["indices"], bundle["indptr"]), shape)
        matrix.has_canonical_format = True
        return matrix

    def row(self, kind: str, word_id: int) -> tuple[np.ndarray, np.ndarray]:
        """One row of `counts` as features and counts, without reading the others."""
        cells, features = self._row(kind, word_id)
        if not cells:
            return features, np.empty(0, np.int32)
        return features, self._bundle(counts_file(kind)).read("data", cells.start, cells.stop)

    def labels(self, kind: str, feature_ids: Iterable[int]) -> list[str]:
        """The contexts as a user reads them: "uitlaten", "luisteren naar", "met jurk"."""
        features = self._features(kind)
        return features.take(feature_ids) if isinstance(features, Strings) else []

    def contexts(self, word: str, kinds: Iterable[str] | None = None) -> list[Context]:
        """A headword's raw counts in the eight relations or in `kinds`, high to low in each."""
        word_id, found = self._id(word), []
        for kind in kinds or (relation.name for relation in RELATIONS):
            features, counts = self.row(kind, word_id)
            order = np.argsort(-counts, kind="stable")
            rows = zip(self.labels(kind, features[order]), counts[order].tolist(), strict=True)
            found += [Context(kind, label, count) for label, count in rows]
        return found

    def examples(self, word: str, kind: str, context: str, limit: int = 10) -> list[Example]:
        """Distinct sentences with this triple, good dictionary examples first.

        An index without sentences, and a kind that keeps none, give none.
        """
        cells, features = self._row(kind, self._id(word))
        labels = self.labels(kind, features)
        if examples_file(kind) not in self.manifest.files or context not in labels:
            return []
        cell, bundle = cells[labels.index(context)], self._bundle(examples_file(kind))
        *before, stop = bundle.read("ends", max(cell - 1, 0), cell + 1).tolist()
        start = sum(before)
        columns = (
            bundle.read(name, start, min(stop, start + limit)).tolist()
            for name in ("sentence", "word_at", "context_at")
        )
        return list(map(self._sentences.example, *columns, strict=True))

    def citations(
        self,
        word: str,
        *,
        context: str | None = None,
        kinds: Iterable[str] | None = None,
        limit: int = 10,
    ) -> list[tuple[Context, Example]]:
        """Sentences with `context` in any relation, whatever its case and accents.

        Without one, a sentence for each of the commonest contexts shows the word's range.
        """
        triples = sorted(self.contexts(word, kinds), key=lambda triple: -triple.count)
        if context:
            triples = [triple for triple in triples if fold(triple.context) == fold(context)]
        found: dict[str, tuple[Context, Example]] = {}
        for triple in triples[:limit]:
            examples = self.examples(word, triple.relation, triple.context, limit)
            fresh = [example for example in examples if example.text not in found]
            found.update((e.text, (triple, e)) for e in fresh[: limit if context else 1])
        return list(found.values())[:limit]

    def frequency_per_source(self, word: str) -> list[SourceFrequency]:
        """One row for every source, in their order."""
        counts = self.vocabulary.per_source(self._id(word))
        return [
            SourceFrequency(
                source.name, count, 1e6 * count / source.tokens if source.tokens else None
            )
            for number, source in enumerate(self.sources)
            for count in [counts.get(number, 0)]
        ]

    def _id(self, word: str) -> int:
        if (word_id := self.vocabulary.id(word)) is None:
            raise UnknownWord(f"The index has no noun '{word}'.")
        return word_id

    def _features(self, kind: str) -> Strings | tuple[()]:
        if kind not in KINDS:
            raise ExplorerError(f"There is no relation '{kind}'. Choose {', '.join(self.kinds)}.")
        if KINDS[kind].noun_context:
            return self.vocabulary.words
        if kind in self.totals and kind not in self._labels:
            self._labels[kind] = Strings(self._bundle(counts_file(kind)), "labels")
        return self._labels.get(kind, ())

    def _row(self, kind: str, word_id: int) -> tuple[range, np.ndarray]:
        """Where a word's cells are, and their features."""
        if not self._features(kind) or kind not in self.totals:
            return range(0), np.empty(0, np.int32)
        bundle = self._bundle(counts_file(kind))
        start, stop = bundle.read("indptr", word_id, word_id + 2)
        return range(start, stop), bundle.read("indices", start, stop)

    def _bundle(self, name: str) -> Bundle:
        if name not in self._bundles:
            self._bundles[name] = Bundle(self.folder / name)
        return self._bundles[name]

    @cached_property
    def _sentences(self) -> Sentences:
        starts = self._bundle(examples_file("shards"))["starts"]
        return Sentences(self.folder.parent / SHARDS, self.sources, starts)
