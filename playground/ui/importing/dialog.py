"""Choosing what a table is for, with a preview that follows each choice."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QTableView,
    QVBoxLayout,
)

from playground.files.game_file import parse_game
from playground.files.tables import guessing
from playground.files.tables.imports import Imported, Request, imported, table_for
from playground.files.tables.reading import read_sheet, sheet_of_text
from playground.files.tables.selection import Selection
from playground.files.tables.table import Table
from playground.files.tables.text import SEPARATORS
from playground.games.errors import Refusal
from playground.games.setup import new_seed
from playground.games.wording import as_sentence, shortened
from playground.learning.effort import Cancelled
from playground.ui.controller import Document
from playground.ui.forms import Dialog
from playground.ui.importing.preview import Preview
from playground.ui.patience import patiently
from playground.ui.widgets import Words
from playground.ui.window import Window

# text: (kind, game, what its one special column is, what the others are)
_USES = {
    "Points for the SVM lab": ("points", "svm", "Labels", "coordinate"),
    "Points for the plane": ("points", "plane", "Labels", "coordinate"),
    "Strings for the SVM lab": ("strings", "svm", "Labels", "text"),
    "Experts' losses": ("losses", "svm", "", "expert"),
    "Experts' forecasts": ("forecasts", "svm", "Outcomes", "forecast"),
    "A hypothesis class": ("class", "svm", "Names", "input"),
}
_ADVICE = {"plane": ["there, the Points menu centres, shuffles and cycles them"]}
_MOST_VALUES = 200
_MOST_COLUMNS = 5_000


class ImportDialog(Dialog):
    """Each `_choose_…` resets the choices that depend on it, and ends by importing."""

    def __init__(self, window: Window, content: bytes | str, title: str) -> None:
        self._sheet = sheet_of_text(content) if isinstance(content, str) else read_sheet(content)
        kind = guessing.likely_kind(self._sheet)
        super().__init__(window, window.theme, f"Import {shortened(title)}", "Play")
        self._window, self._content, self._title, self._seed = window, content, title, new_seed()
        self._table: Table | None = None
        self._result: Imported | None = None
        self.boxes: dict[str, QComboBox] = {}
        self._form = QFormLayout()
        self._add_box("Sheet", self._choose_sheet, ((name, name) for name in self._sheet.pages))
        self._add_box("Use as", self._change_use, _USES.items())
        self.has_header = QCheckBox("The first row is a header")
        self.has_header.clicked.connect(lambda checked: self._choose_use(checked))
        self._form.addRow(self.has_header)
        self._add_box("Target", self._choose_target)
        self._add_box("Label +", self._import)
        self._add_box("Label −", self._import)
        self._add_box("Scaling", self._import, [("As they are", "none"), ("Mean 0, deviation 1", "standard")])
        self._add_box("Loss", self._import, [("Absolute error", "absolute"), ("Square error", "square")])
        self._add_box("Order", self._import, [("As in the table", None), ("Shuffled", self._seed)])
        self.columns = QListWidget()
        self.columns.setAccessibleName("Columns")
        self.columns.itemChanged.connect(self._tick)
        self.preview, self.view = Preview(self, self.theme), QTableView()
        self.status = Words(self.theme, wrap=True)
        self._lay_out()
        fitting = [row for row, use in enumerate(_USES.values()) if use[0] == kind]
        here = [
            row for row in fitting if self.boxes["Use as"].itemData(row)[1] == window.match.setup.kind.name
        ]
        self.boxes["Use as"].setCurrentIndex((here or fitting)[0])
        self._choose_use()

    def _add_box(self, name: str, chosen: Callable[[], None], items: Iterable[tuple[str, Any]] = ()) -> None:
        box = self.boxes[name] = QComboBox()
        box.setAccessibleName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(19)
        _fill(box, items)
        box.activated.connect(lambda _index: chosen())
        self._form.addRow(Words(self.theme, name), box)

    def _lay_out(self) -> None:
        self.view.setModel(self.preview)
        self.view.setAccessibleName("Preview")
        self.view.setTabKeyNavigation(False)
        self.view.setWordWrap(False)
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.view.horizontalHeader().setResizeContentsPrecision(30)
        self.view.horizontalHeader().sectionClicked.connect(self._toggle)
        self.view.verticalHeader().setDefaultSectionSize(self.theme.px(24))
        self.view.verticalHeader().setFixedWidth(self.theme.px(112))
        choices, row = QVBoxLayout(), QHBoxLayout()
        choices.addLayout(self._form)
        choices.addWidget(Words(self.theme, "Columns", bold=True))
        choices.addWidget(self.columns, 1)
        row.addLayout(choices)
        row.addWidget(self.view, 1)
        self.body.addLayout(row, 1)
        self.body.addWidget(self.status)
        self.resize(self._window.size() * 0.88)

    def _value(self, name: str) -> Any:
        return self.boxes[name].currentData()

    @contextmanager
    def _trying(self) -> Iterator[None]:
        self._result = None
        self.status.clear()
        try:
            with patiently(self, "Reading the table"):
                yield
        except (Refusal, Cancelled) as reason:
            self.complain(str(reason) or "cancelled")
        self.ok.setEnabled(self._result is not None)

    def _choose_sheet(self) -> None:
        with self._trying():
            assert isinstance(self._content, bytes)
            self._sheet = read_sheet(self._content, self._value("Sheet"))
            self._choose_use()

    def _change_use(self) -> None:
        """Points keep their columns and labels on the way from one game to the other."""
        if self._value("Use as")[0] == self._kind:
            self._import()
        else:
            self._choose_use()

    def _choose_use(self, has_header: bool | None = None) -> None:
        kind, _, target, _ = self._value("Use as")
        self._kind = kind
        labelled = kind in ("points", "strings")
        shown = {
            "Sheet": len(self._sheet.pages) > 1,
            "Target": bool(target),
            "Label +": labelled,
            "Label −": labelled,
        }
        shown |= {"Scaling": kind == "points", "Loss": kind == "forecasts", "Order": kind != "class"}
        for name, show in shown.items():
            self._form.setRowVisible(self.boxes[name], show)
        caption = self._form.labelForField(self.boxes["Target"])
        assert isinstance(caption, Words)
        caption.setText(target)
        with self._trying():
            self._table = None
            self.preview.show(None, {})
            self._table = table = table_for(self._sheet, Request(kind, has_header=has_header))
            self.has_header.setChecked(table.has_header)
            guess = guessing.likely_request(table, kind)
            names = [
                (shortened(table.name(column)), column) for column in range(min(table.width, _MOST_COLUMNS))
            ]
            _fill(
                self.boxes["Target"],
                [*names, *[("None", None)] * (kind in ("class", "losses"))],
                guess.target,
            )
            self._list_columns(names, set(guess.columns or ()))
            self._choose_target()
            if table.width <= 50:
                self.view.resizeColumnsToContents()

    def _list_columns(self, names: list[tuple[str, int]], ticked: set[Any]) -> None:
        self.columns.clear()
        for name, column in names:
            item = QListWidgetItem(name)
            item.setCheckState(Qt.CheckState.Checked if column in ticked else Qt.CheckState.Unchecked)
            self.columns.addItem(item)

    def _choose_target(self) -> None:
        target = self._value("Target")
        for column in range(self.columns.count()):
            self.columns.item(column).setHidden(column == target)
        values = (
            guessing.values_in(self._table, target)[:_MOST_VALUES]
            if self._table and target is not None
            else []
        )
        items = [(shortened(value), value) for value in values]
        if self._sheet.is_libsvm:
            _fill(self.boxes["Label +"], [("Above 0", None), *items])
        else:
            _fill(self.boxes["Label +"], items, guessing.likely_positive(values))
        _fill(self.boxes["Label −"], [("All the others", None), *items])
        self._import()

    def _toggle(self, column: int) -> None:
        if item := self.columns.item(column):
            ticked = item.checkState() == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked)

    def _tick(self, _: QListWidgetItem) -> None:
        self._import()

    def _request(self) -> Request:
        kind, game, _, _ = self._value("Use as")
        target = self._value("Target")
        ticked = [
            column
            for column in range(self.columns.count())
            if self.columns.item(column).checkState() == Qt.CheckState.Checked and column != target
        ]
        request = Request(
            kind, target, ticked, self._value("Label +"), self._value("Label −"), self._value("Scaling"), game
        )
        return replace(request, loss=self._value("Loss"), shuffle=self._value("Order"), title=self._title)

    def _import(self) -> None:
        if self._table is None:
            return
        request, selection = self._request(), Selection(self._table)
        _, _, target, others = self._value("Use as")
        roles: dict[Any, str] = {
            **dict.fromkeys(request.columns or (), others),
            request.target: target.lower(),
        }
        with self._trying():
            try:
                self._result = imported(selection, request)
            finally:
                self.preview.show(selection, roles)
            self.complain("")
            separated = [f"separated by {SEPARATORS[self._sheet.separator]}"] if self._sheet.separator else []
            self.status.setText(
                " ".join(
                    map(
                        as_sentence,
                        [self._result.summary, *separated, *selection.notes, *_ADVICE.get(request.game, ())],
                    )
                )
            )

    def submit(self) -> None:
        if self._result is None:
            raise Refusal(self.complaint.text())
        with patiently(self, "Playing the table"):
            match = parse_game({**self._result.data, "seed": self._seed})
        self._window.show_document(Document(match))


def _fill(box: QComboBox, items: Iterable[tuple[str, Any]], chosen: object = None) -> None:
    box.clear()
    for text, value in items:
        box.addItem(text, value)
        if value == chosen:
            box.setCurrentIndex(box.count() - 1)
