"""The `project` commands: deciding, teamwork, export and backups."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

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

if TYPE_CHECKING:
    from explorer.curation.decisions import Decision, Step
    from explorer.curation.merging import Intake
    from explorer.curation.project import Project
    from explorer.thesaurus import Thesaurus
    from explorer.wordnet import Wordnet

app = typer.Typer()
commands = typer.Typer(no_args_is_help=True)
app.add_typer(commands, name="project", help="Decide on a wordnet, work in a team, and export.")

Action = StrEnum("Action", "synonym hyponym synset hypernym co-hyponym antonym neighbour word")  # type: ignore[misc]
Queue = StrEnum("Queue", "missing synonyms deferred")
Keep = StrEnum("Keep", "mine theirs both")
Export = StrEnum("Export", "extension lexicon eurowordnet omw")
Verdict = StrEnum("Verdict", "accept reject defer flag withdraw")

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
_VERDICT_HELP = {
    "accept": "Add a word to a synset, make a synset, or link two synsets.",
    "reject": "Turn down a place, a link, a neighbour or a word, with a reason.",
    "defer": "Put a place, a link, a neighbour or a word aside for later.",
    "flag": "Mark a member or a link of the wordnet itself as wrong.",
    "withdraw": "Take back a decision, however old.",
}


@contextmanager
def _project(path: Path | None, author: str = "", *, create: bool = False) -> Iterator["Project"]:
    from explorer.curation.project import Project

    with Project.open(path, author=author, create=create) as project:
        yield project
    if project.backup_error:
        warn(f"The decisions are saved, but not backed up. {project.backup_error}")


def _wordnet(paths: list[Path] | None, project: "Project", encoding: str = "utf-8") -> "Wordnet":
    from explorer.wordnet import open_wordnet

    with terminal_progress() as progress:
        base = open_wordnet(paths, encoding=encoding, progress=progress)
    if warning := project.misfit(base):
        warn(warning)
    return base


def _describe(decision: "Decision") -> str:
    subject, target = (
        f"{label} [{name}]" if label else name
        for name, label in zip(
            decision[1:3], (decision.subject_label, decision.target_label), strict=True
        )
    )
    made = f"as {decision.created}" if decision.created else ""
    why = f"({decision.reason or decision.definition})" if any(decision.wording[1:3]) else ""
    return " ".join(filter(None, (decision.verdict, decision.action, subject, target, made, why)))


def _add_verdict_command(verdict: str) -> None:
    @commands.command(verdict, help=_VERDICT_HELP[verdict])
    def decide(
        action: Annotated[Action, typer.Argument(case_sensitive=False)],
        subject: Annotated[str, typer.Argument(help="A word; for a link, a synset's id.")],
        target: Annotated[str, typer.Argument(help="A synset's id; for a neighbour, a word.")] = "",
        reason: Annotated[str, typer.Option(hidden=verdict not in ("reject", "flag"))] = "",
        definition: Annotated[str, typer.Option(hidden=verdict != "accept")] = "",
        note: str = "",
        evidence: str = "",
        project: ProjectOption = None,
        wordnet: WordnetOption = None,
        encoding: EncodingOption = "utf-8",
        author: AuthorOption = "",
    ) -> None:
        from explorer.curation.decisions import Decision

        decision = Decision(
            action.value, subject, target, verdict, reason, definition, note, evidence
        )
        with _project(project, author, create=verdict != "withdraw") as opened:
            needed = action.value not in ("neighbour", "word")
            base = _wordnet(wordnet, opened, encoding) if needed else None
            for recorded in opened.decide(decision, base):
                print(_describe(recorded))


for _verdict in _VERDICT_HELP:
    _add_verdict_command(_verdict)


@commands.command()
def note(
    word: str,
    text: Annotated[str | None, typer.Argument(help="Without it, print the note.")] = None,
    other: Annotated[str, typer.Option("--with", help="For a note on two words.")] = "",
    project: ProjectOption = None,
    author: AuthorOption = "",
) -> None:
    """Read or write the note on a word."""
    with _project(project, author, create=text is not None) as opened:
        if text is None:
            print(opened.note(word, other))
        else:
            opened.set_note(word, text, other)


def _print_step(done: str, project: "Project", step: "Step") -> None:
    decisions = project.history.in_step(step.number)
    what = _describe(decisions[0]) if len(decisions) == 1 else f"{len(decisions)} decisions"
    print(f"{done} step {step.number}: {what}")


@commands.command()
def undo(
    step: Annotated[int | None, typer.Option(help="An earlier step, from the history.")] = None,
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: EncodingOption = "utf-8",
    author: AuthorOption = "",
) -> None:
    """Take back the last step: a decision, a batch, a merge or a review."""
    with _project(project, author) as opened:
        _print_step("Undid", opened, opened.undo(_wordnet(wordnet, opened, encoding), step=step))


@commands.command()
def redo(project: ProjectOption = None, author: AuthorOption = "") -> None:
    """Do again what was last undone."""
    with _project(project, author) as opened:
        _print_step("Redid", opened, opened.redo())


@commands.command()
def history(
    text: Annotated[list[str] | None, typer.Argument(help="Words to search for.")] = None,
    standing: Annotated[bool, typer.Option("--standing", help="Only what stands.")] = False,
    verdict: Annotated[Verdict | None, typer.Option(case_sensitive=False)] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A table file.")] = None,
    project: ProjectOption = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """Who decided what, when and why; the newest first."""
    from explorer.curation import reports

    with _project(project) as opened:
        words = " ".join(text or ())
        found = reports.search_history(opened, words, standing=standing, verdict=verdict or "")
        table = reports.decisions_table(opened, found)
    if output:
        from explorer.export import write_tables

        write_tables(table, output)
    elif form is Format.TEXT:
        rows = [(*row[:5], _describe(d), d.note) for row, d in zip(table.rows, found, strict=True)]
        print_table(Table((*table.columns[:5], "decision", "note"), rows))
    else:
        print_table(table, form)


@commands.command()
@with_thesaurus
def queue(
    thesaurus: "Thesaurus",
    kind: Annotated[Queue, typer.Argument(case_sensitive=False)],
    k: Annotated[int, typer.Option("-k", min=1, help="How many.")] = 50,
    project: ProjectOption = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """What is left to decide: missing nouns, likely synonyms, or what was deferred."""
    from explorer.curation import queues

    with _project(project) as opened, terminal_progress() as progress:
        items = queues.queue(thesaurus, opened, kind, k, progress=progress)
    print_table(Table(queues.Item._fields, items[:k]), form)


@commands.command()
def find(
    text: str,
    k: Annotated[int, typer.Option("-k", min=1, help="How many.")] = 20,
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """Search the synsets, new ones included, by word, gloss or id."""
    with _project(project) as opened:
        extended = opened.extend(_wordnet(wordnet, opened, encoding))
    rows = []
    for synset in extended.search(text, k):
        above = "; ".join(extended.synset(id).label for id in extended.hypernyms(synset.id))
        rows.append((synset.id, synset.label, above, synset.gloss or synset.translation))
    print_table(Table(("synset", "words", "hypernyms", "gloss"), rows), form)


def _print_intake(intake: "Intake") -> None:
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
    from explorer.curation import merging

    with _project(project, author, create=other.is_file()) as opened:
        warned = opened.misfit(base := _wordnet(wordnet, opened, encoding))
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
    from explorer.curation import merging

    with _project(project) as opened:
        found = merging.conflicts(opened, _wordnet(wordnet, opened, encoding))
    rows = [
        (
            theirs.uid,
            "; ".join(f"{d.author}: {_describe(d)}" for d in mine),
            f"{theirs.author}: {_describe(theirs)}",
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
    from explorer.curation import merging

    if bool(ids) == every:
        raise ExplorerError("Give the ids of the conflicts, or --all.")
    with _project(project, author) as opened:
        base = _wordnet(wordnet, opened, encoding)
        ids = ids or [conflict.theirs.uid for conflict in merging.conflicts(opened, base)]
        merging.resolve(opened, ids, keep, base)
        print(f"Resolved: {len(ids)}. Open: {len(merging.conflicts(opened, base))}.")


@commands.command("write-review")
@with_thesaurus
def write_review(
    thesaurus: "Thesaurus",
    sheet: Annotated[Path, typer.Argument(help="An .xlsx, .csv or .tsv file.")],
    words: WordsOption = None,
    k: Annotated[int, typer.Option("-k", min=1, help="Places for each of --words.")] = 3,
    project: ProjectOption = None,
    encoding: EncodingOption = "utf-8",
) -> None:
    """Write the standing decisions for a reviewer, or with --words their suggested places."""
    from explorer.curation import queues, review
    from explorer.sheets import read_words

    with _project(project) as opened, terminal_progress() as progress:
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
    author: AuthorOption = "",
    reviewer: Annotated[str, typer.Option(help="For rows that name no reviewer.")] = "",
) -> None:
    """Record the edits in a review sheet: all of them, or none if a row is at fault."""
    from explorer.curation import review

    with _project(project, author, create=sheet.is_file()) as opened:
        base = _wordnet(wordnet, opened)
        with terminal_progress() as progress:
            intake = review.read_review(
                opened, sheet, base, reviewer=reviewer, encoding=encoding, progress=progress
            )
        _print_intake(intake)


@commands.command()
@with_thesaurus
def export(
    thesaurus: "Thesaurus",
    output: Path,
    kind: Annotated[Export, typer.Option("--as", case_sensitive=False)] = Export.extension,
    extends: Annotated[str | None, typer.Option(help="The base in wn, as omw-nl:2.0.")] = None,
    output_encoding: Annotated[str, typer.Option(help="For eurowordnet only.")] = "utf-8",
    project: ProjectOption = None,
) -> None:
    """Write the additions: a WN-LMF extension or whole lexicon, EuroWordNet records or OMW tab."""
    from explorer.curation.delivery import export_project

    with _project(project) as opened, terminal_progress() as progress:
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
    from explorer.curation.delivery import import_additions

    with _project(project, author, create=file.is_file()) as opened:
        base = _wordnet(wordnet, opened, encoding)
        with terminal_progress() as progress:
            found = import_additions(opened, base, file, encoding=encoding, progress=progress)
    print(f"Recorded {len(found)} decisions.")


@commands.command()
def backups(project: ProjectOption = None, form: FormatOption = Format.TEXT) -> None:
    """The project's rolling backups. Each can be opened or merged like any project."""
    from explorer.curation.backups import backups_of
    from explorer.curation.project import default_project

    found = backups_of(project or default_project())
    rows = [(f"{b.time.astimezone():%Y-%m-%d %H:%M:%S}", b.steps, str(b.path)) for b in found]
    print_table(Table(("time", "steps", "file"), rows), form)


@commands.command()
def restore(project: ProjectOption = None) -> None:
    """Rebuild a damaged or deleted project from its backup and whatever can still be read."""
    from explorer.curation import recovery
    from explorer.curation.project import default_project

    restored = recovery.restore(project or default_project())
    print(f"From the backup: {restored.from_backup}. From the damaged file: {restored.salvaged}.")
    if restored.set_aside:
        print(f"The damaged file is now {restored.set_aside}.")


@commands.command()
def copy(output: Path, project: ProjectOption = None) -> None:
    """Save the whole history as a new project, to send or to keep."""
    with _project(project) as opened:
        opened.save_copy(output)
