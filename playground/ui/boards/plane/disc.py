"""Two dimensions: the ball, the points in it, and the learner's separator."""

import math
from collections import defaultdict

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent

from playground.games.core.limits import LARGEST_NUMBER
from playground.games.core.wording import point
from playground.games.plane.regions import snapped
from playground.learning.basics import Label, Vector
from playground.learning.linear.best_separator import unit
from playground.learning.linear.max_margin import MaxMargin
from playground.learning.linear.perceptron import Perceptron
from playground.ui.boards.plane.legend import paint_legend, points_shown
from playground.ui.boards.plane.placing import COMMON_KEYS, PlacingBoard
from playground.ui.boards.plane.shading import Shading
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.marks import Ring, mark_size, paint_marks, paint_newcomer
from playground.ui.drawing.viewport import Viewport, paint_grid, paint_scales

_MOST_NUMBERED = 30
_SNAP_PIXELS = 12
_LABELS: tuple[Label, Label] = (-1, 1)


class DiscBoard(PlacingBoard):
    keys = (
        ("Click", "Play the label that forces a mistake if it is legal, else the legal one"),
        ("Shift+click", "The same, without snapping to the edge of the legal region"),
        ("Arrows", "Move the cursor; finely with Shift"),
        *COMMON_KEYS,
        ("Wheel, Z, Shift+Z", "Zoom out, to reach beyond the ball, and in"),
    )

    def build(self) -> None:
        super().build()
        self._zoom = 1.0
        self._measured: object = None
        self._cursor = self.aim = np.array([0.5 * self.game.rules.radius, 0])

    def survey(self) -> None:
        """The scale suits the whole line, so that it stays still while that is scrubbed or exported."""
        if (played := self.scene.position.history.series("move.x")) is not self._measured:
            self._measured, self._reach = (
                played,
                max(self.game.rules.radius, float(np.abs(played).max(initial=0))),
            )
        self.shading = Shading(self.game)

    @property
    def _is_narrow(self) -> bool:
        return self.width() - self.height() < self.theme.px(110)

    @property
    def column(self) -> QRectF:
        px = self.theme.px
        width = (
            px(108) if self._is_narrow else min(max(px(172), self.width() - self.height() - px(60)), px(240))
        )
        return QRectF(self.width() - width, px(2), width, self.height() - px(4))

    @property
    def view(self) -> Viewport:
        stage = QRectF(0, 0, max(1, self.column.left() - self.theme.px(8)), max(1, self.height()))
        radius = max(10, min(stage.width() - self.theme.px(52), stage.height() - self.theme.px(28)) / 2)
        return Viewport(stage, np.zeros(2), np.full(2, radius * self._zoom / self._reach))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.type_button.set_caption("Type" if self._is_narrow else "Type a point")
        self.type_button.resize(self.type_button.sizeHint())
        self.type_button.move(
            min(round(self.column.left()) - self.theme.px(10), self.width() - self.type_button.width()),
            self.height() - self.theme.px(34),
        )

    def point_at(self, pixel: QPointF, *, freely: bool) -> bool:
        view = self.view
        if inside := view.rect.contains(pixel):
            self._cursor = view.tidied(view.point(pixel)).clip(-LARGEST_NUMBER, LARGEST_NUMBER)
            self.aim = self._cursor if freely else self._snapped(self._cursor)
        return inside

    def nudge(self, right: int, up: int, *, fine: bool) -> None:
        view = self.view
        step = self.game.rules.radius * (0.01 if fine else 0.05)
        moved = np.round(self._cursor / step + (right, up)) * step
        self._cursor = moved.clip(view.low, view.high).round(9).clip(-LARGEST_NUMBER, LARGEST_NUMBER)
        self.aim = self._cursor if fine else self._snapped(self._cursor)

    def _snapped(self, x: Vector) -> Vector:
        """The nearby edge of the legal region: for a mistake if there is one, else if x is not legal."""
        game, reach = self.game, self.theme.px(_SNAP_PIXELS) / self.view.scale[0]
        if game.separators is None or game.margin_lost_at:
            return x
        rules = game.rules.model_copy(update={"radius": 1e9}) if game.norm_lost_at else game.rules
        edges = [
            (y * edge, y)
            for y in _LABELS
            if (edge := snapped(rules, game.separators, y * x, reach)) is not None
        ]
        return next((edge for edge, y in edges if self.errs(edge, y)), edges[0][0] if edges else x)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_by(1.15 ** (event.angleDelta().y() / 120))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Z and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_by(1.25 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 0.8)
        else:
            super().keyPressEvent(event)

    def _zoom_by(self, factor: float) -> None:
        self._zoom = min(max(self._zoom * factor, 0.1), 8 * self._reach / self.game.rules.radius)
        self.update()

    def paint(self, canvas: Canvas) -> None:
        view, game = self.view, self.game
        with canvas.clipped(view.rect):
            self.shading.paint(canvas, view)
            if self.scene.grid:
                paint_grid(canvas, view)
            if self.scene.grid or game.rules.gamma is None:
                paint_scales(canvas, view, game.rules.axes or ())
            self._paint_separator(canvas, view)
            self._paint_points(canvas, view)
            self._written: list[QRectF] = []
            shrunk = self._paint_vectors(canvas, view)
            self._paint_numbers(canvas, view)
        column = self.column.adjusted(0, 0, 0, -self.theme.px(38) * self.type_button.isVisible())
        paint_legend(
            canvas,
            column.adjusted(0, 0, 0, -self._paint_ghost(canvas, view, column)),
            game,
            shrunk,
            brief=self._is_narrow,
        )

    def _theta_now(self) -> Vector | None:
        now, before = self.game.theta, self.before.game.theta
        return now if now is None or before is None else now + (1 - self.progress) * (before - now)

    def _paint_separator(self, canvas: Canvas, view: Viewport) -> None:
        theme, game, theta = self.theme, self.game, self._theta_now()
        length = self.shading.outer_radius(view)
        if theta is None:
            for angle in self.shading.vote_boundary:
                end = length * np.array([math.cos(angle), math.sin(angle)])
                canvas.line(view.pixel((0, 0)), view.pixel(end), theme.ink, theme.separator)
        elif theta.any():
            along = length * unit(theta)[::-1] * (-1, 1)
            canvas.line(view.pixel(along), view.pixel(-along), theme.ink, theme.separator)
            for y in _LABELS if isinstance(game.learner, MaxMargin) else ():
                foot = y * theta / (theta @ theta)
                canvas.line(
                    view.pixel(foot + along), view.pixel(foot - along), theme.label_colour(y), dashed=True
                )

    def _paint_points(self, canvas: Canvas, view: Viewport) -> None:
        theme, position, game = self.theme, self.scene.position, self.game
        if not position.t:
            return
        points, labels = position.series("move.x"), position.series("move.y")
        shown = points_shown(position.t)
        size = mark_size(theme, shown)
        latest, latest_labels = view.pixels(points[-shown:]), labels[-shown:]
        support = list(game.learner.fit.support) if isinstance(game.learner, MaxMargin) else []
        for y in _LABELS:
            paint_marks(canvas, latest[latest_labels == y], y, size)
        for t in support:
            paint_marks(canvas, view.pixels(points[t : t + 1]), int(labels[t]), theme.point, Ring.THIN)
        for t in self.conflicts:
            canvas.circle(
                view.pixel(points[t - 1]), theme.point, None, theme.ink, width=theme.separator, dashed=True
            )

    def _paint_numbers(self, canvas: Canvas, view: Viewport) -> None:
        theme, position = self.theme, self.scene.position
        points = position.series("move.x")
        numbered = range(1, position.t + 1) if position.t <= _MOST_NUMBERED else {*self.conflicts, position.t}
        spots = defaultdict(list)
        for t in sorted(numbered):
            spots[tuple((view.pixels(points[t - 1]) / theme.px(14)).round())].append(t)
        for rounds in sorted(spots.values(), key=max, reverse=True):
            self._paint_number(canvas, view.pixel(points[rounds[-1] - 1]), rounds)

    def _paint_number(self, canvas: Canvas, at: QPointF, rounds: list[int]) -> None:
        """Beside the point, on a side that nothing else is written on."""
        theme, px = self.theme, self.theme.px
        text = ", ".join(map(str, rounds)) if len(rounds) <= 3 else f"{rounds[0]} … {rounds[-1]}"
        wrong = any(self.scene.position.round(t).mistake for t in rounds)
        width, gap = theme.width(text, bold=True) + px(10), theme.point * 0.85
        right, left = (
            QRectF(x, at.y() - px(10), width, px(20)) for x in (at.x() + gap, at.x() - gap - width)
        )
        for chip in (left, right) if at.x() > self.view.rect.center().x() else (right, left):
            if not any(chip.intersects(other) for other in self._written):
                self._written.append(chip)
                if wrong:
                    canvas.box(chip, theme.ink, radius=px(6))
                canvas.text(chip, text, theme.card if wrong else None, bold=True, align="centre")
                return

    def _paint_vectors(self, canvas: Canvas, view: Viewport) -> float:
        """Gives the scale at which θ had to be drawn."""
        theme, game, origin = self.theme, self.game, view.pixel((0, 0))
        theta, shrunk, room = self._theta_now(), 1.0, self._reach / max(self._zoom, 1)
        tip = origin
        if theta is not None and theta.any():
            played = self.scene.position.round(game.t) if game.t else None
            updated = (
                isinstance(game.learner, Perceptron) and played and played.mistake and played.before.any()
            )
            old = played.before if played and updated else theta
            shrunk = min(1, room / max(np.linalg.norm(theta), np.linalg.norm(old)).item())
            tip = view.pixel(theta * shrunk)
            if updated:
                canvas.arrow(origin, view.pixel(old * shrunk), theme.faint)
                canvas.arrow(view.pixel(old * shrunk), tip, theme.secondary, dashed=True)
        if game.t and game.fit.separable and not isinstance(game.learner, MaxMargin):
            # At θ's own scale where the radius is 1; among points of other sizes, only its direction tells.
            is_unit = game.rules.radius == 1 and game.rules.gamma is not None
            star = view.pixel(game.theta_star * (min(room, max(shrunk, 0.25)) if is_unit else room))
            canvas.arrow(origin, star, theme.bound, theme.thin * 1.3, dashed=True)
            self._name_tip(canvas, origin, star, tip, "θ*", theme.bound)
        if tip != origin:
            canvas.arrow(origin, tip, theme.ink, theme.separator * 1.3)
            self._name_tip(
                canvas, origin, tip, None, "w" if isinstance(game.learner, MaxMargin) else "θ", theme.ink
            )
        canvas.circle(origin, theme.px(4), theme.ink)
        return shrunk

    def _name_tip(
        self, canvas: Canvas, origin: QPointF, tip: QPointF, avoided: QPointF | None, name: str, colour: str
    ) -> None:
        px = self.theme.px
        u, v = unit(np.array((tip - origin).toTuple())).tolist()
        at, side = tip + QPointF(u, v) * px(15), QPointF(-v, u)
        if avoided is not None and (avoided - tip).manhattanLength() < px(40):
            at += side * math.copysign(px(24), QPointF.dotProduct(tip - avoided, side))
        stage = self.view.rect.adjusted(px(10), px(10), -px(12), -px(10))
        at = QPointF(
            min(max(at.x(), stage.left()), stage.right()), min(max(at.y(), stage.top()), stage.bottom())
        )
        self._written.append(QRectF(at, at).adjusted(-px(9), -px(9), px(9), px(9)))
        canvas.text(at, name, colour, self.theme.sentence, bold=True, align="centre")

    def _paint_ghost(self, canvas: Canvas, view: Viewport, column: QRectF) -> float:
        """Gives the height that its words take from the column."""
        if self.ghost is None:
            return 0
        theme, (x, y, lines), at = self.theme, self.ghost, view.pixel(self.ghost.x)
        size = canvas.callout_size(lines)
        corner = QPointF(min(column.left(), self.width() - size.width()), column.bottom() - size.height())
        canvas.callout(corner, lines, at if view.rect.contains(at) else None)
        with canvas.clipped(view.rect):
            paint_newcomer(canvas, at, y)
        self.setAccessibleDescription(f"{point(x)}. {lines[0]}")
        return size.height() + theme.px(4)
