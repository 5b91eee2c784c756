"""A dialog of a few typed values, which stays open to say what is wrong with them."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from playground.games.errors import Refusal, within
from playground.games.schema import typed_value
from playground.games.wording import as_sentence
from playground.learning.effort import Cancelled
from playground.ui.choices import Field
from playground.ui.theme import Theme
from playground.ui.widgets import Words


class Dialog(QDialog):
    """Add widgets to `body`. OK calls `submit`, and closes the dialog unless that refuses."""

    def __init__(self, parent: QWidget, theme: Theme, title: str, ok: str = "OK") -> None:
        super().__init__(parent.window())
        self.theme = theme
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(theme.px(440))
        self.body = QVBoxLayout()
        self.complaint = Words(theme, bold=True, wrap=True)
        self.complaint.hide()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = self.buttons.addButton(ok, QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 16)
        column.setSpacing(12)
        column.addLayout(self.body, 1)
        column.addWidget(self.complaint)
        column.addWidget(self.buttons)
        # Else Cancel makes itself the default when the dialog is shown, and Enter discards the form.
        for button in self.buttons.findChildren(QPushButton):
            button.setAutoDefault(False)
            button.setIcon(QIcon())
        self.ok.setDefault(True)

    def submit(self) -> None:
        pass

    def complain(self, text: str) -> None:
        self.complaint.setText(text and as_sentence(text))
        self.complaint.setVisible(bool(text))
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def accept(self) -> None:
        try:
            self.submit()
        except Refusal as refusal:
            self.complain(str(refusal))
        except Cancelled:
            self.complain("cancelled; nothing was changed")
        else:
            super().accept()


class FormDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        title: str,
        fields: Sequence[Field],
        use: Callable[[dict[str, Any]], None],
        help: str = "",
    ) -> None:
        super().__init__(parent, theme, title)
        self._fields, self._use = fields, use
        if help:
            self.body.addWidget(Words(theme, help, theme.secondary, wrap=True))
        rows = QFormLayout()
        self.body.addLayout(rows)
        self.editors = {field.key: _editor(field) for field in fields}
        for field in fields:
            rows.addRow(Words(theme, field.label), self.editors[field.key])
        self.editors[fields[0].key].setFocus()

    def submit(self) -> None:
        self._use({field.key: self._value(field) for field in self._fields})

    def _value(self, field: Field) -> object:
        editor = self.editors[field.key]
        if isinstance(editor, QCheckBox):
            return editor.isChecked()
        if isinstance(field.value, str):
            return editor.text()
        with within(field.label):
            return typed_value(editor.text()) if editor.text().strip() else None


def _editor(field: Field) -> QCheckBox | QLineEdit:
    editor: QCheckBox | QLineEdit
    if isinstance(field.value, bool):
        editor = QCheckBox()
        editor.setChecked(field.value)
    else:
        editor = QLineEdit()
        editor.setMaxLength(10**6)
        if field.value is not None:
            editor.setText(field.value if isinstance(field.value, str) else json.dumps(field.value))
        editor.setPlaceholderText(field.blank)
        editor.selectAll()
    editor.setAccessibleName(field.label)
    return editor
