import re
import shlex
from pathlib import Path

import pytest

from explorer.cli.main import run


def output(capsys, *arguments):
    """A command's exit status or message, and what it printed to each stream."""
    with pytest.raises(SystemExit) as stop:
        run([str(argument) for argument in arguments])
    return stop.value.code, *capsys.readouterr()


def run_examples(capsys, name):
    """A page's commands must print what it shows, and its Python must run."""
    page = (Path(__file__).parents[2] / "docs" / name).read_text("utf-8")
    console = re.search(r"```console\n(.*?)```", page, re.DOTALL)[1]
    for line, shown in re.findall(r"\$ thesaurus-explorer (.*)\n([^$]*)", console):
        code, out, _ = output(capsys, *shlex.split(line))
        assert code == 0
        assert out == shown if shown else out
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
