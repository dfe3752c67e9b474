"""Files as they come: every format, container, encoding and way of saving."""

import bz2
import gzip
import io
import lzma
import re
import unicodedata

import pytest
from xopen import xopen

from explorer.corpus import cutting, sources
from explorer.corpus.needs import ColumnsNeeded
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.preview import sample_columns
from explorer.corpus.sources import find_sources
from explorer.errors import Cancelled, ExplorerError, InputError
from explorer.language import recognise
from explorer.progress import Progress
from tests.corpus.samples import (
    BOTH,
    CLEAN,
    FILES,
    PATIENT,
    SLEEPS,
    TREES,
    alpino,
    conllu,
    counted,
    expected,
    frog,
    problems,
    read,
    spelled,
    tarred,
    write,
    zipped,
)

SAVED = {
    "clean": lambda text: text,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": lambda text: text.rstrip("\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "blank lines first": lambda text: "\n \n" + text,
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "trailing tabs": lambda text: text.replace("\n", "\t\t\n"),
}


def assert_both(found, times=1):
    assert problems(found) == []
    assert counted(found) == dict.fromkeys(BOTH, times)
    assert sum(extraction.tokens for extraction in found) == 10 * times


def zstd(data):
    with xopen(buffer := io.BytesIO(), "wb", format="zst", threads=0) as packed:
        packed.write(data)
    return buffer.getvalue()


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_ways_of_saving(tmp_path, name, way):
    assert_both(read(write(tmp_path / "één map" / "mijn corpus", SAVED[way](FILES[name]))))


@pytest.mark.parametrize("name", ["conllu", "frog", "vertical", "alpino"])
def test_concatenated_files_without_their_blank_line(tmp_path, name):
    one = "\ufeff" + FILES[name].rstrip("\n") + "\n"
    assert_both(read(write(tmp_path / "a", one * 3)), 3)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("name", ["conllu", "frog", "vertical", "alpino"])
def test_pieces_are_cut_between_sentences(tmp_path, monkeypatch, name, ending):
    path = write(tmp_path / "a", (FILES[name] * 400).replace("\n", ending))
    (whole,) = read(path)
    monkeypatch.setattr(cutting, "_BLOCK_BYTES", 1013)
    monkeypatch.setattr(sources, "PIECE_BYTES", path.stat().st_size // 3)
    found = read(path)
    assert len(found) >= 3
    assert_both(found, 400)
    assert [n for e in found for n in e.sentences["line"]] == list(whole.sentences["line"])
    (source,) = find_sources([path])
    assert sum(piece.size for piece in source.pieces()) == source.size


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lzma.compress,
        bz2.compress,
        zstd,
        lambda data: zipped({"a/b.conllu": data, "__MACOSX/a/._b": data, "README": "Lees mij."}),
        lambda data: gzip.compress(tarred({"./a/b.conllu": data})),
        lambda data: tarred({"a.zip": zipped({"b.gz": gzip.compress(data)})}),
    ],
)
def test_containers_are_known_by_content(tmp_path, pack):
    assert_both(read(write(tmp_path / "corpus.bin", pack(CLEAN))))


def test_a_compact_corpus(tmp_path):
    documents = ['<?xml version="1.0" encoding="UTF-8"?>\n' + alpino(tree) for tree in TREES]
    write(tmp_path / "c" / "a.data.dz", gzip.compress("".join(documents).encode()))
    write(tmp_path / "c" / "a.index", "1.xml\tA\tcu\n2.xml\tcu\tdA\n")
    warnings = []
    assert_both(read(tmp_path / "c", Progress(on_warning=warnings.append)))
    assert warnings == []


def test_a_folder_of_mixed_formats_and_strays(tmp_path):
    for name, content in FILES.items():
        write(tmp_path / "c" / name / "deep" / "a", content)
    for stray in (".hidden", "a.conllu~", "old.bak", "built/shard"):
        write(tmp_path / "c" / stray, CLEAN)
    write(tmp_path / "c" / "built" / "thesaurus-index.txt", "")
    write(tmp_path / "c" / "notes.txt", "De kat slaapt op de mat.")
    write(tmp_path / "c" / "photo.jpg", bytes(range(256)) * 9)
    write(tmp_path / "c" / "x.dact", "?")
    (tmp_path / "c" / "loop").symlink_to(tmp_path / "c")
    (tmp_path / "c" / "broken").symlink_to(tmp_path / "nowhere")
    warnings = []
    assert_both(read(tmp_path / "c", Progress(on_warning=warnings.append)), len(FILES))
    assert "c/x.dact" in warnings[0]
    assert "c/notes.txt, c/photo.jpg" in warnings[1]


def test_ranges_empty_nodes_and_enhanced_dependencies(tmp_path):
    lines = FILES["conllu"].replace("nsubj\t_", "nsubj\t3:nsubj|3.1:nsubj").split("\n")
    lines.insert(4, "3.1\tslaapt\tslapen\tVERB\t_\t_\t_\t_\t3:conj\tCopiedFrom=3")
    lines.insert(1, "1-2\tHet meisje" + "\t_" * 8)
    assert_both(read(write(tmp_path / "a", "\n".join(lines))))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", FILES)
def test_another_encoding_is_refused_with_its_place_or_chosen(tmp_path, name, encoding):
    text = FILES[name].replace(' encoding="UTF-8"', "")
    path = write(tmp_path / "a", text.encode(encoding))
    with pytest.raises(InputError, match=r"UTF-8|encoding") as caught:
        read(path)
    line = re.split("[ë…]", text)[0].count("\n") + 1
    assert caught.value.place == (line if encoding == "cp1252" else 1)
    assert_both(read(path, encoding=encoding))


def test_xml_says_its_own_encoding(tmp_path):
    text = '<?xml version="1.0" encoding="ISO-8859-1"?>' + FILES["alpino"].replace("…", "")
    assert_both(read(write(tmp_path / "a", text.encode("latin-1"))))


def test_xml_in_utf16_says_so_too(tmp_path):
    text = '<?xml version="1.0" encoding="UTF-16"?>' + FILES["alpino"]
    assert_both(read(write(tmp_path / "a", text.encode("utf-16"))))
    assert_both(read(write(tmp_path / "saved again", text)))


def test_documents_in_different_encodings_are_not_garbled(tmp_path):
    declaration = '<?xml version="1.0" encoding="{}"?>\n'
    old = (declaration.format("ISO-8859-1") + alpino(TREES[0])).encode("latin-1", "ignore")
    new = (declaration.format("UTF-8") + alpino(TREES[1])).encode()
    assert counted(read(write(tmp_path / "a", old * 2))) == {"meisje su slapen": 2}
    with pytest.raises(InputError, match="line 15: a document in UTF-8 follows one in ISO-8859-1"):
        read(write(tmp_path / "a", old + new))


def test_a_corpus_without_lemmas_gets_a_warning(tmp_path):
    warnings = []
    path = write(tmp_path / "a", conllu("kat=_/N/2/nsubj slaapt=_/V/0/root"))
    assert counted(read(path, Progress(on_warning=warnings.append))) == {"kat su slaapt": 1}
    assert warnings == ["a has no lemmas, so each inflected form counts as a word of its own."]


def test_an_unknown_encoding(tmp_path):
    with pytest.raises(ExplorerError, match="'klingon' is not the name of an encoding"):
        read(write(tmp_path / "a", CLEAN), encoding="klingon")


def test_xml_as_other_writers_write_it(tmp_path):
    text = FILES["alpino"].replace('word="meisje"', "word = 'meisje'").replace("ë", "&#235;")
    text = text.replace(" rel=", "\n  rel=").replace("…", "<![CDATA[<node word='x'/>]]>")
    text = text.replace('"slapen" ', '"slapen" note="a > b" ').replace(
        "<sentence>", '<!-- <node word="x"> --><root><node-like/></root><sentence>'
    )
    text = text.replace('met-t)"/>', 'met-t)"><ud id="3"><dep head="0"/></ud></node>')
    assert_both(read(write(tmp_path / "a", text)))


@pytest.mark.parametrize(
    ("verb", "lemma"),
    [
        ('word="toont" root="toon_aan" pos="verb"', "aantonen"),
        ('word="aangetoond" root="toon_aan" lemma="tonen" pos="verb" pt="ww"', "aantonen"),
        ('word="toelaat" root="laat" pos="verb"', "toelaten"),
        ('word="betekent" root="beteken" lemma="beteken" pos="verb"', "betekenen"),
        ('word="achterloopt" root="loop" lemma="achter_lopen" pos="verb" pt="ww"', "achterlopen"),
    ],
)
def test_alpino_attribute_variants(tmp_path, verb, lemma):
    subjects = (
        'word="huisdiertje" root="huis_dier_DIM" pos="noun"',
        'word="Zij" root="zij" pos="noun"',
        'word="Gent" root="Gent" pos="noun"',
    )
    tree = '<alpino_ds><node cat="smain"><node rel="su" {}/><node rel="hd" {}/></node></alpino_ds>'
    found = read(write(tmp_path / "a", "".join(tree.format(noun, verb) for noun in subjects)))
    assert counted(found) == expected(f"huis_dier_DIM su {lemma}; Gent su {lemma}")


def test_frogs_multiword_tokens(tmp_path):
    text = frog("Den_Haag/Name/2/su groeit=groeien/V/0/ROOT")
    text = text.replace("SPEC(deeleigen)", "SPEC(deeleigen)_SPEC(deeleigen)")
    assert counted(read(write(tmp_path / "a", text))) == expected("Den Haag su groeien")


def test_vertical_columns_are_guessed_or_chosen(tmp_path):
    path = write(tmp_path / "a", FILES["vertical"])
    rows, guess = sample_columns(path, ReadOptions())
    assert rows[1][:3] == ["meisje", "meisje", "NOUN"]
    assert guess == Columns(word=0, lemma=1, pos=2, head=7, relation=5, id=4, features=3)

    cells = [line.split("\t") for line in conllu(SLEEPS, PATIENT).split("\n")]
    odd = [f"{c[2]}\t{c[6]}\t{c[1]}\t{c[3].lower()}\t{c[7]}" if c[0] else "" for c in cells]
    path = write(tmp_path / "b", "\n".join(odd).replace("noun", "NOUN").replace("verb", "VERB"))
    with pytest.raises(ColumnsNeeded, match="choose the columns"):
        read(path)
    assert sample_columns(path, ReadOptions())[1] is None
    assert_both(read(path, columns=Columns(word=2, lemma=0, pos=3, head=1, relation=4)))
    with pytest.raises(ColumnsNeeded, match="past its 5 columns"):
        read(path, columns=Columns(word=2, lemma=0, pos=3, head=1, relation=5))


def test_a_lemma_column_before_the_words(tmp_path):
    swapped = re.sub(r"(?m)^([^\t\n]*)\t([^\t]*)", r"\2\t\1", FILES["vertical"])
    assert_both(read(write(tmp_path / "a", swapped)))


def test_numbered_columns_with_comments_and_classes_in_the_lemma(tmp_path):
    cells = [line.split("\t") for line in FILES["conllu"].split("\n")]
    lines = ["\t".join([*c[:2], f"{c[2]}-x", c[3], *c[6:8]]) if c[1:] else c[0] for c in cells]
    assert_both(read(write(tmp_path / "a", "\n".join(lines))))


def test_ready_counts(tmp_path):
    table = (
        "Tellingen\n\nCount;Word;Relation;Context\n# uit 2024\n1.200;radio;PC;luisteren naar\n"
        "2,0;meisje;pmpp;in verband met jurk\n3;kat;su;slapen\n0,4E+01;kat;su;slapen\n"
        "0;kat;adj;groen\n"
    )
    (found,) = read(write(tmp_path / "a.csv", table))
    assert spelled(found).select("word", "relation", "preposition", "context", "count").rows() == [
        ("radio", "pc", "naar", "luisteren", 1200),
        ("meisje", "pmPP", "in verband met", "jurk", 2),
        ("kat", "su", "", "slapen", 7),
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("kat\tsubj\tslapen\t1", "'subj' is not one of su, obj"),
        ("kat\tsu\tslapen\t1.5", "'1.5' is not a whole number"),
        ("kat\tsu\tslapen\t-1", "'-1' is not a whole number"),
        ("kat\tsu\t\t1", "the context is missing"),
    ],
)
def test_a_bad_row_of_counts(tmp_path, row, cause):
    with pytest.raises(InputError, match=f"a, line 3: .*{cause}"):
        read(write(tmp_path / "a", f"word\trelation\tcontext\tcount\nkat\tsu\teten\t1\n{row}\n"))


def test_sources_have_names_fingerprints_and_each_file_once(tmp_path):
    first = write(tmp_path / "x" / "news.conllu.gz", gzip.compress(CLEAN))
    copy = write(tmp_path / "y" / "news.conllu.gz", first.read_bytes())
    write(tmp_path / "y" / "other", CLEAN)
    found = find_sources([first, copy, first, tmp_path / "y"])
    assert [(source.name, len(source.files)) for source in found] == [
        ("news", 1),
        ("news 2", 1),
        ("y", 1),
    ]
    assert found[0].fingerprint == found[1].fingerprint
    assert find_sources([first], ReadOptions(proximity=True))[0].fingerprint != found[0].fingerprint
    write(tmp_path / "y" / "other", CLEAN.replace(b"meisje", b"meisie"))
    assert find_sources([copy, tmp_path / "y"])[1].fingerprint != found[2].fingerprint


def test_the_language_is_recognised(tmp_path):
    english = conllu(
        "The/D/2/det cat/N/3/nsubj sleeps/V/0/root with/P/5/case it/Pron/3/obl", xpos=False
    )
    assert find_sources([write(tmp_path / "a", english)])[0].language == "en"
    assert find_sources([write(tmp_path / "b", CLEAN)])[0].language == "nl"
    assert find_sources([tmp_path / "a"], ReadOptions(language="af"))[0].language == "af"


@pytest.mark.parametrize("typed", ["NL", "nl-BE", "nld", " Dutch"])
def test_a_language_as_users_type_it(tmp_path, typed):
    (source,) = find_sources([write(tmp_path / "a", CLEAN)], ReadOptions(language=typed))
    assert source.language == "nl"


def test_an_unknown_language_is_not_taken_for_dutch():
    nouns = [f"cosa{chr(97 + n % 26)}{chr(97 + n // 26)}" for n in range(200)]
    assert recognise(" ".join(f"la {noun} que vive con los otros" for noun in nouns)) == "und"
    assert recognise(" ".join(f"De {noun} slaapt." for noun in nouns)) == "nl"


def test_a_file_without_a_last_line_end_runs_into_the_next(tmp_path):
    one = "\ufeff" + conllu(SLEEPS, PATIENT).rstrip("\n")
    assert_both(read(write(tmp_path / "a", one * 2)), 2)


def test_looking_at_files_can_be_cancelled(tmp_path):
    with pytest.raises(Cancelled):
        find_sources([write(tmp_path / "a", CLEAN)], progress=Progress(cancelled=lambda: True))
