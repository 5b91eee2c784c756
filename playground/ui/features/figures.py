"""Copying and exporting what is on screen."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QToolTip, QWidget

from playground.ui.app.file_dialogs import ask_to_save
from playground.ui.app.menus import Menus
from playground.ui.app.window import Window
from playground.ui.widgets.messages import trying

_EXPORTS = {
    ".png": "Picture of this round (PNG)",
    ".pdf": "Slides, a page a round (PDF)",
    ".gif": "Animation (GIF)",
    ".csv": "Table, a row a round (CSV)",
}
_COPY_SCALE = 2


def install(window: Window, menus: Menus) -> None:
    exports = menus["File"].addMenu("Export")
    for suffix, text in _EXPORTS.items():
        menus.add(exports, f"{text}…", partial(_ask, window, suffix))
    edit = menus["Edit"]
    edit.addSeparator()
    menus.add(
        edit, "Copy the board, or the panel under the pointer", partial(_copy_pointed, window), ["Ctrl+C"]
    )
    menus.add(edit, "Copy the panel", lambda: _copy(window.tab.screen_.figures()[1]), ["Ctrl+Shift+C"])
    menus.add(edit, "Copy the whole screen", lambda: _copy(window.tab.screen_))


def _copy_pointed(window: Window) -> None:
    figures = window.tab.screen_.figures()
    _copy(next((card for card in figures if card.underMouse()), figures[0]))


def _copy(widget: QWidget) -> None:
    from playground.ui.export.screens import picture

    QGuiApplication.clipboard().setImage(picture(widget, _COPY_SCALE))
    QToolTip.showText(widget.mapToGlobal(widget.rect().center()), "Copied as a picture")


def _ask(window: Window, suffix: str) -> None:
    path = window.controller.document.path
    name = (path.stem if path else window.match.setup.kind.name) + suffix
    ask_to_save(window, "Export", name, f"{suffix[1:].upper()} (*{suffix})", partial(_export, window, suffix))


def _export(window: Window, suffix: str, path: Path) -> None:
    from playground.files.disk import write_bytes
    from playground.files.round_table import round_table
    from playground.ui.export.screens import WRITERS, Look

    screen, preferences = window.tab.screen_, window.preferences
    with trying(window.body, f"Exporting {path.name}", "Nothing was exported"):
        if suffix == ".csv":
            write_bytes(path, round_table(window.match.position))
            return
        look = Look(
            window.desk_theme(),
            screen.width(),
            screen.height(),
            presenting=preferences.presenting,
            panel=screen.panel_cards[0].wanted,
            whole_proof=preferences.whole_proof,
            grid=preferences.grid,
        )
        WRITERS[suffix](window.match, look, path)
