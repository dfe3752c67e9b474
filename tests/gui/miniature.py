"""A corpus and a wordnet small enough to check by eye."""

from itertools import product

# Nouns, the verbs whose object they are, and their adjectives.
FIELDS = [
    ("probleem knelpunt moeilijkheid vraagstuk struikelblok", "oplossen onderzoeken", "lastig oud"),
    ("bezwaar bedenking", "uiten onderzoeken", "ernstig"),
    ("bezwaar", "indienen", "schriftelijk"),
    ("bedenking", "noteren", "klein"),
    ("bank stoel sofa zetel kast tafel", "verschuiven bekleden", "houten zacht"),
    ("bank verzekeraar fonds spaarkas beurs kredietgever", "redden beboeten", "failliet solide"),
    ("winst verlies omzet", "boeken", "jaarlijks"),
    ("patiënt zieke", "verplegen", "zwak"),
    ("<b>&co", "verplegen", "zwak"),
    ("eenzaat", "mijden", "schuw"),
]
# Synset: its members and its hypernym.
SYNSETS = {
    "thing": ("ding", None),
    "state": ("toestand", "thing"),
    "trouble": ("moeilijkheid", "state"),
    "problem": ("probleem vraagstuk", "trouble"),
    "bottleneck": ("knelpunt", "problem"),
    "objection": ("bezwaar", "trouble"),
    "seat": ("zetel", "thing"),
    "bench": ("bank sofa", "seat"),
    "chair": ("stoel", "seat"),
    "table": ("tafel", "thing"),
    "firm": ("bedrijf", "thing"),
    "lender": ("bank spaarkas", "firm"),
    "insurer": ("verzekeraar", "firm"),
    "gain": ("winst", "state"),
}


def sentence(noun, verb, adjective):
    tokens = [
        ("Wij", "wij", "PRON", 2, "nsubj"),
        (verb, verb, "VERB", 0, "root"),
        ("een", "een", "DET", 5, "det"),
        (adjective, adjective, "ADJ", 5, "amod"),
        (noun, noun, "NOUN", 2, "obj"),
    ]
    return "".join(
        f"{at}\t{form}\t{lemma}\t{pos}\t_\t_\t{head}\t{relation}\t_\t_\n"
        for at, (form, lemma, pos, head, relation) in enumerate(tokens, 1)
    )


def write_corpus(path, fields=FIELDS, times=6):
    """Each noun occurs `times` with each pair of verb and adjective of its field."""
    triples = [triple for field in fields for triple in product(*map(str.split, field))]
    path.write_text("".join(f"{sentence(*triple)}\n" * times for triple in triples), "utf-8")
    return path


def write_wordnet(path, synsets=SYNSETS):
    entries = "".join(
        f'<LexicalEntry id="{word}-{id}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
        f'<Sense id="{word}-{id}-1" synset="{id}"/></LexicalEntry>\n'
        for id, (words, _) in synsets.items()
        for word in words.split()
    )
    records = "".join(
        f'<Synset id="{id}" ili="" partOfSpeech="n"><Definition>a {id}</Definition>'
        + (f'<SynsetRelation relType="hypernym" target="{mother}"/>' if mother else "")
        + "</Synset>\n"
        for id, (_, mother) in synsets.items()
    )
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n<LexicalResource>\n'
        '<Lexicon id="mini" label="Miniature" language="nl" email="" license="" version="1">\n'
        f"{entries}{records}</Lexicon>\n</LexicalResource>\n",
        "utf-8",
    )
    return path
