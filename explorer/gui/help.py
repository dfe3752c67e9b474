"""The manual in a window of its own, without a network."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QFontDatabase,
    QImage,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import (
    QLineEdit,
    QSplitter,
    QStackedWidget,
    QTextBrowser,
    QTextEdit,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from explorer import folders
from explorer.gui import manual, theme
from explorer.gui.widgets.layout import column, holder, named, row

# Where F1 leads from each page of the window.
CHAPTERS = {
    "corpora": "corpora.md",
    "curate": "curation.md",
    "evaluate": "evaluation.md",
    "models": "method.md",
}
_USUAL_SIZE = QSize(1180, 860)
_MARGIN = 22
_ADDRESS = Qt.ItemDataRole.UserRole
_Key = QKeySequence.StandardKey
_STYLE = Template("""
a { color: $link; text-decoration: none; }
h1, h2 { color: $accent; }
h2 { margin-top: 26px; margin-bottom: 6px; font-size: x-large; }
h3 { margin-top: 18px; margin-bottom: 4px; }
p { margin-top: 8px; margin-bottom: 8px; }
li { margin-bottom: 4px; }
code, pre { font-family: "$fixed"; }
code { background-color: $window; }
pre { white-space: pre-wrap; margin: 0; }
table { border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }
th, td { border-bottom: 1px solid $line; padding: 5px 8px; }
th { background-color: $window; text-align: left; }
td.code { background-color: $window; border: 0; padding: 9px; }
.muted { color: $muted; }
""")


class _Text(QTextBrowser):
    """Rich text in the theme's colours. `anchorClicked` decides what a link does."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._dress()

    def _dress(self) -> None:
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.document().setDefaultStyleSheet(_STYLE.substitute(vars(theme.colours()), fixed=fixed))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._dress()


class ChapterView(_Text):
    """One chapter, with pictures no wider than the view, and the words searched for marked."""

    def __init__(self, folder: Path, chapters: Sequence[manual.Chapter]) -> None:
        super().__init__()
        self._folder, self._chapters = folder, {chapter.file: chapter for chapter in chapters}
        self._pictures: dict[str, QImage] = {}
        self._words: list[str] = []
        self.setFont(theme.scaled(self.font(), 1.08))
        self.document().setDocumentMargin(_MARGIN)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.anchorClicked.connect(self.follow)
        self.textChanged.connect(lambda: self.mark(self._words))

    def follow(self, link: QUrl) -> None:
        file = link.path() or self.source().path()
        if not link.isRelative():
            QDesktopServices.openUrl(link)
        elif file in self._chapters:
            address = QUrl(file)
            if link.hasFragment():
                address.setFragment(link.fragment())
            self.setSource(address, QTextDocument.ResourceType.HtmlResource)
        else:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder / file))

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        file = QUrl(name).path()
        if file in self._chapters:
            # Qt pads table cells only, so a block of code gets one.
            return (
                self._chapters[file]
                .html.replace("<pre>", '<table width="100%"><tr><td class="code"><pre>')
                .replace("\n</code></pre>", "</code></pre></td></tr></table>")
            )
        if file not in self._pictures:
            self._pictures[file] = QImage(self._folder / file)
        return self._fitted(self._pictures[file])

    def _fitted(self, picture: QImage) -> QImage:
        """Qt would scale without smoothing, which makes the text in a screenshot unreadable."""
        room, ratio = self.viewport().width() - 2 * _MARGIN - 2, self.devicePixelRatioF()
        width = round(min(room, picture.width()) * ratio)
        fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        kind = QTextDocument.ResourceType.ImageResource
        if event.size().width() != event.oldSize().width():
            for file, picture in self._pictures.items():
                self.document().addResource(kind, QUrl(file), self._fitted(picture))
        super().resizeEvent(event)

    def mark(self, words: list[str]) -> None:
        self._words, marks = words, []
        colours = theme.colours()
        ground = theme.blend(colours.relations["co-hyponym"], colours.base, 0.4)
        for start, end in manual.places(words, self.document().toRawText()):
            mark: Any = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.document())
            mark.cursor.setPosition(start)
            mark.cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(ground)
            marks.append(mark)
        self.setExtraSelections(marks)

    def reveal_mark(self) -> None:
        """Scroll on if the section's first marked word is below the view."""
        marks: list[Any] = self.extraSelections()
        tops = (self.cursorRect(mark.cursor).top() for mark in marks)
        top, height = next((top for top in tops if top >= 0), 0), self.viewport().height()
        if top > height - 2 * _MARGIN:
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + top - height // 3)

    def redraw(self) -> None:
        place = self.verticalScrollBar().value()
        self.reload()
        self.verticalScrollBar().setValue(place)


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget, folder: Path) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(self.tr("Manual"))
        self._chapters = manual.read_manual(folder)
        self.view = named(ChapterView(folder, self._chapters), self.tr("Manual"))
        self.field = named(QLineEdit(clearButtonEnabled=True), self.tr("Search the manual"))
        self.field.setPlaceholderText(self.tr("Search the manual"))
        self.contents = named(QTreeWidget(), self.tr("Contents"))
        self.results = named(_Text(), self.tr("Search results"))
        self._side = QStackedWidget()
        self._items: dict[str, QTreeWidgetItem] = {}
        self._found: list[manual.Section] = []
        self._lay_out()
        self._fill_contents()
        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(self._open_next_result)
        self.results.anchorClicked.connect(self._open_result)
        self.contents.currentItemChanged.connect(self._open_item)
        self.contents.itemClicked.connect(self._open_item)
        self.view.sourceChanged.connect(self._point_at)
        QShortcut(_Key.Find, self, self._focus_search)
        QShortcut(
            _Key.Cancel, self, lambda: self.field.clear() if self.field.text() else self.close()
        )

    def _lay_out(self) -> None:
        steps = []
        for arrow, name, keys, step, available in (
            ("←", self.tr("Back"), _Key.Back, self.view.backward, self.view.backwardAvailable),
            ("→", self.tr("Forward"), _Key.Forward, self.view.forward, self.view.forwardAvailable),
        ):
            button = named(QToolButton(autoRaise=True), name, name)
            button.setText(arrow)
            button.setFont(theme.scaled(button.font(), 1.4))
            button.setShortcut(QKeySequence(keys))
            button.setEnabled(False)
            button.clicked.connect(step)
            available.connect(button.setEnabled)
            steps.append(button)
        self._side.addWidget(self.contents)
        self._side.addWidget(self.results)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(holder(column(row(*steps, self.field, spacing=2), (self._side, 1))))
        splitter.addWidget(self.view)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([290, 860])
        self.setLayout(column(splitter, margin=8))
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.92))

    def _fill_contents(self) -> None:
        self.contents.setHeaderHidden(True)
        for chapter in self._chapters:
            top = self._items[chapter.file] = QTreeWidgetItem(self.contents, [chapter.title])
            for section in chapter.sections:
                if section.level == 2:
                    self._items[section.address] = QTreeWidgetItem(top, [section.title])
        for address, item in self._items.items():
            item.setData(0, _ADDRESS, address)
            item.setSizeHint(0, QSize(0, self.fontMetrics().height() + 8))

    def _open_item(self, item: QTreeWidgetItem) -> None:
        self.view.follow(QUrl(item.data(0, _ADDRESS)))

    def _point_at(self, address: QUrl) -> None:
        chapter = self._items[address.path()]
        self.contents.blockSignals(True)
        chapter.setExpanded(True)
        self.contents.setCurrentItem(self._items.get(address.toString(), chapter))
        self.contents.blockSignals(False)

    def _focus_search(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _search(self) -> None:
        words = self.field.text().split()
        self._found = manual.search(self._chapters, words)
        entries = [
            f'<p><a href="{escape(section.address)}"><b>{escape(section.title)}</b></a>'
            f'<span class="muted"> · {escape(section.chapter)}</span>'
            f"<br>{manual.excerpt(section, words)}</p>"
            for section in self._found
        ]
        nothing = self.tr("The manual has no section with all of these words. It is in English.")
        self.results.setHtml("".join(entries) or f'<p class="muted">{escape(nothing)}</p>')
        self._side.setCurrentWidget(self.results if words else self.contents)
        self.view.mark(words)

    def _open_result(self, address: QUrl) -> None:
        self.view.follow(address)
        self.view.reveal_mark()

    def _open_next_result(self) -> None:
        addresses, here = [QUrl(section.address) for section in self._found], self.view.source()
        if addresses:
            at = addresses.index(here) + 1 if here in addresses else 0
            self._open_result(addresses[at % len(addresses)])

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, self._redraw)  # The views get their colours after this.

    def _redraw(self) -> None:
        self.view.redraw()
        self._search()


def show_manual(parent: QWidget, page: str = "") -> ManualWindow:
    """Open the manual at the chapter on `page`, or raise it if it is open already."""
    window = parent.findChild(ManualWindow) or ManualWindow(parent, folders.shipped("docs"))
    if not window.isVisible():
        window.show()
        window.view.follow(QUrl(CHAPTERS.get(page, "tour.md")))
        window.view.setFocus()
    window.raise_()
    window.activateWindow()
    return window
