"""An invented language small enough to judge by plain loops: a wordnet, counts and a treebank.

Five families have six synsets each, of two words. Words share contexts with their synonym, and
fewer with their family. A third word in every synset is in the corpus only.
"""

import random
from collections import Counter
from pathlib import Path

from explorer.thesaurus import Thesaurus, build
from tests.counted import thesaurus_of

RELATIONS = ("su", "obj", "pc", "advPP", "pmPP", "adj", "app", "cnj")
FAMILIES = ("bal", "dor", "fim", "gup", "kes")
KINDS = ("ak", "el", "ip", "om", "ut", "yn")
MOTHERS = {"top": None} | dict.fromkeys(FAMILIES, "top")
MOTHERS |= {family + kind: family for family in FAMILIES for kind in KINDS}
MEMBERS = {
    synset: [synset + "a", synset + "o"] if mother in FAMILIES else [synset]
    for synset, mother in MOTHERS.items()
}
# With this second sense balaka is both a synonym and a sister of balako.
MEMBERS["balel"].append("balaka")
NOUNS = [*FAMILIES, *(f + k + end for f in FAMILIES for k in KINDS for end in "aou")]


def senses(word):
    return [synset for synset, members in MEMBERS.items() if word in members]


def relations(word, other):
    """What `other` is to `word`, the closest first."""
    pairs = [(a, b) for a in senses(word) for b in senses(other)]
    holds = {
        "synonym": any(a == b for a, b in pairs),
        "hyponym": any(MOTHERS[b] == a for a, b in pairs),
        "hypernym": any(MOTHERS[a] == b for a, b in pairs),
        "co-hyponym": any(a != b and MOTHERS[a] == MOTHERS[b] for a, b in pairs),
    }
    return [relation for relation, true in holds.items() if true]


def wu_palmer(word, other):
    def path(synset):
        return [*path(MOTHERS[synset]), synset] if synset else []

    paths = [(path(a), path(b)) for a in senses(word) for b in senses(other)]
    return max(2 * len(set(a) & set(b)) / (len(a) + len(b)) for a, b in paths)


def write_wordnet(path: Path):
    entries = "".join(
        f'<LexicalEntry id="w-{word}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
        + "".join(f'<Sense id="s-{word}-{id}" synset="{id}"/>' for id in senses(word))
        + "</LexicalEntry>\n"
        for word in sorted({word for members in MEMBERS.values() for word in members})
    )
    synsets = "".join(
        f'<Synset id="{id}" ili="" partOfSpeech="n">'
        + (f'<SynsetRelation relType="hypernym" target="{mother}"/>' if mother else "")
        + "</Synset>\n"
        for id, mother in MOTHERS.items()
    )
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n<LexicalResource>\n<Lexicon id="invented" '
        'label="Invented" language="nl" email="" license="CC0" version="1">\n'
        f"{entries}{synsets}</Lexicon></LexicalResource>",
        "utf-8",
    )
    return path


def counts(seed=1, size=9000):
    """Subjects and objects share their verbs' meanings, and apposition is rare noise."""
    chance, found = random.Random(seed), Counter()
    for _ in range(size):
        noun = chance.choice(NOUNS)
        relation = chance.choices(RELATIONS, [6, 6, 2, 2, 2, 6, 0.3, 2])[0]
        if relation in ("app", "cnj"):
            family = [other for other in NOUNS if other[:3] == noun[:3] or relation == "app"]
            context = chance.choice([other for other in family if other != noun])
        else:
            context = chance.choice([noun[:5], noun[:3], "x", "x"]) + chance.choice("bcd") + "en"
        for each in ("su", "obj") if relation in ("su", "obj") else (relation,):
            found[noun, each, context] += 1
    return found


def open_world(folder: Path, settings="plas", seed=1, size=9000):
    index = thesaurus_of(counts(seed, size), folder).index
    return Thesaurus.open(index.path, write_wordnet(folder / "wordnet.xml"), settings)


def open_parsed_world(folder: Path):
    """From sentences, so with proximity models and the lengths of coordinations."""
    from explorer.corpus.options import ReadOptions

    chance, sentences = random.Random(2), []
    for _ in range(1500):
        noun = chance.choice(NOUNS)
        second, third = chance.sample([n for n in NOUNS if n[:3] == noun[:3] and n != noun], 2)
        adjective, verb = (chance.choice([noun[:5], noun[:3]]) + end for end in ("ig", "eren"))
        tokens = [
            (adjective, "ADJ", 2, "amod"),
            (noun, "NOUN", 3, chance.choice(["nsubj", "obj"])),
            (verb, "VERB", 0, "root"),
            (second, "NOUN", 2, "conj"),
            (third, "NOUN", 2, "conj"),
        ][: chance.choice([3, 4, 5])]
        sentences += [
            f"{at}\t{word}\t{word}\t{pos}\t_\t_\t{head}\t{label}\t_\t_"
            for at, (word, pos, head, label) in enumerate(tokens, 1)
        ]
        sentences.append("")
    corpus = folder / "invented.conllu"
    corpus.write_text("\n".join(sentences), "utf-8")
    build([corpus], folder / "index", options=ReadOptions(proximity=True))
    return Thesaurus.open(folder / "index", write_wordnet(folder / "wordnet.xml"), "plas")


def cell(result, labels, column):
    """The cell in the row that starts with `labels`; HF stands for that band's full label."""
    table, labels = result.table, [labels] if isinstance(labels, str) else list(labels)
    [row] = [row for row in table.rows if list(row[: len(labels)]) == labels]
    return row[table.columns.index(column.replace("HF", "HF (65/1000)"))]
