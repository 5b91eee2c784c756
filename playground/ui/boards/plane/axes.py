"""Any dimension but two: θ as a bar an axis, and basis vectors to play."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent

from playground.games.core.wording import number
from playground.games.plane.narrator import axis_symbol
from playground.learning.basics import Vector
from playground.learning.linear.max_margin import MaxMargin
from playground.learning.shatter.version_ball import basis_vector
from playground.ui.boards.plane.placing import COMMON_KEYS, PlacingBoard
from playground.ui.drawing.axis_grid import AxisGrid
from playground.ui.drawing.canvas import Canvas


class AxesBoard(PlacingBoard):
    keys = (
        ("Click", "Play that axis's basis vector, as a mistake if that is legal"),
        ("Arrows", "Choose an axis"),
        *COMMON_KEYS,
    )

    def build(self) -> None:
        super().build()
        self._choose(0)
        self._lay_out()

    def survey(self) -> None:
        """Enter goes round the axes in turn, and the scale is the same in every round of the line."""
        position, game = self.scene.position, self.game
        used = np.flatnonzero(position.move(position.t).x) if position.t else np.empty(0)
        self._choose((int(used[0]) + 1) % game.rules.dimension if len(used) == 1 else 0)
        self._name, self.bars = self._vector()
        whole = position.history.series("theta") if game.theta is not None else self.bars
        self._scale = 1.25 * (float(np.abs(whole).max(initial=0)) or 1)

    def _vector(self) -> tuple[str, Vector]:
        game = self.game
        if game.theta is not None:
            return "w" if isinstance(game.learner, MaxMargin) else "θ", game.theta
        if game.survivors:
            return "The survivors' mean", game.learner.survivors.mean(axis=0)
        return "θ*", game.theta_star

    def _choose(self, axis: int) -> None:
        rules = self.game.rules
        self._axis, self.aim = axis, rules.radius * basis_vector(rules.dimension, axis)

    def _lay_out(self) -> None:
        px = self.theme.px
        rect = QRectF(px(4), px(32), self.width() - px(8), self.height() - px(32 + 44))
        self.grid = AxisGrid(self.theme, rect, self.game.rules.dimension)
        self.type_button.move(self.width() - self.type_button.width(), self.height() - px(36))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def point_at(self, pixel: QPointF, *, freely: bool) -> bool:
        axis = self.grid.axis_at(pixel)
        if axis is not None:
            self._choose(axis)
        return axis is not None

    def nudge(self, right: int, up: int, *, fine: bool) -> None:
        self._choose(self.grid.stepped(self._axis, right, up))

    def paint(self, canvas: Canvas) -> None:
        theme, px, game, grid = self.theme, self.theme.px, self.game, self.grid
        names = game.rules.axes
        grid.paint_wells(canvas, names.__getitem__ if names else axis_symbol)
        grid.paint_bars(canvas, self.bars / self._scale)
        heading = QRectF(px(4), px(2), self.width() - px(8), px(24))
        title = f"{self._name}, of length {number(float(np.linalg.norm(self.bars)))}"
        heading.setLeft(heading.left() + canvas.text(heading, title, size=theme.body, bold=True) + px(12))
        if game.t and game.fit.separable and self._name == "θ":
            grid.paint_levels(canvas, game.theta_star * np.linalg.norm(self.bars) / self._scale, theme.bound)
            canvas.text(heading, "▬ θ*, at that length", theme.bound, align="right")
        if self.scene.grid or len(self.bars) <= 8:
            grid.paint_values(canvas, lambda axis: number(self.bars[axis]))
        for t in self.conflicts:
            grid.outline(canvas, np.array(self.scene.position.move(t).x), theme.minus, dashed=True)
        footer = QRectF(px(4), self.height() - px(38), self.width() - px(8), px(36))
        footer.setRight(footer.right() - self.type_button.width() * self.type_button.isVisible())
        if self.ghost is None:
            canvas.text(
                footer, "" if theme.presenting else "Point at an axis, or use the arrows.", theme.secondary
            )
            return
        if np.count_nonzero(self.ghost.x) == 1:
            grid.outline(canvas, self.ghost.x, theme.ink)
        canvas.box(footer, theme.ink)
        canvas.text(footer.adjusted(px(12), 0, -px(8), 0), "   ·   ".join(self.ghost.lines[:3]), theme.card)
