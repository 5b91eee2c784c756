"""Every open game, kept as an ordinary game file in the data folder and brought back at the next launch.

Each window locks a numbered folder for itself. The lock of a window that was killed is stale, so the next
window takes that folder over, and its games with it.
"""

import math
import time
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QSettings, QTimer

from playground.files import document
from playground.files.disk import write_bytes
from playground.files.game_file import game_data, load_game
from playground.games.errors import Refusal
from playground.games.registry import TITLES
from playground.games.tree import MoveTree
from playground.learning.effort import Cancelled
from playground.ui.controller import Document
from playground.ui.messages import tell
from playground.ui.patience import busy, patiently
from playground.ui.tab import Tab
from playground.ui.window import Window

DELAY_MS = 500
_SLICE_SECONDS = 0.015
_STATE = "window.ini"


class Autosave(QObject):
    def __init__(self, window: Window, data_folder: Path) -> None:
        super().__init__(window)
        self._window = window
        self._unsaved: set[str] = set()
        self._written: dict[str, tuple[MoveTree, list[document.Written]]] = {}
        self._has_complained = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._save_soon)
        self.folder, self._lock = _claim(data_folder / "autosave")
        self._state = QSettings(str(self.folder / _STATE), QSettings.Format.IniFormat)
        window.own_folder = self.folder
        window.first_document = self._restore
        window.tab_added.connect(self._watch)
        window.shown_changed.connect(self._note_places)
        window.closing.connect(self._close)

    @property
    def last_game(self) -> str:
        name = str(self._state.value("game"))
        return name if name in TITLES else next(iter(TITLES))

    def _save_soon(self) -> None:
        """A long game's moves are written out a slice at a time, and only once."""
        deadline = time.monotonic() + _SLICE_SECONDS
        if busy():
            self._timer.start(DELAY_MS)
        elif all(self._write_moves(name, deadline) for name in self._unsaved):
            self.save()
        else:
            self._timer.start(0)

    def _write_moves(self, name: str, deadline: float) -> bool:
        tree = self._window.tabs[name].controller.match.tree
        if name not in self._written or self._written[name][0] is not tree:
            self._written[name] = tree, []
        written = self._written[name][1]
        while len(written) < len(tree) and time.monotonic() < deadline:
            written.append(document.Written.of(tree.move(len(written) + 1).to_data()))
        return len(written) == len(tree)

    def save(self) -> None:
        for name in sorted(self._unsaved):
            self._write_moves(name, math.inf)
            try:
                data = game_data(self._window.tabs[name].controller.match, self._written[name][1])
                write_bytes(self.folder / f"{name}.json", document.encode(data))
            except Refusal as refusal:
                if not self._has_complained:
                    self._has_complained = True
                    tell(
                        self._window,
                        "Your game could not be saved automatically",
                        f"{refusal}\n\nUse File › Save.",
                    )
                continue
            self._unsaved.remove(name)
            self._has_complained = False
            self._note_file(name)

    def _watch(self, tab: Tab) -> None:
        name = tab.controller.match.setup.kind.name
        tab.controller.edited.connect(partial(self._schedule, name))

    def _schedule(self, name: str) -> None:
        self._unsaved.add(name)
        if not self._timer.isActive():
            self._timer.start(DELAY_MS)

    def _note_places(self) -> None:
        name = self._window.match.setup.kind.name
        self._state.setValue("game", name)
        if name not in self._unsaved:
            self._note_file(name)

    def _note_file(self, name: str) -> None:
        """Which of the user's files the autosaved game belongs to."""
        shown = self._window.tabs[name].controller.document
        self._state.setValue(f"{name}/path", str(shown.path or ""))
        self._state.setValue(f"{name}/modified", shown.modified)

    def _restore(self, name: str) -> Document | None:
        path = self.folder / f"{name}.json"
        if not path.exists():
            return None
        try:
            with patiently(self._window.body, "Bringing back your last game"):
                match = load_game(path)
        except (Refusal, Cancelled) as reason:
            kept = path.with_name(f"{name}-{time.strftime('%Y%m%d-%H%M%S')}.json")
            with suppress(OSError):
                path.replace(kept)
            tell(
                self._window,
                "Your last game was not brought back",
                f"{reason}\n\nIt is kept as {kept}".strip(),
            )
            return None
        file = str(self._state.value(f"{name}/path", ""))
        return Document(
            match, Path(file) if file else None, bool(self._state.value(f"{name}/modified", False, bool))
        )

    def _close(self) -> None:
        self._timer.stop()
        self.save()
        self._state.sync()
        self._lock.unlock()


def _claim(root: Path) -> tuple[Path, QLockFile]:
    """The free folder that was written last, or else a new one."""
    used = [folder for folder in root.glob("window-*") if folder.is_dir()]
    used.sort(
        key=lambda folder: max((file.stat().st_mtime for file in folder.glob("*.json")), default=0),
        reverse=True,
    )
    for folder in chain(used, (root / f"window-{number}" for number in count(1))):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(folder / "lock"))
        lock.setStaleLockTime(0)
        # A folder that cannot be written is taken too; the first save says what is wrong with it.
        if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
            break
    return folder, lock
