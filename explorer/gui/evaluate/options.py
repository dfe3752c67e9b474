"""The row of choices that hold for every experiment."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from explorer import folders
from explorer.errors import ExplorerError
from explorer.evaluation import Options
from explorer.evaluation.trial import MAX_K
from explorer.gui import terms
from explorer.gui.curate.asking import ask_encoding
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import named, row
from explorer.sheets import read_words

_BANDS, _OWN, _OPEN = "bands", "own", "open"
_WORDS = "evaluate/words"


class OptionsRow(QWidget):
    """Returns at the next launch as it was, except that additions are always left out at first."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._state, self._reader = session, session.state, Runner(self)
        explanation = " ".join(map(terms.explain, ("HF", "MF", "LF")))
        self.nouns = named(QComboBox(), self.tr("Test nouns"), explanation)
        explanation = self.tr("Scores are given for 1, for 5 and for this many neighbours.")
        self.k = named(QSpinBox(minimum=1, maximum=MAX_K), "k", explanation)
        self.k.setKeyboardTracking(False)
        self.k.setValue(self._state.get("evaluate/k", 5))
        explanation = self.tr("Van der Plas sets two corpora side by side, on the same test nouns.")
        self.corpus = named(QComboBox(), self.tr("Second corpus"), explanation)
        explanation = self.tr(
            "Count the additions of your project as right answers. This flatters the models that "
            "suggested them."
        )
        caption = self.tr("Count my additions")
        self.additions = named(QCheckBox(caption), caption, explanation)
        for box in (self.nouns, self.corpus):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(9)
            box.setMaximumWidth(190)
        labels = [
            Label(each.accessibleName(), "muted") for each in (self.nouns, self.k, self.corpus)
        ]
        controls = labels[0], (self.nouns, 9), labels[1], self.k, labels[2], (self.corpus, 9)
        self.setLayout(row(*controls, self.additions, None))
        self.fill()
        self.nouns.activated.connect(self._choose_nouns)
        self.corpus.activated.connect(self._choose_corpus)
        self.k.valueChanged.connect(lambda k: self._store("k", k))
        self.additions.toggled.connect(self.changed)

    @property
    def options(self) -> Options:
        return Options(
            k=[self.k.value()],
            words=self._state.strings(_WORDS) if self.nouns.currentData() == _OWN else (),
            other_index=self.corpus.currentData() or None,
            additions=self.additions.isChecked(),
        )

    def fill(self) -> None:
        nouns = {_BANDS: self.tr("Frequency bands")}
        if words := self._state.strings(_WORDS):
            nouns[_OWN] = self.tr("My {0} words").format(terms.number(len(words)))
        nouns[_OPEN] = self.tr("Open a word list…")
        _offer(self.nouns, nouns, self._state.get("evaluate/nouns", _BANDS))

        second, starter = self._state.get("evaluate/corpus", ""), folders.starter_index()
        paths = [*self._session.recent("indexes"), starter, *([Path(second)] if second else [])]
        names = {
            str(path): self.tr("The starter") if path == starter else path.name
            for path in paths
            if path != self._session.thesaurus.index.path and path.exists()
        }
        _offer(self.corpus, {"": self.tr("None"), **names, _OPEN: self.tr("Choose…")}, second)

    def use_words(self, path: Path, encoding: str = "utf-8") -> None:
        def use(options: Options) -> None:
            self._state.set(_WORDS, options.words)
            self._store("nouns", _OWN)

        def refuse(error: ExplorerError) -> None:
            if not ask_encoding(self, error, lambda other: self.use_words(path, other)):
                self._session.complained.emit(str(error))

        self._reader.run(lambda _: Options(words=read_words(path, encoding=encoding)), use, refuse)

    def ask_for_corpus(self) -> None:
        if path := files.open_folder(self, self.tr("The index of a second corpus")):
            self._store("corpus", str(path))

    def _choose_nouns(self) -> None:
        if self.nouns.currentData() != _OPEN:
            self._store("nouns", self.nouns.currentData())
            return
        self.fill()
        if path := files.open_file(self, self.tr("Your own test words")):
            self.use_words(path)

    def _choose_corpus(self) -> None:
        if self.corpus.currentData() != _OPEN:
            self._store("corpus", self.corpus.currentData())
            return
        self.fill()
        self.ask_for_corpus()

    def _store(self, key: str, value: object) -> None:
        self._state.set(f"evaluate/{key}", value)
        self.fill()
        self.changed.emit()


def _offer(box: QComboBox, titles: dict[str, str], chosen: str) -> None:
    box.clear()
    for key, title in titles.items():
        box.addItem(title, key)
    box.setCurrentIndex(max(box.findData(chosen), 0))
