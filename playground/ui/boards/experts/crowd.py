"""The board for many experts: the likeliest few as rows, and everyone on a curve of sorted chances."""

from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent

from playground.games.core.errors import Refusal
from playground.games.core.schema import quoted
from playground.learning.basics import Vector
from playground.ui.boards.experts.board import ExpertsBoard
from playground.ui.boards.experts.rows import chances_in_words
from playground.ui.boards.experts.table import Table
from playground.ui.boards.experts.typed import typed_losses
from playground.ui.drawing.canvas import Canvas
from playground.ui.widgets.choices import Field
from playground.ui.widgets.forms import FormDialog

_TOP = 8


class CrowdBoard(ExpertsBoard):
    """A rank counts from 0, in order of falling chance and then of rising total."""

    keys = (
        *ExpertsBoard.keys,
        ("Drag along the curve", "Hit that range of experts; with Shift, as well as those already hit"),
    )

    def build(self) -> None:
        self._range_from: tuple[int, Vector] | None = None
        super().build()

    def lay_out(self, area: QRectF) -> None:
        px, game = self.theme.px, self.scene.game
        self.order = np.lexsort((game.totals, -self.p))
        rows = max(2, min(_TOP, int((area.height() - px(28 + 96)) / px(22))))
        self.experts = self.order[:rows].tolist()
        if self.peeked is not None and self.peeked not in self.experts:
            self.experts[-1] = self.peeked
        height = px(28) + rows * min(px(34), max(px(22), (area.height() - px(28 + 150)) / rows))
        self.table = Table(self.theme, QRectF(0, 0, area.width(), height), game, rows)
        self.curve = QRectF(
            QPointF(px(8), height + px(30)), QPointF(area.right() - px(8), area.bottom() - px(16))
        )

    def bars(self) -> Vector:
        """Scaled to the likeliest, except that an even share fills at most half."""
        return self.p / max(float(self.p.max()), 2 / len(self.p))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        theme, px, curve = self.theme, self.theme.px, self.curve
        losses = self.shown_losses[self.order]
        self._paint_heading(canvas, QRectF(curve.left(), curve.top() - px(26), curve.width(), px(24)), losses)
        canvas.box(curve, theme.tint(theme.secondary, 0.06), radius=0)
        if not self.odds_hidden:
            heights = self.bars()[self.order]
            self._paint_steps(canvas, curve, heights, theme.plus)
            self._paint_steps(canvas, curve, heights * (losses != 0), theme.ink)
        band = QRectF(curve.left(), curve.bottom() + px(4), curve.width(), px(10))
        canvas.box(band, theme.well, radius=0)
        self._paint_steps(canvas, band, np.where(losses < 0, 1, np.minimum(losses, 1)), theme.ink)
        if curve.width() / len(losses) >= px(6):
            for rank in range(1, len(losses)):
                x = round(self._span(curve, rank, rank).left())
                canvas.line(QPointF(x, curve.top()), QPointF(x, band.bottom()), theme.card, 2)
        if self.hint is not None:
            for first, last, _ in _runs(np.array(self.hint)[self.order]):
                span = self._span(curve, first, last)
                canvas.box(span, None, theme.bound, radius=0, width=theme.thin * 1.3, dashed=True)

    def _paint_heading(self, canvas: Canvas, line: QRectF, losses: Vector) -> None:
        theme, hit = self.theme, int(np.count_nonzero(losses))
        told = f"{hit:,} hit" if hit else "Drag to hit a range"
        if hit and not self.odds_hidden:
            told += f", holding {self.p[self.order][losses != 0].sum():.0%}"
        room = line.width() - canvas.text(line, told, bold=True, align="right") - theme.px(12)
        wordings = [f"All {len(losses):,} by chance"]
        if not self.odds_hidden:
            most, least = chances_in_words(self.p[self.order[[0, -1]]])
            wordings.append(
                f"{wordings[0]}, from {most} down to {least}"
                if most != least
                else f"{wordings[0]}: {most} each"
            )
        words = wordings[-1] if theme.width(wordings[-1]) <= room else wordings[0]
        canvas.text(QRectF(line.left(), line.top(), room, line.height()), words, theme.secondary)

    def _paint_steps(self, canvas: Canvas, area: QRectF, heights: Vector, colour: str) -> None:
        """A bar for each rank, in whole pixels so that neighbours meet without a seam."""
        fill = QColor(colour)
        for first, last, height in _runs(np.ceil(heights * area.height())):
            span = self._span(area, first, last)
            left, right = round(span.left()), round(span.right())
            canvas.painter.fillRect(
                left, round(area.bottom() - height), max(1, right - left), int(height), fill
            )

    def _span(self, area: QRectF, first: int, last: int) -> QRectF:
        pitch = area.width() / len(self.order)
        return QRectF(area.left() + first * pitch, area.top(), (last - first + 1) * pitch, area.height())

    def _rank_at(self, x: float) -> int:
        ranks = len(self.order)
        return min(max(int((x - self.curve.left()) / self.curve.width() * ranks), 0), ranks - 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        margin, at = self.theme.px(16), event.position()
        if event.button() == Qt.MouseButton.LeftButton and self.curve.adjusted(
            -margin, 0, margin, margin
        ).contains(at):
            adding = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._range_from = self._rank_at(at.x()), self.losses if adding else np.zeros(len(self.losses))
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._range_from is None:
            super().mouseMoveEvent(event)
            return
        start, self.losses = self._range_from
        first, last = sorted((start, self._rank_at(event.position().x())))
        self.set_losses(self.order[first : last + 1], 1)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._range_from = None
        super().mouseReleaseEvent(event)

    def open_form(self) -> None:
        ranks = len(self.order)
        fields = [
            Field("first", "From place", 1),
            Field("last", "To place", ranks // 2),
            Field("loss", "Loss", "1", "0"),
        ]

        def use(values: dict[str, Any]) -> None:
            first, last = values["first"], values["last"]
            if not (type(first) is type(last) is int and 1 <= first <= last <= ranks):
                places = f"{quoted(first)} to {quoted(last)}"
                raise Refusal(f"places are whole numbers that rise from 1 to {ranks:,}, not {places}")
            experts = self.order[first - 1 : last]
            self.set_losses(experts, typed_losses("Loss", values["loss"], len(experts)))

        help = (
            f"Place 1 is the likeliest of the {ranks:,} experts. Type one loss for all of these places, "
            "or one for each. The others keep their losses."
        )
        FormDialog(self, self.theme, "Next losses", fields, use, help).open()


def _runs(values: Vector) -> list[tuple[int, int, float]]:
    """(first, last, value) of each stretch of equal values other than 0."""
    starts = np.flatnonzero(np.diff(values, prepend=np.nan) != 0).tolist()
    ends = [*starts[1:], len(values)]
    return [
        (start, end - 1, float(values[start]))
        for start, end in zip(starts, ends, strict=True)
        if values[start]
    ]
