"""How a build is going, and afterwards how it ended and what can be done next."""

from collections.abc import Mapping

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from explorer.gui import terms
from explorer.gui.corpora.tallies import Tallies
from explorer.gui.jobs import Runner
from explorer.gui.widgets.empty import Actions, Buttons
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import column, named, row

_MOST_WARNINGS = 500


class Outcome(QWidget):
    def __init__(self, builder: Runner) -> None:
        super().__init__()
        self.bar = JobBar(builder, errors=False)
        self.message, self.buttons = Label(wrap=True), Buttons()
        self.totals = Label(role="muted")
        self.tallies = Tallies(self.tr("Triples found so far"))
        self.warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.warnings.setMaximumBlockCount(_MOST_WARNINGS)
        self.warnings.setProperty("role", "quotation")
        self.warnings.setFixedHeight(4 * self.fontMetrics().height())
        named(self.warnings, self.tr("Warnings"))
        parts = (self.bar, self.message, row(self.buttons, None), self.totals, self.tallies)
        self.setLayout(column(*parts, self.warnings))
        self.clear()
        builder.status.connect(lambda status: self._count(status.tallies))
        builder.warned.connect(self._warn)

    def clear(self) -> None:
        self.warnings.clear()
        self.buttons.offer({})
        for widget in (self.message, self.totals, self.tallies, self.warnings):
            widget.hide()

    def tell(self, message: str, actions: Actions | None = None, *, role: str = "") -> None:
        self.message.setText(message)
        self.message.set_role(role)
        self.message.show()
        self.buttons.offer(actions or {})
        if actions and self.hasFocus():
            self.buttons.all[0].setFocus()

    def _count(self, counts: Mapping[str, int]) -> None:
        if counts:
            figures = (terms.number(counts.get(key, 0)) for key in ("tokens", "skipped"))
            self.totals.setText(
                self.tr("Tokens read: {0} · sentences skipped: {1}").format(*figures)
            )
            self.tallies.show_counts(counts)
            self.totals.show()
            self.tallies.show()

    def _warn(self, message: str) -> None:
        self.warnings.appendPlainText(message)
        self.warnings.show()
