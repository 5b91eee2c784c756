"""The score by round: the learner's, its rivals', and the bound."""

from operator import is_

import numpy as np
from PySide6.QtGui import QResizeEvent

from playground.games.core import limits, wording
from playground.learning.basics import Vector
from playground.ui.panels.plots import PlotPanel


class ScoreByRound(PlotPanel):
    """A game may subclass it, to retitle it and to give its own `bound_curve`."""

    title = "Score by round"
    bound_caption = "bound"

    def bound_curve(self, last: int) -> tuple[Vector, Vector] | None:
        """Rounds from 0 to `last`, and the bound at each."""
        bound = self.scene.game.bound
        return None if bound is None else (np.array([0.0, last]), np.full(2, float(bound)))

    def build(self) -> None:
        super().build()
        theme, rivals = self.theme, range(limits.RIVALS.most)
        self._series: list[Vector] = []
        self._bound = self.curve(theme.bound, theme.thin * 1.3, dashed=True)
        self._bound_caption = self.caption(theme.bound, (0, 1))
        self._curves = [self.curve(theme.plus), *(self.curve(theme.faint, theme.thin) for _ in rivals)]
        self._captions = [
            self.caption(theme.plus),
            *(self.caption(theme.secondary, bold=False) for _ in rivals),
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _survey(self, series: list[Vector]) -> None:
        if len(series) != len(self._series) or not all(map(is_, series, self._series)):
            self._series, self._whole = series, [np.append(0.0, scores) for scores in series]
            self._least, self._most = min(map(np.min, self._whole)), max(map(np.max, self._whole))

    def refresh(self) -> None:
        scene, position = self.scene, self.scene.position
        runners = [(scene.setup, position.history), *((rival.setup, rival.history) for rival in scene.rivals)]
        # The axes suit the whole line, so that they stay still while it is scrubbed or exported.
        self._survey([history.series("score") for _, history in runners])
        scores = [score[: position.t + 1] for score in self._whole]
        last = max(scene.game.horizon or 0, len(position.history), 10)
        bound = self.bound_curve(last)
        low, high = self._least, max(self._most, 1, 0 if bound is None else bound[1].max())
        line = (high - low) * self.theme.px(19) / max(self.height() - self.theme.px(62), self.theme.px(40))
        self.frame((0, last), (low, high + line), whole_y=isinstance(scene.game.score, int))
        for item in (self._bound, self._bound_caption):
            item.setVisible(bound is not None)
        if bound is not None:
            self.trace(self._bound, *bound)
            self._bound_caption.setText(self.bound_caption)
            share = self._bound_caption.boundingRect().width() / max(self.width() - self.theme.px(60), 1)
            self._bound_caption.setPos(0, np.interp(last * share, *bound))
        for number, (curve, caption) in enumerate(zip(self._curves, self._captions, strict=True)):
            curve.setVisible(number < len(scores))
            caption.setVisible(number < len(scores))
        titles = [setup.learner.title for setup, _ in runners]
        # Under the bound, so that its line strikes no caption through.
        ceiling = high if bound is None else float(np.interp(position.t, *bound)) - line * 0.7
        ends = [float(score[-1]) for score in scores]
        heights = _spread(ends, line, low, high if max(ends) > ceiling + line or ceiling < line else ceiling)
        for (setup, _), score, curve, caption, height in zip(
            runners, scores, self._curves, self._captions, heights, strict=False
        ):
            self.trace(curve, np.arange(len(score)), score)
            name = setup.short_title if titles.count(setup.learner.title) > 1 else setup.learner.title
            caption.setText(f"{wording.shortened(name, 22)}: {wording.number(score[-1])}")
            room = (1 - (len(score) - 1) / last) * (self.width() - self.theme.px(60))
            beside = room > caption.boundingRect().width()
            caption.setAnchor((0 if beside else 1, 0.5))
            lifted = not beside and (bound is None or height < ceiling - line)
            caption.setPos(
                len(score) - 1 if beside else last,
                height + line * 0.6 * lifted,
            )


def _spread(heights: list[float], gap: float, low: float, high: float) -> list[float]:
    """The same heights, moved apart so that their captions do not overlap."""
    placed, order = list(heights), sorted(range(len(heights)), key=heights.__getitem__)
    floor, ceiling = low + gap * 0.4, high
    for index in order:
        placed[index] = max(placed[index], floor)
        floor = placed[index] + gap
    for index in reversed(order):
        placed[index] = min(placed[index], ceiling)
        ceiling = placed[index] - gap
    return placed
