"""Telling the user that something did not work."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from playground.games.errors import Refusal
from playground.learning.effort import Cancelled
from playground.ui.patience import patiently

_raising = ContextVar("raising", default=False)


@contextmanager
def raising_refusals() -> Iterator[None]:
    """For work that the command line asked for, which has its own way to fail."""
    token = _raising.set(True)
    try:
        yield
    finally:
        _raising.reset(token)


def tell(parent: QWidget, title: str, text: str, *, warning: bool = True) -> None:
    icon = QMessageBox.Icon.Warning if warning else QMessageBox.Icon.Information
    box = QMessageBox(icon, title, "", QMessageBox.StandardButton.Ok, parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{title}.\n\n{text}")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


@contextmanager
def trying(parent: QWidget, doing: str, failure: str) -> Iterator[None]:
    """Work that may be long, cancelled or refused; a refusal is told under the title `failure`."""
    try:
        with patiently(parent, doing):
            yield
    except Refusal as refusal:
        if _raising.get():
            raise
        tell(parent, failure, str(refusal))
    except Cancelled:
        pass
