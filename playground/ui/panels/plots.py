"""pyqtgraph, set up to look like the rest of the window."""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
import pyqtgraph as pg
import PySide6  # noqa: F401  (pyqtgraph uses the binding that is already imported)
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QFrame, QGraphicsView, QVBoxLayout

from playground.games.core import wording
from playground.learning.basics import Vector
from playground.ui.drawing.canvas import pen
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.view import Panel

_MOST_POINTS = 300


def plot_widget(theme: Theme, view_box: Any = None) -> Any:
    """A calm PlotWidget with no mouse, menu or keyboard focus; switch on what a board needs."""
    plot = pg.PlotWidget(background=theme.card, viewBox=view_box, enableMenu=False)
    plot.setFrameShape(QFrame.Shape.NoFrame)
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    plot.setAntialiasing(True)
    # The cached background would be a bitmap in a PDF.
    plot.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    plot.disableAutoRange()
    plot.getPlotItem().setContentsMargins(0, theme.px(8), theme.px(10), 0)
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setPen(pg.mkPen(None))
        axis.setTickPen(theme.card)
        axis.setTextPen(theme.secondary)
        axis.setStyle(tickFont=theme.font(), tickLength=0, maxTickLevel=0, hideOverlappingLabels=False)
        axis.enableAutoSIPrefix(False)
    plot.getAxis("bottom").setHeight(theme.px(24))
    return plot


def stroke(colour: str, width: float, *, dashed: bool = False) -> Any:
    """A pen whose width is in pixels, whatever the plot's scale."""
    line = QPen(pen(colour, width, dashed=dashed))
    line.setCosmetic(True)
    return line


def round_ticks(low: float, high: float, most: int = 4, *, whole: bool = False) -> list[float]:
    """At most `most` + 1 round values between low and high, each the float nearest to its decimal."""
    low, high = float(low), float(high)
    finest = 4 * math.ulp(max(abs(low), abs(high), 1e-290))
    rough = max((high - low) / most, finest, 1.0 if whole else 0.0)
    unit = Fraction(10) ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough * 0.999)
    slack = Fraction(1, 10**9)
    first, last = math.ceil(Fraction(low) / step - slack), math.floor(Fraction(high) / step + slack)
    return [float(k * step) for k in range(first, last + 1)]


def tick_texts(ticks: Sequence[float]) -> list[str]:
    """With every digit, and all in one notation: powers of ten only where that is much shorter.

    >>> tick_texts([1.7e9, 1.7e9 + 0.5]), tick_texts([0, 2e-9])
    (['1,700,000,000', '1,700,000,000.5'], ['0', '2e−9'])
    """
    values = [Decimal(repr(tick + 0.0)).normalize() for tick in ticks]
    in_full = [f"{value:,f}" for value in values]
    in_powers = [f"{value:e}".replace("e+", "e") if value else "0" for value in values]
    longest, otherwise = (max(map(len, texts), default=0) for texts in (in_full, in_powers))
    texts = in_powers if longest > max(9, otherwise + 3) else in_full
    return [text.replace("-", wording.MINUS) for text in texts]


def thinned(x: Vector, y: Vector) -> tuple[Vector, Vector]:
    """A long curve as the least and greatest value of each bin, which looks the same and draws at once."""
    if len(x) <= _MOST_POINTS:
        return x, y
    starts = np.linspace(0, len(x), _MOST_POINTS // 2, endpoint=False).astype(int)
    extremes = np.column_stack([np.minimum.reduceat(y, starts), np.maximum.reduceat(y, starts)])
    return np.append(np.repeat(x[starts], 2), x[-1]), np.append(extremes.ravel(), y[-1])


class PlotPanel(Panel):
    """A panel that is one plot. Make its items once in `build`, and move them in `refresh`."""

    def build(self) -> None:
        self.plot = plot_widget(self.theme)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.plot)
        self._frame: object = None
        self._grid = self.curve(self.theme.border, 1)

    def curve(self, colour: str, width: float | None = None, *, dashed: bool = False) -> Any:
        curve = pg.PlotCurveItem(pen=stroke(colour, width or self.theme.separator * 0.8, dashed=dashed))
        curve.opts["antialias"] = True
        curve.setSegmentedLineMode("off" if dashed else "on")
        self.plot.addItem(curve)
        return curve

    @staticmethod
    def trace(curve: Any, x: ArrayLike, y: ArrayLike) -> None:
        curve.setData(*thinned(np.asarray(x, dtype=float), np.asarray(y, dtype=float)))

    def caption(self, colour: str, anchor: tuple[float, float] = (0, 0.5), *, bold: bool = True) -> Any:
        """A TextItem, whose `setText` takes plain text."""
        caption = pg.TextItem(color=colour, anchor=anchor)
        caption.setFont(self.theme.font(bold=bold))
        self.plot.addItem(caption, ignoreBounds=True)
        return caption

    def frame(
        self, x: tuple[float, float], y: tuple[float, float], *, whole_x: bool = True, whole_y: bool = False
    ) -> None:
        """Set both ranges, with a few round ticks and light level lines."""
        if (x, y) == self._frame:
            return
        self._frame = x, y
        levels = round_ticks(*y, 4 if self.theme.presenting else 5, whole=whole_y)
        stops = round_ticks(*x, 2 if x[1] >= 10_000 else 4, whole=whole_x)
        for side, ticks in (("left", levels), ("bottom", stops)):
            self.plot.getAxis(side).setTicks([list(zip(ticks, tick_texts(ticks), strict=True))])
        widest = max(map(self.theme.width, tick_texts(levels)), default=0)
        self.plot.getAxis("left").setWidth(widest + self.theme.px(10))
        self._grid.setData(np.tile(x, len(levels)), np.repeat(levels, 2), connect="pairs")
        self.plot.setRange(xRange=x, yRange=y, padding=0.03)
