"""Searching the history, and decisions as tables."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from explorer.curation.decisions import APPLIED, NOTE, WITHDRAW, Decision
from explorer.curation.history import History
from explorer.curation.project import Project
from explorer.folding import fold
from explorer.tables import Table

STANDING, SUPERSEDED, UNDONE = "standing", "superseded", "undone"

_SEARCHED = attrgetter(
    *("action", "subject", "target", "verdict", "reason", "definition", "note"),
    *("author", "time", "subject_label", "target_label", "created"),
)
_COLUMNS = (
    *("step", "via", "status", "time", "author", "verdict", "action"),
    *("subject", "subject_words", "target", "target_words", "new_synset"),
    *("reason", "definition", "note", "evidence"),
)


def search_history(
    project: Project, text: str = "", *, standing: bool = False, verdict: str = ""
) -> list[Decision]:
    """Decisions that hold every word of `text`, whatever its case and accents; newest first.

    `standing` leaves out what was undone, replaced or never applied.
    """
    history, terms = project.history, fold(text).split()
    found: Iterable[Decision] = reversed(
        history.standing.values() if standing else history.decisions
    )
    if verdict:
        found = (d for d in found if d.verdict == verdict and d.action != NOTE)
    if not terms:
        return list(found)
    texts = ((decision, fold(" ".join(_SEARCHED(decision)))) for decision in found)
    return [decision for decision, text in texts if all(term in text for term in terms)]


def status(history: History, decision: Decision) -> str:
    """`standing`, `superseded` or `undone`; `held` or `kept` if it came in without effect."""
    if history.standing.get(decision[:3]) == decision:
        return STANDING
    if decision.step in history.reverted:
        return UNDONE
    if decision.state != APPLIED:
        return decision.state
    return "" if decision.verdict == WITHDRAW else SUPERSEDED


def decisions_table(
    project: Project, decisions: Iterable[Decision], about: Mapping[str, str] | None = None
) -> Table:
    history = project.history
    rows = [
        (
            *(d.step, history.step(d.step).kind, status(history, d), d.time, d.author),
            *(d.verdict, d.action, d.subject, d.subject_label, d.target, d.target_label),
            *(d.created, d.reason, d.definition, d.note, d.evidence),
        )
        for d in decisions
    ]
    return Table(
        _COLUMNS, rows, about={"Project": project.path.stem, **(about or {})}, name="decisions"
    )
