"""While presenting: the stop's question, and how the goal stands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent

from playground.teaching.judging import Verdict
from playground.ui.drawing.canvas import Canvas, wrapped_height
from playground.ui.drawing.theme import Theme
from playground.ui.teaching.ticks import star_text, tick_text
from playground.ui.widgets.basic import Painted


class Banner(Painted):
    """At most two lines, in smaller type if need be, so that the board keeps its room."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.text = self._aside = ""

    def display(self, question: str, place: str, verdict: Verdict | None) -> None:
        ticks = [f"{'✓' if tick.met else '○'} {tick_text(tick)}" for tick in verdict.ticks] if verdict else []
        self.text = "   ".join(ticks) or " ".join(question.split())
        self._aside = f"{star_text(verdict) if verdict else ''}  {place}".strip()
        self.setAccessibleName(self.text)
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        theme = self.theme
        self._room = self.width() - theme.width(self._aside) - theme.px(48)
        for self._size in range(theme.sentence, round(theme.small * 0.85) - 1, -1):
            self._needed = wrapped_height(theme, self.text, self._room, self._size, bold=True)
            if self._needed <= theme.small * 2.45:
                break
        self.setFixedHeight(round(min(self._needed, theme.small * 2.45)) + theme.px(12))

    def paint(self, canvas: Canvas) -> None:
        theme, px = self.theme, self.theme.px
        canvas.rects([QRectF(self.rect())], theme.ink)
        canvas.paragraph(
            QRectF(px(16), px(6), self._room, self.height() - px(8)),
            self.text,
            theme.card,
            self._size,
            bold=True,
        )
        canvas.text(QRectF(self.rect()).adjusted(0, 0, -px(16), 0), self._aside, theme.card, align="right")
