"""Three dimensions and more: the shortest θ as a bar an axis, and ‖θ‖² filling up."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from playground.games.shatter.notation import axis_of, level, subscript
from playground.games.shatter.questions import PLACES, AxisStep
from playground.learning.basics import Vector
from playground.learning.fat_shattering import Question
from playground.ui.boards.shatter.board import COMMON_KEYS, QuestionBoard
from playground.ui.ink import Ink

_COLUMNS = (4, 8, 10, 16, 20, 25, 32, 40, 50)


class AxesBoard(QuestionBoard):
    advice = "Point at an axis, or use the arrows, to see both answers."
    keys = (("Click", "Ask along that axis"), ("Arrows", "Choose an axis"), *COMMON_KEYS)

    def build(self) -> None:
        super().build()
        self._axis = 0

    def survey(self) -> None:
        """Enter goes round the axes in turn, and the scale is the same in every round of the line."""
        position, history = self.scene.position, self.scene.position.history
        last = axis_of(position.move(position.t).question.x) if position.t else -1
        if last is not None:
            self._axis = (last + 1) % self.game.dimension
        spaces = (position.at(len(history)).game.space, self.game.space)
        longest = max(np.abs(space.shortest).max() for space in spaces)
        self._scale = min(1, max(1.5 * self.game.alpha, 1.25 * longest))

    @property
    def _grid(self) -> QRectF:
        return self.stage.adjusted(0, self.theme.px(132), 0, 0)

    @property
    def _shape(self) -> tuple[int, int]:
        """Columns and rows, for cells about twice as tall as they are wide."""
        dimension, grid = self.game.dimension, self._grid
        wanted = math.sqrt(2 * dimension * grid.width() / max(grid.height(), 1))
        columns = dimension if dimension <= 8 else min(_COLUMNS, key=lambda count: abs(count - wanted))
        return columns, math.ceil(dimension / columns)

    def cell(self, axis: int) -> QRectF:
        return self._cells([axis])[0]

    def _cells(self, axes: range | list[int]) -> list[QRectF]:
        (columns, rows), grid = self._shape, self._grid
        width, height, left, top = grid.width() / columns, grid.height() / rows, grid.left(), grid.top()
        gap = min(width * 0.14, self.theme.px(8))
        bar = min(width - gap, self.theme.px(84))
        return [
            QRectF(
                left + axis % columns * width + (width - bar) / 2,
                top + axis // columns * height + gap / 2,
                bar,
                height - gap,
            )
            for axis in axes
        ]

    def aimed(self) -> Question:
        start = round(float(self.game.space.shortest[self._axis]), PLACES)
        return AxisStep.starting_at(start, self._axis, self.game.alpha).question(self.game.dimension)

    def is_target(self, pixel: QPointF) -> bool:
        return self._grid.contains(pixel) and self._axis_at(pixel) < self.game.dimension

    def _axis_at(self, pixel: QPointF) -> int:
        (columns, rows), grid = self._shape, self._grid
        column = min(int((pixel.x() - grid.left()) / grid.width() * columns), columns - 1)
        return int((pixel.y() - grid.top()) / grid.height() * rows) * columns + column

    def point_at(self, pixel: QPointF) -> None:
        self._axis = self._axis_at(pixel)

    def nudge(self, right: int, up: int, fine: bool) -> None:
        self._axis = (self._axis + right - up * self._shape[0]) % self.game.dimension

    def paint_stage(self, ink: Ink) -> None:
        theme, px, now = self.theme, self.theme.px, self.game.space.shortest
        self._paint_meter(ink)
        cells = self._cells(range(self.game.dimension))
        named = cells[0].width() >= theme.width(f"e{subscript(len(cells) - 1)}") + 2 and cells[
            0
        ].height() > px(48)
        wells = [cell.adjusted(0, 0, 0, -px(22)) for cell in cells] if named else cells
        _rects(ink, wells, theme.tint(theme.secondary, 0.09))
        _rects(ink, [QRectF(w.left(), w.center().y() - 0.5, w.width(), 1) for w in wells], theme.faint)
        if self.preview and self.kept:
            self._paint_bars(ink, wells, self.preview.left[self.kept].shortest, 0.35)
        self._paint_bars(ink, wells, now + (1 - self.progress) * (self.before.game.space.shortest - now), 1)
        for axis, cell in enumerate(cells) if named else ():
            ink.text(
                QPointF(cell.center().x(), cell.bottom() - px(11)), f"e{subscript(axis)}", align="centre"
            )
            if self.scene.grid and theme.width(value := level(now[axis], 1)) <= cell.width():
                ink.text(
                    QPointF(cell.center().x(), cell.top() + px(11)), value, theme.secondary, align="centre"
                )
        for t in self.conflicts:
            self._outline(ink, wells, self.scene.position.move(t).question, theme.minus)
        if self.preview and not self.shows_hint:
            self._outline(ink, wells, self.preview.question, theme.ink, dashed=self.preview.kept is None)
        if self.hint:
            self._outline(ink, wells, self.hint, theme.bound, dashed=True)
        scale = f"bars to ±{level(self._scale, self.game.alpha)}"
        self.heading(ink, self._grid.top() - px(28), "The shortest θ", scale)

    def _paint_bars(self, ink: Ink, wells: list[QRectF], theta: Vector, strength: float) -> None:
        heights = np.clip(theta / self._scale, -1, 1) * wells[0].height() / 2
        for y in (1, -1):
            bars = [
                QRectF(wells[axis].left(), wells[axis].center().y(), wells[axis].width(), -height)
                for axis, height in enumerate(heights.tolist())
                if y * height > 0
            ]
            colour = self.theme.label_colour(y)
            _rects(ink, bars, colour if strength == 1 else self.theme.tint(colour, strength))

    def _outline(
        self, ink: Ink, wells: list[QRectF], question: Question, colour: str, *, dashed: bool = False
    ) -> None:
        """The axis that the question leans on most."""
        well = wells[int(np.abs(question.x).argmax())]
        width = min(self.theme.separator * 0.8, well.width() / 5)
        ink.box(well, None, colour, radius=1, width=width, dashed=dashed)

    def _paint_meter(self, ink: Ink) -> None:
        theme, px, stage, game = self.theme, self.theme.px, self.stage, self.game
        self.heading(ink, stage.top(), f"‖θ‖² = {game.space.squared_norm:.3g}", "the ball ends at 1")
        meter = QRectF(stage.left(), stage.top() + px(32), stage.width(), px(30))

        def filled(share: float) -> QRectF:
            return QRectF(meter.left(), meter.top(), meter.width() * min(share, 1), meter.height())

        ink.box(meter, theme.well, radius=px(4))
        if self.preview and self.kept:
            ink.box(filled(self.preview.left[self.kept].squared_norm), theme.faint, radius=px(4))
        now = game.space.squared_norm
        ink.box(
            filled(now + (1 - self.progress) * (self.before.game.space.squared_norm - now)),
            theme.ink,
            radius=px(4),
        )
        least = game.alpha**2 / 4
        for step in range(1, game.bound + 1) if least * meter.width() >= px(6) and least < 1 else ():
            ink.line(filled(step * least).topRight(), filled(step * least).bottomRight(), theme.card, 1.5)
        floor, words = filled(game.t * least).bottomRight(), "depth·α²/4"
        ink.polygon([floor, floor + QPointF(px(6), px(9)), floor + QPointF(-px(6), px(9))], theme.bound)
        half = theme.width(words, bold=True) / 2
        x = min(max(floor.x(), meter.left() + half), meter.right() - half)
        ink.text(QPointF(x, floor.y() + px(21)), words, theme.bound, bold=True, align="centre")


def _rects(ink: Ink, rects: list[QRectF], colour: str) -> None:
    """Unsmoothed, which keeps a thousand small bars crisp and quick."""
    painter = ink.painter
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRects(rects)
    painter.restore()
