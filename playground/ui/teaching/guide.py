"""The card beside a task, a lesson or a lecture: its text, its goal, and the way on."""

import re
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from playground.games.play.match import Match
from playground.teaching.judging import Verdict
from playground.ui.drawing.theme import Theme
from playground.ui.teaching.course import Course
from playground.ui.teaching.self_test import SelfTestCard
from playground.ui.teaching.ticks import Ticks
from playground.ui.widgets.basic import Button, Card, Words, scroll_area

_MOST_CHARACTERS, _MOST_PARAGRAPHS = 20_000, 30
_IN_A_FORMULA = re.compile("(?<=[=≤≥+−]) (?![a-z]{2})| (?=[=≤≥+−])")


class Guide(Card):
    """Built for one stop, or for one task when `course.stop` is None."""

    went = Signal(int)
    left = Signal()
    handed_in = Signal()

    def __init__(self, theme: Theme, course: Course, match: Match, width: int) -> None:
        super().__init__(theme)
        self._course, self._goal, self._stop = course, match.goal, course.stop
        self._hints_given, self._done = 0, False
        self.setFixedWidth(width)
        self.body.setContentsMargins(14, 10, 6, 12)
        self.body.setSpacing(theme.px(8))
        self.tally = Words(theme, colour=theme.secondary)
        self.ticks = Ticks(theme)
        self.leave = Button(theme, "Leave", "quiet")
        self.leave.on_click(self.left.emit)
        self.reading = scroll_area()
        self.reading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reading.setWidget(self._page(match, width - 14 - 6 - 14))
        self.body.addLayout(_row(self.tally, None, self.leave))
        self.body.addWidget(self.reading, 1)
        if self._goal:
            self.body.addLayout(_row(self.ticks))
        self.body.addLayout(self._buttons())

    def _page(self, match: Match, width: int) -> QWidget:
        theme, stop, lecture, page = self.theme, self._stop, self._course.lecture, QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 0, 4, 0)
        self._column.setSpacing(theme.px(9))
        self._column.addStretch(1)
        title = lecture.title if stop and lecture else match.title
        self._say(title or ("Lecture" if stop else "Task"), size=theme.sentence, bold=True)
        for text in (stop.text if stop else "", self._goal.text if self._goal else ""):
            for paragraph in filter(None, text[:_MOST_CHARACTERS].split("\n\n", _MOST_PARAGRAPHS)):
                self._say(paragraph)
        if stop and stop.question:
            self._say(stop.question, bold=True)
        if match.explanation and not stop:
            self._say("The explanation so far", bold=True)
            self._say(match.explanation[:_MOST_CHARACTERS])
        self.self_tests = [SelfTestCard(theme, test, width) for test in (stop.self_tests if stop else ())]
        for part, card in enumerate(self.self_tests, start=1):
            card.answered.connect(partial(self._note_answer, part, card))
            card.setVisible(False)
        return page

    def _say(self, text: str, colour: str = "", size: int = 0, *, bold: bool = False) -> Words:
        words = Words(
            self.theme, _IN_A_FORMULA.sub("\N{NO-BREAK SPACE}", text), colour, size, bold=bold, wrap=True
        )
        words.setMinimumWidth(1)
        self._add(words)
        return words

    def _add(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)

    def _buttons(self) -> QHBoxLayout:
        theme, stop = self.theme, self._stop
        if stop is None:
            self.onward = Button(theme, "Hand in…")
            self.onward.on_click(self.handed_in.emit)
            return _row(None, self.onward)
        self.back, self.hint, self.onward = (
            Button(theme, "Back", "quiet"),
            Button(theme, "Hint"),
            Button(theme, "Next"),
        )
        self.back.on_click(partial(self.went.emit, -1))
        self.onward.on_click(partial(self.went.emit, 1))
        self.hint.on_click(self._give_hint)
        self.back.setEnabled(self._course.can_go(-1))
        self.onward.setEnabled(self._course.can_go(1))
        row = _row(self.back, None, self.hint, self.onward)
        self._offer_hint()
        return row

    def _offer_hint(self) -> None:
        assert self._stop
        more = self._hints_given < len(self._stop.hints)
        self.hint.set_caption("Hint" if more else "Solution")
        if not (more or self._stop.solution):
            self.hint.hide()

    def _give_hint(self) -> None:
        assert self._stop
        if self._hints_given == len(self._stop.hints):
            self._course.show_solution()
            return
        self._reveal(self._say(f"Hint: {self._stop.hints[self._hints_given]}", self.theme.bound))
        self._hints_given += 1
        self._offer_hint()

    def _reveal(self, widget: QWidget) -> None:
        """Once the layout has made room for it."""
        QTimer.singleShot(30, widget, lambda: self.reading.ensureWidgetVisible(widget, 0, 4))

    def _note_answer(self, part: int, card: SelfTestCard) -> None:
        self._course.earn(part, card.is_right)
        self._show_tally()
        self._light_the_way()
        QTimer.singleShot(30, card, lambda: self.reading.ensureWidgetVisible(card.reply, 0, 4))

    def _light_the_way(self) -> None:
        ready = self._done and all(card.is_right for card in self.self_tests)
        self.onward.look = "primary" if ready else "soft"
        self.onward.updateGeometry()
        self.onward.update()

    def _show_tally(self) -> None:
        course = self._course
        if self._stop and course.lecture:
            self.tally.setText(
                f"{course.index + 1} of {len(course.lecture.stops)}   {course.progress.tally(course.lecture)}"
            )

    def display(self, verdict: Verdict | None) -> None:
        if verdict and self._goal:
            self.ticks.display(verdict, self._goal)
        done = verdict is None or verdict.passed
        self._done = done
        self._light_the_way()
        if done and self.self_tests and self.self_tests[0].parent() is None:
            for card in self.self_tests:
                self._add(card)
                card.show()
            if verdict:
                self._reveal(self.self_tests[0])
        self._show_tally()


def _row(*widgets: QWidget | None) -> QHBoxLayout:
    """None is a stretch."""
    row = QHBoxLayout()
    row.setContentsMargins(0, 0, 8, 0)
    row.setSpacing(4)
    for widget in widgets:
        if widget is None:
            row.addStretch(1)
        else:
            row.addWidget(widget)
    return row
