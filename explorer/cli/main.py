"""The `thesaurus-explorer` command."""

import importlib
import importlib.util
import io
import sys

import typer

from explorer.errors import ExplorerError

app = typer.Typer(
    help="Distributional neighbours by syntactic relation. With no command, opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
)
for _name in ("corpora", "neighbours", "models", "wordnets", "suggest", "curation", "evaluate"):
    if importlib.util.find_spec(f"explorer.cli.{_name}"):
        app.add_typer(importlib.import_module(f"explorer.cli.{_name}").app)


def run(arguments: list[str]) -> None:
    """Run one command. Bad input ends in a message and a non-zero exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="thesaurus-explorer")
    except (ExplorerError, OSError) as error:
        sys.exit(f"Error: {error}")
