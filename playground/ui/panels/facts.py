"""A panel that is a list of named numbers."""

from PySide6.QtCore import QRectF

from playground.ui.drawing.canvas import Canvas
from playground.ui.widgets.view import Panel


class FactsPanel(Panel):
    """A subclass sets `facts` in `refresh`, the most telling first: those that do not fit are left off."""

    def build(self) -> None:
        self.facts: list[tuple[str, str]] = []

    def paint(self, canvas: Canvas) -> None:
        theme = self.theme
        shown = self.facts[: max(1, int(self.height() / (theme.small * 1.2)))]
        height = min(theme.px(28), self.height() / max(1, len(shown)))
        for place, (name, value) in enumerate(shown):
            row = QRectF(0, place * height, self.width(), height)
            taken = canvas.text(row.adjusted(theme.px(20), 0, 0, 0), value, bold=True, align="right")
            canvas.text(row.adjusted(0, 0, -taken - theme.px(8), 0), name, theme.secondary)
