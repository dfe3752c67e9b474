"""Commands for the user's own models, and for vectors in and out."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.options import EncodingOption, FormatOption, with_thesaurus
from explorer.cli.output import Format, print_table, terminal_progress
from explorer.tables import Table

if TYPE_CHECKING:
    from explorer.thesaurus import Thesaurus

app = typer.Typer(name="models", help="Save, import and export models.", no_args_is_help=True)


@app.command("list")
@with_thesaurus
def list_models(thesaurus: Thesaurus, form: FormatOption = Format.TEXT) -> None:
    """List the models that --model can name."""
    own = thesaurus.own_model_names
    names = (*thesaurus.model_names, *thesaurus.extra_model_names)
    rows = [(name, "yours" if name in own else "built in") for name in names]
    print_table(Table(("model", "origin"), rows), form)


@app.command()
@with_thesaurus
def save(thesaurus: Thesaurus, name: str, relations: list[str]) -> None:
    """Keep a combination of relations under a name."""
    thesaurus.save_model(name, [part for each in relations for part in each.split("+")])


@app.command("import")
@with_thesaurus
def import_vectors(
    thesaurus: Thesaurus, name: str, file: Path, encoding: EncodingOption = "utf-8"
) -> None:
    """Keep vectors in word2vec text format as a model."""
    with terminal_progress() as progress:
        known = thesaurus.import_vectors(name, file, encoding=encoding, progress=progress)
    print(f"The index has {known:,} of the words in {file}.")


@app.command()
@with_thesaurus
def export(
    thesaurus: Thesaurus,
    name: str,
    output: Annotated[
        Path, typer.Option("--output", "-o", help=".vec for word2vec text, .mtx for Matrix Market.")
    ],
) -> None:
    """Write a model's vectors to a file."""
    with terminal_progress() as progress:
        thesaurus.export_vectors(name, output, progress=progress)


@app.command()
@with_thesaurus
def remove(thesaurus: Thesaurus, name: str) -> None:
    """Delete a model that you saved or imported."""
    thesaurus.remove_model(name)
