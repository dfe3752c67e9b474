"""Why two words are neighbours: the shared contexts that make their score."""

from dataclasses import dataclass

import numpy as np

from explorer.similarity.model import Model


@dataclass(frozen=True)
class SharedContext:
    """`share` is this context's part of what all the shared contexts add up to."""

    relation: str
    context: str
    count: int
    other_count: int
    share: float


@dataclass(frozen=True)
class Explanation:
    """`parts` add up to the score. `contexts` are the weightiest of `shared` in all."""

    score: float
    contexts: list[SharedContext]
    parts: list[tuple[str, float]]
    shared: int


def explain(model: Model, word: int, other: int, limit: int | None) -> Explanation:
    all_terms = [terms for terms in model.shared(word, other) if len(terms.contexts)]
    # Under the t-test and MI a term can be negative, so their plain sum may be nearly nothing.
    total = sum(float(np.abs(terms.amounts).sum()) for terms in all_terms)
    contexts = []
    for terms in all_terms:
        best = np.argsort(-terms.amounts, kind="stable")[:limit]
        ids = terms.contexts[best]
        labels = terms.counts.labels(ids)
        found = [terms.counts.between(np.full(len(ids), each), ids) for each in (word, other)]
        counts = np.ceil(found).astype(int).T.tolist()
        contexts += [
            SharedContext(terms.counts.kind, label, count, other_count, amount / total)
            for label, (count, other_count), amount in zip(
                labels, counts, terms.amounts[best].tolist(), strict=True
            )
        ]
    contexts.sort(key=lambda context: -context.share)
    parts = model.parts(word, other)
    shared = sum(len(terms.contexts) for terms in all_terms)
    return Explanation(sum(amount for _, amount in parts), contexts[:limit], parts, shared)
