"""A stored wordnet as a lexicon again, so that extensions can be laid over it."""

from explorer.wordnet.contents import Contents
from explorer.wordnet.ids import sense_key
from explorer.wordnet.lexicon import Lexicon


def as_lexicon(contents: Contents, file: str) -> Lexicon:
    senses = contents.named_senses().select("lemma", "id", "pos", "number", "entry").rows()
    return Lexicon(
        file,
        contents.identity,
        synsets=contents.synsets.select("id", "pos", "gloss", "ili", "label").rows(),
        senses=senses,
        links=contents.named_links().rows(),
        aliases={sense_key(pos, lemma, number): id for lemma, id, pos, number, _ in senses},
        units={entry: lemma for lemma, *_, entry in senses if entry},
        stored=contents,
    )
