"""The manual's links lead somewhere, and the examples of its general pages run."""

import re
import shlex
from pathlib import Path

import pytest
import typer

import explorer
from explorer.cli.main import app, run

TOP = Path(__file__).parents[1]
PAGES = [TOP / "README.md", TOP / "CHANGELOG.md", *sorted((TOP / "docs").glob("*.md"))]


def text(name):
    return (TOP / "docs" / name).read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", ["command-line.md", "method.md"])
def test_the_commands_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for line in re.findall(r"^thesaurus-explorer (.*)", text(page), re.MULTILINE):
        with pytest.raises(SystemExit, match=r"^0$"):
            run(shlex.split(line))
    assert "probleem" in capsys.readouterr().out


def test_every_command_is_listed():
    commands = typer.main.get_command(app).commands
    assert [name for name in commands if f"`{name}" not in text("command-line.md")] == []


def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", text("api.md"), re.DOTALL)), {})
    assert capsys.readouterr().out.endswith("The index has no noun 'hond'.\n")


def test_every_public_name_can_be_imported():
    assert all(getattr(explorer, name) for name in explorer.__all__)
