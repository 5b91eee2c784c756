"""The spread of drawn regret over many seeds, against the bound on its expectation."""

import time
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QHideEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout

from playground.games.core.wording import number
from playground.games.experts.game import ExpertsGame
from playground.games.experts.proof import Theorem, theorem
from playground.games.experts.spread import Spread, rule_names
from playground.learning.basics import TIE, Vector, lg
from playground.learning.progress import heartbeat
from playground.ui.panels.plots import PlotPanel
from playground.ui.widgets.basic import Button
from playground.ui.widgets.pop_ups import menu_under, pop_up
from playground.ui.widgets.progress_dialog import busy

_SLICE_SECONDS = 0.008
_SAMPLES = 100


def bound_by_round(known: Theorem, last: int) -> tuple[Vector, Vector]:
    """Each bound is straight between powers of 2, where doubling's jumps."""
    rounds = sorted({last, *(2**k - before for k in range(lg(last) + 1) for before in (0, 1))})
    return np.array(rounds, dtype=float), np.array([known.bound_at(t) for t in rounds])


class ManySeeds(PlotPanel):
    title = "Many seeds"
    note = "drawn regret"

    def build(self) -> None:
        super().build()
        theme = self.theme
        self._start: ExpertsGame = self.scene.position.at(0).game
        self.rule_button = Button(theme, "", "soft", chevron=True)
        self.rule_button.setFixedHeight(theme.px(26))
        self.rule_button.on_click(self._open_rules)
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.setSpacing(0)
        column.insertWidget(0, self.rule_button)
        self._edges = [pg.PlotCurveItem() for _ in range(4)]
        for outer, strength in ((0, 0.14), (1, 0.34)):
            fill = QColor(theme.tint(theme.plus, strength))
            self.plot.addItem(pg.FillBetweenItem(self._edges[outer], self._edges[-1 - outer], fill))
        self._mean = self.curve(theme.plus)
        self._bound = self.curve(theme.bound, theme.thin * 1.3, dashed=True)
        self.verdict, self._mean_caption = self.caption(theme.bound), self.caption(theme.plus)
        self.setToolTip(
            "The line is the mean, the dark band holds 9 games in 10, and the pale band all of them."
        )
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self._begin(rule_names(self._start)[0])

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def complete(self) -> None:
        while not self.spread.done:
            heartbeat()
            self.spread.play_round()
        self._draw()

    def _open_rules(self) -> None:
        menu = menu_under(self)
        for name in rule_names(self._start):
            menu.addAction(f"Hit {name}", partial(self._begin, name))
        pop_up(menu, self.rule_button)

    def _begin(self, rule_name: str) -> None:
        self.rule_button.set_caption(f"Hit {rule_name}")
        self.spread, self._seeds_drawn = Spread(self._start, rule_name), 0
        self._draw()
        self._timer.start()

    def _work(self) -> None:
        due, spread = time.monotonic() + _SLICE_SECONDS, self.spread
        while not (spread.done or busy()) and time.monotonic() < due:
            spread.play_round()
        if spread.done:
            self._timer.stop()
        if spread.done or len(spread.games) > 1.3 * self._seeds_drawn:
            self._draw()

    def _draw(self) -> None:
        last, known, self._seeds_drawn = self.spread.rounds, theorem(self._start), len(self.spread.games)
        rounds = np.linspace(0, last, min(last + 1, _SAMPLES)).round().astype(int)
        games = np.array(self.spread.games or [[0.0] * (last + 1)])[:, rounds]
        for edge, values in zip(self._edges, np.percentile(games, [0, 5, 95, 100], axis=0), strict=True):
            edge.setData(rounds, values)
        self.trace(self._mean, rounds, games.mean(axis=0))
        low, high, verdict = min(games.min(), 0), max(games.max(), 1), f"{self._seeds_drawn} seeds, no bound"
        if known:
            self.trace(self._bound, *bound_by_round(known, last))
            high = max(high, known.bound_at(last))
            above = int((games[:, -1] > known.bound_at(last) + TIE).sum())
            verdict = f"{above} of {self._seeds_drawn} above bound"
        line = (high - low) * 0.2
        self.frame((0, last), (low - line, high + line))
        self.verdict.setText(verdict)
        self.verdict.setPos(0, high + line * 0.7)
        self._mean_caption.setText(f"mean {number(games[:, -1].mean())}")
        self._mean_caption.setPos(0, low - line * 0.6)
