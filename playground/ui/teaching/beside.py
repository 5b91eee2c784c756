"""Keeps a guide beside the game, or a banner above it when presenting or when there is little to say."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from playground.games.core.errors import Refusal
from playground.learning.progress import Cancelled
from playground.ui.app.window import Window
from playground.ui.teaching.banner import Banner
from playground.ui.teaching.course import Course
from playground.ui.teaching.guide import Guide
from playground.ui.widgets.progress_dialog import patiently

_ROOM_FOR_A_GAME, _NARROWEST, _WIDEST = 990, 280, 400


class Beside(QObject):
    went = Signal(int)
    left = Signal()
    handed_in = Signal()

    def __init__(self, window: Window, course: Course) -> None:
        super().__init__(window)
        self._window, self._course = window, course
        self._built_for: tuple[object, ...] = ()
        self._seen: object = None
        self.guide: Guide | None = None
        self.banner: Banner | None = None
        self._holder = QWidget()
        self._holder.hide()
        self._place = QHBoxLayout(self._holder)
        self._place.setContentsMargins(12, 10, 0, 10)
        window.row.insertWidget(0, self._holder)
        window.shown_changed.connect(self.refresh)
        course.changed.connect(self.refresh)

    def refresh(self) -> None:
        window, course, match = self._window, self._course, self._window.match
        if window.controller.moment.draft:
            return
        with suppress(Cancelled, Refusal), patiently(window.body, "Checking the goal"):
            if window.controller.document is not self._seen:
                self._seen = window.controller.document
                course.follow(window.controller.document)
            stop = course.stop
            wanted = stop, match.goal, window.theme
            if len(self._built_for) != len(wanted) or any(
                a is not b for a, b in zip(wanted, self._built_for, strict=True)
            ):
                self._built_for = wanted
                self._rebuild(shown=bool(stop or match.goal))
            if self.guide:
                self.guide.display(course.verdict())
            elif self.banner:
                place = f"{course.index + 1}/{len(course.lecture.stops)}" if stop and course.lecture else ""
                question = stop and (stop.question or (course.lecture and course.lecture.title))
                self.banner.display(question or "", place, course.verdict())

    def _rebuild(self, *, shown: bool) -> None:
        window = self._window
        for old in filter(None, (self.guide, self.banner)):
            old.hide()
            old.deleteLater()
        self.guide = self.banner = None
        stop, room = self._course.stop, window.screen().availableSize().width()
        only_a_question = stop and not (stop.text or stop.self_tests or window.match.goal)
        if shown and (window.theme.presenting or only_a_question):
            self.banner = Banner(window.theme)
            window.column.insertWidget(window.column.count() - 1, self.banner)
        elif shown:
            if not window.isMaximized():
                window.resize(max(window.width(), min(room, _ROOM_FOR_A_GAME + _NARROWEST)), window.height())
            width = min(max(window.width() - _ROOM_FOR_A_GAME, _NARROWEST), _WIDEST)
            self.guide = Guide(window.theme, self._course, window.match, width)
            self.guide.went.connect(self.went)
            self.guide.left.connect(self.left)
            self.guide.handed_in.connect(self.handed_in)
            self._place.addWidget(self.guide)
        self._holder.setVisible(self.guide is not None)
