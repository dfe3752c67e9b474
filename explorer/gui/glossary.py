"""A plain explanation of every term that the window uses. Look them up through `terms`."""

from explorer.gui.terms import Term, translate


def lists() -> dict[str, Term]:
    return {
        "neighbour": Term(
            translate("Terms", "neighbour"),
            translate(
                "Terms",
                "A word that the corpus uses in the same contexts as yours. It often means "
                "something alike, but it may also be an opposite.",
            ),
        ),
        "context": Term(
            translate("Terms", "context"),
            translate(
                "Terms",
                "A word that stands in a syntactic relation to the noun, such as a verb whose "
                "object it is.",
            ),
        ),
        "score": Term(
            translate("Terms", "score"),
            translate(
                "Terms",
                "How alike two words' contexts are; higher is more alike. Compare scores within"
                " one column only.",
            ),
        ),
        "rank": Term(
            translate("Terms", "rank"),
            translate("Terms", "A neighbour's place in a list. The nearest has rank 1."),
        ),
        "frequency": Term(
            translate("Terms", "frequency"),
            translate("Terms", "How often the word occurs in the corpus, in all its forms."),
        ),
        "share": Term(
            translate("Terms", "share"),
            translate("Terms", "How much of the two words' likeness comes from this context."),
        ),
        "logdice": Term(
            translate("Terms", "logDice"),
            translate(
                "Terms",
                "How typical a context is of a word, whatever the size of the corpus. The "
                "highest possible is 14, and one point less means half as typical.",
            ),
        ),
        "per million": Term(
            translate("Terms", "per million"),
            translate(
                "Terms",
                "Occurrences in a million tokens, so that sources of different sizes can be "
                "compared.",
            ),
        ),
        "thin": Term(
            translate("Terms", "thin evidence"),
            translate(
                "Terms", "The word was seen in too few contexts for this result to be trusted."
            ),
        ),
        "estimate": Term(
            translate("Terms", "estimate"),
            translate(
                "Terms",
                "A guess from the corpus at how two words are related, with its chance of being"
                " right. It is not in the wordnet.",
            ),
        ),
        "yours": Term(
            translate("Terms", "added by you"),
            translate(
                "Terms",
                "This relation holds because of a decision in your project. The source wordnet "
                "is unchanged.",
            ),
        ),
        "synset": Term(
            translate("Terms", "synset"),
            translate("Terms", "One meaning in a wordnet, with the words that can express it."),
        ),
        "sense groups": Term(
            translate("Terms", "sense groups"),
            translate(
                "Terms",
                "The neighbours, grouped by how near they are to each other. A group often "
                "matches one meaning of the word.",
            ),
        ),
        "word sketch": Term(
            translate("Terms", "word sketch"),
            translate("Terms", "The most typical contexts of a noun, for each syntactic relation."),
        ),
        "lemma": Term(
            translate("Terms", "lemma"),
            translate(
                "Terms",
                "The dictionary form of a word. Where the parser got it wrong, the counts are "
                "merged with the right one.",
            ),
        ),
        "index": Term(
            translate("Terms", "index"),
            translate(
                "Terms",
                "The counts and example sentences taken from a corpus, stored so that they open"
                " at once.",
            ),
        ),
        "triple": Term(
            translate("Terms", "triple"),
            translate(
                "Terms", "One occurrence of a noun, a relation and a context: appel, object, eten."
            ),
        ),
    }


def settings() -> dict[str, Term]:
    return {
        "preset": Term(
            translate("Terms", "preset"),
            translate(
                "Terms",
                "A named set of settings. Best is tuned to find synonyms; the other two repeat "
                "the published studies.",
            ),
        ),
        "best": Term(
            translate("Terms", "Best"),
            translate(
                "Terms",
                "The settings that found most synonyms in our tests: more kinds of context, "
                "smoothed weights and a re-ranking.",
            ),
        ),
        "plas": Term(
            translate("Terms", "Van der Plas"),
            translate(
                "Terms",
                "The settings of Van der Plas's study: six relations, nouns and names, cut-offs"
                " of 2, MI and cosine.",
            ),
        ),
        "heylen": Term(
            translate("Terms", "Heylen"),
            translate(
                "Terms",
                "The settings of the study by Heylen and others: eight relations, the 10,000 "
                "most frequent nouns, the most frequent contexts, MI and cosine.",
            ),
        ),
        "weight": Term(
            translate("Terms", "weight"),
            translate("Terms", "How much a context counts for a word."),
        ),
        "fr": Term(
            translate("Terms", "FR"),
            translate(
                "Terms",
                "Frequency: the plain count. Common contexts such as hebben outweigh the "
                "telling ones.",
            ),
        ),
        "mi": Term(
            translate("Terms", "MI"),
            translate(
                "Terms",
                "Mutual information: how much more often a word and a context occur together "
                "than chance would have it.",
            ),
        ),
        "tt": Term(
            translate("Terms", "t-test"),
            translate(
                "Terms",
                "How far a count lies above chance. It trusts rare contexts less than MI does.",
            ),
        ),
        "smoothed": Term(
            translate("Terms", "smoothed MI"),
            translate(
                "Terms",
                "Mutual information that ignores counts below chance and overrates rare "
                "contexts less.",
            ),
        ),
        "measure": Term(
            translate("Terms", "measure"),
            translate("Terms", "How the contexts of two words are compared."),
        ),
        "cosine": Term(
            translate("Terms", "cosine"),
            translate(
                "Terms",
                "Compares the proportions of two words' contexts: 1 if they are the same, 0 if "
                "none is shared.",
            ),
        ),
        "dice": Term(
            translate("Terms", "Dice†"),
            translate(
                "Terms",
                "The weight that two words' contexts have in common, as a share of the weight "
                "of both.",
            ),
        ),
        "cell cut-off": Term(
            translate("Terms", "cell cut-off"),
            translate(
                "Terms",
                "A word's context is ignored if the two occur together less often than this.",
            ),
        ),
        "row cut-off": Term(
            translate("Terms", "row cut-off"),
            translate(
                "Terms",
                "A word is left out if its remaining contexts occur less often than this in all.",
            ),
        ),
        "hapax": Term(
            translate("Terms", "hapax"),
            translate("Terms", "A combination of word and context that occurs only once."),
        ),
    }


def evaluation() -> dict[str, Term]:
    return {
        "wu_palmer": Term(
            translate("Terms", "Wu & Palmer"),
            translate(
                "Terms",
                "How near two words are in the wordnet's hierarchy: 1 for synonyms, 0 without a"
                " common ancestor.",
            ),
        ),
        "coverage": Term(
            translate("Terms", "coverage"),
            translate("Terms", "The share of test nouns for which the model has any contexts."),
        ),
        "traceability": Term(
            translate("Terms", "traceability"),
            translate(
                "Terms",
                "The share of neighbours that the wordnet has, and that can therefore be judged.",
            ),
        ),
        "hf": Term(
            translate("Terms", "HF"),
            translate("Terms", "High frequency: the wordnet's nouns at corpus ranks 1 to 1,000."),
        ),
        "mf": Term(
            translate("Terms", "MF"),
            translate(
                "Terms", "Middle frequency: the wordnet's nouns at corpus ranks 3,001 to 4,000."
            ),
        ),
        "lf": Term(
            translate("Terms", "LF"),
            translate(
                "Terms", "Low frequency: the wordnet's nouns at corpus ranks 9,001 to 10,000."
            ),
        ),
        "k": Term(
            translate("Terms", "k"),
            translate("Terms", "How many of each word's nearest neighbours are looked at."),
        ),
        "n": Term(
            translate("Terms", "n"),
            translate("Terms", "The number of words or pairs that a figure rests on."),
        ),
        "interval": Term(
            translate("Terms", "interval"),
            translate(
                "Terms",
                "The range in which the figure would probably lie with other test nouns, found "
                "by resampling (bootstrap).",
            ),
        ),
        "overlap": Term(
            translate("Terms", "overlap"),
            translate(
                "Terms", "The share of their first 100 neighbours that two models have in common."
            ),
        ),
        "dendrogram": Term(
            translate("Terms", "dendrogram"),
            translate("Terms", "A tree in which models that give the same neighbours join early."),
        ),
        "tokens": Term(
            translate("Terms", "tokens"), translate("Terms", "Occurrences, counting repeats.")
        ),
        "types": Term(
            translate("Terms", "types"), translate("Terms", "Different items, each counted once.")
        ),
    }
