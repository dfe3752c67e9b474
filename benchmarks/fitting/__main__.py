"""Fit the coefficients of `best` on an index and the starter wordnet, and store them."""

import sys
from dataclasses import replace

from benchmarks.fitting.labels import Labels
from benchmarks.fitting.steps import factors_of, model_with, network_of, thin_below
from explorer.similarity.tuned.coefficients import coefficients_file, fitted
from explorer.thesaurus import Thesaurus


def main(index_folder):
    thesaurus = Thesaurus.open(index_folder)
    index, labels = thesaurus.index, Labels(thesaurus)
    words = labels.attested
    found = replace(fitted(), factors=dict.fromkeys(fitted().factors, 1.0), network=None)
    first = model_with(index, found).plain
    found = replace(found, factors=factors_of(first, labels, words, index.vocabulary.frequencies))
    found = replace(found, network=network_of(model_with(index, found), labels, words))
    thin = {n: thin_below(model_with(index, found, n), labels) for n in thesaurus.model_names}
    coefficients_file().write_text(replace(found, thin_below=thin).to_json(), "utf-8")
    print(found.factors, thin, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1])
