"""The examples of docs/corpora.md."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from explorer import Index
from explorer.cli.corpora import app
from tests.corpus.samples import FILES, write

PAGE = (Path(__file__).parents[2] / "docs" / "corpora.md").read_text(encoding="utf-8")
COMMANDS = re.findall(r"^thesaurus-explorer (.*)", PAGE, re.MULTILINE)
(SCRIPT,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("example", [*COMMANDS, SCRIPT], ids=lambda example: example[:20])
def test_example(tmp_path, monkeypatch, example):
    write(tmp_path / "treebank.conllu", FILES["conllu"])
    write(tmp_path / "old.vert", FILES["vertical"].encode("cp1252"))
    monkeypatch.chdir(tmp_path)
    if example == SCRIPT:
        exec(example, {})
    else:
        result = CliRunner().invoke(app, shlex.split(example))
        assert result.exit_code == 0, result.output
    assert set(Index.open("corpus.index").vocabulary.words) == {"meisje", "patiënt"}
