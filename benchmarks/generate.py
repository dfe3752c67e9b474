"""Seeded corpora of any size: CoNLL-U whose vocabulary keeps growing, and ready counts.

    python -m benchmarks.generate FOLDER --tokens 500_000_000

Words are made up. Their frequencies follow Zipf's law with a steeper tail that never ends, and
each sentence has a topic that draws some words together, so that they have real neighbours.
"""

import argparse
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
import polars as pl
from xopen import xopen

from benchmarks.harness import COMMAND, Bench, run_process
from explorer.files import replacing
from explorer.index import Index

PAPERS_TOKENS = 500_000_000
PAPERS_WORDS, PAPERS_FEATURES, PAPERS_CELLS = 433_000, 554_000, 7_100_000
_FILE_TOKENS, _BATCH_TOKENS = 10_000_000, 1_000_000
_TOPICS, _ON_TOPIC = 64, 0.5
_PLURAL, _SLIP = 0.28, 0.15

# Tag, fine tag, the rank where the tail begins, the tail's share of the tokens, and its exponent.
# These give about the vocabulary that spaCy finds in 19M tokens of Dutch.
_OPEN = {
    "N": ("NOUN", "N|soort|ev|basis|zijd|stan", 2000, 0.2, 1.62),
    "P": ("PROPN", "N|eigen|ev|basis|zijd|stan", 800, 0.28, 1.55),
    "V": ("VERB", "WW|pv|tgw|met-t", 500, 0.17, 1.95),
    "I": ("VERB", "WW|inf|vrij|zonder", 500, 0.17, 1.95),
    "D": ("VERB", "WW|vd|vrij|zonder", 500, 0.17, 1.95),
    "A": ("ADJ", "ADJ|prenom|basis|met-e|stan", 400, 0.18, 1.85),
}
_CLOSED = {
    "de": ("DET", "LID|bep|stan|rest", "de het een deze die elke"),
    "in": ("ADP", "VZ|init", "van in op voor met aan over bij door naar tot uit om tegen"),
    "ook": ("ADV", "BW", "niet ook nog dan al wel nu dus zo toch hier echter"),
    "we": ("PRON", "VNW|pers|pron|nomin|vol|1|mv", "ik we u hij ze het wij men"),
    "die": ("PRON", "VNW|betr|pron|stan|vol|persoon|getal", "die dat"),
    "dat": ("SCONJ", "VG|onder", "dat of omdat als"),
    "en": ("CCONJ", "VG|neven", "en of"),
    "kan": ("AUX", "WW|pv|tgw|ev", "kunnen moeten zullen willen"),
    "wordt": ("AUX", "WW|pv|tgw|met-t", "worden"),
    "is": ("AUX", "WW|pv|tgw|ev", "zijn"),
    "1": ("NUM", "TW|hoofd|vrij", "2 3 1 10 100 2020 15"),
    ",": ("PUNCT", "LET", ","),
    ".": ("PUNCT", "LET", "."),
}
# Each token is slot/head/relation.
_PATTERNS = (
    "de/2/det N/3/nsubj V/0/root ook/3/advmod de/7/det A/7/amod N/3/obj in/10/case de/10/det "
    "N/7/nmod ./3/punct",
    "we/2/nsubj V/0/root ook/2/advmod dat/12/mark de/6/det N/12/nsubj ook/12/advmod in/10/case "
    "de/10/det N/12/obl kan/12/aux I/2/ccomp ./2/punct",
    "de/3/det A/3/amod N/12/nsubj:pass in/5/case P/3/nmod wordt/12/aux:pass ook/12/advmod "
    "in/11/case de/11/det 1/11/nummod N/12/obl D/0/root ./12/punct",
    "we/12/nsubj kan/12/aux ook/12/advmod de/5/det N/12/obj ,/7/punct N/5/conj en/11/cc "
    "de/11/det A/11/amod N/5/conj I/0/root ,/18/punct dat/18/mark we/18/nsubj ook/18/advmod "
    "ook/18/advmod V/12/advcl ./12/punct",
    "N/3/nsubj P/1/appos V/0/root in/6/case de/6/det N/3/obl ,/12/punct die/12/nsubj "
    "ook/12/advmod de/11/det N/12/obj V/6/acl:relcl ./3/punct",
    "we/6/nsubj is/6/cop ook/6/advmod de/6/det A/6/amod N/0/root in/9/case de/9/det N/6/nmod "
    "en/17/cc we/17/nsubj kan/17/aux ook/17/advmod in/15/case 1/17/obl ook/17/advmod I/6/conj "
    "./6/punct",
    "in/4/case de/4/det A/4/amod N/5/obl V/0/root we/5/nsubj ook/5/advmod ,/17/punct "
    "dat/17/mark de/11/det N/17/nsubj:pass in/14/case de/14/det N/11/nmod ook/17/advmod "
    "wordt/17/aux:pass D/5/ccomp ./5/punct",
)
_SYLLABLES = ["".join(letters) for letters in product("bdfghklmnprstvwz", "aeiou", "klmnprt")]


def zipf(
    random: np.random.Generator, size: int, knee: int, tail: float, power: float
) -> np.ndarray:
    """Ranks from 0: frequency falls as 1/rank up to `knee`, and then as 1/rank^`power`."""
    chance = random.random(size)
    body = 4 * (knee / 4 + 1) ** ((chance - tail) / (1 - tail)) - 4
    far = knee * (tail / np.maximum(chance, 1e-9)) ** (1 / (power - 1))
    return np.where(chance < tail, np.minimum(far, 1e12), body).astype(np.int64)


def spell(ranks: np.ndarray, salt: int) -> pl.Series:
    """A word of its own for each rank. The rarer ones are compounds of the frequent ones."""
    roots = ["".join(pair) for pair in product(_SYLLABLES, ("el", "ap", "ond", "ist", "uur"))]
    table = pl.Series(["", *np.random.default_rng(salt).permutation(roots)])
    parts, rest = [], ranks + 1
    while rest.any():
        digit = np.where(rest > 0, (rest - 1) % len(roots) + 1, 0)
        parts.insert(0, table.gather(digit))
        rest = (rest - digit) // len(roots)
    return pl.select(pl.concat_str(parts)).to_series()


def sentences(random: np.random.Generator, tokens: int) -> pl.DataFrame:
    """About so many tokens, in CoNLL-U's ten columns."""
    slots = pl.DataFrame(
        [
            (str(number), *token.split("/"), "_\n" if token.startswith(".") else "_")
            for pattern in _PATTERNS
            for number, token in enumerate(pattern.split(), 1)
        ],
        ["id", "slot", "head", "relation", "misc"],
        orient="row",
    )
    lengths = np.array([len(pattern.split()) for pattern in _PATTERNS])
    chosen = random.integers(len(lengths), size=max(1, round(tokens / lengths.mean())))
    shift = lengths.cumsum()[chosen] - lengths[chosen].cumsum()
    rows = np.arange(lengths[chosen].sum()) + np.repeat(shift, lengths[chosen])
    topics = np.repeat(random.integers(_TOPICS, size=len(chosen)), lengths[chosen])

    filled = []
    for slot in (*_OPEN, *_CLOSED):
        at = np.flatnonzero((slots["slot"] == slot).to_numpy()[rows])
        words = (
            _open_words(random, slot, topics[at]) if slot in _OPEN else _closed(random, slot, at)
        )
        filled.append(words.with_columns(at=at).select("at", "form", "lemma", "tag", "fine"))
    table = pl.concat([pl.concat(filled).sort("at"), slots[rows]], how="horizontal")
    form = pl.when(pl.col("id") == "1").then(pl.col("form").str.to_titlecase()).otherwise("form")
    blank = pl.lit("_")
    return table.select(
        "id", form, "lemma", "tag", "fine", blank, "head", "relation", blank.alias("deps"), "misc"
    )


def _closed(random: np.random.Generator, slot: str, at: np.ndarray) -> pl.DataFrame:
    tag, fine, choices = _CLOSED[slot]
    words = choices.split()
    weights = 1 / np.arange(1, len(words) + 1)
    drawn = pl.Series(words).gather(random.choice(len(words), len(at), p=weights / weights.sum()))
    return pl.DataFrame({"form": drawn, "lemma": drawn}).with_columns(
        tag=pl.lit(tag), fine=pl.lit(fine)
    )


def _open_words(random: np.random.Generator, slot: str, topics: np.ndarray) -> pl.DataFrame:
    tag, fine_tag, *law = _OPEN[slot]
    ranks = _on_topic(random, zipf(random, len(topics), *law), topics)
    root, chance = pl.lit(spell(ranks, sum(tag.encode()))), pl.lit(random.random(len(ranks)))
    form, lemma, fine = root, root, pl.lit(fine_tag)
    if slot == "N":
        form = pl.when(chance < _PLURAL).then(root + "s").otherwise(root)
        fine = pl.when(chance < _PLURAL).then(pl.lit("N|soort|mv|basis")).otherwise(fine)
        # Like a real parser, this one leaves some plurals as they are.
        lemma = pl.when(chance < _PLURAL * _SLIP).then(form).otherwise(root)
    elif slot == "P":
        form = lemma = root.str.to_titlecase()
    elif slot == "A":
        form = root + "e"
    else:
        form, lemma = {"V": root + "t", "I": root + "en", "D": "ge" + root + "d"}[slot], root + "en"
    return pl.select(form=form, lemma=lemma, tag=pl.lit(tag), fine=fine)


def _on_topic(random: np.random.Generator, ranks: np.ndarray, topics: np.ndarray) -> np.ndarray:
    """Move some ranks to the nearest word of the topic, which leaves Zipf's law as it is."""
    moved = (ranks >= _TOPICS) & (random.random(len(ranks)) < _ON_TOPIC)
    return np.where(moved, ranks - ranks % _TOPICS + topics, ranks)


def corpus(folder: Path, tokens: int, seed: int = 0) -> Path:
    """A folder of compressed CoNLL-U files. Those that are there already are kept."""
    for number, start in enumerate(range(0, tokens, _FILE_TOKENS)):
        size = min(_FILE_TOKENS, tokens - start)
        path = folder / f"seed{seed}-{number:04}-{size}.conllu.zst"
        if not path.exists():
            random = np.random.default_rng([seed, number])
            with replacing(path) as scratch, xopen(scratch, "wb", 3, threads=0) as file:
                for done in range(0, size, _BATCH_TOKENS):
                    table = sentences(random, min(_BATCH_TOKENS, size - done))
                    text = table.write_csv(
                        separator="\t", include_header=False, quote_style="never"
                    )
                    file.write(text.encode())
    return folder


def ready_counts(scale: float = 1, seed: int = 0, named: Sequence[str] = ()) -> pl.DataFrame:
    """`word relation context count` of the papers' size times `scale`, without hapaxes.

    The most frequent words take their spelling from `named`, so that a wordnet knows them.
    """
    random = np.random.default_rng(seed)
    words, features, cells = (
        round(n * scale) for n in (PAPERS_WORDS, PAPERS_FEATURES, PAPERS_CELLS)
    )
    # Every word and every feature has a cell; the other cells go by Zipf's law.
    keys = _cells(random, features, words, features) // features * features + np.arange(features)
    keys = np.append(
        keys, np.arange(words) * features + _cells(random, words, words, features) % features
    )
    keys, draws = np.unique(keys, return_counts=True)
    while len(keys) < cells:
        drawn = _cells(random, cells - len(keys), words, features)
        keys, places = np.unique(np.append(keys, drawn), return_inverse=True)
        draws = np.bincount(places, np.append(draws, np.ones(len(drawn))))
    word, feature = np.divmod(keys, features)

    made_up = spell(np.arange(max(words, features)), 1)
    spellings = pl.concat([pl.Series(named, dtype=pl.String), made_up]).unique(maintain_order=True)
    # As in a parsed corpus, most features are of the open-ended kinds.
    kinds = pl.Series(["su", "obj", "adj", "pc", "advPP", "pmPP", "cnj", "app"])
    kind = np.where(feature < features // 10, feature % 8, 3 + feature % 5)
    relation, context = pl.col("relation"), pl.col("context")
    return pl.DataFrame(
        {
            "word": spellings.gather(word),
            "relation": kinds.gather(kind),
            "context": spellings.gather(np.where(kind >= 6, feature * words // features, feature)),
            "count": (draws * random.zipf(2.5, len(keys)).clip(max=10_000) + 1).astype(np.int64),
        }
    ).with_columns(
        context=pl.when(relation.is_in(["pc", "advPP"]))
        .then(context + "en op")
        .when(relation == "pmPP")
        .then("van " + context)
        .otherwise(context)
    )


def _cells(random: np.random.Generator, size: int, words: int, features: int) -> np.ndarray:
    topics = random.integers(_TOPICS, size=size)
    word, feature = (
        _on_topic(random, (8 * (n / 8 + 1) ** random.random(size) - 8).astype(np.int64), topics) % n
        for n in (words, features)
    )
    return word * features + feature


def papers_index(bench: Bench, scale: float = 1) -> Path:
    """An index of ready counts of the papers' size, built on first use, with real Dutch nouns."""
    folder = bench.work / f"papers-{scale:g}.index"
    if not (folder / "index.json").exists():
        vocabulary = Index.open(bench.index()).vocabulary
        named = vocabulary.take(np.flatnonzero(~vocabulary.is_name)[:50_000])
        table = bench.work / f"papers-{scale:g}.tsv"
        ready_counts(scale, named=named).write_csv(table, separator="\t")
        run_process([*COMMAND, "build", table, "-o", folder])
    return folder


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.generate", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tokens", type=int, default=PAPERS_TOKENS)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    corpus(given.folder, given.tokens, given.seed)
