"""What both of the lab's boards share: the row of tools, a selected point, and previews of a gesture."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from playground.games.core.errors import Refusal
from playground.games.core.narrator import Step
from playground.games.core.wording import label, number
from playground.games.svm.game import SvmGame
from playground.games.svm.narrator import CASE_TITLES, figure, place, trouble
from playground.games.svm.rules import KERNEL_TITLES, Add, parse_move
from playground.learning.geometry.kernels import Point, as_points
from playground.learning.progress import Cancelled
from playground.learning.svm.fit import CASES
from playground.ui.boards.keyboard import typed_coordinates, typed_label
from playground.ui.drawing.canvas import Canvas, wrapped_height
from playground.ui.widgets.basic import Button
from playground.ui.widgets.choices import Field
from playground.ui.widgets.forms import FormDialog
from playground.ui.widgets.progress_dialog import busy, patiently
from playground.ui.widgets.slider import Slider, log_stops
from playground.ui.widgets.view import Board

COMMON_KEYS = (
    ("S, Shift+S", "Select the next or the previous point"),
    ("Right-click, or F", "Flip a point's label"),
    ("Delete", "Erase the point under the pointer, or the selected one"),
    ("X", "Type a point"),
    ("Tab", "Reach the sliders, which the arrows move"),
)
_PENALTIES = [*log_stops(-2, 4), math.inf]


def selected_index(game: SvmGame, selection: object) -> int | None:
    """The lab's selection is a point's number."""
    return game.index_of(selection) if isinstance(selection, int) else None


class LabBoard(Board):
    """Subclasses put their own controls in `tools`, and draw on the `stage` above them."""

    def build(self) -> None:
        theme = self.theme
        self.hovered: int | None = None
        self.tools = QHBoxLayout()
        self.tools.setSpacing(theme.px(5))
        self.penalty = Slider(theme, lambda value: "hard" if math.isinf(value) else figure(value))
        self.shape = Slider(theme, figure)
        for slider in (self.penalty, self.shape):
            slider.slid.connect(partial(self._tune, slider, self.preview))
            slider.settled.connect(partial(self._tune, slider, self.commit))
        self._bar = QWidget()
        row = QHBoxLayout(self._bar)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(theme.px(8))
        row.addLayout(self.tools)
        row.addWidget(self.penalty, 1)
        row.addWidget(self.shape, 1)
        self._bar.setFixedHeight(theme.px(42))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addStretch(1)
        column.addWidget(self._bar)
        self.ways_out = [
            Button(theme, "Use a soft margin", "primary"),
            Button(theme, "", "outline"),
        ]
        self.ways_out[0].on_click(lambda: self.play({"set": {"C": 1}}))
        self.ways_out[1].on_click(lambda: self.play({"set": self._richer_kernel()}))
        for button in self.ways_out:
            button.setParent(self)
        self.controls = self.ways_out
        self.settled: SvmGame = self.game

    @property
    def game(self) -> SvmGame:
        game: SvmGame = self.scene.game
        return game

    @property
    def stage(self) -> QRectF:
        return QRectF(0, 0, max(1, self.width()), max(1, self.height() - self.theme.px(48)))

    def changed_area(self) -> QRect:
        return self.stage.toRect()

    @property
    def focused(self) -> int | None:
        """The index of the point under the pointer, or else of the selected one."""
        index = selected_index(self.game, self.hovered)
        return selected_index(self.game, self.scene.selection) if index is None else index

    @property
    def newcomer(self) -> tuple[Point, int | None] | None:
        """The script's next point or the hinted one, with its label once that may be known."""
        upcoming = self.scene.upcoming
        move = upcoming.move if upcoming else self.scene.hint
        if not isinstance(move, Add) or len(move.add) > 1:
            return None
        return move.add[0].x, None if upcoming and upcoming.step < Step.LABEL else move.add[0].y

    def refresh(self) -> None:
        game, tuning = self.game, self.game.tuning
        if not self.scene.draft:
            self.settled = game
        self.penalty.display(("Penalty C", "C"), _PENALTIES, tuning.penalty)
        self.shape.setVisible(tuning.kernel != "linear")
        if tuning.kernel == "rbf":
            power = round(math.log10(self.settled.fitting_sigma))
            self.shape.display(
                ("Kernel width σ", "Width σ", "σ"), log_stops(power - 2, power + 1), tuning.sigma
            )
        elif tuning.kernel == "poly":
            self.shape.display(("Degree", "deg"), range(1, 9), tuning.degree)
        else:
            self.shape.display(("Substring length k", "Length k", "k"), range(1, 9), tuning.k)
        stuck = game.learner.status in ("not-separable", "not-converged") and tuning.C is None
        self.ways_out[0].setVisible(stuck and not self.scene.draft)
        self.ways_out[1].setVisible(
            self.ways_out[0].isVisibleTo(self) and tuning.kernel in ("linear", "poly")
        )
        self.ways_out[1].set_caption(f"Use the {KERNEL_TITLES[self._richer_kernel()['kernel']]} kernel")
        self._place_ways_out()

    def _richer_kernel(self) -> dict[str, Any]:
        if self.game.tuning.kernel == "linear":
            return {"kernel": "poly"}
        return {"kernel": "rbf", "sigma": self.settled.fitting_sigma}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_ways_out()

    def _place_ways_out(self) -> None:
        right, px = self.width(), self.theme.px
        for button in self.ways_out:
            button.resize(button.sizeHint())
            right -= button.width() + px(6)
            button.move(right, px(4))

    def _tune(self, slider: Slider, use: Callable[[object], None], value: float) -> None:
        tuning = self.settled.tuning
        key = "C" if slider is self.penalty else {"rbf": "sigma", "poly": "degree"}.get(tuning.kernel, "k")
        setting = None if math.isinf(value) else value
        use(None if setting == getattr(tuning, key) else {"set": {key: setting}})

    def preview(self, data: object) -> None:
        """Show where a gesture leads so far. The move that ends it is solved from the settled position."""
        if busy():
            return
        with suppress(Cancelled, Refusal):
            with patiently(self, "Fitting"):
                game = self.settled.previewing(parse_move(data), self.game) if data else None
            self.drafted.emit(game)

    def commit(self, data: object) -> None:
        """End a gesture with its move, or with None."""
        if data:
            self.play(data)
        if self.scene.draft:
            self.drafted.emit(None)

    def select(self, index: int | None) -> None:
        self.selected.emit(None if index is None else int(self.game.numbers[index]))

    def edit(self, index: int | None, how: str) -> None:
        """Relabel or erase."""
        if index is None:
            self.refused.emit(f"point at a point to {how} it, or select one with S")
        else:
            number_ = int(self.game.numbers[index])
            self.play({how: [number_] if how == "erase" else number_})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count, chosen = len(self.game.numbers), selected_index(self.game, self.scene.selection)
        if event.key() == Qt.Key.Key_S and count:
            step = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self.hovered = None
            self.select((min(step, 0) if chosen is None else chosen + step) % count)
        elif event.key() == Qt.Key.Key_Escape:
            self.select(None)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_F):
            self.edit(self.focused, "erase" if event.key() == Qt.Key.Key_Delete else "relabel")
        elif event.key() == Qt.Key.Key_X:
            self.type_point()
        else:
            super().keyPressEvent(event)

    def type_point(self) -> None:
        def use(values: dict[str, Any]) -> None:
            example = {
                "x": typed_coordinates(values["x"], self.game.dimension),
                "y": typed_label(values["y"]),
            }
            self.moved.emit(parse_move({"add": [example]}))

        explanation = (
            "Coordinates such as 0.6, 0.8. The first point of an empty lab may have any number of them."
        )
        FormDialog(
            self, self.theme, "Add a point", [Field("x", "x", ""), Field("y", "Label", "+")], use, explanation
        ).open()

    def point_lines(self, index: int) -> list[str]:
        svm = self.game.learner
        name = f"Point {self.game.numbers[index]}: {place(svm.points[index])}"
        if svm.fit is None:
            return [name]
        case, alpha = svm.fit.cases[index], svm.fit.alpha[index]
        weight = f"α = {'C = ' if alpha == svm.C else ''}{figure(alpha)}"
        return [
            f"({CASES[case]}) {CASE_TITLES[case].lower()}",
            f"{weight}, ξ = {figure(svm.fit.slack[index])}",
            name,
        ]

    def forecast_lines(self, x: Point) -> list[str]:
        svm = self.game.learner
        if self.scene.guessing:
            return ["What will it say?", place(x)]
        score = f"g(x) = {number(svm.fit.scores(as_points([x]))[0])}: " if svm.fit else ""
        return [f"{score}it says {label(svm.predict(x))}", place(x)]

    def rings(self) -> Any:
        """Each point's `Ring`: none without weight, and else by its case."""
        fit = self.game.learner.fit
        return np.where(fit.beta != 0, fit.cases.clip(1), 0) if fit else np.zeros(len(self.game.numbers), int)

    def paint_trouble(self, canvas: Canvas) -> None:
        theme, px, stage = self.theme, self.theme.px, self.stage
        # Once a gesture has ended, the sentence says why there is no fit, and the points need their room.
        lacks_points = self.game.learner.status in ("empty", "one-class")
        if (words := trouble(self.game)) and (lacks_points or self.scene.draft):
            width = min(theme.width(words) + px(4), stage.width() - px(110))
            note = QRectF(stage.center().x() - width / 2, px(12), width, wrapped_height(theme, words, width))
            canvas.box(note.adjusted(-px(12), -px(6), px(12), px(6)), theme.card, theme.faint)
            canvas.paragraph(note, words, align="centre")
