"""The `thesaurus-explorer` command."""

import io
import sys
from typing import Annotated

import typer

from explorer.cli import corpora, curation, evaluate, models, neighbours, suggest, wordnets
from explorer.errors import ExplorerError
from explorer.version import VERSION

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
)
for commands in (corpora, neighbours, wordnets, suggest, curation, evaluate, models):
    app.add_typer(commands.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"Thesaurus Explorer {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Distributional neighbours by syntactic relation. With no command, opens the window."""


def run(arguments: list[str]) -> None:
    """Run one command. Bad input ends in a message and a non-zero exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="thesaurus-explorer")
    except (ExplorerError, OSError) as error:
        sys.exit(f"Error: {error}")
