"""The menu bar, which holds every action with its key."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from playground.ui.app.window import Window

_MENUS = ("&File", "&Edit", "&Game", "&View", "&Lessons", "&Help")


class Menus:
    def __init__(self, window: Window) -> None:
        self.window = window
        self._menus = {title.replace("&", ""): window.menuBar().addMenu(title) for title in _MENUS}
        self.actions: dict[str, QAction] = {}

    def __getitem__(self, title: str) -> QMenu:
        return self._menus[title]

    def add(
        self,
        menu: QMenu,
        text: str,
        do: Callable[[], object],
        keys: Sequence[str] = (),
        *,
        checked: bool | None = None,
    ) -> QAction:
        action = self.actions[text] = menu.addAction(text)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.triggered.connect(lambda _checked=False: do())
        # On the window too, so that keys work while presenting hides the menu bar.
        self.window.addAction(action)
        return action

    def add_choice(
        self,
        menu: QMenu,
        title: str,
        choices: Mapping[str, str],
        chosen: object,
        choose: Callable[[str], None],
    ) -> None:
        """A submenu in which one of the choices, value: text, is ticked."""
        submenu = menu.addMenu(title)
        group = QActionGroup(submenu)
        for value, text in choices.items():
            group.addAction(self.add(submenu, text, partial(choose, value), checked=value == chosen))
