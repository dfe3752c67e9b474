"""Plain text: what reaches the parser, the kept parses, and installing a model."""

import functools
import http.server
import importlib.util
import json
import sys
import threading

import pytest

from explorer.corpus import parsing, prose
from explorer.corpus.needs import ParserMissing
from explorer.corpus.options import ReadOptions
from explorer.corpus.readers import text as text_reader
from explorer.corpus.sources import find_sources
from explorer.errors import ExplorerError, InputError, Unsupported
from tests.corpus.samples import counted, read, tarred, write, zipped

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def needs_model(name):
    absent = not all(map(importlib.util.find_spec, ("spacy", name)))
    return pytest.mark.skipif(absent, reason=f"spaCy and {name} are not installed")


def to_parse(path, **options):
    """The paragraphs that the parser would get, with their lines."""
    (source,) = find_sources([path], ReadOptions(**options))
    assert source.needs_parser
    return [
        (number, line.strip())
        for piece in source.pieces()
        for part in piece.parts
        for number, line in enumerate(part.data.decode().split("\n"), part.line)
        if line.strip()
    ]


def test_a_repeated_sentence_counts_once(tmp_path):
    write(tmp_path / "t" / "1.txt", "Dank u wel. Dat zegt dhr. Peeters.\r\n\r\nDank u  wel.\r\n")
    write(tmp_path / "t" / "2.txt", "\ufeffDat zegt dhr. Maes.\ufeffDank u wel. Tot mor\xadgen.")
    write(tmp_path / "t" / "README.txt", "Dit zijn de teksten.")
    assert to_parse(tmp_path / "t") == [
        (1, "Dank u wel. Dat zegt dhr. Peeters."),
        (1, "Dat zegt dhr. Maes. Tot morgen."),
    ]
    assert len(to_parse(tmp_path / "t", keep_repeats=True)) == 3


def test_repeats_are_remembered_however_long_ago(tmp_path, monkeypatch):
    monkeypatch.setattr(prose, "_RECENT_SENTENCES", 7)
    lines = "".join(f"Dit is zin nummer {n}.\n" for n in range(50))
    assert len(to_parse(write(tmp_path / "a.txt", lines * 2))) == 50


def test_a_leipzig_sentence_file(tmp_path):
    write(tmp_path / "c" / "nld-sentences.txt", "1\tDe kat slaapt.\n2\t3 honden blaffen.\n")
    write(tmp_path / "c" / "nld-words.txt", "1\tkat\t12\n2\thond\t7\n")
    assert to_parse(tmp_path / "c") == [(1, "De kat slaapt."), (2, "3 honden blaffen.")]


def test_wrapped_lines_are_joined(tmp_path):
    text = "Kop\n\nDe kat van de\nburen slaapt op de\nmat in\nGent.\nDe hond niet.\n"
    assert to_parse(write(tmp_path / "a.txt", text)) == [
        (1, "Kop"),
        (3, "De kat van de buren slaapt op de mat in Gent."),
        (7, "De hond niet."),
    ]


def test_ligatures_are_spelled_out(tmp_path):
    path = write(tmp_path / "a.txt", "De ﬁets staat op het ĳs.")
    assert to_parse(path) == [(1, "De fiets staat op het ijs.")]


def test_a_word_document(tmp_path):
    body = (
        "<w:p><w:r><w:t>De k</w:t></w:r><w:r><w:t>at</w:t><w:tab/></w:r>"
        "<w:del><w:r><w:delText>eet</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>slaapt.</w:t></w:r></w:ins></w:p><w:p/>"
        "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>Eén cel.</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
    )
    document = f"<w:document {WORD}><w:body>{body}</w:body></w:document>"
    path = write(tmp_path / "a.docx", zipped({"word/document.xml": document}))
    assert to_parse(path) == [(1, "De kat slaapt."), (3, "Eén cel.")]
    with pytest.raises(InputError, match="damaged"):
        to_parse(write(path, zipped({"word/document.xml": document[:-9]})))


def test_text_in_another_encoding(tmp_path):
    path = write(tmp_path / "a.txt", "De kat slaapt.\nDe patiënt ook.\n".encode("cp1252"))
    with pytest.raises(InputError, match="line 2: this is not utf-8"):
        to_parse(path)
    assert to_parse(path, encoding="cp1252")[1] == (2, "De patiënt ook.")


def test_an_edit_leaves_most_pieces_as_they_were(tmp_path, monkeypatch):
    monkeypatch.setattr(prose, "_MIN_PIECE_CHARACTERS", 500)
    monkeypatch.setattr(prose, "_MEAN_EXTRA_CHARACTERS", 1000)

    def pieces(text):
        (source,) = find_sources([write(tmp_path / "a.txt", text)])
        return {b"".join(part.data for part in piece.parts) for piece in source.pieces()}

    text = "".join(f"Dit is zin nummer {n}.\n" for n in range(2000))
    before, after = pieces(text), pieces("Er komt een zin bij. " * 9 + "\n" + text)
    assert len(before) > 20
    assert len(after - before) <= 2


@needs_model("nl_core_news_md")
def test_dutch_is_parsed_once(tmp_path, monkeypatch, home):
    path = write(tmp_path / "a.txt", "Het meisje slaapt.\n\nDe appel wordt gegeten.\n" * 2)
    (found,) = read(path)
    assert counted([found]) == {"meisje su slapen": 1, "appel obj eten": 1}
    assert found.sentences["text", "line"].rows() == [
        ("Het meisje slaapt .", 1),
        ("De appel wordt gegeten .", 3),
    ]
    (kept,) = home.glob("cache/parses*/*")
    kept.write_bytes(kept.read_bytes()[:50])
    assert counted(read(path)) == counted([found])
    monkeypatch.delattr(text_reader, "_parse")
    assert counted(read(path.rename(tmp_path / "b.txt"), proximity=True)) == counted([found])


@needs_model("en_core_web_sm")
def test_english_end_to_end(tmp_path):
    text = "The farmer who owns the old barn gave up the fight.\nIt was sold by the bank."
    assert set(counted(read(write(tmp_path / "a.txt", text)))) == {
        "farmer su own",
        "barn obj own",
        "barn adj old",
        "farmer su give up",
        "fight obj give up",
        "bank advPP sell by",
    }


def test_what_is_missing_is_named(tmp_path, monkeypatch):
    path = write(tmp_path / "a.txt", "De kat slaapt.")
    with pytest.raises(Unsupported, match="There is no spaCy model in"):
        read(path, model=str(tmp_path))
    with pytest.raises(Unsupported, match="No spaCy model is known for the language 'af'"):
        read(path, language="af")
    monkeypatch.setattr(parsing, "_has_spacy", lambda: False)
    with pytest.raises(ParserMissing, match="needs spaCy and the model nl_test") as caught:
        read(path, model="nl_test")
    assert caught.value.language == "nl"


MODEL = {
    "nl_test/meta.json": b"{}",
    "nl_test/nl_test-3.8.0/config.cfg": b"",
    "nl_test/nl_test-3.8.0/meta.json": json.dumps({"lang": "nl", "name": "test"}).encode(),
}


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves `tmp_path` on loopback, in place of the site that has the models."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as served:
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(parsing, "MODEL_URL", f"http://127.0.0.1:{served.server_port}/{{name}}")
        monkeypatch.setattr(parsing, "_has_spacy", lambda: True)
        yield
        served.shutdown()


def test_a_model_is_downloaded_and_needs_no_pip(tmp_path, server, monkeypatch, home):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(ParserMissing, match=r"offers to install what is missing\.$"):
        parsing.require_parser("nl", "nl_test")
    with pytest.raises(ExplorerError, match=r"could not be downloaded .*404.* install it from"):
        parsing.install_parser("nl", "nl_test")
    write(tmp_path / "nl_test", zipped(MODEL))
    parsing.install_parser("nl", "nl_test")
    assert parsing.require_parser("nl", "nl_test") == home / "data" / "parsers" / "nl_test"


def test_a_model_is_installed_from_a_file(tmp_path):
    assert parsing.install_model(write(tmp_path / "m.tar.gz", tarred(MODEL))) == "nl_test"
    for content, cause in (
        (zipped({"a": ""}), "no spaCy model in this file"),
        (zipped(MODEL)[:99], "could not be unpacked"),
    ):
        with pytest.raises(InputError, match=cause):
            parsing.install_model(write(tmp_path / "m.whl", content))
    assert parsing.model_folder("nl", "nl_test")


def test_a_failing_pip_has_the_last_word(server, monkeypatch):
    monkeypatch.setattr(parsing, "_has_spacy", lambda: False)
    with monkeypatch.context() as frozen, pytest.raises(Unsupported, match="without spaCy"):
        frozen.setattr(sys, "frozen", True, raising=False)
        parsing.install_parser("nl")
    failing = "import sys; sys.exit('No room for ' + sys.argv[1])"
    monkeypatch.setattr(parsing, "_pip", lambda: [sys.executable, "-c", failing])
    with pytest.raises(ExplorerError, match="No room for spacy>="):
        parsing.install_parser("nl")
