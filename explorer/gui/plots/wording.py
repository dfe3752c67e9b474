"""The core's headings, labels and scores in the user's language."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from explorer.evaluation.scores import PARTS
from explorer.gui import terms
from explorer.tables import Estimate, Table


def phrase(text: str) -> str:
    """Headings are put together from fixed parts, which are translated one by one."""
    return PARTS.join(map(terms.from_core, text.split(PARTS)))


def translated(table: Table) -> Table:
    """Headings and labels, but never a headword."""
    labels = [at for at in range(len(table.columns)) if at not in table.words]
    texts = {row[at] for at in labels for row in table.rows if isinstance(row[at], str)}
    changes = {text: phrase(str(text)) for text in texts if phrase(str(text)) != text}
    rows = table.rows
    if changes:
        rows = [
            [cell if at in table.words else changes.get(cell, cell) for at, cell in enumerate(row)]
            for row in rows
        ]
    return replace(table, columns=[phrase(column) for column in table.columns], rows=rows)


def value(estimate: Estimate) -> str:
    return _number(estimate, estimate.digits)


def _number(figure: float, digits: int) -> str:
    return terms.number(round(figure, digits) + 0.0, digits)  # Adding zero turns -0.0 into 0.0.


def spread(estimate: Estimate) -> str:
    """The interval and n, as short as they can be."""
    low, high = (_number(end, estimate.digits) for end in (estimate.low, estimate.high))
    return f"{low}{' … ' if estimate.low < 0 else '–'}{high}  n={estimate.n}"


def in_full(estimate: Estimate) -> str:
    low, high = (_number(end, estimate.digits) for end in (estimate.low, estimate.high))
    template = QCoreApplication.translate("Plots", "{0} (95% interval {1} to {2}; n = {3})")
    return template.format(
        value(estimate) + "%" * estimate.percent, low, high, terms.number(estimate.n)
    )


def described(estimate: Estimate) -> str:
    return f"{phrase(estimate.source.title)}\n{in_full(estimate)}"
