"""Commands that decide, undo, and look things up."""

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
    with_thesaurus,
)
from explorer.cli.output import Format, print_table, terminal_progress
from explorer.tables import Table
lazy from explorer.curation import queues, reports
lazy from explorer.curation.decisions import Decision
lazy from explorer.export import write_tables

if TYPE_CHECKING:
    from explorer.curation.decisions import Step
    from explorer.curation.project import Project
    from explorer.thesaurus import Thesaurus

commands = typer.Typer()

Action = StrEnum("Action", "synonym hyponym synset hypernym co-hyponym antonym neighbour word")  # type: ignore[misc]
Queue = StrEnum("Queue", "missing synonyms deferred")
Verdict = StrEnum("Verdict", "accept reject defer flag withdraw")
_VERDICT_HELP = {
    "accept": "Add a word to a synset, make a synset, or link two synsets.",
    "reject": "Turn down a place, a link, a neighbour or a word, with a reason.",
    "defer": "Put a place, a link, a neighbour or a word aside for later.",
    "flag": "Mark a member or a link of the wordnet itself as wrong.",
    "withdraw": "Take back a decision, however old.",
}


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
        decision = Decision(
            action.value, subject, target, verdict, reason, definition, note, evidence
        )
        with open_project(project, author, create=verdict != "withdraw") as opened:
            needed = action.value not in ("neighbour", "word")
            base = open_base(wordnet, opened, encoding) if needed else None
            for recorded in opened.decide(decision, base):
                print(describe(recorded))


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
    with open_project(project, author, create=text is not None) as opened:
        if text is None:
            print(opened.note(word, other))
        else:
            opened.set_note(word, text, other)


def _print_step(done: str, project: Project, step: Step) -> None:
    decisions = project.history.in_step(step.number)
    what = describe(decisions[0]) if len(decisions) == 1 else f"{len(decisions)} decisions"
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
    with open_project(project, author) as opened:
        _print_step("Undid", opened, opened.undo(open_base(wordnet, opened, encoding), step=step))


@commands.command()
def redo(
    project: ProjectOption = None,
    wordnet: WordnetOption = None,
    encoding: EncodingOption = "utf-8",
    author: AuthorOption = "",
) -> None:
    """Do again what was last undone."""
    with open_project(project, author) as opened:
        _print_step("Redid", opened, opened.redo(open_base(wordnet, opened, encoding)))


@commands.command()
def history(
    text: Annotated[list[str] | None, typer.Argument(help="Words to search for.")] = None,
    standing: Annotated[bool, typer.Option("--standing", help="Only what stands.")] = False,
    verdict: Annotated[Verdict | None, typer.Option(case_sensitive=False)] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A table file.")] = None,
    replace: ReplaceOption = False,
    project: ProjectOption = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """Who decided what, when and why; the newest first."""
    with open_project(project) as opened:
        words = " ".join(text or ())
        found = reports.search_history(opened, words, standing=standing, verdict=verdict or "")
        table = reports.decisions_table(opened, found)
    if output:
        protect_sheet(output, replace)
        write_tables(table, output)
    elif form is Format.TEXT:
        rows = [(*row[:5], describe(d), d.note) for row, d in zip(table.rows, found, strict=True)]
        print_table(Table((*table.columns[:5], "decision", "note"), rows))
    else:
        print_table(table, form)


@commands.command()
@with_thesaurus
def queue(
    thesaurus: Thesaurus,
    kind: Annotated[Queue, typer.Argument(case_sensitive=False)],
    k: Annotated[int, typer.Option("-k", min=1, help="How many.")] = 50,
    project: ProjectOption = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """What is left to decide: missing nouns, likely synonyms, or what was deferred."""
    with open_project(project) as opened, terminal_progress() as progress:
        items = queues.queue(thesaurus, opened, kind, k, progress=progress)
    print_table(Table(queues.Item._fields, items[:k]), form)


@commands.command()
@with_thesaurus
def places(
    thesaurus: Thesaurus,
    word: str,
    other: Annotated[str, typer.Argument(help="A second word, to link the first to.")] = "",
    k: Annotated[int, typer.Option("-k", min=1, help="How many.")] = 10,
    project: ProjectOption = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """The places that the window offers: with the project's additions, without its rejections."""
    with open_project(project) as opened:
        found = queues.places(thesaurus, opened, queues.Item(word, other), k)[:k]
        synset = opened.extend(thesaurus.wordnet).synset
    rows = [
        (*proposal, synset(proposal.target).label, score, "; ".join(r.text for r in reasons))
        for proposal, score, reasons, _ in found
    ]
    print_table(Table(("action", "word", "synset", "words", "score", "reasons"), rows), form)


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
    with open_project(project) as opened:
        extended = opened.extend(open_base(wordnet, opened, encoding))
    rows = []
    for synset in extended.search(text, k):
        above = "; ".join(extended.synset(id).label for id in extended.hypernyms(synset.id))
        rows.append((synset.id, synset.label, above, synset.gloss or synset.translation))
    print_table(Table(("synset", "words", "hypernyms", "gloss"), rows), form)
