"""Commands that export, import, copy and restore."""

from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.curation.common import (
    AuthorOption,
    ProjectOption,
    open_base,
    open_project,
)
from explorer.cli.options import (
    EncodingOption,
    FormatOption,
    WordnetOption,
    with_thesaurus,
)
from explorer.cli.output import Format, print_table, terminal_progress, warn
from explorer.errors import ExplorerError, StorageError
from explorer.tables import Table
lazy from explorer.curation import recovery
lazy from explorer.curation.backups import backups_of
lazy from explorer.curation.delivery import export_project, import_additions
lazy from explorer.curation.project import Project, default_project

if TYPE_CHECKING:
    from explorer.thesaurus import Thesaurus

commands = typer.Typer()

Export = StrEnum("Export", "extension lexicon eurowordnet omw")


@commands.command()
@with_thesaurus
def export(
    thesaurus: Thesaurus,
    output: Path,
    kind: Annotated[Export, typer.Option("--as", case_sensitive=False)] = Export.extension,
    extends: Annotated[str | None, typer.Option(help="The base in wn, as omw-nl:2.0.")] = None,
    output_encoding: Annotated[str, typer.Option(help="For eurowordnet only.")] = "utf-8",
    project: ProjectOption = None,
) -> None:
    """Write the additions: a WN-LMF extension or whole lexicon, EuroWordNet records or OMW tab."""
    sources = (Path(source.path).resolve() for source in thesaurus.index.sources if source.path)
    if output.exists() and any(map(output.resolve().is_relative_to, sources)):
        raise ExplorerError(f"{output} is part of the corpus, which is only ever read.")
    with open_project(project) as opened, terminal_progress() as progress:
        added = export_project(
            opened,
            thesaurus.wordnet,
            output,
            kind.value,
            about=thesaurus.about,
            extends=extends,
            encoding=output_encoding,
            progress=progress,
        )
    counts = map(len, (added.synsets, added.senses, added.links))
    print("New synsets: {}. Senses: {}. Links: {}.".format(*counts))


@commands.command("import")
def read_export(
    file: Annotated[Path, typer.Argument(help="An export, in any of the four formats.")],
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: EncodingOption = "utf-8",
    author: AuthorOption = "",
) -> None:
    """Accept the additions in an export."""
    with open_project(project, author, create=file.is_file()) as opened:
        base = open_base(wordnet, opened, encoding)
        with terminal_progress() as progress:
            found = import_additions(opened, base, file, encoding=encoding, progress=progress)
    print(f"Recorded {len(found)} decisions.")


@commands.command()
def backups(project: ProjectOption = None, form: FormatOption = Format.TEXT) -> None:
    """The project's rolling backups. Each can be opened or merged like any project."""
    found = backups_of(project or default_project())
    rows = [(f"{b.time.astimezone():%Y-%m-%d %H:%M:%S}", b.steps, str(b.path)) for b in found]
    print_table(Table(("time", "steps", "file"), rows), form)
    with suppress(StorageError), Project.open(project or default_project(), create=False) as opened:
        if missed := recovery.missed_backup(opened):
            warn(f"{missed.path} has decisions that the project lacks. Merge it to get them back.")


@commands.command()
def restore(project: ProjectOption = None) -> None:
    """Rebuild a damaged or deleted project from its backup and whatever can still be read."""
    restored = recovery.restore(project or default_project())
    print(f"From the backup: {restored.from_backup}. From the damaged file: {restored.salvaged}.")
    if restored.set_aside:
        print(f"The damaged file is now {restored.set_aside}.")


@commands.command()
def copy(output: Path, project: ProjectOption = None) -> None:
    """Save the whole history as a new project, to send or to keep."""
    with open_project(project) as opened:
        opened.save_copy(output)
