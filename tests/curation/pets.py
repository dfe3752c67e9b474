"""A small wordnet whose ids can be read, and short ways to speak of it."""

from explorer.curation.decisions import Proposal
from explorer.curation.draft import new_synset_id
from explorer.wordnet import open_wordnet

# Id, members, mother.
SYNSETS = [
    ("entity", "entiteit", ""),
    ("animal", "dier beest", "entity"),
    ("dog", "hond", "animal"),
    ("cat", "kat poes", "animal"),
    ("poodle", "poedel", "dog"),
    ("person", "mens", "entity"),
    ("patient", "patiënt", "person"),
    ("cad", "hond schoft", "person"),
]


def write_wordnet(path, synsets=SYNSETS, language="nl"):
    senses = {}
    for id, members, _ in synsets:
        for word in members.split():
            senses.setdefault(word, []).append(id)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">',
        '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">',
        f'<Lexicon id="pets" label="{path.stem}" language="{language}" email="a@example.org"',
        ' license="CC0" version="1">',
    ]
    for at, (word, ids) in enumerate(senses.items()):
        lines.append(f'<LexicalEntry id="w{at}"><Lemma writtenForm="{word}" partOfSpeech="n"/>')
        lines += [f'<Sense id="w{at}-{id}" synset="{id}"/>' for id in ids] + ["</LexicalEntry>"]
    for id, _, mother in synsets:
        link = f'<SynsetRelation relType="hypernym" target="{mother}"/>' if mother else ""
        lines.append(f'<Synset id="{id}" ili="" partOfSpeech="n">{link}</Synset>')
    path.write_text("\n".join([*lines, "</Lexicon></LexicalResource>\n"]), "utf-8")
    return path


def wordnet_of(path, synsets=SYNSETS, language="nl"):
    return open_wordnet(write_wordnet(path, synsets, language))


DOODLE = Proposal("hyponym", "doodle", "dog")
DOODLE_ID = new_synset_id(DOODLE)
JOEKEL = Proposal("synonym", "joekel", "dog")


def standing(project):
    return {(d.verdict, *d.proposal) for d in project.decisions()}


def decide_a_little_of_everything(project, wordnet):
    for decision in (
        DOODLE.accept(definition='een "kruising"; <b> & zo', evidence="Compound\nSeen 12 times"),
        JOEKEL.accept(note="=informeel"),
        Proposal("synonym", "labradoedel", DOODLE_ID).accept(),
        Proposal("hypernym", DOODLE_ID, "poodle").accept(),
        Proposal("antonym", "dog", "cat").accept(),
        Proposal("co-hyponym", "poodle", "cat").accept(),
        Proposal("synset", "coöperatie").accept(definition="vereniging van leden"),
        Proposal("hyponym", "zeehond", "dog").reject("wrong sense"),
        Proposal("neighbour", "winst", "verlies").reject("opposite"),
        Proposal("word", "hodn").reject("parser error"),
        Proposal("word", "'s-hond").defer(note="- vraag na\nop maandag"),
        Proposal("hypernym", "cad", "person").flag("te grof"),
    ):
        project.decide(decision, wordnet)
