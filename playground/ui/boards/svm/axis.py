"""Strings, and points of any dimension but two, along the score axis: all that the SVM makes of them."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from playground.games.core.errors import Refusal
from playground.games.core.wording import label, shortened
from playground.games.svm.narrator import place
from playground.games.svm.rules import parse_move
from playground.learning.basics import Matrix
from playground.learning.geometry.kernels import Point, as_points
from playground.ui.boards.keyboard import ARROWS, typed_coordinates
from playground.ui.boards.svm.influence import paint_influences
from playground.ui.boards.svm.lab import COMMON_KEYS, LabBoard, selected_index
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.marks import Ring, mark_size, paint_marks, paint_newcomer
from playground.ui.drawing.ticks import round_ticks, tick_texts
from playground.ui.widgets.basic import Button

_GOLDEN = 0.6180339887


class AxisBoard(LabBoard):
    keys = (
        ("Click, or arrows", "Select a point, to see its score as a sum"),
        *COMMON_KEYS,
        ("Enter", "In the box: add what is typed as +"),
        ("Ctrl+Enter", "In the box: add it as −"),
    )

    def build(self) -> None:
        super().build()
        self.entry = QLineEdit()
        self.entry.setPlaceholderText("Type a string" if self.game.takes_strings else "Type a point")
        self.entry.setAccessibleName(self.entry.placeholderText())
        self.entry.setFixedWidth(self.theme.px(130 if self.theme.presenting else 190))
        self.entry.textChanged.connect(self.update)
        self.entry.returnPressed.connect(self._enter)
        self.tools.addWidget(self.entry)
        self.add_buttons = {
            y: Button(self.theme, "" if self.theme.presenting else "Add", mark=y) for y in (1, -1)
        }
        for y, button in self.add_buttons.items():
            button.setAccessibleName(f"Add as {label(y)}")
            button.on_click(partial(self._add, y))
            self.tools.addWidget(button)
        self.erase_button = Button(self.theme, "Erase")
        self.erase_button.on_click(lambda: self.edit(self.focused, "erase"))
        self.erase_button.setVisible(not self.theme.presenting)
        self.tools.addWidget(self.erase_button)

    def type_point(self) -> None:
        self.entry.setFocus()

    def _typed(self) -> Point:
        text, game = self.entry.text().strip(), self.game
        if not text:
            raise Refusal(f"{self.entry.placeholderText().lower()} in the box first")
        x = text if game.takes_strings else typed_coordinates(text, game.dimension)
        move = parse_move({"add": [{"x": x, "y": 1}]})
        point: Point = move.to_data()["add"][0]["x"]
        return point

    def _enter(self) -> None:
        self._add(-1 if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier else 1)

    def _add(self, y: int) -> None:
        try:
            x = self._typed()
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return
        before = self.game
        self.play({"add": [{"x": x, "y": y}]})
        if self.game is not before:
            self.entry.clear()
            self.select(len(self.game.numbers) - 1)

    @property
    def _strip(self) -> QRectF:
        return QRectF(0, 0, self.stage.width(), self.stage.height() * 0.62 - self.theme.px(24))

    def _scores(self) -> Matrix:
        svm = self.game.learner
        return svm.fit.margins * svm.y if svm.fit else svm.y

    @property
    def _reach(self) -> float:
        return max(2.0, 1.15 * float(np.abs(self._scores()).max(initial=0)))

    def _across(self, scores: Matrix | float) -> Matrix:
        share = np.clip(np.asarray(scores) / self._reach, -0.98, 0.98)
        return np.asarray(self._strip.width() / 2 * (1 + share))

    @property
    def _named(self) -> bool:
        """Whether each point has a line of its own, on which its name fits."""
        y = self.game.learner.y
        return bool(
            max(np.count_nonzero(y > 0), np.count_nonzero(y < 0)) * self.theme.px(19) <= self._strip.height()
        )

    def pixels(self) -> Matrix:
        y, strip, inset = self.game.learner.y, self._strip, self.theme.point
        shares = self.game.numbers * _GOLDEN % 1
        for sign in (1, -1) if self._named else ():
            count = np.count_nonzero(y == sign)
            shares[y == sign] = (np.arange(count) + 0.5 - sign * 0.25) / max(count, 1)
        return np.column_stack([self._across(self._scores()), inset + shares * (strip.height() - 2 * inset)])

    def _index_at(self, pixel: QPointF) -> int | None:
        distances = np.linalg.norm(self.pixels() - pixel.toTuple(), axis=1)
        return int(distances.argmin()) if distances.min(initial=np.inf) <= self.theme.point else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position())
        self.hovered = None if index is None else int(self.game.numbers[index])
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position())
        if event.button() == Qt.MouseButton.RightButton:
            self.edit(index, "relabel")
        else:
            self.select(index)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and len(self.game.numbers):
            order = np.argsort(self._scores(), kind="stable").tolist()
            chosen, step = selected_index(self.game, self.scene.selection), sum(ARROWS[event.key()])
            self.hovered = None
            self.select(order[0 if chosen is None else (order.index(chosen) + step) % len(order)])
        elif event.key() == Qt.Key.Key_Escape and self.entry.hasFocus():
            self.setFocus()
        else:
            super().keyPressEvent(event)

    def paint(self, canvas: Canvas) -> None:
        theme, strip, fit = self.theme, self._strip, self.game.learner.fit
        if fit:
            self._paint_axis(canvas)
        else:
            canvas.box(strip, theme.page)
        self._paint_points(canvas)
        self.paint_trouble(canvas)
        below = QRectF(0, strip.bottom() + theme.px(28), strip.width(), 0)
        below.setBottom(self.stage.bottom())
        newcomer = self.newcomer or self._typed_newcomer()
        if fit and newcomer and self.scene.guessing:
            canvas.text(
                below,
                "   ".join(reversed(self.forecast_lines(newcomer[0]))),
                size=theme.sentence,
                align="centre",
            )
        elif fit and newcomer:
            x, y = newcomer
            paint_newcomer(
                canvas, QPointF(float(self._across(fit.scores(as_points([x]))[0])), strip.center().y()), y
            )
            paint_influences(canvas, below, self.game, x)
        elif fit and (index := self.focused) is not None:
            canvas.circle(
                QPointF(*self.pixels()[index].tolist()),
                theme.point * 1.1,
                None,
                theme.bound,
                width=theme.thin * 1.3,
                dashed=True,
            )
            paint_influences(
                canvas,
                below,
                self.game,
                fit.points[index],
                ", ".join(self.point_lines(index)[:2]),
                self._name(index),
            )
        elif fit:
            heaviest = int(fit.alpha.argmax())
            paint_influences(
                canvas,
                below,
                self.game,
                fit.points[heaviest],
                "select another, or type one",
                self._name(heaviest),
            )

    def _name(self, index: int) -> str:
        x = self.game.learner.points[index]
        return place(x) if isinstance(x, str) else f"point {self.game.numbers[index]}"

    def _typed_newcomer(self) -> tuple[Point, None] | None:
        try:
            return self._typed(), None
        except Refusal:
            return None

    def _paint_axis(self, canvas: Canvas) -> None:
        theme, strip = self.theme, self._strip
        middle, margin = strip.center().x(), float(self._across(1)) - strip.center().x()
        for y in (1, -1):
            colour, edge = theme.label_colour(y), middle + y * margin
            for start, strength in ((middle, 0.05), (edge, 0.15)):
                band = QRectF(QPointF(start, 0), QPointF(middle + y * middle, strip.bottom())).normalized()
                canvas.rects([band], theme.tint(colour, strength))
            canvas.line(QPointF(edge, 0), QPointF(edge, strip.bottom()), colour, dashed=True)
        canvas.line(QPointF(middle, 0), QPointF(middle, strip.bottom()), theme.ink, theme.separator)
        under = strip.bottom() + theme.px(13)
        names = self.game.rules.labels or ("", "")
        right = canvas.text(
            QPointF(strip.right(), under),
            f"{shortened(names[0], 14) or 'g(x)'} →",
            theme.secondary,
            bold=True,
            align="right",
        )
        left = canvas.text(
            QPointF(0, under), names[1] and f"← {shortened(names[1], 14)}", theme.secondary, bold=True
        )
        ticks = round_ticks(-self._reach, self._reach, 6, whole=True)
        for value, text in zip(ticks, tick_texts(ticks), strict=True):
            x = float(self._across(value))
            if left + theme.px(20) < x < strip.right() - right - theme.px(20):
                canvas.text(QPointF(x, under), text, theme.secondary, align="centre")

    def _paint_points(self, canvas: Canvas) -> None:
        theme, svm = self.theme, self.game.learner
        pixels, rings, size = self.pixels(), self.rings(), mark_size(theme, 2 * len(svm.y))
        for ring in Ring:
            for y in (-1, 1):
                paint_marks(canvas, pixels[(rings == ring) & (svm.y == y)], y, size, ring)
        for index, (u, v) in enumerate(pixels.tolist()) if self._named else ():
            name = (
                shortened(svm.points[index], 18) if self.game.takes_strings else str(self.game.numbers[index])
            )
            outward, width = 1 if u >= self._strip.center().x() else -1, theme.width(name) + size
            side = outward if 0 < u + outward * width < self._strip.right() else -outward
            canvas.text(QPointF(u + side * size * 1.25, v), name, align="left" if side > 0 else "right")
