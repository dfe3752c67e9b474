"""Decisions, reasons and refusals as sentences in the user's language."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, Qt

from explorer.curation import decisions as d
from explorer.errors import ExplorerError
from explorer.gui import terms, theme
from explorer.gui.terms import translate

if TYPE_CHECKING:
    from explorer.curation.history import History
    from explorer.curation.suggestions import Reason

KNOWN = "known"  # Not a verdict: the wordnet has the word already.
MARKS = {KNOWN: "=", d.ACCEPT: "✓", d.REJECT: "✕", d.DEFER: "…", d.FLAG: "!", d.WITHDRAW: "–"}


def verdict_colour(verdict: str) -> str:
    colours = theme.colours()
    known = {d.ACCEPT: colours.relations["synonym"], d.REJECT: colours.error}
    return (known | {d.DEFER: colours.warning, d.FLAG: colours.warning}).get(verdict, colours.muted)


@cache
def verdicts() -> dict[str, str]:
    return {
        d.ACCEPT: translate("Curate", "Accepted"),
        d.REJECT: translate("Curate", "Rejected"),
        d.DEFER: translate("Curate", "Deferred"),
        d.FLAG: translate("Curate", "Flagged"),
        d.WITHDRAW: translate("Curate", "Withdrawn"),
    }


@cache
def reasons() -> dict[str, str]:
    """A project stores these in English, so colleagues in any language read the same."""
    return {
        "wrong sense": translate("Curate", "wrong sense"),
        d.TOO_BROAD: translate("Curate", "too broad"),
        d.TOO_NARROW: translate("Curate", "too narrow"),
        "opposite": translate("Curate", "opposite"),
        "only associated": translate("Curate", "only associated"),
        "unrelated": translate("Curate", "unrelated"),
        d.PARSER_ERROR: translate("Curate", "parser error"),
        "a name": translate("Curate", "a name"),
        "not worth an entry": translate("Curate", "not worth an entry"),
    }


@cache
def _claims() -> dict[str, str]:
    return {
        d.SYNONYM: translate("Curate", "{0} in the synset “{1}”"),
        d.HYPONYM: translate("Curate", "{0} as a new synset under “{1}”"),
        d.SYNSET: translate("Curate", "{0} as a new synset with no hypernym"),
        d.HYPERNYM: translate("Curate", "“{0}” under “{1}”"),
        d.CO_HYPONYM: translate("Curate", "“{0}” and “{1}” as co-hyponyms"),
        d.ANTONYM: translate("Curate", "“{0}” and “{1}” as antonyms"),
        d.NEIGHBOUR: translate("Curate", "{0} and {1} as neighbours"),
        d.WORD: translate("Curate", "the word {0}"),
        d.NOTE: translate("Curate", "note on {0}"),
    }


def claim(decision: d.Decision) -> str:
    """What the decision is about."""
    subject = decision.subject_label or decision.subject
    target = decision.target_label or decision.target
    if decision.action == d.NOTE and target:
        subject = f"{subject}, {target}"
    return _claims()[decision.action].format(subject, target)


def verdict(decision: d.Decision) -> str:
    if (decision.action, decision.verdict) == (d.NOTE, d.ACCEPT):
        return translate("Curate", "Written")
    return verdicts()[decision.verdict]


def sentence(decision: d.Decision) -> str:
    return f"{verdict(decision)}: {claim(decision)}"


def remarks(decision: d.Decision) -> str:
    """Its reason, definition and note on one line."""
    texts = (reasons().get(decision.reason, decision.reason), decision.definition, decision.note)
    return " · ".join(" ".join(text.split()) for text in texts if text)


def moment(time: str) -> str:
    """Local time, in an order that sorts."""
    local = QDateTime.fromString(time, Qt.DateFormat.ISODate).toLocalTime()
    return QLocale.c().toString(local, "yyyy-MM-dd HH:mm")


def signature(decision: d.Decision) -> str:
    return f"{decision.author}, {moment(decision.time)}"


def step(history: History, number: int) -> str:
    """What one Undo takes back."""
    made, decisions = history.step(number), history.in_step(number)
    if made.source:
        return translate("Curate", "everything from {0}").format(made.source)
    if made.kind == d.RESOLVE:
        return translate("Curate", "the resolution of a conflict")
    if len({decision.subject for decision in decisions}) == 1:
        return sentence(decisions[-1])
    return translate("Curate", "{0} decisions").format(terms.number(len(decisions)))


def failure(error: ExplorerError) -> str:
    if isinstance(error, d.Refused):
        return terms.from_core(error.phrase).format(*error.values)
    return str(error)


def ground(reason: Reason, *words: str) -> str:
    """Why a place is suggested, for all of the reason's words or just these."""
    return terms.from_core(reason.phrase).format(", ".join(words or reason.words))
