"""Example sentences, keyword in context, with their source."""

from collections.abc import Sequence
from html import escape
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QTextBrowser

from explorer.corpus.relations import KINDS
from explorer.gui import theme
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.terms import translate
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.labels import ElidedLabel
from explorer.gui.widgets.layout import button, column, holder, named, row, squeezable
from explorer.gui.widgets.painted import RIGHT, PaintedList, write
from explorer.progress import Progress

if TYPE_CHECKING:
    from explorer.index import Example

_MOST_PER_TRIPLE = 20
WORD, CONTEXT = "word", "context"


def keeps_sentences(kind: str) -> bool:
    return kind in KINDS and KINDS[kind].examples


def runs(example: Example) -> list[tuple[str, str]]:
    """The sentence in pieces, each marked WORD, CONTEXT or not at all."""
    marks = sorted([(*example.word_span, WORD), (*example.context_span, CONTEXT)])
    pieces, at = [], 0
    for start, stop, mark in marks:
        if start >= at:
            pieces += [(example.text[at:start], ""), (example.text[start:stop], mark)]
            at = stop
    return [*pieces, (example.text[at:], "")]


def origin(example: Example) -> str:
    places = [example.file] if example.source in example.file else [example.source, example.file]
    line = [translate("Sentences", "line {0}").format(example.line)] if example.line else []
    return ", ".join([*places, *line])


def citation(example: Example) -> str:
    return f"“{example.text}” ({origin(example)})"


class Concordance(PaintedList["Example"]):
    """The keywords stand under each other."""

    def describe(self, item: Example) -> str:
        return citation(item)

    def cells(self, item: Example) -> list[str]:
        return [item.text, origin(item)]

    def copy(self) -> None:
        if self.current:
            QGuiApplication.clipboard().setText(citation(self.current))

    def paint_row(self, painter: QPainter, area: QRect, item: Example, selected: bool) -> None:
        colours, pieces = theme.colours(), runs(item)
        if selected:
            self.paint_selection(painter, area)
        fonts = {"": self.font(), WORD: self.bold, CONTEXT: self.bold}
        inks = {"": colours.text, WORD: colours.text, CONTEXT: colours.link}
        keyword = next((at for at, (_, mark) in enumerate(pieces) if mark == WORD), 0)
        before, after = area.adjusted(8, 0, -8, 0), area.adjusted(8, 0, -8, 0)
        after.setLeft(area.left() + round(area.width() * 0.42))
        before.setRight(after.left() - 1)
        for text, mark in reversed(pieces[:keyword]):
            before.setRight(
                before.right() - write(painter, before, text, fonts[mark], inks[mark], RIGHT)
            )
        for text, mark in pieces[keyword:]:
            after.setLeft(after.left() + write(painter, after, text, fonts[mark], inks[mark]))


class SentencesPanel(EmptyState):
    def __init__(self, session: Session) -> None:
        self.lines = Concordance(translate("Sentences", "Sentences"))
        self.whole = named(QTextBrowser(), translate("Sentences", "The whole sentence"))
        self.whole.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.whole.setProperty("role", "quotation")
        self.whole.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.whole.setFixedHeight(2 * self.lines.line_height + 10)
        self.origin = ElidedLabel(role="muted")
        self.cite = button(translate("Sentences", "Copy citation"), self._copy, flat=True)
        footer = row((self.origin, 1), self.cite)
        footer.setContentsMargins(5, 0, 0, 0)
        super().__init__(
            holder(column((squeezable(self.lines, 2), 1), self.whole, footer, spacing=2))
        )
        self._session, self._runner = session, Runner(self)
        self._runner.failed.connect(lambda message: self.explain("", message))
        self.lines.chosen.connect(self._quote)
        self.lines.opened.connect(self._copy)
        self.content.setFocusProxy(self.lines)
        self.show_examples([])

    def show_examples(self, triples: Sequence[tuple[str, str, str]]) -> None:
        """The sentences of each (word, kind, context), taking turns, the best first."""
        index = self._session.thesaurus.index

        def fetch(progress: Progress) -> list[Example]:
            found = [index.examples(*triple, limit=_MOST_PER_TRIPLE) for triple in triples]
            return [each for each in chain.from_iterable(zip_longest(*found)) if each]

        self._runner.cancel()
        if not index.has_sentences:
            self._explain_absence()
        elif triples and keeps_sentences(triples[0][1]):
            self._runner.run(fetch, self._show)
        elif triples:
            self.explain("", translate("Sentences", "This kind of context keeps no sentences."))
        else:
            self.explain("", translate("Sentences", "Select a context to see its sentences."))

    def _explain_absence(self) -> None:
        session = self._session
        self.explain(
            translate("Sentences", "The starter has no sentences")
            if session.on_starter
            else translate("Sentences", "This index has no sentences"),
            translate(
                "Sentences",
                "It holds counts only. Build an index from your own texts to read the "
                "sentences behind every count.",
            ),
            {
                translate("Sentences", "Build an index…"): lambda: session.page_requested.emit(
                    "corpora"
                )
            },
        )

    def _show(self, examples: list[Example]) -> None:
        self.lines.set_items(examples)
        if examples:
            self.reveal()
            self.lines.select(0)
        else:
            self.explain("", translate("Sentences", "No sentences are kept for this context."))

    def _quote(self, example: Example) -> None:
        tags = {"": "{}", WORD: "<b>{}</b>", CONTEXT: "<u>{}</u>"}
        self.whole.setHtml("".join(tags[mark].format(escape(text)) for text, mark in runs(example)))
        self.origin.setText(origin(example))

    def _copy(self) -> None:
        self.lines.copy()
        self._session.said.emit(translate("Sentences", "Copied the sentence with its source."))
