"""Putting the window together and starting it."""

import signal
import sys
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QApplication

from playground.games.errors import Refusal
from playground.ui.autosave import Autosave
from playground.ui.crashes import CrashGuard
from playground.ui.menus import Menus
from playground.ui.messages import raising_refusals
from playground.ui.window import Window

_FOLDER_NAME = "adversary-playground"
FEATURES = (
    "files",
    "tables",
    "figures",
    "playing",
    "rivals",
    "own_learner",
    "presenting",
    "teaching",
    "help",
)


def application() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName(_FOLDER_NAME)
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


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))


def launch(path: Path | None, *, as_copy: bool = False) -> None:
    """Raises a refusal if the file cannot be opened, so that the command fails as it does for other input."""
    app = application()
    window = build_window(QSettings(_FOLDER_NAME, _FOLDER_NAME))
    CrashGuard(window, data_folder()).install()
    autosave = Autosave(window, data_folder())
    window.show_game(autosave.last_game)
    window.resize(window.size().boundedTo(window.screen().availableSize()))
    window.show()
    if path:
        try:
            with raising_refusals():
                window.open_file(path)
        except Refusal:
            window.close()
            raise
        if as_copy:
            window.controller.document.path = None
    # Python would hold Ctrl+C back until the next event; the autosave makes stopping at once safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app.exec()
