"""What a game's window package is made of: a board, panels, and a setup sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import ClassVar

from PySide6.QtCore import QEasingCurve, QRect, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from playground.games.core.errors import Refusal
from playground.games.play.setup import Setup
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.scene import Scene
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.basic import Painted
from playground.ui.widgets.choices import Choice

ANIMATION_MS = 200


class View(Painted):
    """Builds its children in `build`, works out what to show in `refresh`, and draws it in `paint`."""

    moved = Signal(object)
    """A Move, to be played."""
    drafted = Signal(object)
    """A Game that previews a gesture, or None to drop the preview."""
    selected = Signal(object)
    """Anything; it comes back to every view as `scene.selection`."""
    refused = Signal(str)
    """Why something that was typed or clicked is no move at all."""

    def __init__(self, theme: Theme, scene: Scene) -> None:
        super().__init__(theme)
        self.scene = scene
        # It paints its own background, which spares painting the card and the page behind it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.build()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if event.rect() != self.filled_area():
                painter.fillRect(event.rect(), self.theme.card)
            self.paint(Canvas(painter, self.theme))

    def build(self) -> None:
        pass

    def refresh(self) -> None:
        pass

    def display(self, scene: Scene) -> None:
        self.scene = scene
        self.refresh()
        self.update(self.changed_area())

    def filled_area(self) -> QRect:
        """Where `paint` covers every pixel anyway."""
        return QRect()

    def changed_area(self) -> QRect:
        return self.rect()

    def play(self, data: object) -> None:
        """Emit the move that this data, as a file would hold it, stands for."""
        try:
            move = self.scene.setup.kind.parse_move(data)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        else:
            self.moved.emit(move)


class Board(View):
    """`progress` runs from 0 to 1 after a single step forward, for a board that animates from `before`."""

    keys: ClassVar[Sequence[tuple[str, str]]] = ()
    """(key or gesture, what it does), for the list of keys."""

    controls: Sequence[QWidget] = ()
    """What a picture leaves out, since nothing in it can be pressed."""

    def __init__(self, theme: Theme, scene: Scene) -> None:
        self.before, self.progress = scene, 1.0
        super().__init__(theme, scene)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(ANIMATION_MS)
        self._animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._animation.valueChanged.connect(self._advance)

    def display(self, scene: Scene) -> None:
        if scene.game is not self.scene.game:
            self._animation.stop()
            self.before, self.progress = self.scene, 1.0
            if scene.animate and not scene.draft and scene.position.t == self.before.position.t + 1:
                self.progress = 0.0
                self._animation.start()
        super().display(scene)

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self.update()


class Panel(View):
    """One of the choices for the card beside the board. `note` is set in small type beside the title."""

    title: ClassVar[str]
    note = ""

    def complete(self) -> None:
        """Finish now whatever it would fill in over time; an export is about to draw it."""


@dataclass(frozen=True)
class GameView:
    """A view is built anew whenever the setup, the theme or the class that is returned here changes."""

    board: Callable[[Scene], type[Board]]
    panels: Callable[[Scene], Sequence[type[Panel]]]
    sentence: Callable[[Scene], Sequence[str | Choice]]


def game_view(setup: Setup) -> GameView:
    view: GameView = import_module(f"playground.ui.boards.{setup.kind.name}").VIEW
    return view
