"""What the `project` commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.output import terminal_progress, warn
from explorer.curation.decisions import Decision, labelled
from explorer.errors import ExplorerError
lazy from explorer.curation.project import Project
lazy from explorer.wordnet import open_wordnet

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet

ProjectOption = Annotated[
    Path | None,
    typer.Option("--project", "-p", help="A .thesaurus file.", show_default="My project"),
]
AuthorOption = Annotated[
    str,
    typer.Option(
        help="Who decides.", envvar="THESAURUS_EXPLORER_AUTHOR", show_default="your login"
    ),
]
ReplaceOption = Annotated[bool, typer.Option("--replace", help="Even if the file exists.")]


def protect_sheet(path: Path, replace: bool) -> None:
    if path.exists() and not replace:
        raise ExplorerError(
            f"{path} exists, and may hold a reviewer's edits. Give --replace to overwrite it."
        )


@contextmanager
def open_project(path: Path | None, author: str = "", *, create: bool = False) -> Iterator[Project]:
    with Project.open(path, author=author, create=create) as project:
        yield project
    if project.backup_error:
        warn(f"The decisions are saved, but not backed up. {project.backup_error}")


def open_base(paths: list[Path] | None, project: Project, encoding: str = "utf-8") -> Wordnet:
    with terminal_progress() as progress:
        base = open_wordnet(paths, encoding=encoding, progress=progress)
    if warning := project.misfit(base):
        warn(warning)
    return base


def describe(decision: Decision) -> str:
    subject = labelled(decision.subject, decision.subject_label)
    target = labelled(decision.target, decision.target_label)
    made = f"as {decision.created}" if decision.created else ""
    why = f"({text})" if (text := decision.reason or decision.definition) else ""
    return " ".join(filter(None, (decision.verdict, decision.action, subject, target, made, why)))
