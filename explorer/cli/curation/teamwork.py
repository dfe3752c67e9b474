"""Commands that merge projects and exchange review sheets."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.curation.common import (
    AuthorOption,
    ProjectOption,
    ReplaceOption,
    describe,
    open_base,
    open_project,
    protect_sheet,
)
from explorer.cli.options import (
    EncodingOption,
    FormatOption,
    WordnetOption,
    WordsOption,
    with_thesaurus,
)
from explorer.cli.output import Format, print_table, terminal_progress, warn
from explorer.errors import ExplorerError
from explorer.tables import Table
lazy from explorer.curation import merging, queues, review
lazy from explorer.sheets import read_words

if TYPE_CHECKING:
    from explorer.curation.merging import Intake
    from explorer.thesaurus import Thesaurus

commands = typer.Typer()

Keep = StrEnum("Keep", "mine theirs both")


def _print_intake(intake: Intake) -> None:
    print("Applied: {}. Unchanged: {}. Conflicts: {}.".format(*intake))


@commands.command()
def merge(
    other: Annotated[Path, typer.Argument(help="A colleague's project. It is only read.")],
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: EncodingOption = "utf-8",
    author: AuthorOption = "",
) -> None:
    """Take in a colleague's decisions. Disagreements wait as conflicts."""
    with open_project(project, author, create=other.is_file()) as opened:
        warned = opened.misfit(base := open_base(wordnet, opened, encoding))
        _print_intake(merging.merge(opened, other, base))
        if (warning := opened.misfit(base)) != warned:
            warn(warning)


@commands.command()
def conflicts(
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """Open disagreements, side by side."""
    with open_project(project) as opened:
        found = merging.conflicts(opened, open_base(wordnet, opened, encoding))
    rows = [
        (
            theirs.uid,
            "; ".join(f"{d.author}: {describe(d)}" for d in mine),
            f"{theirs.author}: {describe(theirs)}",
            str(obstacle or ""),
        )
        for theirs, mine, obstacle in found
    ]
    print_table(Table(("id", "mine", "theirs", "obstacle"), rows), form)


@commands.command()
def resolve(
    keep: Annotated[Keep, typer.Argument(case_sensitive=False)],
    ids: Annotated[list[str] | None, typer.Argument(help="From 'project conflicts'.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Every open conflict.")] = False,
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: EncodingOption = "utf-8",
    author: AuthorOption = "",
) -> None:
    """Settle conflicts by keeping mine, theirs or both."""
    if bool(ids) == every:
        raise ExplorerError("Give the ids of the conflicts, or --all.")
    with open_project(project, author) as opened:
        base = open_base(wordnet, opened, encoding)
        ids = ids or [conflict.theirs.uid for conflict in merging.conflicts(opened, base)]
        merging.resolve(opened, ids, keep, base)
        print(f"Resolved: {len(ids)}. Open: {len(merging.conflicts(opened, base))}.")


@commands.command("write-review")
@with_thesaurus
def write_review(
    thesaurus: Thesaurus,
    sheet: Annotated[Path, typer.Argument(help="An .xlsx, .csv or .tsv file.")],
    words: WordsOption = None,
    k: Annotated[int, typer.Option("-k", min=1, help="Places for each of --words.")] = 3,
    replace: ReplaceOption = False,
    project: ProjectOption = None,
    encoding: EncodingOption = "utf-8",
) -> None:
    """Write the standing decisions for a reviewer, or with --words their suggested places."""
    protect_sheet(sheet, replace)
    with open_project(project) as opened, terminal_progress() as progress:
        rows = None
        if words:
            items = queues.listed(thesaurus, read_words(words, encoding=encoding))
            rows = queues.undecided(thesaurus, opened, items, k, progress=progress)
        count = review.write_review(opened, sheet, decisions=rows, about=thesaurus.about)
    print(f"Wrote {count} rows to {sheet}.")


@commands.command("read-review")
def read_review(
    sheet: Path,
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: Annotated[str, typer.Option(help="Encoding of the sheet, if it is text.")] = "utf-8",
    wordnet_encoding: Annotated[str, typer.Option(help="Encoding of the wordnet.")] = "utf-8",
    author: AuthorOption = "",
    reviewer: Annotated[str, typer.Option(help="For rows that name no reviewer.")] = "",
) -> None:
    """Record the edits in a review sheet: all of them, or none if a row is at fault."""
    with open_project(project, author, create=sheet.is_file()) as opened:
        base = open_base(wordnet, opened, wordnet_encoding)
        with terminal_progress() as progress:
            intake = review.read_review(
                opened, sheet, base, reviewer=reviewer, encoding=encoding, progress=progress
            )
        _print_intake(intake)
