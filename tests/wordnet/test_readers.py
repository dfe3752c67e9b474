import gzip
import lzma
import random
import shutil
import unicodedata
from itertools import pairwise

import pytest

from explorer.errors import Cancelled, ExplorerError, InputError, StorageError
from explorer.progress import Progress
from explorer.wordnet import open_wordnet, save_wordnet
from explorer.wordnet.limits import MAX_DEPTH, MAX_LINE_CHARACTERS
from tests.wordnet import samples

every_format = pytest.mark.parametrize("texts", samples.FORMATS.values(), ids=samples.FORMATS)
WORDS = sorted({word for word, _, _ in samples.senses()})


def picture(wordnet):
    """All that the wordnet says of our words, whatever its ids."""
    codes = wordnet.codes(WORDS)
    pairs = codes[:, None], codes
    return wordnet.relation_masks(*pairs).tolist(), wordnet.wu_palmer_scores(*pairs).tolist()


def noted(wordnet, what):
    return sum(note.count for note in wordnet.report.notes if what in note.what)


@every_format
def test_every_format_gives_the_same_wordnet(texts, opened, small):
    wordnet = opened(*texts)
    assert picture(wordnet) == picture(small)
    assert wordnet.report.notes == ()
    assert wordnet.report.counts["hypernym links"] == 8
    assert "schoft" in wordnet.synset(wordnet.senses("hond")[1]).members


SAVED = {
    "marks": lambda text: ("\ufeff" + text.replace("\n", "\n\ufeff")).encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\n").rstrip()).encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "twice": lambda text: (text + text).encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
}


@every_format
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_files_as_they_come(texts, save, opened, small):
    assert picture(opened(*map(save, texts))) == picture(small)


@every_format
@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
def test_another_encoding_is_refused_until_it_is_chosen(texts, encoding, opened, small):
    files = [text.replace(' encoding="UTF-8"', "").encode(encoding) for text in texts]
    with pytest.raises(InputError, match="choose its encoding") as refusal:
        opened(*files)
    lines = [text[: text.index("ë")].count("\n") + 1 for text in texts if "ë" in text]
    assert refusal.value.place == (lines[0] if encoding == "latin-1" else 1)
    assert picture(opened(*files, encoding=encoding)) == picture(small)


def test_xml_may_declare_its_encoding(opened):
    assert "patiënt" in opened(samples.wn_lmf().replace("UTF-8", "ISO-8859-1").encode("latin-1"))
    assert "patiënt" in opened(samples.wn_lmf(), encoding="cp1252")
    with pytest.raises(InputError, match="correct its XML declaration"):
        opened(samples.wn_lmf().encode("latin-1"), encoding="latin-1")


def test_utf_8_is_never_garbled_by_a_chosen_encoding(opened):
    with pytest.raises(InputError, match="is UTF-8 text, not cp1252"):
        opened(samples.omw_tab(), encoding="cp1252")


@pytest.mark.parametrize("separator", [";", ","])
def test_a_tab_file_saved_by_a_spreadsheet(separator, opened, small):
    rows = [line.split("\t") for line in samples.omw_tab().splitlines()]
    text = "".join(
        separator.join(f'"{cell}"' for cell in [*row, "gezien", ""]) + "\r\n" for row in rows
    )
    assert picture(opened(text, samples.wndb())) == picture(small)


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_an_archive_with_a_stray_file(kind, tmp_path, small):
    folder = samples.write(tmp_path / "in", [*samples.FORMATS["omw tab"], b"\x89PNG\xff\0"])
    wordnet = open_wordnet(shutil.make_archive(tmp_path / "net", kind, folder))
    assert wordnet.id == small.id
    assert noted(wordnet, "no wordnet") == 1


@pytest.mark.parametrize(
    ("text", "needs"),
    [(samples.omw_tab(), "data.noun"), (samples.lmf_words_only(), "omw-en:1.4")],
    ids=["tab", "lmf"],
)
def test_a_wordnet_without_a_hierarchy_says_what_it_needs(text, needs, opened):
    warnings = []
    wordnet = opened(text, progress=Progress(on_warning=warnings.append))
    assert needs in warnings[0]
    assert wordnet.relation("kat", "poes") == "synonym"


def test_offsets_of_another_princeton_version_are_refused(opened):
    with pytest.raises(InputError, match=r"WordNet 3\.1"):
        opened(samples.omw_tab(), samples.wndb("3.1"))


def test_a_sense_without_a_synset_is_nobodys_synonym(opened):
    wordnet = opened(samples.odwn().replace('synset="eng-30-00000005-n"', ""))
    assert wordnet.relation("kat", "poes") == "unknown"
    assert noted(wordnet, "without a synset") == 2


def test_dangling_links_are_reported(opened):
    wordnet = opened(samples.taxonomy({"a": "kat"}, [("a", "gone"), ("a", "a")]))
    assert [(note.count, note.example) for note in wordnet.report.notes] == [
        (1, "a hypernym gone"),
        (1, "a hypernym a"),
    ]


def test_instance_links_count_as_hypernym_links(opened):
    wordnet = opened(samples.wndb().replace("@ 00000004", "@i 00000004"))
    assert wordnet.relation("poodle", "dog") == "hypernym"


def test_the_language_chooses_among_lexicons(opened):
    both = samples.wn_lmf(), samples.lmf_english()
    assert "dog" in opened(*both, language="eng")
    with pytest.raises(InputError, match="en, nl"):
        opened(*both)


def test_a_wordnet_in_another_language_gets_a_warning(opened):
    warnings = []
    for language in ("nl", "und", "en"):
        opened(samples.wn_lmf(), language=language, progress=Progress(on_warning=warnings.append))
    assert ["'nl', not 'en'" in warning for warning in warnings] == [True]


def test_a_lexicon_installed_in_wn_comes_with_its_base(wn, tmp_path, small):
    for file in sorted(samples.write(tmp_path / "in", samples.FORMATS["required base"]).iterdir()):
        wn.add(file, progress_handler=None)
    assert picture(open_wordnet("wn:omw-nl")) == picture(small)
    with pytest.raises(InputError, match=r"omw-nl:1\.4"):
        open_wordnet("wn:absent")


def test_a_changed_file_is_read_again_and_an_unchanged_one_is_not(tmp_path):
    folder = samples.write(tmp_path / "in", [samples.visdic()])
    open_wordnet(folder)
    stages = []
    assert "kat" in open_wordnet(folder, progress=Progress(on_status=stages.append))
    assert stages == []
    samples.write(folder, [samples.visdic().replace(">kat<", ">kater<")])
    assert "kat" not in open_wordnet(folder)


def test_reading_can_be_cancelled(opened):
    with pytest.raises(Cancelled):
        opened(samples.visdic(), progress=Progress(cancelled=lambda: True))


def test_a_stored_wordnet_opens_unless_it_is_damaged_or_newer(small, tmp_path):
    save_wordnet(small, tmp_path, bare=True)
    assert picture(open_wordnet(tmp_path)) == picture(small)
    links = tmp_path / "links.parquet"
    links.write_bytes(links.read_bytes()[:-9])
    with pytest.raises(StorageError, match="damaged"):
        open_wordnet(tmp_path)
    manifest = tmp_path / "wordnet.json"
    manifest.write_text(manifest.read_text().replace('"version": 1,', '"version": 99,'))
    with pytest.raises(StorageError, match="newer"):
        open_wordnet(tmp_path)


def test_storing_leaves_other_files_alone(small):
    with pytest.raises(StorageError, match="other files"):
        save_wordnet(small, small.contents.origin.paths[0])


def test_an_external_entity_is_never_read(opened, tmp_path):
    (tmp_path / "word.txt").write_text("buiten")
    doctype = f'<!DOCTYPE WN [<!ENTITY far SYSTEM "{(tmp_path / "word.txt").as_uri()}">]>\n'
    with pytest.raises(InputError, match="far"):
        opened(doctype + samples.visdic(rooted=True).replace(">kat<", ">&far;<"))


def chain(length):
    ids = [f"s{number}" for number in range(length)]
    return samples.taxonomy(dict.fromkeys(ids, "woord"), list(pairwise(ids)))


def nested_entities():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE WN [<!ENTITY e0 "ha">{entities}]><WN><SYNSET><ID>&e10;</ID></SYNSET></WN>'


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: samples.omw_tab() + "x" * (MAX_LINE_CHARACTERS + 1), "line is longer"),
        (lambda: chain(MAX_DEPTH + 1), "chain of hypernyms"),
        (
            lambda: gzip.compress(samples.omw_tab().encode() + (b"#" * 999 + b"\n") * 20_000),
            "larger than",
        ),
        (lambda: "<SYNSET>" + "<a>" * 1000, "nested"),
        (lambda: "<SYNSET>" + "<a>woord na woord na woord</a>" * 400_000, "record is longer"),
        (nested_entities, "entit"),
        (lambda: samples.wn_lmf()[:900], "not sound XML"),
        (lambda: gzip.compress(samples.wn_lmf().encode())[:-30], "cannot be read"),
        (lambda: "hond\nkat\n", "no wordnet here"),
    ],
)
def test_input_that_is_refused(make, cause, opened):
    with pytest.raises(InputError, match=cause):
        opened(make())


def test_an_empty_file(tmp_path):
    (tmp_path / "net.xml").touch()
    with pytest.raises(InputError, match="is empty"):
        open_wordnet(tmp_path / "net.xml")


def mutated(data, chance):
    pieces = [b"<", b">", b'"', b"\t", b"\n", b" ", b"&", b"\0", b"\xff", b"9" * 30, b"-1", b"@"]
    for _ in range(chance.randint(1, 4)):
        at, source = chance.randint(0, len(data)), chance.randint(0, len(data))
        put = chance.choice([b"", chance.choice(pieces), data[source : source + 40]])
        data = data[:at] + put + data[at + chance.choice([0, 1, 8, 60]) :]
    return data


@every_format
def test_damaged_files_open_or_are_refused(texts, opened):
    chance, refusals = random.Random(1), []
    for _ in range(25):
        try:
            wordnet = opened(*(mutated(text.encode(), chance) for text in texts))
        except ExplorerError as error:
            refusals.append(str(error))
        else:
            assert all(wordnet.wu_palmer(word, word) == 1 for word in wordnet.lemmas[:2])
    assert all("één net" in refusal for refusal in refusals)
