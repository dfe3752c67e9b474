import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from explorer.errors import ExplorerError, InputError
from explorer.progress import Progress
from explorer.wordnet import (
    EXPORT_FORMATS,
    Additions,
    NewLink,
    NewSense,
    NewSynset,
    export_additions,
    open_wordnet,
    read_additions,
    tidy,
)
from tests.wordnet import samples

BASES = ["omw tab", "wn-lmf 1.0", "required base", "odwn", "eurowordnet", "visdic", "cornetto"]


def additions_to(wordnet):
    dog, cat, poodle = (wordnet.senses(word)[0] for word in ("hond", "kat", "poedel"))
    carnivore = wordnet.hypernyms(dog)[0]
    return Additions(
        (NewSynset("x-1-n", 'een "kruising" <b> & zo'), NewSynset("2 ü")),
        (
            NewSense("doodle", "x-1-n"),
            NewSense("poes", "x-1-n"),
            NewSense("zwerfkat", "2 ü"),
            NewSense("viervoeter", dog),
            NewSense("'s-hond & co", dog),
            NewSense("vleeseter", carnivore),
        ),
        (
            NewLink("x-1-n", "hypernym", dog),
            NewLink("2 ü", "hypernym", carnivore),
            NewLink(poodle, "co-hyponym", cat),
            NewLink(dog, "antonym", cat),
        ),
    )


@pytest.fixture(scope="module", params=BASES)
def base(request, opened):
    return opened(*samples.FORMATS[request.param])


def export(wordnet, folder, format, additions=None, **options):
    path = folder / f"{format}{'' if additions is None else len(additions)}.out"
    additions = additions_to(wordnet) if additions is None else additions
    export_additions(wordnet, additions, path, format, **options)
    return path


def add(wn, *paths):
    for path in paths:
        wn.add(path, progress_handler=None)
    return wn.Wordnet(" ".join(lexicon.specifier() for lexicon in wn.lexicons()))


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_an_export_reads_back_as_the_same_additions(base, format, tmp_path):
    path = export(base, tmp_path, format, about={"corpus": "proef -- <één>\nregel"})
    assert read_additions(base, path) == additions_to(base)
    assert "proef -- " in path.read_text("utf-8")


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_an_export_opens_as_the_extended_wordnet(base, format, tmp_path):
    path = export(base, tmp_path, format)
    wordnet = open_wordnet([path] if format == "lexicon" else [*base.contents.origin.paths, path])
    expected = base.extended(additions_to(base))
    assert sorted(wordnet.lemmas) == sorted(expected.lemmas)
    assert sorted(wordnet.taxonomy.ids) == sorted(expected.taxonomy.ids)
    for word in expected.lemmas:
        for other in expected.lemmas:
            assert wordnet.relations(word, other) == expected.relations(word, other)


@pytest.mark.parametrize("format", ["extension", "lexicon"])
def test_lmf_is_valid(base, format, tmp_path, shared):
    tree = etree.parse(export(base, tmp_path, format))
    dtd = etree.DTD(shared / "formats" / "wn-lmf" / tree.docinfo.system_url.rpartition("/")[2])
    assert dtd.validate(tree), dtd.error_log


@pytest.mark.parametrize("format", ["extension", "lexicon"])
def test_the_new_links_work_in_wn(base, format, tmp_path, wn):
    bases = [export(base, tmp_path, "lexicon", Additions())] if format == "extension" else []
    loaded = add(wn, *bases, export(base, tmp_path, format))
    (doodle,), (dog,) = loaded.synsets("doodle"), loaded.synsets("viervoeter")
    assert "hond" in dog.lemmas()
    assert doodle.hypernyms() == [dog]
    assert doodle in dog.hyponyms()
    assert doodle.definition() == 'een "kruising" <b> & zo'
    assert ["kat" in other.lemmas() for other in dog.get_related("antonym")] == [True]


@pytest.mark.parametrize("name", ["omw tab", "required base"])
def test_an_extension_fits_the_published_lexicon(name, opened, tmp_path, wn):
    published = samples.write(tmp_path / "omw", [samples.lmf_english(), samples.lmf_words_only()])
    warnings = []
    wordnet = opened(*samples.FORMATS[name])
    path = export(wordnet, tmp_path, "extension", progress=Progress(on_warning=warnings.append))
    add(wn, *sorted(published.iterdir()), path)
    loaded = wn.Wordnet("omw-nl:1.4 omw-nl-additions:*")
    assert [dog.id for dog in loaded.synsets("doodle")[0].hypernyms()] == ["omw-nl-00000004-n"]
    assert loaded.synsets("zwerfkat")[0].hypernyms() == loaded.synsets("vleeseter")
    assert "omw-nl:1.4" in warnings[0]


def test_a_synset_that_gets_its_first_word_inherits_the_lenders_hypernyms(opened, tmp_path, wn):
    wordnet = opened(*samples.FORMATS["required base"])
    files = sorted(wordnet.contents.origin.paths[0].iterdir(), reverse=True)
    add(wn, *files, export(wordnet, tmp_path, "extension"))
    loaded = wn.Wordnet("omw-nl:1.4 omw-nl-additions:*")
    assert loaded.synsets("vleeseter")[0].hypernyms() == loaded.synsets("dier")
    assert len(loaded.words("poes")) == 1


def test_the_base_can_be_named(small, tmp_path):
    path = export(small, tmp_path, "extension", extends="omw-nl:2.0")
    assert etree.parse(path).find(".//Extends").attrib == {"id": "omw-nl", "version": "2.0"}
    with pytest.raises(ExplorerError, match="id and version"):
        export(small, tmp_path, "extension", extends="omw-nl")


@pytest.mark.parametrize("version", ["1.0", "1.4"])
def test_the_merged_lexicon_keeps_all_of_an_lmf_source(version, opened, tmp_path, wn):
    loaded = add(wn, export(opened(samples.wn_lmf(version)), tmp_path, "lexicon"))
    dog = loaded.synset("proef-00000004-n")
    assert dog.examples() == ["voorbeeld 4"]
    assert dog.metadata() == {"subject": "proef"}
    assert loaded.word("proef-poes-n").forms() == ["poes", "poess"]
    assert len(loaded.word("proef-poes-n").senses()) == 2
    assert loaded.lexicons()[0].metadata()["publisher"] == "Proefpers"


@pytest.mark.parametrize(
    "texts",
    [
        [samples.wn_lmf().replace('target="proef-00000007-n"', 'target="gone"')],
        [samples.omw_tab().replace("Proefnet", "Proef\x01net"), samples.wndb()],
    ],
    ids=["dangling link", "control character"],
)
def test_flaws_of_the_source_do_not_keep_the_lexicon_out_of_wn(texts, opened, tmp_path, wn):
    assert add(wn, export(opened(*texts), tmp_path, "lexicon")).synsets("doodle")


def test_eurowordnet_links_name_a_word_and_its_sense(opened, tmp_path):
    wordnet = opened(samples.eurowordnet())
    additions = Additions(
        (NewSynset("x-1-n"),), (NewSense("hond", "x-1-n"),), (NewLink("x-1-n", "hypernym", "9-n"),)
    )
    text = " ".join(export(wordnet, tmp_path, "eurowordnet", additions).read_text("utf-8").split())
    new, mother = text.split("0 @9@ WORD_MEANING")
    target = '3 TARGET_CONCEPT 4 PART_OF_SPEECH "n" 4 LITERAL "hond" 5 SENSE'
    assert '2 LITERAL "hond" 3 SENSE 3' in new
    assert f'"has_hyperonym" {target} 2' in new
    assert f'"has_hyponym" {target} 3' in mother


def test_eurowordnet_in_latin_1(small, tmp_path):
    additions = Additions(senses=(NewSense("cliënt", samples.offset(8)),))
    path = export(small, tmp_path, "eurowordnet", additions, encoding="latin-1")
    assert b'"cli\xebnt"' in path.read_bytes()
    assert read_additions(small, path, encoding="latin-1") == additions
    beyond = Additions(senses=(NewSense("œuvre", samples.offset(8)),))
    with pytest.raises(ExplorerError, match="œuvre"):
        export(small, tmp_path, "eurowordnet", beyond, encoding="latin-1")
    assert read_additions(small, path, encoding="latin-1") == additions


def test_omw_rows_have_bare_offsets(opened, tmp_path):
    lines = export(opened(samples.odwn()), tmp_path, "omw").read_text("utf-8").splitlines()
    assert [line for line in lines if not line.startswith("#")] == [
        "00000003-n\tnld:lemma\tvleeseter",
        "00000004-n\tnld:lemma\t's-hond & co",
        "00000004-n\tnld:lemma\tviervoeter",
    ]


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_an_export_for_another_wordnet_is_refused(format, small, opened, tmp_path):
    with pytest.raises(InputError, match="another wordnet"):
        read_additions(opened(samples.cornetto()), export(small, tmp_path, format))


def test_the_source_is_never_written(small):
    source = next(small.contents.origin.paths[0].iterdir())
    before = source.read_bytes()
    with pytest.raises(ExplorerError, match="only ever read"):
        export_additions(small, additions_to(small), source, "lexicon")
    assert source.read_bytes() == before


def test_nothing_to_export(small, tmp_path):
    with pytest.raises(ExplorerError, match="no additions"):
        export(small, tmp_path, "omw", Additions(senses=(NewSense("hond", samples.offset(4)),)))


TEXT = st.text("aéß_ \"'<&#;,\t\n\0\\@-:=\u0301€", max_size=6)


@pytest.mark.parametrize("format", EXPORT_FORMATS)
@given(words=st.lists(TEXT.filter(tidy), min_size=1, max_size=3), gloss=TEXT)
def test_any_text_survives(format, small, tmp_path_factory, words, gloss):
    senses = [NewSense(word, id) for word in words for id in ("x-n", samples.offset(4))]
    path = tmp_path_factory.mktemp("export") / "out"
    additions = Additions((NewSynset("x-n", gloss),), tuple(senses))
    written = export_additions(small, additions, path, format)
    assert {word for word, _ in written.senses} == set(map(tidy, words))
    assert read_additions(small, path) == written
