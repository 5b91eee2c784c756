"""Beside the shattering board: what is known of sfat, and the quantity that each proof follows."""

import math

import numpy as np

from playground.games.core import wording
from playground.games.shatter.game import ShatterGame
from playground.learning.shatter.fat_shattering import norm_bound, sfat_at_least, sfat_at_most
from playground.ui.panels.plots import PlotPanel

_DIMENSIONS = np.geomspace(1, 1000, 70).round().astype(int).tolist()


class SfatByDimension(PlotPanel):
    """The two bounds on sfat only reach 4/α² once the dimension is large, which is the game's lesson."""

    title = "sfat by dimension"

    def build(self) -> None:
        super().build()
        theme, game = self.theme, self.scene.game
        ceiling, here = norm_bound(game.alpha), math.log10(game.dimension)
        dimensions = sorted({*_DIMENSIONS, game.dimension, min(max(ceiling, 1), 1000)})
        top = max(ceiling, 1) * 1.3
        self.frame((0, 3), (0, top), whole_y=True)
        self.plot.getAxis("bottom").setTicks(
            [[(0, "1" if theme.presenting else "d = 1"), (1, "10"), (2, "100"), (2.9, "1,000")]]
        )
        self.trace(self.curve(theme.bound, theme.thin, dashed=True), [0, 3], [ceiling, ceiling])
        for bound, colour, dashed in ((sfat_at_most, theme.bound, True), (sfat_at_least, theme.plus, False)):
            values = [bound(game.alpha, dimension) for dimension in dimensions]
            self.trace(self.curve(colour, dashed=dashed), np.log10(dimensions), values)
        self.trace(self.curve(theme.ink, theme.separator * 2.6), [here, here + 1e-3], game.sfat)
        self.note = f"d = {game.dimension:,}"
        verdict = " = " if theme.presenting or ceiling > 9999 else " is tight from d = "
        # The legend takes whichever corner the curves leave empty.
        (x, y), first_line = ((1, 0), 1.8) if ceiling <= 100 else ((0, ceiling), 0)
        for text, colour, anchor, at in (
            (f"4/α²{verdict}{wording.number(ceiling)}", theme.bound, (0, 0.9), (0, ceiling)),
            ("at most - -" if x else "- - at most", theme.bound, (x, first_line), (3 * x, y)),
            ("at least —" if x else "— at least", theme.plus, (x, first_line - 0.8), (3 * x, y)),
        ):
            caption = self.caption(colour, anchor, bold=False)
            caption.setText(text)
            caption.setPos(*at)


class NormByRound(PlotPanel):
    title = "‖θ‖² by round"

    def build(self) -> None:
        super().build()
        theme = self.theme
        self._floor = self.curve(theme.bound, dashed=True)
        self._ceiling = self.curve(theme.bound, theme.thin, dashed=True)
        self._curve = self.curve(theme.ink)
        for line, text in enumerate(("ceiling: 1", "floor: depth·α²/4")):
            caption = self.caption(theme.bound, (0, -0.8 * line), bold=False)
            caption.setText(text)
            caption.setPos(0, 1)

    def refresh(self) -> None:
        position, least = self.scene.position, self.scene.game.alpha**2 / 4
        last = max(len(position.history), self.scene.game.sfat[1], 4)
        self.frame((0, last), (0, 1))
        self.trace(self._ceiling, [0, last], [1, 1])
        self.trace(self._floor, [0, min(last, 1 / least)], [0, min(last * least, 1)])
        self.trace(self._curve, np.arange(position.t + 1), np.append(0, position.series("squared_norm")))


class LengthByRound(PlotPanel):
    title = "Length + α by round"

    def build(self) -> None:
        super().build()
        game: ShatterGame = self.scene.game
        theme, last, alpha = self.theme, game.bound + 1, game.alpha
        self.frame((0, last), (0, 2 + alpha))
        rounds = np.linspace(0, last, 60)
        self.trace(self.curve(theme.bound, dashed=True), rounds, (2 + alpha) / 2**rounds)
        self.trace(self.curve(theme.bound, theme.thin, dashed=True), [0, last], [alpha, alpha])
        self._curve = self.curve(theme.ink)
        for text, anchor, at in (
            ("ceiling: halves", (1, 0), (last, 2 + alpha)),
            ("floor: α", (1, 1), (last, alpha)),
        ):
            caption = self.caption(theme.bound, anchor, bold=False)
            caption.setText(text)
            caption.setPos(*at)

    def refresh(self) -> None:
        position = self.scene.position
        lengths = np.append(2, np.diff(position.series("interval").reshape(-1, 2)))
        self.trace(self._curve, np.arange(position.t + 1), lengths + self.scene.game.alpha)
