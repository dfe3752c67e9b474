"""A job's stage, progress, time left and Cancel button; afterwards its error, if it had one."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from explorer.gui import terms
from explorer.gui.jobs import Runner
from explorer.gui.widgets.labels import ElidedLabel, Label
from explorer.gui.widgets.layout import button, column, holder, named, row
from explorer.progress import Status

_STEPS = 1000
_PATIENCE_MS = 300  # A job that ends sooner would only make the bar flicker.


class JobBar(QWidget):
    """Follows a runner, and takes no room while that is idle."""

    def __init__(self, runner: Runner, *, errors: bool = True) -> None:
        super().__init__()
        self.stage = ElidedLabel(role="muted")
        self.error = Label(role="error", wrap=True)
        self.cancel = button(self.tr("Cancel"), runner.cancel, flat=not errors)
        self.cancel.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._bar = named(QProgressBar(textVisible=False), self.tr("Progress"))
        self._running = holder(row((self.stage, 1), (self._bar, 1), self.cancel))
        self._delay = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.setLayout(column(self._running, self.error))
        self.error.hide()
        self.hide()
        self._delay.timeout.connect(self.show)
        runner.busy_changed.connect(self._set_busy)
        runner.status.connect(self._show_status)
        if errors:
            runner.failed.connect(self.show_error)

    def show_error(self, message: str) -> None:
        self.error.setText(message)
        self.error.show()
        self._running.hide()
        self.show()

    def _set_busy(self, busy: bool) -> None:
        self.hide()
        self.error.hide()
        self.error.clear()
        self._running.show()
        self._show_status(Status())
        if busy:
            self._delay.start()
        else:
            self._delay.stop()

    def _show_status(self, status: Status) -> None:
        self._bar.setRange(0, _STEPS if status.total else 0)
        if status.total:
            self._bar.setValue(round(_STEPS * min(status.done / status.total, 1)))
        parts = [terms.from_core(status.stage) or self.tr("Working…")]
        if status.seconds_left is not None and status.seconds_left >= 1:
            parts.append(self._time_left(status.seconds_left))
        self.stage.setText(" · ".join(parts))

    def _time_left(self, seconds: float) -> str:
        if seconds < 90:
            return self.tr("{0} s left").format(round(seconds))
        if seconds < 90 * 60:
            return self.tr("{0} min left").format(round(seconds / 60))
        return self.tr("{0} h left").format(terms.number(seconds / 3600, 1))
