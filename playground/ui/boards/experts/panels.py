"""Plots by round: regret against its bound, the weights, and Hedge's potential."""

import numpy as np
from PySide6.QtGui import QColor, QResizeEvent

from playground.games.core.wording import number
from playground.games.experts.proof import theorem
from playground.learning.basics import Vector
from playground.learning.experts.hedge import Hedge, regret_bound
from playground.ui.boards.experts.board import MOST_ROWS
from playground.ui.boards.experts.spread import ManySeeds, bound_by_round
from playground.ui.drawing.scene import Scene
from playground.ui.panels.plots import PlotPanel
from playground.ui.panels.race import ScoreByRound
from playground.ui.widgets.view import Panel

_SAMPLES = 120


def panels(scene: Scene) -> list[type[Panel]]:
    has_potential = isinstance(scene.game.learner, Hedge) and scene.setup.rules.experts > 1
    return [RegretByRound, WeightsByRound, *[Potential] * has_potential, ManySeeds]


class RegretByRound(ScoreByRound):
    title = "Regret by round"

    def bound_curve(self, last: int) -> tuple[Vector, Vector] | None:
        known = theorem(self.scene.game)
        # While cheating, the point is to pass the bound, so it stays in the picture.
        self.bound_caption = "bound" if known and known.applies else "bound (void)"
        if (
            known
            and known.applies
            and isinstance(self.scene.game.learner, Hedge)
            and not self.theme.presenting
        ):
            self.bound_caption = f"bound: {known.formula}"
        return known and bound_by_round(known, last)


class _ByRound(PlotPanel):
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    @property
    def last(self) -> int:
        return max(self.scene.game.horizon or 10, len(self.scene.position.history))

    @property
    def plot_height(self) -> float:
        return max(self.height() - self.theme.px(40), self.theme.px(40))

    def sampled(self) -> list[int]:
        t = self.scene.position.t
        rounds: list[int] = np.linspace(0, t, min(t + 1, _SAMPLES)).round().astype(int).tolist()
        return rounds

    def odds_after(self, t: int) -> Vector:
        position = self.scene.position
        p: Vector = position.round(t + 1).p if t < position.t else position.game.learner.predict()
        return p


class WeightsByRound(_ByRound):
    """The chances stacked in the board's order. Of many experts, those now likeliest."""

    title = "Weights by round"

    def build(self) -> None:
        super().build()
        theme, bands = self.theme, range(min(self.scene.setup.rules.experts, MOST_ROWS))
        self.bands = [self.curve(theme.card, 1) for _ in bands]
        self.captions = [self.caption(theme.ink) for _ in bands]
        for index, band in enumerate(self.bands):
            band.setFillLevel(0)
            band.setBrush(QColor(theme.tint(theme.plus, (0.8, 0.25, 0.5)[index % 3])))

    def refresh(self) -> None:
        rules, rounds = self.scene.setup.rules, self.sampled()
        if self.scene.guessing and len(rounds) > 1:
            rounds.pop()
        p = np.array([self.odds_after(t) for t in rounds])
        names = [rules.badge(expert) for expert in range(len(self.bands))]
        if rules.experts > MOST_ROWS:
            top = np.argsort(-p[-1], kind="stable")[:MOST_ROWS]
            p, names, self.note = p[:, top], [rules.badge(expert) for expert in top], f"top {MOST_ROWS}"
        # The latest odds are held for a moment, so that they show even before the first round.
        x, p = np.append(rounds, rounds[-1] + self.last / 40), np.vstack([p, p[-1]])
        tops = p[:, ::-1].cumsum(axis=1)[:, ::-1]
        room = self.theme.width(max(names, key=len), bold=True) + self.theme.px(14)
        self.frame(
            (0, self.last * (1.03 + room / max(self.width() - 2 * room, room))), (0, round(tops.max(), 9))
        )
        for index, (band, caption) in enumerate(zip(self.bands, self.captions, strict=True)):
            band.setData(x, tops[:, index])
            caption.setText(names[index])
            caption.setPos(x[-1], tops[-1, index] - p[-1, index] / 2)
            caption.setVisible(bool(p[-1, index] / tops.max() * self.plot_height >= self.theme.small * 0.85))


class Potential(_ByRound):
    """Φ squeezed between the two sides of the proof."""

    title = "The potential"

    def build(self) -> None:
        super().build()
        theme = self.theme
        self.ceiling = self.curve(theme.bound, theme.thin * 1.3, dashed=True)
        self.floor = self.curve(theme.ink, theme.thin)
        self.potential = self.curve(theme.plus)
        self._ceiling_caption, self._floor_caption = (
            self.caption(theme.bound, (1, 0.5)),
            self.caption(theme.ink),
        )

    def refresh(self) -> None:
        position, game, rounds = self.scene.position, self.scene.game, self.sampled()
        eta = game.learner.eta
        expected, second, best = (
            np.append(0.0, values)[rounds]
            for values in (
                position.series("expected_loss").cumsum(),
                position.series("second_moment"),
                position.series("best_loss"),
            )
        )
        ceiling = regret_bound(game.rules.experts, eta, 0) - expected + eta * second
        # The leader's chance is its term's share of the sum in Φ, which spares adding up the losses again.
        potential = -best - np.log([self.odds_after(t).max() for t in rounds]) / eta
        for curve, values in ((self.ceiling, ceiling), (self.potential, potential), (self.floor, -best)):
            self.trace(curve, rounds, values)
        low, high = min(-best.max(), ceiling.min(), -1), max(ceiling.max(), potential.max())
        line = (high - low) * self.theme.px(19) / max(self.plot_height - self.theme.px(38), self.theme.px(30))
        self.frame((0, self.last), (low - line, high + line))
        self._ceiling_caption.setText("ceiling" if self.theme.presenting else "Φ₀ − Σ⟨p, ℓ⟩ + η Σ p ℓ²")
        self._ceiling_caption.setPos(self.last, high + line * 0.7)
        self._floor_caption.setText(f"−min L = {number(-best[-1])}")
        self._floor_caption.setPos(0, low - line * 0.6)
        self.note = f"Φ = {number(potential[-1])}"
