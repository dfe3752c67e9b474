import pytest

from explorer.wordnet import open_wordnet


def test_the_starter_is_what_its_sources_give(shared):
    real, starter = open_wordnet(shared / "wordnet"), open_wordnet()
    assert real.id == starter.id
    assert real.lemmas == starter.lemmas
    assert (real.taxonomy.mothers != starter.taxonomy.mothers).nnz == 0


@pytest.mark.parametrize(
    ("path", "word", "other", "relation"),
    [
        ("polaris/kb69a-koer-kass-auto.txt", "koer", "peni", "synonym"),
        ("visdic/5000_bc-first600.xml", "animal", "organism", "hypernym"),
        ("wndb", "entity", "abstraction", "hyponym"),
        ("omw-tab", "auto", "wagen", "synonym"),
        ("cornetto", "spuuglok", "spuuglok", "synonym"),
        ("odwn-lmf", "leuningstoel", "leuningstoel", "synonym"),
    ],
)
def test_real_samples(shared, path, word, other, relation):
    assert open_wordnet(shared / "formats" / path).relation(word, other) == relation


def test_lmf_is_read_as_wn_reads_it(shared, wn):
    path = shared / "formats" / "wn-lmf" / "mini-lmf-1.0.xml"
    wn.add(path, progress_handler=None)
    ours, theirs = open_wordnet(path, language="en"), wn.Wordnet("test-en").synsets(pos="n")
    assert sorted(ours.taxonomy.ids) == sorted(synset.id for synset in theirs)
    for synset in theirs:
        assert sorted(ours.synset(synset.id).members) == sorted(synset.lemmas())
        assert ours.hypernyms(synset.id) == [mother.id for mother in synset.hypernyms()]
