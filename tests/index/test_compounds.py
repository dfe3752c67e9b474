import pytest

from explorer.index.compounds import Splitter, spell
from explorer.language.morphology import DUTCH, ENGLISH


@pytest.mark.parametrize(
    ("lemma", "form", "word"),
    [
        ("raad_lid", "raadslid", "raadslid"),
        ("raad_lid", "Raadsleden", "raadslid"),
        ("raad_lid", "RAADSLEDEN", "raadslid"),
        ("persoon_auto", "personenauto's", "personenauto"),
        ("arbeid_situatie", "arbeidssituaties", "arbeidssituatie"),
        ("haven_stad", "havensteden", "havenstad"),
        ("oorlog_schip", "oorlogsschepen", "oorlogsschip"),
        ("zon_straal", "zonnestraaltjes", "zonnestraal"),
        ("kind_ei", "kindereieren", "kinderei"),
        ("zee_eend", "zee-eenden", "zee-eend"),
        ("aarde_beving", "aardbevingen", "aardbeving"),
        ("zaak_man", "zakenlieden", "zakenman"),
        ("vak_man", "vaklui", "vakman"),
        ("ijs_beer", "IJsberen", "ijsbeer"),
        ("IJssel_brug", "IJsselbruggen", "IJsselbrug"),
        ("EU_land", "EU-landen", "EU-land"),
        ("eu_land", "EU-landen", "EU-land"),
        ("ploeg_leider_wagen", "ploegleiderswagens", "ploegleiderswagen"),
        ("bero_epsactiviteit", "beroepsactiviteiten", "beroepsactiviteit"),
        ("bestand_naam", "bestand_naam", "bestand_naam"),
        ("_", "_", "_"),
        ("raad_lid", "rl.", "raadlid"),
    ],
)
def test_the_forms_give_the_spelling(lemma, form, word):
    assert spell(lemma, [(form, 1)], DUTCH) == word


def test_the_commonest_spelling_wins():
    assert spell("drug_beleid", [("drugbeleid", 2), ("drugsbeleid", 3)], DUTCH) == "drugsbeleid"


def test_the_index_keeps_spelling_and_split(animals):
    words = animals.vocabulary
    assert animals.contexts("raadslid") == [("su", "aaien", 1)]
    assert words.id("raad_lid") is None
    assert words.split("raadslid") == ("raad", "lid")
    assert words.split("patiëntenradio") == ("patiënt", "radio")
    assert words.split("radiopatiënt") == ("radio", "patiënt")
    assert words.split("patiënt") is None
    assert words.heads[words.ids(["patiëntenradio", "raadslid", "kat"])].tolist() == [
        words.id("radio"),
        -1,
        -1,
    ]
    assert len(set(words.modifiers[words.ids(["patiëntenradio", "raadslid", "kat"])])) == 3


NOUNS = dict.fromkeys(
    [
        "raad",
        "lid",
        "boom",
        "tak",
        "markt",
        "beleid",
        "arbeid",
        "arbeidsmarkt",
        "ster",
        "ring",
        "heid",
        "weten",
        "schap",
        "auto",
        "kamer",
        "kind",
        "arts",
    ],
    100,
)


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("raadslid", ("raad", "lid")),
        ("bomenmarkt", ("boom", "markt")),
        ("kinderarts", ("kind", "arts")),
        ("arbeidsmarktbeleid", ("arbeidsmarkt", "beleid")),
        ("slaapkamer", ("slapen", "kamer")),
        ("achterkamer", ("achter", "kamer")),
        ("EU-beleid", ("EU", "beleid")),
        ("minister", None),
        ("overheid", None),
        ("wetenschap", None),
        ("xyzkamer", None),
    ],
)
def test_whole_compounds_are_split(word, parts):
    assert Splitter(NOUNS.get, {"slaap": ("slapen", 50)}, DUTCH).split(word) == parts


def test_a_language_without_rules_splits_nothing():
    assert Splitter({"car": 99, "pet": 99}.get, {}, ENGLISH).split("carpet") is None
