"""Tiny corpora, written as short sentences."""

from explorer.corpus.relations import KINDS


def noun(text):
    """ "katten/kat" is a plural with its lemma; "kat" is a singular."""
    form, _, lemma = text.partition("/")
    degree = "dim" if form.endswith(("je", "jes")) else "basis"
    number = "mv" if lemma and not form.endswith("je") else "ev"
    return form, lemma or form, "NOUN", f"N|soort|{number}|{degree}"


def sentence(*tokens):
    """Each token is form, lemma, tag, fine tag, head and relation."""
    rows = (
        f"{number}\t{form}\t{lemma}\t{tag}\t{fine}\t_\t{head}\t{relation}\t_\t_\n"
        for number, (form, lemma, tag, fine, head, relation) in enumerate(tokens, 1)
    )
    return "".join(rows) + "\n"


def clause(subject, verb, thing=None, *, preposition=None, relation="obl", tail=(), end="."):
    """De SUBJECT VERB [PREPOSITION] de THING TAIL."""
    form, _, lemma = verb.partition("/")
    tokens = [
        ("De", "de", "DET", "LID|bep", 2, "det"),
        (*noun(subject), 3, "nsubj"),
        (form, lemma or form, "VERB", "WW|pv|tgw" if lemma else "WW|inf|vrij", 0, "root"),
    ]
    if thing:
        at = 6 if preposition else 5
        tokens += [(preposition, preposition, "ADP", "VZ|init", at, "case")] * bool(preposition)
        tokens += [("de", "de", "DET", "LID|bep", at, "det")]
        tokens += [(*noun(thing), 3, relation if preposition else "obj")]
    tokens += [(word, word, "ADV", "BW", 3, "advmod") for word in tail]
    return sentence(*tokens, *[(end, end, "PUNCT", "LET", 3, "punct")] * bool(end))


def write(path, sentences):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(sentences), "utf-8")
    return path


def write_counts(path, counts):
    lines = [f"{word}\t{kind}\t{context}\t{n}\n" for (word, kind, context), n in counts.items()]
    return write(path, ["word\trelation\tcontext\tcount\n", *lines])


def everything(index):
    """Every count of every kind, by word, kind and context."""
    kinds = [kind for kind in KINDS if kind in index.kinds]
    return {
        (word, kind, context): count
        for word in index.vocabulary.words
        for kind, context, count in index.contexts(word, kinds)
    }


ANIMALS = [
    *[clause("kat", "slaapt/slapen")] * 3,
    clause("katten/kat", "vangen", "muis"),
    clause("hond", "slaapt/slapen"),
    clause("hond", "luistert/luisteren", "radio", preposition="naar", relation="obl:arg"),
    clause("hond", "woont/wonen", "mand", preposition="in"),
    clause("patiënten/patiënt", "aaien", "kat"),
    clause("patiënt", "slaapt/slapen"),
    clause("raadsleden/raad_lid", "aaien", "hond"),
    clause("patiëntenradio", "kraakt/kraken"),
    clause("radio", "kraakt/kraken"),
    clause("café", "sluit/sluiten"),
]
