"""From a model and the labels to each group of coefficients."""

from dataclasses import replace

import numpy as np

from benchmarks.fitting.labels import wishes
from benchmarks.fitting.losses import fit_classes, fit_factors, fit_network
from explorer.progress import Progress
from explorer.similarity.settings import PRESETS
from explorer.similarity.spaces import Spaces
from explorer.similarity.tuned.coefficients import Network
from explorer.similarity.tuned.reranking import SHORTLIST
from explorer.wordnet import BITS

_POOL, _UNITS, _NETWORKS = 400, 6, 3
_SAMPLE = 400


def model_with(index, coefficients, name="all"):
    return Spaces(index, coefficients=coefficients).get(PRESETS["best"]).model(name, Progress())


def factors_of(model, labels, words, frequencies):
    ids = model.top(words, _POOL).ids
    masks, usable = labels.judge(words, ids)
    some = masks.any(axis=1)
    words, ids, masks, usable = words[some], np.maximum(ids[some], 0), masks[some], usable[some]
    pairs = list(zip(words.tolist(), ids, strict=True))
    dots = np.array([[block.overlaps(word)[row] for word, row in pairs] for block in model.blocks])
    logs = np.log(frequencies + 1.0)
    controls = [
        logs[ids] - 5,
        np.abs(logs[ids] - logs[words, None]),
        np.log(model.trust[ids] + 1e-3),
    ]
    others = np.dstack([*controls, labels.gaps(words, ids)]).astype(np.float32)
    squares = np.array([block.sizes for block in model.blocks])
    factors = fit_factors(dots, squares, ids, others, usable, wishes(masks))
    return {b.counts.kind: round(f, 2) for b, f in zip(model.blocks, factors.tolist(), strict=True)}


def network_of(model, labels, words, without=()):
    shortlist = model.shortlist(words, model.plain.top(words, SHORTLIST))
    filled = shortlist.ids >= 0
    clues = {name: values for name, values in model.clues(shortlist).items() if name not in without}
    masks, usable = labels.judge(words, shortlist.ids)
    gaps = labels.gaps(words, shortlist.ids)

    seen = np.stack(list(clues.values()), axis=-1, dtype=float)[usable[filled]]
    ranges = seen.min(axis=0), seen.max(axis=0), seen.mean(axis=0), seen.std(axis=0) + 1e-3
    network = Network(np.array(list(clues)), *ranges, *[np.empty(0)] * 4)
    grid = np.zeros((*filled.shape, len(clues)), np.float32)
    grid[filled] = network.standardised(clues)
    some = masks.any(axis=1)
    data = grid[some], gaps[some], usable[some], wishes(masks[some])
    # The mean of a few tiny networks is one small network, and steadier than any of them.
    fits = [fit_network(*data, _UNITS, seed) for seed in range(_NETWORKS)]
    hidden, bias, direct, out = zip(*fits, strict=True)
    ranking = np.concatenate([np.sum(direct, axis=0), *out]) / _NETWORKS
    network = replace(network, hidden=np.hstack(hidden), bias=np.hstack(bias), ranking=ranking)

    # Only a pair that the wordnet could have linked says anything about the classes.
    judged = (usable & (labels.gold.codes[shortlist.ids] >= 0))[filled]
    classes = np.searchsorted([0, *BITS.values()], masks[filled])
    inputs = np.hstack([gaps[filled], network.units(clues)])
    weights = fit_classes(inputs[judged], classes[judged], len(BITS))[gaps.shape[-1] :]
    network = replace(network, classes=weights)
    return replace(network, **{k: v.round(4) for k, v in vars(network).items() if k != "clues"})


def thin_below(model, labels):
    """The count under which the first neighbour is related half as often as with ample evidence.

    It marks lists and ranks nothing, so the whole wordnet may judge the tuning nouns.
    """
    words = labels.nouns[model.covered[labels.nouns]]
    counts = model.occurrences(words)
    order = np.argsort(counts, kind="stable")
    codes, first = labels.gold.codes, model.plain.top(words, 1).ids[:, 0]
    hits = labels.gold.wordnet.relation_masks(codes[words], codes[first])[order] > 0
    rates = np.convolve(hits, np.ones(_SAMPLE) / _SAMPLE, "valid")
    enough = np.argmax(rates >= hits[-2 * _SAMPLE :].mean() / 2)
    return max(int(counts[order][enough + _SAMPLE // 2]), 2)
