"""The main window: a tab per game, and the theme that they are shown in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from playground.files.disk import read_bytes
from playground.files.document import decode, is_document, is_lecture
from playground.files.library import Entry, Origin
from playground.games.core.errors import Refusal, within
from playground.games.play.match import Match
from playground.games.play.setup import Setup
from playground.games.registry import TITLES, game_spec
from playground.learning.progress import Cancelled
from playground.ui.app.autosave import Autosave, tab_bookmark
from playground.ui.app.header import NAME, Header, icon
from playground.ui.app.layouts import stand_in
from playground.ui.drawing.theme import DARK, LIGHT, Theme
from playground.ui.screen.tab import Tab
from playground.ui.session.controller import Controller, Preferences
from playground.ui.session.engine import Engine
from playground.ui.session.framing import FREE, Framing
from playground.ui.session.works import Document, Work
from playground.ui.widgets.messages import tell, trying
from playground.ui.widgets.progress_dialog import busy, patiently
from playground.ui.widgets.style import dress

DESK_SIZE = (1280, 800)
SMALLEST_SIZE = (1024, 560)


class Opened(NamedTuple):
    """A game's or a lecture's file, decoded. A copy has an empty origin."""

    data: object
    origin: Origin


class Window(QMainWindow):
    """What the menus offer lives in features, which `launch` installs on it."""

    document_opened = Signal(object)
    header_built = Signal()
    page_shown = Signal()
    proof_asked = Signal()
    shown_changed = Signal()
    """Another tab, or something new in the one on show."""
    stepped_off = Signal(bool)
    """A step was asked for past the end of the game (True) or before its start."""
    close_refused = Signal()
    """Closing would lose work that the autosave cannot write."""

    def __init__(self, settings: QSettings, autosave: Autosave) -> None:
        super().__init__()
        self.settings, self.autosave = settings, autosave
        autosave.setParent(self)
        self.preferences = Preferences(animate=bool(settings.value("animate", True, bool)))
        self.engine = Engine(self)
        self.tabs: dict[str, Tab] = {}
        self.readers: dict[str, Callable[[Path, Any], None]] = {}
        """What opens a "game" or a "lecture" once it is `Opened`, a "table" from its bytes, and a
        "sheet to mark" with its hand-ins."""
        self.showers: dict[type[Work], Callable[[Any], None]] = {Document: self.show_document}
        """What shows each kind of work in the library."""
        self.framer: Callable[[], Framing] = lambda: FREE
        """Asked by the tab on show, before it draws itself."""
        self.page: QWidget | None = None
        """What stands in the place of the games, such as the course."""
        self._new_page: Callable[[], QWidget] | None = None
        self.theme = self.desk_theme()
        self._stack = QStackedWidget()
        self.body = QWidget()
        self.setCentralWidget(self.body)
        self.column = QVBoxLayout(self.body)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.row = QHBoxLayout()
        self.row.addWidget(self._stack, 1)
        self.column.addLayout(self.row, 1)
        self.header = self._new_header()
        dress(self, self.theme)
        self.setWindowIcon(icon())
        self.setMinimumSize(*SMALLEST_SIZE)
        self.resize(*DESK_SIZE)
        self.shown_changed.connect(self._retitle)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.follow_theme_setting)

    @property
    def tab(self) -> Tab:
        tab = self._stack.currentWidget()
        assert isinstance(tab, Tab)
        return tab

    @property
    def controller(self) -> Controller:
        return self.tab.controller

    @property
    def match(self) -> Match:
        return self.controller.match

    def show_page(self, new_page: Callable[[], QWidget]) -> None:
        """The tab on show stays `tab`, behind it."""
        self.tab.playback.stop()
        page = new_page()
        self._drop_page()
        self.page, self._new_page = page, new_page
        self._stack.hide()
        self.row.addWidget(page, 1)
        page.show()
        page.setFocus()
        self.header.course.setChecked(True)
        self.setWindowTitle(NAME)
        self.page_shown.emit()

    def rebuild_page(self) -> None:
        if self._new_page:
            self.show_page(self._new_page)

    def _drop_page(self) -> None:
        if self.page:
            self.page.hide()
            self.page.deleteLater()
        self.page = self._new_page = None

    def show_game(self, name: str) -> None:
        if name not in self.tabs:
            self._add_tab(
                self._last_in_tab(name)
                or Document(Match(Setup.first(name), game_spec(name).first_moves()), stock=True)
            )
        self.autosave.note_on_show(name)
        for tab in self.tabs.values():
            tab.playback.stop()
        self._drop_page()
        self._stack.show()
        self._stack.setCurrentWidget(self.tabs[name])
        self.header.tabs[name].setChecked(True)
        self.tab.set_theme(self.theme)
        self.tab.setFocus()
        self.shown_changed.emit()

    def show_document(self, document: Document) -> None:
        """In its game's tab, where Undo can still reach the match that it replaces."""
        name = document.match.setup.kind.name
        self.document_opened.emit(document)
        if name not in self.tabs and (restored := self._last_in_tab(name)):
            self._add_tab(restored)
        if name in self.tabs:
            self.tabs[name].controller.open(document)
        else:
            self._add_tab(document)
            self.autosave.note_in_tab(document)
        self.show_game(name)

    def open_entry(self, entry: Entry) -> None:
        with trying(self.body, "Opening your game", "It was not opened"):
            work = self.autosave.load(self.autosave.library.entry(entry.version.name) or entry)
            self.showers[type(work)](work)

    def open_file(self, path: Path, *, as_copy: bool = False) -> None:
        with trying(self.body, f"Opening {path.name}", "The file was not opened"), within(path):
            if path.suffix.lower() == ".py":
                raise Refusal("opening a file never runs code; to play against it, use Game › My learner")
            content = read_bytes(path)
            if is_document(path.name, content):
                opened = Opened(decode(content), Origin() if as_copy else Origin.of_file(path, content))
                self.readers["lecture" if is_lecture(opened.data) else "game"](path, opened)
            else:
                self.readers["table"](path, content)

    def try_to(self, doing: str, failure: str, work: Callable[[], object]) -> None:
        with trying(self.body, doing, failure):
            work()

    def on_header(self, wire: Callable[[Header], None]) -> None:
        """Wire up the header's buttons, now and whenever a new theme rebuilds them."""
        wire(self.header)
        self.header_built.connect(lambda: wire(self.header))

    def desk_theme(self) -> Theme:
        choice = self.settings.value("theme", "system")
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT

    def follow_theme_setting(self) -> None:
        if not self.preferences.presenting:
            self.set_theme(self.desk_theme())

    def set_theme(self, theme: Theme) -> None:
        if theme == self.theme:
            return
        self.theme = theme
        dress(self, theme)
        self.header.hide()
        self.header.deleteLater()
        self.header = self._new_header()
        self.header_built.emit()
        new_page = self._new_page
        self.show_game(self.match.setup.kind.name)
        if new_page:
            self.show_page(new_page)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Reached only by keys that no board, field or shortcut wanted."""
        if meant := stand_in(event):
            QApplication.sendEvent(self.focusWidget() or self, meant)
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if busy():
            event.ignore()
            return
        for tab in self.tabs.values():
            tab.playback.stop()
        self.autosave.save(quietly=True)
        if self.autosave.at_risk:
            event.ignore()
            self.close_refused.emit()
            return
        if not self.preferences.presenting:
            self.settings.setValue("geometry", self.saveGeometry())
        self.settings.setValue("on_course", self.page is not None)
        self.autosave.stop()
        self.engine.stop()

    def _last_in_tab(self, name: str) -> Document | None:
        try:
            with patiently(self.body, "Bringing back your last game"):
                return self.autosave.last_in_tab(name)
        except (Refusal, Cancelled) as reason:
            self.autosave.forget(tab_bookmark(name))
            text = f"{reason}\n\nNothing was deleted; see File › Your games."
            tell(self, "Your last game was not brought back", text.strip())
            return None

    def _new_header(self) -> Header:
        header = Header(self.theme)
        for name in TITLES:
            header.tabs[name].on_click(partial(self.show_game, name))
        self.column.insertWidget(0, header)
        header.setVisible(not self.theme.presenting)
        return header

    def _add_tab(self, document: Document) -> None:
        tab = Tab(document, self.preferences, self.engine, self.theme)
        self.tabs[document.match.setup.kind.name] = tab
        self._stack.addWidget(tab)
        tab.framer = lambda: self.framer() if tab is self.tab else FREE
        tab.proof_asked.connect(self.proof_asked)
        tab.controller.changed.connect(self.shown_changed)
        tab.controller.edited.connect(partial(self._keep, tab.controller))
        tab.controller.replaced.connect(lambda: self.autosave.note_in_tab(tab.controller.document))

    def _keep(self, controller: Controller) -> None:
        self.autosave.keep(controller.document)
        self.autosave.note_in_tab(controller.document)

    def _retitle(self) -> None:
        if self.page:
            return
        document = self.controller.document
        title = document.match.title
        if document.sitting and document.sitting.lecture.id:
            title = document.sitting.lecture.title
        name = document.path.name if document.path else title
        unsaved = "• " if document.modified and document.path else ""
        self.setWindowTitle(f"{unsaved}{name.replace('[*]', '[ *]')} – {NAME}" if name else NAME)
