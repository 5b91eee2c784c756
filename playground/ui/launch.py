"""Putting the window together and starting it."""

import sys
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication

from playground.games.registry import TITLES
from playground.ui.header import NAME
from playground.ui.menus import Menus
from playground.ui.window import Window

FEATURES = (
    "files",
    "tables",
    "figures",
    "playing",
    "rivals",
    "own_learner",
    "presenting",
    "lessons",
    "lectures",
    "homework",
    "help",
)


def application() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName(NAME)
    app.setStyle("Fusion")
    return app


def build_window(settings: QSettings) -> Window:
    window = Window(settings)
    menus = Menus(window)
    for feature in FEATURES:
        import_module(f"playground.ui.features.{feature}").install(window, menus)
    menus["File"].addSeparator()
    menus.add(menus["File"], "Quit", window.close, ["Ctrl+Q"])
    return window


def launch(path: Path | None) -> None:
    app = application()
    window = build_window(QSettings("adversary-playground", "playground"))
    window.show_game(next(iter(TITLES)))
    window.resize(window.size().boundedTo(window.screen().availableSize()))
    window.show()
    if path:
        QTimer.singleShot(0, window, lambda: window.open_file(path))
    app.exec()
