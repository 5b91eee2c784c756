"""The words laid over the lab's boards, kept clear of the points."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from playground.games.core.wording import shortened
from playground.games.svm.game import SvmGame
from playground.games.svm.narrator import figure
from playground.learning.basics import Matrix
from playground.ui.drawing.canvas import Canvas


def _corners(stage: QRectF, size: QSizeF, inset: float) -> list[QRectF]:
    lefts = stage.right() - size.width() - inset, stage.left() + inset
    tops = stage.top() + inset, stage.bottom() - size.height() - inset
    return [QRectF(QPointF(left, top), size) for top in tops for left in lefts]


def paint_callout(canvas: Canvas, stage: QRectF, at: QPointF, lines: Sequence[str], avoided: QRectF) -> None:
    """In the first corner that covers neither the key nor the spot."""
    px = canvas.theme.px
    near = QRectF(at, at).adjusted(-px(50), -px(50), px(50), px(50))
    corners = _corners(stage, canvas.callout_size(lines), px(8))
    corner = min(corners, key=lambda rect: (rect.intersects(near), rect.intersects(avoided)))
    way = corner.center() - at
    short_of_it = at + way * (canvas.theme.point / max(1, float(np.hypot(way.x(), way.y()))))
    canvas.callout(corner.topLeft(), lines, short_of_it)


def paint_key(canvas: Canvas, stage: QRectF, game: SvmGame, pixels: Matrix) -> QRectF:
    """In the corner with the fewest points, which it gives."""
    theme, px, fit = canvas.theme, canvas.theme.px, game.learner.fit
    if fit is None:
        return QRectF()
    rows = [] if theme.presenting else [("line", "boundary g = 0"), ("dash", "margins g = ±1")]
    rows += [(sign, shortened(name, 16)) for sign, name in zip("+-", game.rules.labels or (), strict=False)]
    if fit.w is not None and not theme.presenting:
        rows += [("", f"w = ({', '.join(map(figure, fit.w))})"), ("", f"b = {figure(fit.bias)}")]
    if not rows:
        return QRectF()
    width = max(theme.width(text) + px(30) * bool(kind) for kind, text in rows)
    corners = _corners(stage, QSizeF(max(width, px(90)) + px(18), px(20) * len(rows) + px(12)), px(8))
    box = min(
        reversed(corners), key=lambda rect: _covered(rect.adjusted(-px(8), -px(8), px(8), px(8)), pixels)
    )
    canvas.box(box, theme.card, theme.border)
    for row, (kind, text) in enumerate(rows):
        start = box.topLeft() + QPointF(px(9), px(16 + 20 * row))
        if kind in ("line", "dash"):
            canvas.line(
                start,
                start + QPointF(px(22), 0),
                theme.ink,
                theme.thin * (1 + (kind == "line")),
                dashed=kind == "dash",
            )
        elif kind:
            canvas.mark(start + QPointF(px(11), 0), 1 if kind == "+" else -1, px(15))
        canvas.text(start + QPointF(px(30) * bool(kind), 0), text)
    return box


def _covered(rect: QRectF, pixels: Matrix) -> int:
    u, v = pixels.T
    return int(
        np.count_nonzero((rect.left() < u) & (u < rect.right()) & (rect.top() < v) & (v < rect.bottom()))
    )
