import pytest

from explorer.errors import UnknownWord
from explorer.index import Index, build_index, vocabulary
from tests.index.corpora import write_counts

WORDS = {
    "probleem": 900,
    "kop": 80,
    "cafe": 70,
    "proef": 60,
    "patiënt": 50,
    "kopje": 40,
    "café": 30,
    "probleemwijk": 20,
    "Bassie": 10,
    "appel": 10,
    "éclair": 10,
    "zebra": 10,
    "auto": 9,
    "brief": 8,
    "kat": 7,
    "museum": 6,
    "overheid": 5,
    "e-mail": 4,
    "pro": 1,
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("words")
    counts = {(word, "obj", "zien"): count for word, count in WORDS.items()}
    return build_index(write_counts(folder / "counts.tsv", counts), folder / "index")


@pytest.fixture(params=["searched", "hashed"])
def words(built, request, monkeypatch):
    monkeypatch.setattr(vocabulary, "_WORDS_PER_SEARCH", 0 if request.param == "searched" else 99)
    return Index.open(built.path).vocabulary


def test_ids_run_by_frequency_and_then_alphabetically(words):
    assert words.words[7:13] == ["probleemwijk", "appel", "Bassie", "éclair", "zebra", "auto"]
    assert words.frequencies.tolist() == list(WORDS.values())
    assert words.take(words.alphabetical[:6]) == [
        "appel",
        "auto",
        "Bassie",
        "brief",
        "cafe",
        "café",
    ]
    assert words.ids(["kop", "Kop", "café"]).tolist() == [1, -1, 6]
    assert words.take(words.is_name.nonzero()[0]) == ["Bassie"]


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Patienten", "patiënt"),
        ("PATIE\u0308NT", "patiënt"),
        (" pro\u00adbleem\u00a0", "probleem"),
        ("“problemen”,", "probleem"),
        ("kopje", "kopje"),
        ("kopjes", "kopje"),
        ("koppen", "kop"),
        ("cafe", "cafe"),
        ("Cafés", "café"),
        ("auto’s", "auto"),
        ("brieven", "brief"),
        ("musea", "museum"),
        ("overheden", "overheid"),
        ("bassie", "Bassie"),
        ("e mail", "e-mail"),
        ("probleem wijk", "probleemwijk"),
        ("hond", None),
        ("", None),
        ("?", None),
    ],
)
def test_search_is_forgiving(words, typed, word):
    assert words.find(typed) == word


def test_a_miss_says_what_may_have_been_meant(words):
    with pytest.raises(UnknownWord, match=r"no noun 'porbleem'\. Did you mean probleem\?"):
        words.look_up("porbleem")
    assert words.similar("kap") == ["kop", "kat"]
    assert words.similar("xylofoon") == []


def test_completion_gives_the_word_itself_and_then_the_frequent_ones(words):
    assert words.complete("PRO", 3) == ["pro", "probleem", "proef"]
    assert words.complete("ec") == ["éclair"]
    assert words.complete("zz") == []


def test_forms_of_the_corpus_lead_to_their_headword(animals):
    assert animals.vocabulary.find("Raadsleden") == "raadslid"
