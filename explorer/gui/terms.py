"""The field's words in the user's language: titles, plain explanations and numbers."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from explorer.corpus.relations import KINDS, RELATIONS
from explorer.similarity.settings import COMBINED
lazy from explorer.gui import glossary as further

translate = QCoreApplication.translate


class Term(NamedTuple):
    title: str
    explanation: str


def from_core(text: str) -> str:
    """Translate a fixed phrase of the core, such as a stage or a heading, if we know it."""
    return translate("Core", text) if text else ""


def number(value: float, decimals: int = 3) -> str:
    """Whole numbers have no decimals."""
    return QLocale().toString(float(value), "f", 0 if isinstance(value, int) else decimals)


def short_count(count: int) -> str:
    """At most four signs: 950, 1.2k, 48k, 3.1M."""
    if count < 1000:
        return str(count)
    value, unit = (count / 1e3, "k") if count < 999_500 else (count / 1e6, "M")
    return number(value, 1 if value < 9.95 else 0) + unit


def percentage(share: float) -> str:
    return f"{round(share * 100)}%"


def decimal_point() -> str:
    """The one that the user's spreadsheet expects."""
    return QLocale.system().decimalPoint()


def language_name(code: str) -> str:
    locale = QLocale(code)
    known = locale.language() != QLocale.Language.C
    return from_core(QLocale.languageToString(locale.language())) if known else code


def relation_title(relation: str) -> str:
    """For a wordnet relation, "none" and "unknown" included."""
    return wordnet_relations()[relation].title


def model_title(model: str) -> str:
    """The title of a model or kind of context. A model that the user named keeps that name."""
    if model in models():
        return models()[model].title
    return _kinds()[model].title if model in _kinds() else model


def short_title(model: str) -> str:
    """Fit for the head of a narrow column."""
    shorter = {
        "pc": translate("Terms", "Prep. complement"),
        "pmPP": translate("Terms", "Modifying PP"),
    }
    return shorter.get(model) or model_title(model)


def explain(term: str) -> str:
    """A plain explanation of a term, given by its key or its title, or nothing."""
    return _explanations().get(term.casefold(), "")


@cache
def _explanations() -> dict[str, str]:
    short = {short_title(name): term for name, term in _kinds().items()}
    return {
        name.casefold(): term.explanation
        for group in (_kinds(), short, *glossary().values())
        for key, term in group.items()
        for name in (term.title, key)
    }


@cache
def _kinds() -> dict[str, Term]:
    """Every kind of context that a score can rest on."""
    counted = {
        kind.name: Term(from_core(kind.title), from_core(kind.explanation))
        for kind in KINDS.values()
    }
    return counted | {
        "obl": Term(
            translate("Terms", "pc or advPP"),
            translate(
                "Terms",
                "Whether a verb selects its preposition (pc) or merely has one (advPP). Where the "
                "parser does not say, it is inferred from how strongly the two attract each other.",
            ),
        ),
    }


def glossary() -> dict[str, dict[str, Term]]:
    """Every term, by subject."""
    return {
        translate("Terms", "Models"): models(),
        translate("Terms", "Wordnet relations"): wordnet_relations(),
        translate("Terms", "Reading the lists"): further.lists(),
        translate("Terms", "Settings"): further.settings(),
        translate("Terms", "Evaluation"): further.evaluation(),
    }


@cache
def models() -> dict[str, Term]:
    syntactic = {
        relation.name: Term(from_core(relation.title), from_core(relation.explanation))
        for relation in RELATIONS
    }
    return syntactic | {
        COMBINED: Term(
            translate("Terms", "Combined"),
            translate("Terms", "All relations together. This is usually the best list."),
        ),
        "window": Term(
            translate("Terms", "Nearby words"),
            translate("Terms", "The words within five places of the noun, whatever their role."),
        ),
        "window2": Term(
            translate("Terms", "Nearby, 2nd order"),
            translate("Terms", "The words that stand near the noun's nearby words."),
        ),
        "sentence": Term(
            translate("Terms", "Same sentence"),
            translate("Terms", "The words in the same sentence. This finds words on one topic."),
        ),
        "sentence2": Term(
            translate("Terms", "Sentence, 2nd order"),
            translate("Terms", "The words that share sentences with the noun's sentence mates."),
        ),
    }


@cache
def wordnet_relations() -> dict[str, Term]:
    return {
        "synonym": Term(
            translate("Terms", "synonym"),
            translate("Terms", "The wordnet has both words in one synset: auto and wagen."),
        ),
        "hypernym": Term(
            translate("Terms", "hypernym"),
            translate("Terms", "A broader word, one link up in the wordnet: dier for hond."),
        ),
        "hyponym": Term(
            translate("Terms", "hyponym"),
            translate("Terms", "A narrower word, one link down in the wordnet: poedel for hond."),
        ),
        "co-hyponym": Term(
            translate("Terms", "co-hyponym"),
            translate("Terms", "A sister, directly under the same hypernym: appel and peer."),
        ),
        "none": Term(
            translate("Terms", "no direct relation"),
            translate("Terms", "The wordnet has the neighbour, but no direct link to this word."),
        ),
        "unknown": Term(
            translate("Terms", "not in the wordnet"),
            translate("Terms", "The wordnet lacks this word, so it is a candidate for adding."),
        ),
    }


@cache
def badges() -> dict[str, str]:
    """The short form of each wordnet relation, for those who cannot go by colour."""
    return {
        "synonym": translate("Terms", "syn"),
        "hypernym": translate("Terms", "hyper"),
        "hyponym": translate("Terms", "hypo"),
        "co-hyponym": translate("Terms", "co"),
        "none": "",
        "unknown": translate("Terms", "new"),
    }
