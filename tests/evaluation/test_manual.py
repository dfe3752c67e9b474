"""The examples of the manual, with the invented language standing in for the starter."""

import re
import shlex
from pathlib import Path

import pytest

from explorer import folders
from explorer.cli.main import run
from explorer.evaluation import EXPERIMENTS

MANUAL = (Path(__file__).parents[2] / "docs" / "evaluation.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def starter(thesaurus, monkeypatch, tmp_path):
    index = thesaurus.index.path
    monkeypatch.setattr(folders, "starter_index", lambda: index)
    monkeypatch.setattr(folders, "starter_wordnet", lambda: index.with_name("wordnet.xml"))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("line", re.findall(r"^thesaurus-explorer (.*)", MANUAL, re.MULTILINE))
def test_the_commands_run(line):
    arguments = shlex.split(line)
    with pytest.raises(SystemExit, match=r"^0$"):
        run(arguments)
    assert Path(arguments[arguments.index("-o") + 1], "report.html").exists()


def test_the_python_example_runs():
    [code] = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    exec(code, {})
    assert {file.name for file in Path().iterdir()} == {"scores.xlsx", "scores.svg", "report.html"}


def test_every_experiment_is_listed():
    assert [name for name in EXPERIMENTS if f"`{name}`" not in MANUAL] == []
