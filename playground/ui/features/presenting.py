"""Full screen, in sizes for the back row."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QScreen
from PySide6.QtWidgets import QMenu

from playground.ui.app.menus import Menus
from playground.ui.app.window import SMALLEST_SIZE, Window
from playground.ui.drawing.canvas import Canvas, menu_text
from playground.ui.drawing.theme import DARK, LIGHT
from playground.ui.session.controller import Moment
from playground.ui.widgets.basic import Painted


def install(window: Window, menus: Menus) -> None:
    presenter, view = Presenter(window), menus["View"]
    view.addSeparator()
    menus.add(view, "Present", presenter.toggle, ["F5", "Shift+F5"])
    leave = menus.add(view, "Stop presenting", presenter.stop, ["Esc"])
    blank = menus.add(view, "Blank the screen", presenter.blank, ["B", "."])
    screens = view.addMenu("Present on")
    screens.aboutToShow.connect(partial(presenter.list_screens, screens))
    menus.add(view, "Present in dark", presenter.toggle_dark, ["Ctrl+D"], checked=presenter.dark)

    def enable_keys() -> None:
        # At the desk these keys belong to the boards.
        for action in (leave, blank):
            action.setEnabled(window.preferences.presenting)

    window.shown_changed.connect(enable_keys)
    window.on_header(lambda header: header.present.on_click(presenter.toggle))


class Blank(Painted):
    """A black sheet over the window. Any key or click lifts it and does nothing else."""

    def paint(self, canvas: Canvas) -> None:
        canvas.painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent | QMouseEvent):
            return super().event(event)
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            window = self.window()
            assert isinstance(window, Window)
            self.hide()
            window.tab.setFocus()
        event.accept()
        return True


class Presenter(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._desk = window.saveGeometry()
        self._blank = Blank(window.theme)
        self._blank.setParent(window)
        self._blank.hide()

    @property
    def dark(self) -> bool:
        return bool(self._window.settings.value("present_dark", False, bool))

    def toggle(self) -> None:
        if self._window.preferences.presenting:
            self.stop()
            return
        window, screen = self._window, self._screen()
        self._desk = window.saveGeometry()
        window.settings.setValue("geometry", self._desk)
        if window.page:
            window.show_game(window.match.setup.kind.name)
        window.preferences.presenting = True
        window.controller.moment = Moment()
        window.menuBar().hide()
        window.setMinimumSize(1, 1)
        self._dress()
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.showFullScreen()

    def stop(self) -> None:
        window = self._window
        window.preferences.presenting = False
        for tab in window.tabs.values():
            tab.controller.moment = Moment()
        window.follow_theme_setting()
        window.menuBar().show()
        window.showNormal()
        window.setMinimumSize(*SMALLEST_SIZE)
        window.restoreGeometry(self._desk)

    def blank(self) -> None:
        self._window.tab.playback.stop()
        self._blank.setGeometry(self._window.rect())
        self._blank.show()
        self._blank.raise_()
        self._blank.setFocus()

    def toggle_dark(self) -> None:
        self._window.settings.setValue("present_dark", not self.dark)
        if self._window.preferences.presenting:
            self._dress()

    def list_screens(self, menu: QMenu) -> None:
        menu.clear()
        for screen in QGuiApplication.screens():
            text = f"{screen.name() or 'Screen'} ({screen.size().width()}×{screen.size().height()})"
            action = menu.addAction(
                menu_text(text), partial(self._window.settings.setValue, "screen", screen.name())
            )
            action.setCheckable(True)
            action.setChecked(screen is self._screen())

    def _screen(self) -> QScreen:
        chosen = self._window.settings.value("screen")
        return next(
            (screen for screen in QGuiApplication.screens() if screen.name() == chosen), self._window.screen()
        )

    def _dress(self) -> None:
        size = self._screen().size()
        self._window.set_theme((DARK if self.dark else LIGHT).for_presenting(size.width(), size.height()))
