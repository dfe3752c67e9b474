import pytest

from explorer.curation.delivery import export_project, import_additions
from explorer.errors import ExplorerError
from explorer.wordnet import EXPORT_FORMATS, read_additions
from tests.curation.pets import DOODLE_ID


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_an_export_gives_another_project_the_same_additions(
    filled, colleague, net, tmp_path, format
):
    path = tmp_path / "out"
    written = export_project(filled, net, path, format, about={"Corpus": "proefcorpus"})
    assert written == read_additions(net, path) == filled.extend(net).additions
    assert "proefcorpus" in path.read_text("utf-8")
    assert len(import_additions(colleague, net, path)) == 7
    assert colleague.extend(net).additions == written
    assert import_additions(colleague, net, path) == []


@pytest.mark.parametrize("format", ["extension", "lexicon"])
def test_the_decisions_work_in_wn(filled, net, wordnet_file, tmp_path, monkeypatch, format):
    import wn

    (tmp_path / "wn").mkdir()
    monkeypatch.setattr(wn.config, "data_directory", tmp_path / "wn")
    export_project(filled, net, tmp_path / "out.xml", format)
    for path in [wordnet_file] * (format == "extension") + [tmp_path / "out.xml"]:
        wn.add(path, progress_handler=None)
    loaded = wn.Wordnet(" ".join(lexicon.specifier() for lexicon in wn.lexicons()))
    (doodle,) = loaded.synsets("labradoedel")
    assert (doodle.id, doodle.definition()) == (DOODLE_ID, 'een "kruising"; <b> & zo')
    assert {mother.id for mother in doodle.hypernyms()} == {"dog", "poodle"}
    assert [synset.id for synset in loaded.synsets("joekel")] == ["dog"]
    assert loaded.synsets("zeehond") == []


def test_an_export_never_replaces_a_project(filled, colleague, net):
    for path in (filled.path, colleague.path):
        with pytest.raises(ExplorerError, match="name of a project"):
            export_project(filled, net, path)
