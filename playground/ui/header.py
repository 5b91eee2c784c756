"""The strip with the product's name, a tab per game, and the main actions."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout

from playground.games.registry import TITLES
from playground.ui.ink import Ink
from playground.ui.theme import LIGHT, Theme
from playground.ui.widgets import Button, Painted, Words

NAME = "Adversary Playground"


def paint_logo(ink: Ink, rect: QRectF) -> None:
    """A separator between a + point and a − point."""
    unit = rect.width() / 28
    corner = rect.topLeft()
    ink.box(rect, LIGHT.ink, ink.theme.faint if ink.theme.dark else None, radius=7 * unit)
    ink.line(corner + QPointF(7.5, 20.5) * unit, corner + QPointF(20.5, 7.5) * unit, LIGHT.card, 2.2 * unit)
    ink.circle(corner + QPointF(9, 9) * unit, 3 * unit, "#56B4E9")
    ink.box(
        QRectF(corner + QPointF(16.3, 16.3) * unit, corner + QPointF(22, 22) * unit), "#F29446", radius=unit
    )


def icon() -> QIcon:
    picture = QPixmap(128, 128)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_logo(Ink(painter, LIGHT), QRectF(picture.rect()))
    return QIcon(picture)


class Header(Painted):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.setFixedHeight(44)
        self.tabs = {name: Button(theme, title, "tab") for name, title in TITLES.items()}
        self.rivals = Button(theme, "Rivals", "quiet")
        self.lessons = Button(theme, "Lessons", "quiet")
        self.copy = Button(theme, "Copy figure", "quiet")
        self.present = Button(theme, "Present", "quiet", key="F5")
        row = QHBoxLayout(self)
        row.setContentsMargins(56, 0, 14, 2)
        row.setSpacing(2)
        self._name = Words(theme, NAME, bold=True)
        self._name.setContentsMargins(0, 0, 28, 0)
        row.addWidget(self._name)
        for tab in self.tabs.values():
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
            row.addWidget(tab)
        row.addStretch(1)
        for button in (self.rivals, self.lessons, self.copy, self.present):
            row.addWidget(button)
        self._full_width = row.sizeHint().width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name.setVisible(self.width() >= self._full_width)

    def paint(self, ink: Ink) -> None:
        ink.painter.fillRect(self.rect(), self.theme.card)
        ink.painter.fillRect(0, self.height() - 1, self.width(), 1, self.theme.border)
        paint_logo(ink, QRectF(19, 7, 28, 28))
