"""What the three shattering boards share: a question being aimed, its two answers, and the tree."""

from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent

from playground.games.core.narrator import Step
from playground.games.shatter.game import ShatterGame
from playground.games.shatter.rules import Ask
from playground.learning.progress import Cancelled
from playground.learning.shatter.fat_shattering import Question, Side
from playground.ui.boards.keyboard import ARROWS, ENTER
from playground.ui.boards.shatter.preview import Preview, draw_answers
from playground.ui.boards.shatter.tree import draw_tree
from playground.ui.boards.shatter.typed import ask_by_typing
from playground.ui.drawing.canvas import Canvas
from playground.ui.widgets.basic import Button
from playground.ui.widgets.progress_dialog import patiently
from playground.ui.widgets.view import Board

COMMON_KEYS = (("Enter", "Ask the question on show"), ("X", "Type a question"))


def snapped(value: float, stops: Iterable[float], reach: float) -> float:
    nearest = min(stops, key=lambda stop: abs(stop - value), default=value)
    return nearest if abs(nearest - value) <= reach else value


class QuestionBoard(Board):
    """A subclass keeps an aim, moves it in `point_at` and `nudge`, and draws the survivors on the `stage`."""

    advice: ClassVar[str]

    def aimed(self) -> Question:
        raise NotImplementedError

    def point_at(self, pixel: QPointF) -> None:
        raise NotImplementedError

    def nudge(self, right: int, up: int, fine: bool) -> None:
        raise NotImplementedError

    def paint_stage(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def is_target(self, pixel: QPointF) -> bool:
        return self.stage.contains(pixel)

    def survey(self) -> None:
        """Work out what to draw of a new position."""

    def build(self) -> None:
        self._aiming = False
        self._surveyed: ShatterGame | None = None
        self._previewed: Ask | None = None
        self.preview: Preview | None = None
        self.type_button = Button(self.theme, "Type a question", "quiet", key="X")
        self.type_button.setParent(self)
        self.type_button.on_click(self._type)
        self.controls = [self.type_button]

    @property
    def game(self) -> ShatterGame:
        game: ShatterGame = self.scene.game
        return game

    @property
    def compact(self) -> bool:
        """Too narrow for words beside the picture: the answers then go under it."""
        return self.width() < self.theme.px(600)

    @property
    def column(self) -> QRectF:
        px = self.theme.px
        width = px(70) if self.compact else min(max(px(196), self.width() * 0.29), px(250))
        return QRectF(self.width() - width - 2, px(4), width, self.height() - px(62 if self.compact else 6))

    @property
    def stage(self) -> QRectF:
        px, column = self.theme.px, self.column
        return QRectF(px(4), column.top(), column.left() - px(24), column.height())

    @property
    def kept(self) -> Side | None:
        """The side that the question on show would keep, unless the room has yet to learn it."""
        upcoming = self.scene.upcoming
        hidden = self.scene.guessing or (upcoming is not None and upcoming.step < Step.LABEL)
        return None if hidden or self.preview is None else self.preview.kept

    @property
    def hint(self) -> Question | None:
        return self.scene.hint.question if isinstance(self.scene.hint, Ask) else None

    @property
    def shows_hint(self) -> bool:
        return self._previewed is not None and self._previewed == self.scene.hint

    @property
    def conflicts(self) -> tuple[int, ...]:
        return self.scene.refused.conflicts if self.scene.refused else ()

    def refresh(self) -> None:
        if self.game is not self._surveyed:
            self._surveyed, self._previewed, self._aiming = self.game, None, False
            self.survey()
        self._update_preview()

    def ask(self) -> None:
        self._aiming = False
        self.moved.emit(Ask.of(self.aimed()))

    def show_aim(self) -> None:
        self._aiming = True
        self._update_preview()

    def _move_on_show(self) -> object:
        scene = self.scene
        if scene.upcoming:
            return scene.upcoming.move
        if not self._aiming and scene.refused and scene.refused.move:
            return scene.refused.move
        finished = scene.outlook is not None and not scene.outlook.plan
        at_rest = self.hasFocus() and not (self.theme.presenting or finished or scene.hint)
        return Ask.of(self.aimed()) if self._aiming or at_rest else scene.hint

    def _update_preview(self) -> None:
        move = self._move_on_show() if self._surveyed else None
        if not isinstance(move, Ask):
            self._previewed = self.preview = None
        elif move != self._previewed:
            self._previewed, self.preview = move, None
            with suppress(Cancelled), patiently(self, "Trying both answers"):
                self.preview = Preview.of(self.game, move)
        self.update()

    def paint(self, canvas: Canvas) -> None:
        px, column = self.theme.px, self.column
        self.paint_stage(canvas)
        divider = QPointF(column.left() - px(11), column.top())
        canvas.line(divider, divider + QPointF(0, column.height()), self.theme.border, 1)
        if self.compact:
            tree, answers = column, QRectF(2, column.bottom() + px(7), self.width() - 4, px(49))
        else:
            tree = column.adjusted(0, 0, 0, -px(110 if self.theme.presenting else 148))
            answers = QRectF(column.left(), tree.bottom() + px(6), column.width(), px(104))
        draw_tree(canvas, tree, self.scene, self.progress, worded=not self.compact)
        if self.preview:
            draw_answers(canvas, answers, self.game, self.preview, self.kept)
        elif not self.theme.presenting:
            canvas.box(answers, self.theme.page)
            canvas.paragraph(answers.adjusted(px(10), px(8), -px(8), 0), self.advice, self.theme.secondary)

    def heading(self, canvas: Canvas, top: float, title: str, note: str = "") -> None:
        line = QRectF(self.stage.left(), top, self.stage.width(), self.theme.px(24))
        used = canvas.text(line, title, size=self.theme.body, bold=True)
        if used + self.theme.px(10) + self.theme.width(note) <= line.width():
            canvas.text(line, note, self.theme.secondary, align="right")

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = self.type_button.sizeHint()
        self.type_button.setVisible(not (self.theme.presenting or self.compact))
        self.type_button.resize(size)
        self.type_button.move(
            round(self.column.center().x() - size.width() / 2), self.height() - size.height()
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._aiming = self.is_target(event.position())
        if self._aiming:
            self.point_at(event.position())
        self._update_preview()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.is_target(event.position()):
            self.point_at(event.position())
            self.ask()

    def leaveEvent(self, event: QEvent) -> None:
        self._aiming = False
        self._update_preview()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._update_preview()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._update_preview()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.nudge(*ARROWS[event.key()], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
            self.show_aim()
        elif event.key() in ENTER:
            if self.shows_hint:
                self.moved.emit(self._previewed)
            else:
                self.ask()
        elif event.key() == Qt.Key.Key_X:
            self._type()
        else:
            super().keyPressEvent(event)

    def _type(self) -> None:
        ask_by_typing(self, self.theme, Ask.of(self.aimed()), self.moved.emit)
