"""The board: set each expert's next loss, and commit."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent

from playground.games.core.narrator import Step
from playground.games.experts.adversaries import RULES
from playground.games.experts.game import drawn_expert
from playground.games.experts.rules import ExpertsMove
from playground.learning.basics import Vector
from playground.ui.boards.experts.footer import Footer
from playground.ui.boards.experts.rows import Rows
from playground.ui.boards.experts.table import Table
from playground.ui.boards.experts.typed import losses_in_form
from playground.ui.drawing.canvas import Canvas
from playground.ui.widgets.choices import Field
from playground.ui.widgets.forms import FormDialog
from playground.ui.widgets.pop_ups import menu_under, pop_up
from playground.ui.widgets.typed_numbers import typeable
from playground.ui.widgets.view import Board

MOST_ROWS = 10

_DIGITS = "1234567890"
_ROW_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LOSS_STEPS: dict[int, float] = {Qt.Key.Key_Left: -0.1, Qt.Key.Key_Right: 0.1}
_DRAG_STEPS = 20


class ExpertsBoard(Board):
    """`losses` is the half-made move. It starts each round as the last one's losses."""

    keys: ClassVar[Sequence[tuple[str, str]]] = (
        ("1 to 9, 0", "Switch that row's loss; with two experts, hit that one and commit"),
        ("Enter", "Commit the losses"),
        ("↑ ↓, then ← →", "Choose a row, and change its loss by 0.1"),
        ("Drag a switch", "Set a fraction"),
        ("X", "Type the losses"),
        ("M", "Hit by rule"),
    )

    def build(self) -> None:
        self._game: object = None
        self._cursor: int | None = None
        self._hovered: int | None = None
        self._pressed: tuple[int, QPointF] | None = None
        self._dragging = False
        self._rng = np.random.default_rng(abs(self.scene.setup.seed))
        self.footer = Footer(self.theme, self.scene)
        self.footer.setParent(self)
        self.footer.commit.on_click(self._commit)
        self.footer.typing.on_click(self.open_form)
        self.footer.rules.on_click(self._open_rules)
        self.refresh()

    def refresh(self) -> None:
        scene, game = self.scene, self.scene.game
        if game is not self._game:
            self._game, self._pressed = game, None
            self.losses: Vector = game.last_losses
            self._p_before: Vector | None = game.last_round and game.last_round.p
            self.p: Vector = game.learner.predict()
        step = scene.upcoming.step if scene.upcoming else None
        self.odds_hidden = scene.guessing and not (step and step >= Step.PREDICTION)
        peeking = game.rules.peek and game.rounds_left and not self.odds_hidden
        self.peeked = drawn_expert(self.p, scene.position.next_draw) if peeking else None
        self.footer.display(scene, None if self.odds_hidden else self.p, self.shown_losses, self.peeked)
        top = self.height() - self.footer.height()
        self.footer.setGeometry(0, top, self.width(), self.footer.height())
        self.lay_out(QRectF(0, 0, self.width(), top - 2))

    def lay_out(self, area: QRectF) -> None:
        self.experts = list(range(len(self.p)))
        self.table = Table(self.theme, area, self.scene.game, len(self.experts))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    @property
    def shown_losses(self) -> Vector:
        upcoming = self.scene.upcoming
        if upcoming and upcoming.step >= Step.LABEL and isinstance(upcoming.move, ExpertsMove):
            return upcoming.move.vector()
        return self.losses

    @property
    def hint(self) -> tuple[float, ...] | None:
        return self.scene.hint.losses if isinstance(self.scene.hint, ExpertsMove) else None

    def bars(self) -> Vector:
        """How full each expert's bar is."""
        return self.p if self._p_before is None else self.p + (1 - self.progress) * (self._p_before - self.p)

    def paint(self, canvas: Canvas) -> None:
        p, bars = (None, None) if self.odds_hidden else (self.p, self.bars())
        Rows(
            self.table,
            self.scene.position,
            self.experts,
            p,
            bars,
            self.shown_losses,
            self.hint,
            self.peeked,
            self._cursor if self.hasFocus() else None,
            self._hovered,
        ).paint(canvas)

    def set_losses(self, experts: Any, loss: Any) -> None:
        """`experts` is any numpy index."""
        self.losses = self.losses.copy()
        self.losses[experts] = loss
        self.display(self.scene)

    def _commit(self) -> None:
        self.play({"losses": self.shown_losses.tolist()})

    def _switch(self, row: int) -> None:
        expert = self.experts[row]
        self.set_losses(expert, self.losses[expert] != 1)

    def _hit(self, row: int) -> None:
        if self.table.is_duel:
            self.play({"losses": [1 - row, row]})
        else:
            self._switch(row)

    def open_form(self) -> None:
        rules = self.scene.game.rules
        fields = [Field(str(i), rules.name(i), typeable(loss), "0") for i, loss in enumerate(self.losses)]

        def use(values: dict[str, Any]) -> None:
            self.set_losses(slice(None), losses_in_form(fields, values))

        help = "Decimals or fractions, a box each or all in one. A loss outside [0, 1] breaks the promise."
        FormDialog(self, self.theme, "Next losses", fields, use, help).open()

    def _open_rules(self) -> None:
        menu = menu_under(self)
        for name in RULES:
            menu.addAction(f"Hit {name}", partial(self._hit_by_rule, name))
        menu.addAction("Hit no one", lambda: self.set_losses(slice(None), 0))
        pop_up(menu, self.footer.rules)

    def _hit_by_rule(self, name: str) -> None:
        self.set_losses(slice(None), RULES[name](self.scene.game, self._rng))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, rows = event.key(), len(self.experts)
        row = _DIGITS.find(chr(key)) if key < 128 else -1
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            event.ignore()
        elif 0 <= row < rows:
            self._hit(row)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit()
        elif key in _ROW_STEPS:
            self._cursor = 0 if self._cursor is None else (self._cursor + _ROW_STEPS[key]) % rows
            self.update()
        elif key in _LOSS_STEPS:
            self._cursor = min(self._cursor or 0, rows - 1)
            expert = self.experts[self._cursor]
            self.set_losses(expert, np.clip(round(self.losses[expert] + _LOSS_STEPS[key], 6), 0, 1))
        elif key == Qt.Key.Key_X:
            self.open_form()
        elif key == Qt.Key.Key_M:
            self._open_rules()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row, self._cursor, self._dragging = self.table.row_at(event.position()), None, False
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = (row, event.position()) if left and row is not None else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._pressed:
            row, start = self._pressed
            switch = self.table.loss_switch(row)
            self._dragging |= switch.contains(start) and abs(at.x() - start.x()) > self.theme.px(5)
            if self._dragging:
                share = min(max((at.x() - switch.left()) / switch.width(), 0), 1)
                self.set_losses(self.experts[row], round(share * _DRAG_STEPS) / _DRAG_STEPS)
        elif (hovered := self.table.row_at(at)) != self._hovered:
            self._hovered = hovered
            self.setCursor(
                Qt.CursorShape.ArrowCursor if hovered is None else Qt.CursorShape.PointingHandCursor
            )
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and not self._dragging and self.table.row_at(event.position()) == pressed[0]:
            row, start = pressed
            switch = self.table.loss_switch(row)
            if switch.contains(start):
                self.set_losses(self.experts[row], start.x() > switch.center().x())
            else:
                self._hit(row)

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()
