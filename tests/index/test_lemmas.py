import random

import polars as pl
import pytest

from explorer.corpus.options import ReadOptions
from explorer.index import add_sources, build_index
from explorer.index.complements import selected
from explorer.language.morphology import DUTCH
from tests.index.corpora import clause, everything, sentence, write, write_counts

# Plurals that the parser left as they were: enough of them to show that it slips.
SLIPS = [
    "appels",
    "bakkers",
    "bezems",
    "borstels",
    "dekens",
    "dochters",
    "dokters",
    "emmers",
    "ezels",
    "gieters",
    "hamers",
    "jagers",
    "kamers",
    "kelders",
    "ketels",
    "ladders",
    "lepels",
    "mantels",
    "meesters",
    "molens",
    "moeders",
    "nagels",
    "oevers",
    "regels",
    "ridders",
    "schilders",
    "sleutels",
    "spiegels",
    "tafels",
    "tijgers",
    "torens",
    "vaders",
    "vingers",
    "vogels",
    "wortels",
    "zusters",
]
RIGHT = [clause(word[:-1], "valt/vallen") for word in SLIPS]
SLOPPY = [
    *RIGHT,
    *(clause(f"{word}/{word}", "vallen") for word in SLIPS),
    *[clause("psycholoog", "luistert/luisteren")] * 2,
    clause("psychologen/psycholog", "luisterden/luistren"),
    *[clause("arts", "valt/vallen"), clause("artsen/artsen", "vallen")] * 2,
    clause("bedrijfswagens/bedrijfwagen", "vallen"),
    clause("dorpsartsen/dorpsartsen", "vallen"),
    *[clause("kop", "valt/vallen")] * 9,
    clause("kopje/kopje", "valt/vallen"),
    clause("kopjes/kopjes", "vallen"),
    *[clause("kopje/kop", "valt/vallen")] * 3,
    *[clause("pot", "valt/vallen")] * 40,
    clause("poot", "valt/vallen"),
    *[clause("poten/poot", "vallen")] * 9,
    *[clause("hersenen/hersean", "vallen")] * 2,
    *[clause("patiënt", "valt/vallen")] * 3,
    clause("patient", "valt/vallen"),
    *[clause(word, "valt/vallen") for word in ("forum", "fora", "rede", "reden")] * 5,
    clause("redenen/reden", "vallen"),
    clause("•opvoeding", "valt/vallen"),
    clause("EU-artsen/euartsen", "vallen"),
]


@pytest.fixture(scope="module")
def repaired(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sloppy")
    return build_index(write(folder / "sloppy.conllu", SLOPPY), folder / "index")


@pytest.mark.parametrize(
    ("lemma", "word"),
    [
        ("psycholog", "psycholoog"),
        ("artsen", "arts"),
        ("bedrijfwagen", "bedrijfswagen"),
        ("dorpsartsen", "dorpsarts"),
        ("kopjes", "kopje"),
        ("hersean", "hersenen"),
        ("patient", "patiënt"),
        ("fora", "forum"),
        ("•opvoeding", "opvoeding"),
        ("euartsen", "EU-arts"),
    ],
)
def test_slips_are_merged_and_still_found(repaired, lemma, word):
    words = repaired.vocabulary
    assert words.id(lemma) is None
    assert words.find(lemma) == word
    assert [merge.lemma for merge in words.merges(word)] == [lemma]


def test_counts_and_examples_follow_a_repair(repaired):
    assert repaired.sources[0].repaired
    assert repaired.contexts("psycholoog") == [("su", "luisteren", 3)]
    assert repaired.frequency_per_source("arts")[0].frequency == 4
    assert repaired.vocabulary.merges("luisteren") == [
        ("luistren", "luisteren", "verb", 1, "malformed")
    ]
    assert repaired.vocabulary.merges("arts") == [("artsen", "arts", "noun", 2, "inflected")]
    texts = [example.text for example in repaired.examples("psycholoog", "su", "luisteren")]
    assert "De psychologen luisterden." in texts


def test_real_distinctions_stay(repaired):
    words = repaired.vocabulary
    ids = words.ids(["kop", "kopje", "pot", "poot", "rede", "reden"])
    assert words.frequencies[ids].tolist() == [9, 5, 40, 10, 5, 6]


def test_tiny_careful_and_ready_sources_are_left_alone_even_beside_a_sloppy_one(tmp_path):
    odd = clause("artsen/artsen", "luisterden/luistren")
    index = build_index(
        [
            write(tmp_path / "sloppy.conllu", SLOPPY),
            write(tmp_path / "tiny.conllu", [odd]),
            write(tmp_path / "careful.conllu", [*RIGHT * 3, odd]),
            write_counts(tmp_path / "ready.tsv", {("artsen", "su", "luistren"): 5}),
        ],
        tmp_path / "index",
    )
    assert [source.repaired for source in index.sources] == [True, False, False, False]
    assert index.contexts("artsen") == [("su", "luistren", 7)]


def test_a_treebank_s_diminutive_keeps_the_treebank_s_lemma(tmp_path):
    corpus = write(tmp_path / "a.conllu", [clause("fietspaadjes/fiets_pad", "lopen", "kopje/kop")])
    words = build_index(corpus, tmp_path / "index").vocabulary
    assert list(words.words) == ["fietspad", "kop"]
    assert (words.split("fietspad"), words.find("kopje")) == (("fiets", "pad"), "kop")


def test_plain_text_is_repaired_however_short(tmp_path):
    pytest.importorskip("nl_core_news_md", reason="the Dutch spaCy model is not installed")
    text = write(tmp_path / "a.txt", ["Ze luistert naar de radio. De raadsleden stemmen.\n"])
    index = build_index(text, tmp_path / "index")
    assert [context.context for context in index.contexts("radio")] == ["luisteren naar"]
    assert index.vocabulary.id("raadslid") is not None


def test_a_compound_of_a_name_keeps_its_capital(tmp_path):
    corpus = [clause("Nobelprijswinnaars/Nobelprijs_winnaar", "zien", "F1-bazen/F1_baas")]
    index = build_index(write(tmp_path / "a.conllu", corpus), tmp_path / "index")
    assert list(index.vocabulary.words) == ["F1-baas", "Nobelprijswinnaar"]


def test_many_tiny_sources_are_judged_together(tmp_path):
    files = [write(tmp_path / f"{n}.conllu", SLOPPY[n::4]) for n in range(4)]
    index = build_index([*files, write(tmp_path / "right.conllu", RIGHT)], tmp_path / "index")
    assert [source.repaired for source in index.sources] == [True] * 4 + [False]


def test_another_language_is_left_alone(tmp_path):
    file, output = write(tmp_path / "a.conllu", SLOPPY), tmp_path / "index"
    build_index(write(tmp_path / "dutch.conllu", SLOPPY * 2), output)
    index = add_sources(file, output, options=ReadOptions(language="af"))
    assert [source.repaired for source in index.sources] == [True, False]


def test_annotated_treebanks_are_left_alone(shared, tmp_path):
    index = build_index(sorted((shared / "treebanks").glob("*.gz")), tmp_path / "index")
    assert index.vocabulary.merges() == []
    assert not any(source.repaired or source.pc_inferred for source in index.sources)


def test_a_capital_comes_back_unless_it_only_opens_the_sentence(tmp_path):
    def phrase(adjective, lemma):
        return sentence(
            ("Zwarvels", "zwarvel", "NOUN", "N|soort|mv|basis", 0, "root"),
            ("met", "met", "ADP", "VZ|init", 4, "case"),
            (adjective, lemma, "ADJ", "ADJ|prenom|basis|met-e", 4, "amod"),
            ("kaas", "kaas", "NOUN", "N|soort|ev|basis", 1, "nmod"),
        )

    phrases = [phrase("Belgische", "Belgisch"), *[phrase("Oude", "oud")] * 9]
    index = build_index(write(tmp_path / "a.conllu", phrases), tmp_path / "index")
    assert index.contexts("kaas") == [("adj", "oud", 9), ("adj", "Belgisch", 1)]
    assert index.contexts("zwarvel") == [("pmPP", "met kaas", 10)]


def test_a_name_s_capital_stays_off_the_preposition(tmp_path):
    phrase = sentence(
        ("Stukken", "stuk", "NOUN", "N|soort|mv|basis", 0, "root"),
        ("van", "van", "ADP", "VZ|init", 3, "case"),
        ("kaas", "kaas", "NOUN", "N|soort|ev|basis", 1, "nmod"),
    )
    slip = sentence(("Van", "van", "NOUN", "N|soort|ev|basis", 0, "root"))
    index = build_index(write(tmp_path / "a.conllu", [phrase, *[slip] * 9]), tmp_path / "index")
    assert index.labels("prep", [0]) == ["van"]


@pytest.mark.parametrize(
    ("stem", "form", "verb"),
    [
        ("loop", "liep", "lopen"),
        ("reis", "reisde", "reizen"),
        ("eis", "eist", "eisen"),
        ("ben", "is", "zijn"),
        ("ga", "ging", "gaan"),
        ("kan", "kon", "kunnen"),
        ("vraag", "vragen", "vragen"),
        ("teken", "getekend", "tekenen"),
    ],
)
def test_a_stem_gives_its_infinitive(stem, form, verb):
    assert DUTCH.infinitive(stem, form) == verb


def test_pc_is_inferred_only_for_sources_that_do_not_mark_it(tmp_path):
    def phrases(verb, preposition, times, relation="obl"):
        return [clause("kat", verb, "radio", preposition=preposition, relation=relation)] * times

    plain = phrases("luisteren", "naar", 9) + phrases("luisteren", "in", 2)
    for verb in ("wonen", "slapen", "lopen"):
        plain += phrases(verb, "in", 4) + phrases(verb, "naar", 1) + phrases(verb, "bij", 1)
    marked = phrases("luisteren", "naar", 1) + phrases("geloven", "in", 1, "obl:arg")
    files = [write(tmp_path / "plain.conllu", plain), write(tmp_path / "marked.conllu", marked)]
    index = build_index(files, tmp_path / "index")
    assert [source.pc_inferred for source in index.sources] == [True, False]
    assert index.contexts("radio", ["pc"]) == [("pc", "luisteren naar", 9), ("pc", "geloven in", 1)]
    counts = everything(index)
    assert (counts["radio", "advPP", "luisteren naar"], counts["radio", "advPP", "wonen in"]) == (
        1,
        4,
    )
    assert index.totals["pc"].tokens + index.totals["advPP"].tokens == len(plain + marked)
    assert index.examples("radio", "pc", "luisteren naar")[0].source == "plain"


def test_a_pair_seen_once_is_adverbial():
    pairs = pl.DataFrame(
        {"verb": ["a", "b", "c"], "preposition": ["tot", "in", "in"], "count": [1, 9, 9]}
    )
    assert not selected(pairs, DUTCH).any()


@pytest.mark.parametrize("seed", range(5))
def test_odd_lemmas_lose_no_count(tmp_path, seed):
    chance = random.Random(seed)
    bits = [
        "kat",
        "Kat",
        "en",
        "s",
        "je",
        "_",
        "-",
        "ë",
        "İ",
        "ß",
        "•",
        "'",
        "EU",
        "op",
        "ge",
        "_DIM",
    ]

    def word():
        form, lemma = ("".join(chance.choices(bits, k=chance.randint(1, 4))) for _ in range(2))
        return chance.choice([form + "x", f"{form}/{lemma}x", f"{form}je/{lemma}x_"])

    odd = [clause(word(), word(), word()) for _ in range(300)]
    index = build_index(
        write(tmp_path / "odd.conllu", SLOPPY * 5 + odd),
        tmp_path / "index",
        options=ReadOptions(language="nl"),
    )
    words, sentences = index.vocabulary, index.sources[0].sentences
    assert index.sources[0].repaired
    assert len(set(words.words)) == len(words) and all(words.words)
    assert words.frequencies.sum() == index.counts("det").sum() == sentences + len(odd)
    assert index.counts("su").sum() == sentences
    assert all(words.find(word) == word for word in words.words)
    assert all(word.endswith(parts[1]) for word in words.words if (parts := words.split(word)))
