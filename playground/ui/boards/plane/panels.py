"""Beside the plane: the quantity that each learner's proof follows, and the price of a net."""

import math
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from playground.games.core.wording import number
from playground.games.plane.learners import net_of
from playground.games.plane.proof import scale_of
from playground.games.plane.regions import ball_outline
from playground.learning.basics import Matrix
from playground.learning.linear.max_margin import MaxMargin
from playground.learning.linear.perceptron import Perceptron
from playground.ui.drawing.canvas import Canvas, pen
from playground.ui.drawing.scene import Scene
from playground.ui.drawing.viewport import Viewport
from playground.ui.panels.facts import FactsPanel
from playground.ui.panels.plots import PlotPanel, thinned
from playground.ui.panels.race import ScoreByRound
from playground.ui.widgets.view import Panel

_MOST_DOTS = 30
_MOST_CELLS_ACROSS = 70


class Squeeze(PlotPanel):
    title = "The squeeze"
    note = "by mistakes M"

    def build(self) -> None:
        super().build()
        theme = self.theme
        self._lens = QGraphicsPolygonItem()
        self._lens.setBrush(QColor(theme.tint(theme.bound, 0.1)))
        self._lens.setPen(pg.mkPen(None))
        self._lens.setZValue(-1)
        self.plot.addItem(self._lens)
        self._edges = [self.curve(theme.bound, theme.thin * 1.3, dashed=True) for _ in range(2)]
        self._curves = [self.curve(colour, theme.thin * 1.3) for colour in (theme.ink, theme.plus)]
        self._dots = [
            pg.ScatterPlotItem(symbol=symbol, size=theme.px(9), brush=colour, pen=None)
            for symbol, colour in (("o", theme.ink), ("t1", theme.plus))
        ]
        for dots in self._dots:
            self.plot.addItem(dots)
        self._captions = [
            self.caption(colour, anchor, bold=False)
            for colour, anchor in (
                (theme.bound, (0, 0.2)),
                (theme.bound, (1, 1)),
                (theme.ink, (0, 0.35)),
                (theme.plus, (1, 0.35)),
            )
        ]
        self._drawn: object = None

    def refresh(self) -> None:
        position, game = self.scene.position, self.scene.game
        gamma, radius, _, _ = scale_of(game)
        gamma, radius = max(gamma, 0), radius or 1
        thetas = (
            position.series("theta")[np.flatnonzero(position.series("mistake"))]
            if position.t
            else np.empty((0, 1))
        )
        lengths = np.append(0, np.linalg.norm(thetas, axis=1))
        progress = np.append(0, thetas @ game.theta_star if len(thetas) else ())
        line = position.history
        most = line.rounds[-1].score if line else 0
        last = max(most, min(game.theorem_bound or 0, max(100, 4 * most)), 4)
        top = max(radius * math.sqrt(last), float(line.series("length").max(initial=0)))
        self._draw_lens(gamma, radius, last, top, min(0, progress.min()))
        mistakes = np.arange(len(lengths), dtype=float)
        for values, curve, dots in zip((lengths, progress), self._curves, self._dots, strict=True):
            curve.setData(*thinned(mistakes, values))
            dots.setData(*((mistakes, values) if len(values) <= _MOST_DOTS else ()))

    def _draw_lens(self, gamma: float, radius: float, last: float, top: float, bottom: float) -> None:
        if self._drawn == (drawn := (gamma, radius, last, top, bottom)):
            return
        self._drawn = drawn
        roof = top + (top - bottom) * 0.12
        self.frame((0, last), (bottom, roof))
        tip = min(last, (radius / gamma) ** 2) if gamma else last
        mistakes = np.linspace(0, 1, 30) ** 2
        self.trace(self._edges[0], last * mistakes, radius * np.sqrt(last * mistakes))
        self.trace(self._edges[1], [0, last], [0, last * gamma])
        outline = [*zip(tip * mistakes, radius * np.sqrt(tip * mistakes), strict=True), (tip, tip * gamma)]
        self._lens.setPolygon(QPolygonF([pg.Point(*corner) for corner in outline]))
        floor = "floor Mγ" if last * gamma > 0.4 * top and not bottom else ""
        texts = f"ceiling {'' if radius == 1 else 'R'}√M", floor, "● length ‖θ‖", "▲ θ·θ*"
        places = (0, top * 0.96), (last, 0), (0, roof), (last, roof)
        for caption, text, place in zip(self._captions, texts, places, strict=True):
            caption.setText(text)
            caption.setPos(*place)


class GrowingNorm(PlotPanel):
    title = "‖w‖² by round"

    def build(self) -> None:
        super().build()
        theme = self.theme
        self._ceiling, self._floor = (
            self.curve(theme.bound, theme.thin * 1.3, dashed=True) for _ in range(2)
        )
        self._curve = self.curve(theme.ink)
        self._caption = self.caption(theme.bound, (0, 1), bold=False)

    def refresh(self) -> None:
        position, rules = self.scene.position, self.scene.game.rules
        squares = np.append(0, position.history.series("length") ** 2)
        ceiling = rules.gamma**-2 if rules.promises_euclidean else 0
        last, rounds = max(len(position.history), 10), np.arange(position.t + 1)
        self.frame((0, last), (0, 1.2 * (max(squares.max(), ceiling) or 1)))
        self.trace(self._curve, rounds, squares[: position.t + 1])
        self.trace(
            self._floor,
            rounds,
            np.append(0, position.series("score")) / (scale_of(position.game).radius or 1) ** 2,
        )
        self.trace(self._ceiling, [0, last], [ceiling, ceiling])
        self._ceiling.setVisible(bool(ceiling))
        self._caption.setText("M/R² ≤ ‖w‖²" + " ≤ 1/γ²" * bool(ceiling))
        self._caption.setPos(0, max(squares.max(), ceiling) or 1)


class NetBall(Panel):
    """The parameter ball. In a fine net a dot stands for all the net points around it."""

    title = "Surviving net points"

    def build(self) -> None:
        net = net_of(self.scene.game.rules)
        self._pitch = net.spacing * math.ceil(2 / net.spacing / _MOST_CELLS_ACROSS)
        self._all = self._cells(self.scene.setup.start.learner.survivors)
        self._of: object = None

    def _cells(self, points: Matrix) -> Matrix:
        cells = (points / self._pitch).round().astype(int) + _MOST_CELLS_ACROSS
        filled = np.zeros((2 * _MOST_CELLS_ACROSS + 1,) * 2, bool)
        filled[cells[:, 0], cells[:, 1]] = True
        return np.asarray((np.argwhere(filled) - _MOST_CELLS_ACROSS) * self._pitch, np.float64)

    def refresh(self) -> None:
        game = self.scene.game
        if game.learner.survivors is not self._of:
            self._of, self.alive = game.learner.survivors, self._cells(game.learner.survivors)
        self.note = f"{game.survivors:,}"

    def paint(self, canvas: Canvas) -> None:
        theme, game = self.theme, self.scene.game
        scale = max(1, min(self.width(), self.height()) - theme.px(10)) / 2 / np.abs(self._all).max()
        view = Viewport(QRectF(self.rect()), np.zeros(2), np.full(2, scale))
        for cells, share, colour in ((self._all, 0.3, theme.faint), (self.alive, 0.75, theme.ink)):
            side = min(max(scale * self._pitch * share, 3 * share + 0.3), theme.px(14) * share)
            canvas.rects(
                [QRectF(u, v, side, side) for u, v in (view.pixels(cells) - side / 2).tolist()], colour
            )
        canvas.painter.setPen(pen(theme.secondary, theme.thin))
        canvas.painter.setBrush(QColor(0, 0, 0, 0))
        canvas.painter.drawPolygon(view.polygon(ball_outline(float(game.rules.p), 1)))
        if game.t and game.fit.separable:
            star = view.pixel(game.theta_star / np.linalg.norm(game.theta_star, float(game.rules.p)))
            canvas.circle(star, theme.px(6), theme.bound, theme.card, width=2)
            tag = QRectF(0, 0, theme.px(24), theme.px(20))
            inward = view.rect.center() - star
            tag.moveCenter(star + inward * (theme.px(22) / max(1, math.hypot(inward.x(), inward.y()))))
            canvas.box(tag, theme.card, theme.bound, radius=theme.px(5))
            canvas.text(tag, "θ*", theme.bound, bold=True, align="centre")


class NetPrice(FactsPanel):
    title = "The net's price"

    def refresh(self) -> None:
        game, rules = self.scene.game, self.scene.game.rules
        textbook = rules.dimension * math.log2(1 + 4 / rules.relative_margin)
        self.note = "exponential in d"
        self.facts = [
            ("Net points", f"{game.net_size:,}"),
            ("Its bound, log₂ of that", f"{game.theorem_bound:,}"),
            ("Textbook d·log₂(1 + 4/γ)", number(textbook, 1)),
            ("Perceptron's bound", number(rules.margin_bound) if rules.p == 2 else "none"),
            ("Net: products a round", f"{game.survivors * rules.dimension:,}"),
            ("Perceptron: products", f"{rules.dimension:,}"),
            ("Survivors", f"{game.survivors:,}"),
        ]


class Mistakes(ScoreByRound):
    title = "Mistakes by round"


def panels(scene: Scene) -> Sequence[type[Panel]]:
    game = scene.game
    if isinstance(game.learner, Perceptron):
        return [Squeeze, Mistakes]
    if isinstance(game.learner, MaxMargin):
        return [GrowingNorm, Mistakes]
    if game.survivors is None:
        return [Mistakes]
    return [NetBall, NetPrice, Mistakes] if game.rules.dimension == 2 else [NetPrice, Mistakes]
