"""Beside the lab: the four cases, α against the margin, the solution's numbers, and the kernel's view."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from playground.games.core.wording import count, number, shortened
from playground.games.svm.narrator import CASE_TITLES, figure
from playground.learning.geometry.kernels import gram
from playground.learning.svm.fit import CASES
from playground.ui.boards.svm.influence import paint_influences
from playground.ui.boards.svm.lab import selected_index
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.marks import Ring, paint_marks
from playground.ui.panels.facts import FactsPanel
from playground.ui.widgets.view import Panel

_CONDITIONS = ("α = 0,  ξ = 0", "0 ≤ α ≤ C,  ξ = 0", "α = C,  0 < ξ < 1", "α = C,  ξ ≥ 1")
_NO_FIT = "There is no optimum yet; the board says why."
_MOST_IN_GRAM = 48
_SHADES = 12


def _say(panel: Panel, canvas: Canvas, text: str) -> None:
    canvas.paragraph(QRectF(panel.rect()).adjusted(0, panel.theme.px(6), 0, 0), text, panel.theme.secondary)


class FourCases(Panel):
    title = "Four kinds of point"

    def refresh(self) -> None:
        fit = self.scene.game.learner.fit
        self.counts = np.bincount(fit.cases, minlength=4).tolist() if fit else []
        self.setAccessibleName(
            ", ".join(f"{title}: {n}" for title, n in zip(CASE_TITLES, self.counts, strict=False))
        )

    def paint(self, canvas: Canvas) -> None:
        theme, px = self.theme, self.theme.px
        height = min(px(56), self.height() / 4)
        two_lines = height >= px(38)
        for case, ring in enumerate(Ring):
            middle = (case + 0.5) * height
            paint_marks(canvas, np.array([[px(17), middle]]), 1, round(min(theme.point, height * 0.52)), ring)
            row = QRectF(px(40), middle - px(10), self.width() - px(40), px(20))
            amount = f"{self.counts[case]:,}" if self.counts else "–"
            row.setRight(
                row.right() - canvas.text(row, amount, size=theme.sentence, bold=True, align="right") - px(6)
            )
            title = f"({CASES[case]}) {CASE_TITLES[case]}"
            if theme.width(title, bold=not theme.presenting) > row.width():
                title = title.removesuffix(" the margin")
            canvas.text(
                row.translated(0, -px(9) * two_lines),
                title,
                bold=not theme.presenting,
            )
            if two_lines:
                canvas.text(row.translated(0, px(10)), _CONDITIONS[case], theme.secondary)


class AlphaByMargin(Panel):
    """Every point lies on one staircase, which is what the optimality conditions say."""

    title = "α against y·g(x)"

    def paint(self, canvas: Canvas) -> None:
        theme, px, fit = self.theme, self.theme.px, self.scene.game.learner.fit
        if fit is None:
            _say(self, canvas, _NO_FIT)
            return
        top, hard = (float(fit.alpha.max()) * 1.15, True) if math.isinf(fit.C) else (fit.C, False)
        area = QRectF(self.rect()).adjusted(px(26), px(12), -px(10), -px(30))
        low, high = -1.5, 3.0

        def at(margin: float, share: float) -> QPointF:
            return QPointF(
                area.left() + area.width() * (margin - low) / (high - low),
                area.bottom() - area.height() * share,
            )

        canvas.line(at(0, 0), at(0, 1), theme.faint, 1, dashed=True)
        for start, end in ((at(low, 1), at(1, 1)), (at(1, 1), at(1, 0)), (at(1, 0), at(high, 0)))[hard:]:
            canvas.line(start, end, theme.well, px(7))
        for text, share in (("0", 0), ("" if hard else "C", 1)):
            canvas.text(at(low, share) - QPointF(px(18), 0), text, theme.secondary, align="centre")
        for margin in (-1, 0, 1, 2):
            canvas.text(at(margin, 0) + QPointF(0, px(19)), number(margin), theme.secondary, align="centre")
        spots = (
            at(2.2, 0) - QPointF(0, px(18)),
            at(1, 0.5) + QPointF(px(24), 0),
            *(at(m, 1) + QPointF(0, px(19)) for m in (0.5, -0.7)),
        )
        for case, spot in list(zip(CASES, spots, strict=True))[: 2 if hard else 4]:
            canvas.text(spot, f"({case})", bold=True, align="centre")
        across = area.left() + area.width() * (fit.margins.clip(low, high) - low) / (high - low)
        # One dot for each spot, a few pixels across.
        dots = (across / 3).round() + 1j * ((area.bottom() - area.height() * fit.alpha / top) / 3).round()
        for y in (-1, 1):
            paint_marks(canvas, 3 * np.unique(dots[fit.y == y]).view(float).reshape(-1, 2), y, min(9, px(8)))


class Solution(FactsPanel):
    title = "w, b and errors"

    def refresh(self) -> None:
        fit = self.scene.game.learner.fit
        if fit is None:
            self.facts = [("Status", self.scene.game.learner.status.replace("-", " "))]
            return
        w = (
            "in feature space"
            if fit.w is None
            else f"({', '.join(map(figure, fit.w[:3]))}{', …' * (len(fit.w) > 3)})"
        )
        self.facts = [
            ("w", w),
            ("b", figure(fit.bias)),
            ("Margin 1/‖w‖", figure(fit.w_squared**-0.5) if fit.w_squared > 1e-18 else "∞"),
            ("Total slack Σξ", figure(fit.slack.sum())),
            ("Soft errors, ξ > 0", f"{np.count_nonzero(fit.cases >= 2):,}"),
            ("Hard errors, ξ ≥ 1", f"{fit.misclassified:,}"),
            ("Primal", number(fit.primal, 4)),
            ("Dual", number(fit.dual, 4)),
        ]


class Influence(Panel):
    title = "g(x) as a sum"

    def paint(self, canvas: Canvas) -> None:
        game = self.scene.game
        index = selected_index(game, self.scene.selection)
        if game.learner.fit is None or index is None:
            _say(
                self,
                canvas,
                _NO_FIT
                if game.learner.fit is None
                else "Click a point, or press S, to see each support vector's influence on its score.",
            )
        else:
            paint_influences(canvas, QRectF(self.rect()), game, game.learner.points[index])


class Gram(Panel):
    """The + points first. Of many points it shows an even sample."""

    title = "Gram matrix"

    def refresh(self) -> None:
        svm = self.scene.game.learner
        order = np.argsort(-svm.y, kind="stable")
        self.shown = order[np.linspace(0, len(order) - 1, min(len(order), _MOST_IN_GRAM)).astype(int)]
        with np.errstate(all="ignore"):
            self.matrix = (
                np.nan_to_num(gram(svm.kernel, svm.points[self.shown])) if len(order) else np.empty((0, 0))
            )
        self.note = (
            count(len(order), "point")
            if len(order) <= _MOST_IN_GRAM
            else f"{_MOST_IN_GRAM} of {len(order):,}"
        )

    def _layout(self) -> tuple[QPointF, float]:
        """The matrix's corner, and a cell's side."""
        px = self.theme.px
        side = max(1, min(self.height() - px(24), self.width() - px(16), px(44) * len(self.shown)))
        return QPointF(self.width() - side, px(2)), side / len(self.shown)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if len(self.shown) and event.button() == Qt.MouseButton.LeftButton:
            corner, cell = self._layout()
            row = int((event.position().y() - corner.y()) // cell)
            if 0 <= row < len(self.shown):
                self.selected.emit(int(self.scene.game.numbers[self.shown[row]]))

    def paint(self, canvas: Canvas) -> None:
        theme, px, game = self.theme, self.theme.px, self.scene.game
        if not len(self.shown):
            _say(self, canvas, "It will show k(x, x′) for every pair of points.")
            return
        (corner, cell), least, most = self._layout(), min(0, self.matrix.min()), self.matrix.max()
        shades = ((self.matrix / 2 - least / 2) / ((most / 2 - least / 2) or 1) * _SHADES).round()
        edges = (np.arange(len(self.shown) + 1) * cell).round().tolist()
        sizes = np.diff(edges).tolist()
        for shade in np.unique(shades).tolist():
            cells = [
                QRectF(corner.x() + edges[j], corner.y() + edges[i], sizes[j], sizes[i])
                for i, j in np.argwhere(shades == shade).tolist()
            ]
            canvas.rects(cells, theme.mix(theme.ink, 0.04 + 0.92 * shade / _SHADES))
        chosen, side = selected_index(game, self.scene.selection), cell * len(self.shown)
        for row, index in enumerate(self.shown.tolist()):
            top = corner.y() + row * cell
            canvas.rects(
                [QRectF(corner.x() - px(9), top, px(6), cell)], theme.label_colour(game.learner.y[index])
            )
            if cell >= px(13) and corner.x() > px(50):
                name = (
                    shortened(game.learner.points[index], 12)
                    if game.takes_strings
                    else str(game.numbers[index])
                )
                canvas.text(
                    QRectF(0, top, corner.x() - px(13), cell),
                    name,
                    theme.secondary,
                    min(theme.small, cell),
                    align="right",
                )
            if index == chosen:
                canvas.box(
                    QRectF(corner.x(), top, side - 1, cell),
                    None,
                    theme.bound,
                    radius=0,
                    width=theme.thin * 1.3,
                )
            for column, value in enumerate(self.matrix[row].tolist()) if cell >= px(38) else ():
                colour = theme.card if shades[row, column] > _SHADES / 2 else theme.ink
                canvas.text(
                    QRectF(corner.x() + column * cell, top, cell, cell),
                    f"{value:.2g}",
                    colour,
                    align="centre",
                )
        scale = f"{'brighter' if theme.dark else 'darker'} is more alike"
        canvas.text(
            QRectF(0, corner.y() + side + px(2), self.width(), px(20)), scale, theme.secondary, align="right"
        )
