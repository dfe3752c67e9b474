from explorer.curation.suggestions import candidates, likely_synonyms, missing_nouns
from explorer.memo import Memo
from explorer.progress import Progress
from explorer.wordnet import Additions, NewSense
from tests.counted import thesaurus_of
from tests.suggestions.conftest import counts


def test_missing_nouns_come_by_frequency(thesaurus):
    missing = missing_nouns(thesaurus)
    frequencies = [noun.frequency for noun in missing]
    assert frequencies == sorted(frequencies, reverse=True)
    assert sorted(noun.word for noun in missing) == [
        *("cavia", "hand", "handschoen", "spaar", "spaarbank"),
        *("sport", "sportschoen", "tuin", "tuinbank"),
    ]
    assert missing_nouns(thesaurus, 2, skip={"cavia"}) == missing[1:3]


def test_likely_synonyms_are_not_linked_yet(thesaurus):
    pairs, wordnet = likely_synonyms(thesaurus), thesaurus.wordnet
    chances = [pair.probability for pair in pairs]
    assert chances == sorted(chances, reverse=True)
    assert all(pair.other in wordnet for pair in pairs)
    assert {wordnet.relation(*pair[:2]) for pair in pairs} <= {"none", "unknown"}
    assert likely_synonyms(thesaurus, 2, skip={pairs[0][1::-1]}) == pairs[1:3]


def test_a_later_launch_does_not_search_for_synonyms_again(thesaurus, monkeypatch):
    def launch():
        monkeypatch.setattr(candidates, "_pairs", Memo(1))
        progress = Progress()
        return likely_synonyms(thesaurus, progress=progress), progress.status.stage

    pairs, stage = launch()
    assert pairs
    assert stage == "Finding likely synonyms"
    assert launch() == (pairs, "")


def test_an_accepted_pair_leaves_the_queue(thesaurus):
    first, wordnet = likely_synonyms(thesaurus)[0], thesaurus.wordnet
    sense = NewSense(first.word, wordnet.senses(first.other)[0])
    extended = thesaurus.with_wordnet(wordnet.extended(Additions(senses=(sense,))))
    assert first not in likely_synonyms(extended)


def test_forms_of_one_word_are_no_synonyms(thesaurus, tmp_path):
    contexts = [("obj", "temmen"), ("obj", "zadelen"), ("adj", "wild")]
    more = {(w, *c): 40 for w in ("paard", "paarden", "paardje", "ros") for c in contexts}
    corpus = thesaurus_of({**counts(), **more}, tmp_path).with_wordnet(thesaurus.wordnet)
    words = {pair.word for pair in likely_synonyms(corpus) if pair.other == "paard"}
    assert "ros" in words
    assert not words & {"paarden", "paardje"}


def test_a_parsers_false_nouns_come_last(starter):
    words = [noun.word for noun in missing_nouns(starter, 1000)]
    assert {"patiënt", "mensenhandel"} <= set(words)
    assert not {"bijgevolg", "vooruit", "gelet"} & set(words)
