"""What the window expects of a page."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from explorer.gui.session import Session


class Page(QWidget):
    """A view of the session that does no work while it is out of sight.

    Pages are made when first shown, by which time the session has a thesaurus.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True

    def watch(self, *signals: SignalInstance) -> None:
        """Have `refresh` called after any of these: at once if shown, else when next shown."""
        for signal in signals:
            signal.connect(self.invalidate)

    def invalidate(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def refresh(self) -> None:
        """Bring the page up to date. Also called when it is first shown."""

    def flush(self) -> None:
        """Save what the user has typed: the project is about to change, or the window to close."""

    def export(self) -> None:
        """File > Export. The action is enabled on pages that override this."""

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.invalidate()
