"""The fit drawn over a plane: its score shaded, the boundary, both margins, and slack."""

import numpy as np
import pyqtgraph as pg
from contourpy import FillType, LineType, contour_generator
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPath, QPen

from playground.learning.basics import Matrix
from playground.learning.svm import Svm
from playground.learning.svm_fit import Fit
from playground.ui.boards.viewport import Viewport
from playground.ui.ink import Ink, pen

_CELLS = 9_000
_OVERHANG = 12
_MOST_SLACKS = 60
_START_OF_LINE = 1


class Field:
    """Built once for a fit and a view, in pixels."""

    def __init__(self, fit: Fit, view: Viewport) -> None:
        self.fit, self.view = fit, view
        rect = view.rect.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)
        cell = (rect.width() * rect.height() / _CELLS) ** 0.5
        # A plane's contours are straight, however coarse the grid.
        shape = (2, 2) if fit.w is not None else (int(rect.width() / cell) + 2, int(rect.height() / cell) + 2)
        low, high = view.point(rect.bottomLeft()), view.point(rect.topRight())
        with np.errstate(all="ignore"):
            scores = fit.scores_on_grid(*map(np.linspace, low, high, shape))
        contours = contour_generator(
            np.linspace(rect.left(), rect.right(), shape[0]),
            np.linspace(rect.bottom(), rect.top(), shape[1]),
            np.nan_to_num(scores).clip(-1e100, 1e100),
            line_type=LineType.ChunkCombinedCode,
            fill_type=FillType.ChunkCombinedCode,
        )
        self.lines = {level: _path(contours.lines(level)) for level in (-1, 0, 1)}
        self.areas = {
            (y, beyond): _path(contours.filled(*sorted((y * near, y * far))))
            for y in (1, -1)
            for beyond, (near, far) in ((False, (0, 1)), (True, (1, 1e101)))
        }

    def paint(self, ink: Ink) -> None:
        theme, painter = ink.theme, ink.painter
        for (y, beyond), area in self.areas.items():
            ink.fill(area, theme.tint(theme.label_colour(y), 0.15 if beyond else 0.05))
        self._paint_slack(ink)
        for y in (1, -1):
            painter.strokePath(self.lines[y], _quick(pen(theme.label_colour(y), theme.thin, dashed=True)))
        painter.strokePath(self.lines[0], _quick(pen(theme.ink, theme.separator)))

    def _paint_slack(self, ink: Ink) -> None:
        """From each point that falls short, the way to its margin."""
        short = np.flatnonzero(self.fit.slack > 1e-6)
        if 0 < len(short) <= _MOST_SLACKS:
            starts = self.fit.points[short]
            ends, found = self.fit.onto_margin(short, step=1 / self.view.scale)
            pairs = np.hstack([self.view.pixels(starts[found]), self.view.pixels(ends[found])])
            ink.painter.setPen(pen(ink.theme.secondary, ink.theme.thin * 0.8))
            ink.painter.drawLines([QLineF(*pair) for pair in pairs.tolist()])


def paint_hulls(ink: Ink, view: Viewport, svm: Svm) -> None:
    """The few points whose hulls meet, which is why nothing separates them."""
    theme = ink.theme
    assert svm.overlap is not None
    for y in (1, -1):
        corners: Matrix = svm.points[(svm.overlap > 0) & (svm.y == y)]
        colour = theme.label_colour(y)
        if len(corners) <= 3:
            ink.painter.setPen(pen(colour, theme.separator))
            ink.painter.setBrush(Qt.BrushStyle.NoBrush)
            ink.painter.drawPolygon(view.polygon(corners))
        for u, v in view.pixels(corners).tolist():
            ink.circle(QPointF(u, v), theme.point, None, colour, width=theme.thin, dashed=True)
    if np.count_nonzero(svm.overlap) <= 4:
        meeting = view.pixel((svm.overlap * (svm.y > 0)) @ svm.points)
        ink.circle(meeting, theme.point * 0.7, theme.card, theme.ink, width=theme.thin)
        ink.tick(meeting, theme.ink, good=False)


def _quick(stroke: QPen) -> QPen:
    """Round joins and caps cost several times as much on a curve of hundreds of pieces."""
    stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    return stroke


def _path(contours: object) -> QPainterPath:
    assert isinstance(contours, tuple)
    (points,), (codes,) = contours
    if points is None:
        return QPainterPath()
    path: QPainterPath = pg.arrayToQPath(*points.T, connect=np.append(codes[1:] != _START_OF_LINE, False))
    return path
