"""A made-up corpus in which the words of one class share their contexts."""

import random
from collections import Counter

import pytest

from explorer.wordnet import open_wordnet
from tests.counted import thesaurus_of
from tests.wordnet import samples

SYNSETS = {
    "top": "entiteit",
    "animal": "dier",
    "dog": "hond",
    "cat": "kat poes",
    "horse": "paard",
    "rabbit": "konijn",
    "thing": "voorwerp",
    "footwear": "schoeisel",
    "shoe": "schoen",
    "boot": "laars",
    "gear": "bescherming",
    "mask": "masker",
    "apron": "schort",
    "helmet": "helm",
    "seat": "zitmeubel",
    "sofa": "bank sofa",
    "chair": "stoel",
    "firm": "bedrijf",
    "bank": "bank",
    "insurer": "verzekeraar",
    "fund": "fonds",
}
DAUGHTERS = {
    "top": "animal thing firm",
    "animal": "dog cat horse rabbit",
    "thing": "footwear gear seat",
    "footwear": "shoe boot",
    "gear": "mask apron helmet",
    "seat": "sofa chair",
    "firm": "bank insurer fund",
}
CLASSES = {
    "voeren aaien fokken temmen": "dier hond kat poes paard konijn cavia",
    "strikken poetsen verzolen uittrekken": "schoeisel schoen laars sportschoen",
    "ontsmetten verplichten uitdelen opzetten": "bescherming masker schort helm handschoen",
    "bekleden verschuiven stofferen timmeren": "zitmeubel sofa stoel tuinbank",
    "oprichten overnemen redden beboeten": "bedrijf verzekeraar fonds spaarbank",
    "bekleden stofferen oprichten overnemen": "bank",
    "aanleggen beluisteren sparen schudden": "tuin sport hand spaar x",
}


def counts():
    chance, found = random.Random(0), Counter()
    for verbs, words in CLASSES.items():
        for word in words.split():
            for verb in verbs.split():
                found[word, "obj", verb] += chance.randint(20, 40)
                found[word, "adj", f"{verb}d"] += chance.randint(20, 40)
    found["cavia", "obj", "aaien"] += 200
    for word, other in (("cavia", "konijn"), ("handschoen", "schort")):
        found[word, "cnj", other] = found[other, "cnj", word] = 7
    return found


@pytest.fixture(scope="session")
def thesaurus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("places")
    links = [(id, mother) for mother, ids in DAUGHTERS.items() for id in ids.split()]
    wordnet = open_wordnet(samples.write(folder / "net", [samples.taxonomy(SYNSETS, links)]))
    return thesaurus_of(counts(), folder).with_wordnet(wordnet)
