"""A stored wordnet as a lexicon again, so that extensions can be laid over it."""

from explorer.wordnet.contents import Contents
from explorer.wordnet.ids import sense_key
from explorer.wordnet.lexicon import Lexicon


def as_lexicon(contents: Contents, file: str) -> Lexicon:
    ids, pos = contents.synsets["id"], contents.synsets["pos"]
    rows = contents.senses["synset"]
    senses = contents.senses.select("lemma", ids[rows], pos[rows], "number", "entry").rows()
    sources, targets = ids[contents.links["source"]], ids[contents.links["target"]]
    links = contents.links.with_columns(source=sources, target=targets)
    return Lexicon(
        file,
        contents.identity,
        synsets=contents.synsets.select("id", "pos", "gloss", "ili", "label").rows(),
        senses=senses,
        links=links.rows(),
        aliases={sense_key(pos, lemma, number): id for lemma, id, pos, number, _ in senses},
    )
