"""A small pool, expert by expert."""

from PySide6.QtCore import QPointF, QRectF

from playground.games.core.wording import odds, set_text
from playground.games.labels.spec import PoolExpert
from playground.ui.drawing.canvas import Canvas


def paint_pool(
    canvas: Canvas, rect: QRectF, experts: list[PoolExpert], horizon: int, lit: tuple[int, ...] | None
) -> None:
    """Where not all of them fit: the lit one and the heaviest, in the pool's order."""
    theme, px = canvas.theme, canvas.theme.px
    fitting = int(rect.height() / (theme.small * 1.12)) - 1
    shown = experts
    if len(experts) > fitting:
        ranked = sorted(experts, key=lambda expert: (expert.flips != lit, -expert.weight))[
            : max(1, fitting - 1)
        ]
        shown = [expert for expert in experts if expert in ranked]
    height = min(px(28), rect.height() / (len(shown) + 1 + (shown is not experts)))
    outputs = rect.left() + max(theme.width(set_text(expert.flips)) for expert in experts) + px(22)
    step = px(16)
    space = outputs + step * horizon
    room = rect.right() - px(56) - space

    def line(place: int, flips: str, own_space: str, weight: str, colour: str | None) -> float:
        y = rect.top() + (place + 0.5) * height
        canvas.text(QPointF(rect.left() + px(4), y), flips, colour)
        if room >= px(64):
            canvas.text(QRectF(space, y - height / 2, room, height), own_space, colour)
        canvas.text(QPointF(rect.right() - px(4), y), weight, colour, align="right")
        return y

    y = line(0, "T", "own V", "weight", theme.secondary)
    for t in range(horizon):
        canvas.text(QPointF(outputs + t * step, y), str(t + 1), theme.secondary, align="centre")
    for place, expert in enumerate(shown, 1):
        if expert.flips == lit:
            row = QRectF(rect.left(), rect.top() + place * height, rect.width() - 1, height)
            canvas.box(row, theme.tint(theme.bound), theme.bound, radius=4, width=theme.thin)
        y = line(place, set_text(expert.flips), expert.own_space, odds(expert.weight), None)
        for t, said in enumerate(expert.outputs):
            at = QPointF(outputs + t * step, y)
            if t + 1 in expert.flips:
                canvas.mark(at, said, px(14))
            else:
                canvas.sign(at, said, px(9), theme.label_colour(said))
    if shown is not experts:
        line(len(shown) + 1, f"and {len(experts) - len(shown)} more, no heavier", "", "", theme.secondary)
