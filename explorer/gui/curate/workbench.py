"""One word with its places, their reasons and the evidence. It shows, and `verdicts` decides."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from explorer.curation.decisions import HYPONYM, SYNONYM, Proposal
from explorer.curation.queues import Place
from explorer.gui.curate import case as cases
from explorer.gui.curate import synsets
from explorer.gui.curate.case import Case, Row
from explorer.gui.curate.definition import DefinitionField
from explorer.gui.curate.grounds import Grounds
from explorer.gui.curate.heading import Heading
from explorer.gui.curate.notes import NoteField
from explorer.gui.curate.places import PlaceList
from explorer.gui.curate.surroundings import surroundings
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.labels import ElidedLabel, Label
from explorer.gui.widgets.layout import card, column, holder, row, split
from explorer.gui.widgets.taxonomy import Node, TaxonomyDrawing
from explorer.progress import Progress


class Workbench(QWidget):
    """`buttons` is an empty row for the owner's controls."""

    selected = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.case: Case | None = None
        self.searching = False
        self.finder, self._drawer = Runner(self), Runner(self)
        self.heading, self.places, self.grounds = Heading(), PlaceList(), Grounds(session)
        self.listing = EmptyState(self.places)
        self.caption = ElidedLabel(role="muted")
        self.search = synsets.SteeringField(
            self.tr("Find a place"), self.tr("Find any place (/)"), self.places
        )
        self.note = NoteField(session)
        self.definition = DefinitionField(session, self.places)  # On closing it adds to the note.
        self.note.setPlaceholderText(self.tr("Note (T)"))
        self.problem = Label(role="error", wrap=True)
        self.drawing = TaxonomyDrawing(self.tr("Where the word would stand"))
        self.buttons: QHBoxLayout = row(spacing=6)
        self._lay_out()
        self.places.chosen.connect(self._show_row)
        self.drawing.opened.connect(self._take_node)
        self.search.textEdited.connect(self._find)
        self.search.returnPressed.connect(self.focus_places)
        self.search.escaped.connect(self.show_suggestions)
        for left in (self.search.escaped, self.definition.escaped, self.note.left):
            left.connect(self.focus_places)
        self.listing.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _lay_out(self) -> None:
        self.caption.setContentsMargins(8, 0, 0, 0)
        self.search.setMaximumWidth(260)
        self.definition.setFixedHeight(self.note.height())
        self.problem.hide()
        places = card(
            column(row((self.caption, 3), (self.search, 2)), (self.listing, 1), margin=4, spacing=4)
        )
        texts = row((self.definition, 1), (self.note, 1), spacing=6)
        left = holder(column((places, 1), self.problem, texts, self.buttons))
        why = self._titled(self.tr("Why (W shows the next)"), self.grounds.reasons)
        where = self._titled(self.tr("Where it would stand"), self.drawing)
        right = split((where, 60), (why, 40), vertical=True, handle=6)
        upper = split((left, 58), (right, 42), handle=6)
        lower = card(column(self.grounds, margin=4))
        whole = split((upper, 67), (lower, 33), vertical=True, handle=6)
        self.setLayout(column(self.heading, (whole, 1)))

    def _titled(self, title: str, content: QWidget) -> QWidget:
        label = ElidedLabel(title, "muted")
        label.setContentsMargins(6, 2, 0, 0)
        content.setMinimumHeight(30)
        return card(column(label, (content, 1), margin=4, spacing=2))

    @property
    def row(self) -> Row | None:
        return None if self.listing.empty else self.places.current

    def focus_places(self) -> None:
        (self.listing if self.listing.empty else self.places).setFocus()

    def complain(self, message: str) -> None:
        self.problem.setText(message)
        self.problem.setVisible(bool(message))

    def show_case(self, case: Case) -> None:
        """A word that is shown again keeps its selection, and a search that is under way."""
        again = self.case is not None and self.case.item[:2] == case.item[:2]
        self.case = case
        self.heading.show_case(case)
        self.note.show_word(*case.item[:2])
        self.places.name_words = bool(case.item.other)
        if not again and self.search.hasFocus() and self.search.text():
            self._find(self.search.text())  # The user is ahead of us.
        elif again and self.searching and (project := self._session.project):
            places = [row.place for row in self.places.items]
            self._list(cases.rows(project, case.wordnet, places), self.caption.text(), keep=True)
        else:
            self.show_suggestions(keep=again)

    def end_search(self) -> None:
        self.searching = False
        self.finder.cancel()
        self.search.clear()

    def show_suggestions(self, *, keep: bool = False) -> None:
        self.end_search()
        if self.case:
            self._list(self.case.rows, self.tr("Suggested places"), keep=keep)

    def _list(self, rows: list[Row], caption: str, *, keep: bool = False) -> None:
        before, at = self.places.current, self.places.currentIndex().row()
        focused = self.listing.hasFocus() or self.places.hasFocus()
        self.caption.setText(caption)
        self.places.set_items(rows)
        if rows:
            self.listing.reveal()
            same = (n for n, row in enumerate(rows) if before and row.proposal == before.proposal)
            self.places.select(next(same, min(max(at, 0), len(rows) - 1)) if keep else 0)
        else:
            self._explain_absence()
            self._show_row(None)
        if focused:
            self.focus_places()

    def _explain_absence(self) -> None:
        if self.search.text():
            self.listing.explain("", self.tr("No synset has this word, gloss or id."))
        else:
            self.listing.explain(
                self.tr("Nothing to suggest"), self.tr("Press / to find a place yourself.")
            )

    def _show_row(self, chosen: Row | None) -> None:
        if not (case := self.case):
            return
        self.complain("")
        self.definition.follow(case, chosen)
        self.grounds.show_row(case, chosen)
        self._drawer.run(
            lambda progress: surroundings(case.wordnet, chosen) if chosen else [],
            self._draw,
        )
        self.selected.emit()

    def _draw(self, nodes: list[Node]) -> None:
        self.drawing.set_items(nodes)
        word = next((at for at, node in enumerate(nodes) if node.relation), 0)
        self.drawing.scrollTo(self.drawing.model().index(word, 0))

    def _find(self, text: str) -> None:
        if text.strip() and (case := self.case):
            self._offer(
                lambda: [sense.synset.id for sense in synsets.search(case.wordnet, text)],
                self.tr("Found. S makes it a synonym, H a new synset below"),
                case.newcomer,
            )
        else:
            self.show_suggestions()

    def climb(self) -> None:
        """List what stands above the selected place, the nearest first."""
        if (case := self.case) and (here := self.row):
            id, wordnet = here.sense.synset.id, case.wordnet
            paths = [path[-2::-1] for path in wordnet.hypernym_paths(id) if len(path) > 1]
            above = [*wordnet.hypernyms(id), *(each for path in paths for each in path)]
            self._move(here, above, self.tr("Broader than “{0}”"))

    def descend(self) -> None:
        if (case := self.case) and (here := self.row):
            below = case.wordnet.hyponyms(here.sense.synset.id)
            self._move(here, below, self.tr("Narrower than “{0}”"), by_label=True)

    def _take_node(self, node: Node) -> None:
        if node.synset.id and (here := self.row):
            self._move(here, [node.synset.id], self.tr("Near “{0}”"))
            self.focus_places()

    def _move(self, here: Row, ids: list[str], caption: str, *, by_label: bool = False) -> None:
        if not self.case or not ids:
            self._session.said.emit(self.tr("The wordnet goes no further."))
            return
        wordnet = self.case.wordnet

        def order(id: str) -> tuple[bool, str]:
            return not (synset := wordnet.synset(id)).members, synset.label.casefold()

        word = here.proposal.subject if cases.can_take_word(here) else self.case.newcomer
        self._offer(
            lambda: sorted(ids, key=order) if by_label else list(dict.fromkeys(ids)),
            caption.format(here.sense.synset.label),
            word,
        )

    def _offer(self, ids: Callable[[], list[str]], caption: str, word: str) -> None:
        """List these synsets as places for `word`, with score and reasons where suggested."""
        case, project = self.case, self._session.project
        if not case or not project:
            return
        typed = self.search.text().strip().casefold() if self.search.hasFocus() else ""
        suggested = {row.proposal[1:]: row.place for row in case.rows}

        def place(id: str) -> Place:
            # Whoever types another language's word has translated theirs.
            synset = case.wordnet.synset(id)
            translated = typed in synset.translation.casefold().split(", ")
            own = typed and translated and typed not in map(str.casefold, synset.members)
            return suggested.get((word, id), Place(Proposal(SYNONYM if own else HYPONYM, word, id)))

        def gather(progress: Progress) -> list[Row]:
            return cases.rows(project, case.wordnet, map(place, ids()))

        self.searching = True
        self.finder.run(gather, lambda rows: self._list(rows, caption))
