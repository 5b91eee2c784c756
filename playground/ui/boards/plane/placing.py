"""What both plane boards share: a point being aimed, the label that a click would give it, and typing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from playground.games.core.errors import Refusal
from playground.games.core.narrator import Step
from playground.games.core.schema import validate
from playground.games.core.wording import label, number
from playground.games.plane.game import PlaneGame
from playground.games.plane.narrator import point_name
from playground.games.plane.rules import PlaneMove
from playground.learning.basics import Label, Vector, opposite
from playground.learning.progress import Cancelled
from playground.ui.boards.keyboard import ARROWS, ENTER, LABEL_KEYS, typed_coordinates, typed_label
from playground.ui.widgets.basic import Button
from playground.ui.widgets.choices import Field
from playground.ui.widgets.forms import FormDialog
from playground.ui.widgets.progress_dialog import patiently
from playground.ui.widgets.view import Board

COMMON_KEYS = (
    ("Right-click", "Play the other label"),
    ("Enter", "Play the point under the cursor, as a click would"),
    ("+, −", "Play it with that label"),
    ("X", "Type a point"),
)


class Ghost(NamedTuple):
    """A point that has not been played, and the words for it. `y` is None while the label is a secret."""

    x: Vector
    y: Label | None
    lines: tuple[str, ...]


class PlacingBoard(Board):
    """A subclass keeps `aim`, and moves it in `point_at` and `nudge`."""

    aim: Vector

    def point_at(self, pixel: QPointF, *, freely: bool) -> bool:
        """False if the pixel is no place to play."""
        raise NotImplementedError

    def nudge(self, right: int, up: int, *, fine: bool) -> None:
        raise NotImplementedError

    def survey(self) -> None:
        """Work out what to draw of a new position."""

    def build(self) -> None:
        self.ghost: Ghost | None = None
        self._aiming = False
        self._surveyed: PlaneGame | None = None
        self.type_button = Button(self.theme, "Type a point", "quiet", key="X")
        self.type_button.setParent(self)
        self.type_button.resize(self.type_button.sizeHint())
        self.type_button.setVisible(not self.theme.presenting)
        self.type_button.on_click(self._type)
        self.controls = [self.type_button]

    @property
    def game(self) -> PlaneGame:
        game: PlaneGame = self.scene.game
        return game

    @property
    def conflicts(self) -> tuple[int, ...]:
        return self.scene.refused.conflicts if self.scene.refused else ()

    def refresh(self) -> None:
        if self.game is not self._surveyed:
            self._surveyed = self.game
            self.survey()
        if self.scene.refused or self.scene.hint:
            self._aiming = False
        self._update_ghost()

    def errs(self, x: Vector, y: Label) -> bool:
        return self.scene.setup.can_predict and self.game.errs(x, y)

    def label_for(self, x: Vector) -> Label:
        """The mistake, unless only the other label keeps the margin."""
        wrong: Label = 1 if self.errs(x, 1) else -1
        fitting = (y for y in (wrong, opposite(wrong)) if self.game.keeps_margin(PlaneMove.at(x, y)))
        return next(fitting, wrong)

    def _place(self, y: Label | None = None, *, other: bool = False) -> None:
        with self._asking():
            y = y or self.label_for(self.aim)
        if y:
            self.moved.emit(PlaneMove.at(self.aim, opposite(y) if other else y))

    def _update_ghost(self) -> None:
        self.ghost = None
        with self._asking():
            self.ghost = self._ghost()
        self.update()

    def _ghost(self) -> Ghost | None:
        scene = self.scene
        move = scene.upcoming.move if scene.upcoming else scene.refused.move if scene.refused else scene.hint
        if (
            not isinstance(move, PlaneMove)
            or len(move.x) != len(self.aim)
            or (self._aiming and not scene.upcoming)
        ):
            return self._aimed_ghost() if self._aiming else None
        x, where = np.array(move.x), f"x = {point_name(move.x)}"
        if scene.upcoming:
            known = scene.upcoming.step == Step.LABEL
            return Ghost(x, move.y if known else None, (self._prediction(x), where))
        return Ghost(
            x, move.y, (f"{'Not allowed' if scene.refused else 'Hint'}: label {label(move.y)}", where)
        )

    def _aimed_ghost(self) -> Ghost:
        x, game = self.aim, self.game
        where = f"x = {point_name(tuple(x))}"
        if self.scene.guessing:
            return Ghost(x, None, (self._prediction(x), where))
        y = self.label_for(x)
        if not game.allows(PlaneMove.at(x, y)):
            effect = "breaks the promise"
        else:
            effect = "a mistake" if self.errs(x, y) else "no mistake"
        score = () if game.theta is None else (f"score {number(float(game.theta @ x))}",)
        return Ghost(x, y, (self._prediction(x), f"Label {label(y)}: {effect}", where, *score))

    def _prediction(self, x: Vector) -> str:
        if self.scene.guessing:
            return "What will it say?"
        return f"It predicts {label(self.game.learner.predict(x))} here"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._aiming = self._follow(event)
        self._update_ghost()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton) and self._follow(event):
            self._aiming = False
            self._place(other=event.button() == Qt.MouseButton.RightButton)

    def _follow(self, event: QMouseEvent) -> bool:
        with self._asking():
            return self.point_at(event.position(), freely=_shifted(event))
        return False

    @contextmanager
    def _asking(self) -> Iterator[None]:
        """A user's learner may be slow or broken, and the sentence says so by itself."""
        with suppress(Cancelled, Refusal), patiently(self, "Trying both labels"):
            yield

    def leaveEvent(self, event: QEvent) -> None:
        self._aiming = False
        self._update_ghost()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            with self._asking():
                self.nudge(*ARROWS[event.key()], fine=_shifted(event))
            self._aiming = True
            self._update_ghost()
        elif event.key() in ENTER and self.scene.hint and not self._aiming:
            self.moved.emit(self.scene.hint)
        elif event.key() in ENTER or event.key() in LABEL_KEYS:
            self._place(LABEL_KEYS.get(event.key()))
        elif event.key() == Qt.Key.Key_X:
            self._type()
        else:
            super().keyPressEvent(event)

    def _type(self) -> None:
        def use(values: dict[str, Any]) -> None:
            x = validate(PlaneMove, {"x": typed_coordinates(values["x"], len(self.aim)), "y": 1}).x
            self.aim = np.array(x)
            self._place(typed_label(values["y"]) if values["y"].strip() else None)

        fields = [Field("x", "x", ""), Field("y", "Label", "", "+ or −; empty for the mistake")]
        explanation = (
            "Coordinates such as 0.6, 0.8, or a basis vector such as e1. Those left off the end are 0."
        )
        FormDialog(self, self.theme, "Play a point", fields, use, explanation).open()


def _shifted(event: QMouseEvent | QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
