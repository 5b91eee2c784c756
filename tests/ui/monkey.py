"""Seeded clicks, drags and keys all over the window.

`python -m tests.ui.monkey 20000` is the long run, which also prints the memory in use.
"""

import gc
import os
import sys
import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QSettings, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QPlainTextEdit

from playground.games.registry import TITLES
from playground.ui.launch import application, build_window
from playground.ui.widgets.progress_dialog import ProgressDialog
from tests.ui.player import LEFT, RIGHT, Player

BOARD_KEYS = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Return",
    "Delete",
    "Tab",
    "Esc",
    "Shift+Up",
    *"+-01239ACDEFKMSTWXZ",
]
WINDOW_KEYS = [
    *"HLGVVRNP",
    "Space",
    "Space",
    "PgUp",
    "PgDown",
    "Home",
    "End",
    "Ctrl+Z",
    "Ctrl+Shift+Z",
    "Shift+Return",
    "Shift+Space",
]
RARE_KEYS = ["Ctrl+N", "Ctrl+L", "Ctrl+M", "Ctrl+D", "F5", "B", "?", "]", "Ctrl+V", "Ctrl+K", "Ctrl+PgDown"]
RARE_KEYS += ["Ctrl+0", "Ctrl+P", "Ctrl+Return", "Ctrl+Return", "Ctrl+E", "Ctrl+T", "Ctrl+C"]
TEXTS = [
    "",
    "0",
    "1",
    "2",
    "3",
    "7",
    "-5",
    "0.5",
    "0,1",
    "1/3",
    "1e400",
    "1e-300",
    "0.3 0.4",
    "x<3",
    "<b>",
    "=1+1",
    "名前",
]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.rng = player, np.random.default_rng(seed)
        self.moves_seen = set()
        QApplication.clipboard().setText("x<3;<b>;名前\n0,5;1;=1+1\n0;0,2;b\n1;NA;b\n1;1;b\n")
        self._impatience = QTimer(player.window, interval=700)
        self._impatience.timeout.connect(self._cancel_long_work)
        self._impatience.start()

    def act(self):
        if popup := QApplication.activePopupWidget():
            self._in_menu(popup)
        elif dialog := self.player.dialog:
            self._in_dialog(dialog)
        else:
            acts = {
                self._click_board: 24,
                self._drag_board: 9,
                self._point_at_board: 6,
                self._click_anywhere: 9,
                self._open_choice: 5,
                self._board_key: 22,
                self._window_key: 19,
                self._rare_key: 2,
                self._open_menu: 1,
                self._switch_game: 2,
                self._resize: 1,
            }
            self.rng.choice(list(acts), p=np.array(list(acts.values())) / 100)()
        self.player.settle()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.player.match.cursor:
            self.moves_seen.add(self.player.match.setup.kind.name)

    def _one_of(self, items):
        return items[self.rng.integers(len(items))]

    def _spot(self, widget):
        inside = QPoint(
            int(self.rng.integers(max(1, widget.width()))), int(self.rng.integers(max(1, widget.height())))
        )
        return widget.mapTo(widget.window(), inside)

    def _click(self, widget):
        click = QTest.mouseDClick if self.rng.random() < 0.15 else QTest.mouseClick
        click(
            widget.window().windowHandle(),
            LEFT if self.rng.random() < 0.85 else RIGHT,
            pos=self._spot(widget),
        )

    def _click_board(self):
        self._click(self.player.board)

    def _click_anywhere(self):
        self._click(
            self._one_of([self.player.window.body, self.player.screen.narration, self.player.screen.side])
        )

    def _drag_board(self):
        handle, target = self.player.window.windowHandle(), self.player.board
        spots = [self._spot(target) for _ in range(3)]
        QTest.mousePress(handle, LEFT, pos=spots[0])
        QTest.mouseMove(handle, spots[1])
        if self.rng.random() < 0.15:
            self._window_key()
        QTest.mouseMove(handle, spots[2])
        QTest.mouseRelease(handle, LEFT, pos=spots[2])

    def _point_at_board(self):
        handle, spot = self.player.window.windowHandle(), self._spot(self.player.board)
        QTest.mouseMove(handle, spot)
        if self.rng.random() < 0.4:
            turn = QPoint(0, int(self.rng.integers(-3, 4)) * 120)
            how = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
            QApplication.sendEvent(
                handle, QWheelEvent(QPointF(spot), QPointF(handle.mapToGlobal(spot)), QPoint(), turn, *how)
            )

    def _open_choice(self):
        self._one_of(list(self.player.screen.setup_sentence.buttons.values())).click()

    def _open_menu(self):
        if not self._presenting:
            self.player.menu(self._one_of(["Edit", "Game", "View", "Lessons", "Help"]))

    @property
    def _presenting(self):
        return self.player.window.preferences.presenting

    def _board_key(self):
        self.player.press(self._one_of(BOARD_KEYS))

    def _window_key(self):
        self.player.press(self._one_of(WINDOW_KEYS))

    def _rare_key(self):
        self.player.press(self._one_of(RARE_KEYS))

    def _switch_game(self):
        self.player.press(f"Ctrl+{self.rng.integers(len(TITLES)) + 1}")

    def _resize(self):
        if not self._presenting:
            self.player.window.resize(*self._one_of([(1024, 680), (1280, 800), (1500, 1050)]))

    def _in_menu(self, menu):
        actions = (
            [action for action in menu.actions() if action.isEnabled() and action.text()]
            if hasattr(menu, "addMenu")
            else []
        )
        if not actions or self.rng.random() < 0.1:
            menu.close()
        elif (action := self._one_of(actions)).menu():
            menu.setActiveAction(action)
        else:
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    def _in_dialog(self, dialog):
        editors = [
            one
            for kind in (QLineEdit, QPlainTextEdit)
            for one in dialog.findChildren(kind)
            if one.isVisible()
        ]
        buttons = [button for button in dialog.findChildren(QAbstractButton) if button.isVisible()]
        chance = self.rng.random()
        if isinstance(dialog, QFileDialog) or chance < 0.2:
            dialog.reject()
        elif chance < 0.55 and editors:
            editor = self._one_of(editors)
            editor.selectAll()
            (editor.insert if isinstance(editor, QLineEdit) else editor.insertPlainText)(self._one_of(TEXTS))
        elif chance < 0.7 and buttons:
            self._one_of(buttons).click()
        elif chance < 0.8:
            self._click(dialog)
        else:
            QTest.keyClick(dialog, Qt.Key.Key_Return)

    def _cancel_long_work(self):
        if isinstance(dialog := QApplication.activeModalWidget(), ProgressDialog):
            dialog.reject()


def main(actions, seed=0):
    faults = []
    sys.excepthook = lambda *fault: (faults.append(fault[1]), sys.__excepthook__(*fault))

    def on_message(_kind, _context, text):
        if not text.startswith("This plugin does not support"):
            faults.append(text)
            print("Qt:", text, file=sys.stderr)

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qInstallMessageHandler(on_message)
    application()
    with tempfile.TemporaryDirectory() as folder:
        window = build_window(QSettings(f"{folder}/settings.ini", QSettings.Format.IniFormat))
        monkey = Monkey(Player(None, window).start("labels"), seed)
        for done in range(1, actions + 1):
            monkey.act()
            if done % (actions // 10) == 0:
                gc.collect()
                megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6
                widgets = len(QApplication.allWidgets())
                print(
                    f"{done:6} actions {megabytes:5.0f} MB {widgets:5} widgets {len(faults)} faults",
                    flush=True,
                )
        window.close()
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
