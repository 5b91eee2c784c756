"""The points as a table, to type in or paste into."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableView, QVBoxLayout

from playground.games.core.errors import Refusal
from playground.games.core.wording import label
from playground.games.svm.game import SvmGame
from playground.games.svm.narrator import figure
from playground.ui.boards.keyboard import typed_coordinates, typed_label
from playground.ui.widgets.typed_numbers import typeable
from playground.ui.widgets.view import Panel

Index = QModelIndex | QPersistentModelIndex
_HEADINGS = ("x", "y", "α", "y·g")
_X, _Y = 0, 1


def _digits(game: SvmGame) -> list[int]:
    """For each coordinate: four, and as many more as all the points share."""
    if game.takes_strings or not len(game.numbers):
        return []
    size, spread = np.abs(game.learner.points).max(axis=0), np.ptp(game.learner.points, axis=0)
    shared = np.log10(np.divide(size, spread, out=np.ones_like(size), where=spread > 0).clip(1, 1e12))
    return [4 + int(more) for more in shared]


class _Points(QAbstractTableModel):
    """A row a point, and a last one for a new point."""

    def __init__(self, panel: "PointsTable") -> None:
        super().__init__(panel)
        self._panel = panel
        self.game: SvmGame = panel.scene.game
        self._digits = _digits(self.game)

    def show(self, game: SvmGame) -> None:
        self._digits = _digits(game)
        if len(game.numbers) == len(self.game.numbers):
            self.game = game
            self.dataChanged.emit(self.index(0, 0), self.index(len(game.numbers), len(_HEADINGS) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(game.numbers))
        else:
            self.beginResetModel()
            self.game = game
            self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.game.numbers) + 1

    def columnCount(self, parent: Index | None = None) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return _HEADINGS[section]
        return str(self.game.numbers[section]) if section < len(self.game.numbers) else "new"

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.column() == _X or (index.column() == _Y and index.row() < len(self.game.numbers))
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags)

    def data(self, index: Index, role: int = 0) -> Any:
        svm, row = self.game.learner, index.row()
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole) or row == len(svm.y):
            return None
        if index.column() == _X:
            x = svm.points[row]
            if isinstance(x, str):
                return x
            if role == Qt.ItemDataRole.EditRole:
                return ", ".join(map(typeable, x))
            return ", ".join(f"{value:.{digits}g}" for value, digits in zip(x, self._digits, strict=True))
        if index.column() == _Y:
            return label(svm.y[row])
        return figure((svm.fit.alpha, svm.fit.margins)[index.column() - 2][row]) if svm.fit else ""

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if str(value).strip() and value != self.data(index, Qt.ItemDataRole.EditRole):
            row, column = index.row(), index.column()
            # Once the editor has closed, since the move resets the table under it.
            QTimer.singleShot(0, self._panel, lambda: self._panel.type_in(row, column, str(value).strip()))
        return True


class _Table(QTableView):
    def __init__(self, panel: "PointsTable") -> None:
        super().__init__()
        self._panel = panel

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste):
            if event.type() == QEvent.Type.KeyPress:
                self._panel.paste(QGuiApplication.clipboard().text())
            event.accept()
            return True
        return super().event(event)


class PointsTable(Panel):
    title = "Points"
    note = "type, or paste rows"

    def build(self) -> None:
        self.model, self.table = _Points(self), _Table(self)
        self.table.setModel(self.model)
        self.table.setAccessibleName("Points")
        self.table.setTabKeyNavigation(False)
        self.table.setWordWrap(False)
        self.table.verticalHeader().setDefaultSectionSize(self.theme.px(24))
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.horizontalHeader().setMinimumSectionSize(self.theme.px(20))
        self.table.horizontalHeader().setSectionResizeMode(_X, QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate((26, 62, 70), start=_Y):
            self.table.setColumnWidth(column, self.theme.px(width))
        self.table.clicked.connect(self._select)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table)

    def refresh(self) -> None:
        if self.model.game is not self.scene.game:
            self.model.show(self.scene.game)

    def _select(self, index: QModelIndex) -> None:
        if index.row() < len(self.scene.game.numbers):
            self.selected.emit(int(self.scene.game.numbers[index.row()]))

    def type_in(self, row: int, column: int, text: str) -> None:
        """A new point arrives as +."""
        game = self.scene.game
        try:
            if column == _Y:
                if typed_label(text) != game.learner.y[row]:
                    self.play({"relabel": int(game.numbers[row])})
                return
            x = text if game.takes_strings else typed_coordinates(text, game.dimension)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return
        if row < len(game.numbers):
            self.play({"drag": int(game.numbers[row]), "to": x})
        else:
            self.play({"add": [{"x": x, "y": 1}]})
            self.table.setCurrentIndex(self.model.index(row, _Y))

    def paste(self, text: str) -> None:
        from playground.files.tables.guessing import pasted_examples

        try:
            self.play({"add": pasted_examples(text, strings=self.scene.game.takes_strings)})
        except Refusal as refusal:
            self.refused.emit(f"nothing was pasted: {refusal}")
