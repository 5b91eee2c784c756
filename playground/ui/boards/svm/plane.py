"""Points with two coordinates, on real axes that zoom and pan."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent

from playground.games.core import limits
from playground.games.svm.rules import Add, Drag
from playground.learning.basics import Label, Matrix, Vector
from playground.ui.boards.keyboard import ARROWS, ENTER, LABEL_KEYS
from playground.ui.boards.svm.field import Field, paint_hulls
from playground.ui.boards.svm.gestures import Dragging, Erasing, Gesture, Painting
from playground.ui.boards.svm.lab import COMMON_KEYS, LabBoard, selected_index
from playground.ui.boards.svm.notes import paint_callout, paint_key
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.marks import Ring, mark_size, paint_marks, paint_newcomer
from playground.ui.drawing.viewport import Viewport, paint_grid, paint_scales
from playground.ui.widgets.basic import Button

_TOOLS = {"add +": ("Add", 1), "add −": ("Add", -1), "move": ("Move", 0), "erase": ("Erase", 0)}
_CLICK_PIXELS = 4
_EMPTY_EXTENT = np.array([(-2.0, -2.0), (2.0, 2.0)])
_MOST_STRETCH = 2.5
_SMALLEST_SPAN = 1e-30
_MOVES_SURVEYED = 2_000


class PlaneBoard(LabBoard):
    keys = (
        ("Click", "Add a point, or select one"),
        ("Drag", "Move a point; elsewhere paint points, pan or erase, by the tool"),
        ("1, 2, 3, 4", "Choose a tool"),
        ("Arrows", "Move the cursor, or the selected point; finely with Shift"),
        ("Enter, +, −", "Add a point at the cursor"),
        *COMMON_KEYS,
        ("Esc", "Select nothing"),
        ("Wheel, Z, Shift+Z", "Zoom out and in"),
        ("Middle drag; 0", "Pan; show all the points"),
    )

    def build(self) -> None:
        super().build()
        self.tool_buttons = {
            tool: Button(self.theme, "" if mark and self.theme.presenting else text, mark=mark)
            for tool, (text, mark) in _TOOLS.items()
        }
        for tool, button in self.tool_buttons.items():
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setAccessibleName(tool)
            button.on_click(partial(self._take, tool))
            self.tools.addWidget(button)
        self._take("add +")
        self._extent = _extent_of(self._places_in_line())
        self.view, self._steered = self._fitted(), False
        self._field: Field | None = None
        self._cursor: QPointF | None = None
        self._pressed: QPointF | None = None
        self._gesture: Gesture | None = None
        self._panning = False

    def _take(self, tool: str) -> None:
        self.tool = tool
        self.tool_buttons[tool].setChecked(True)

    def _places_in_line(self) -> Matrix:
        """The view suits the whole line, so that it stays still while that is scrubbed or exported."""
        places = self.game.learner.points.tolist()
        for move in self.scene.position.history.moves[:_MOVES_SURVEYED]:
            places += (
                [e.x for e in move.add]
                if isinstance(move, Add)
                else [move.to]
                if isinstance(move, Drag)
                else []
            )
        return np.array([x for x in places if not isinstance(x, str) and len(x) == 2]).reshape(-1, 2)

    def _fitted(self) -> Viewport:
        """Both axes get one scale, so that right angles look right, unless that would flatten the points."""
        stage, (low, high) = self.stage, self._extent
        room = np.array([stage.width(), stage.height()]) - (self.theme.px(90), self.theme.px(104))
        scale = room.clip(10) / (high - low)
        if scale.max() < _MOST_STRETCH * scale.min():
            scale = np.full(2, scale.min())
        return Viewport(stage, (low + high) / 2, scale)

    def _show_all(self) -> None:
        self._extent, self._steered = _extent_of(self.game.learner.points), False
        self.view = self._fitted()
        self.update()

    def _steer(self, view: Viewport) -> None:
        reach = np.abs(view.centre) + 2_000 / view.scale
        if (
            reach.max() < limits.LARGEST_NUMBER
            and (reach * view.scale).max() < 1e15
            and view.scale.max() < 1e3 / _SMALLEST_SPAN
        ):
            self.view, self._steered = view, True
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.view = replace(self.view, rect=self.stage) if self._steered else self._fitted()

    def refresh(self) -> None:
        arrived = not self.scene.draft and self.game is not self.settled
        super().refresh()
        if arrived:
            self._gesture = self._pressed = None
            points = self.game.learner.points
            if (
                len(points)
                and not self._steered
                and ((points < self.view.low) | (points > self.view.high)).any()
            ):
                self._show_all()

    def pixel_of(self, index: int) -> QPointF:
        return self.view.pixel(self.game.learner.points[index])

    def _index_at(self, pixel: QPointF) -> int | None:
        points = self.game.learner.points
        if not len(points):
            return None
        distances = np.linalg.norm(self.view.pixels(points) - pixel.toTuple(), axis=1)
        reach = max(mark_size(self.theme, len(points)) * 0.75, 5)
        return int(distances.argmin()) if distances.min() <= reach else None

    def _point_at(self, pixel: QPointF) -> Vector:
        return self.view.tidied(self.view.point(pixel))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel, button = event.position(), event.button()
        if self._pressed is not None or not self.stage.contains(pixel):
            return
        index, y = self._index_at(pixel), _TOOLS[self.tool][1]
        if button == Qt.MouseButton.RightButton:
            if index is not None:
                self.edit(index, "relabel")
            elif y:
                self.play({"add": [{"x": self._point_at(pixel).tolist(), "y": -y}]})
            return
        self._pressed, self._gesture = pixel, None
        self._panning = button == Qt.MouseButton.MiddleButton or (index is None and self.tool == "move")
        if self._panning:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self.tool == "erase":
            self._gesture = Erasing(self.game, self.theme.point * 0.8)
            self._follow(pixel)
        elif index is not None:
            self._gesture = Dragging(int(self.game.numbers[index]), self.pixel_of(index) - pixel)
            self.select(index)
        else:
            room = limits.SVM_POINTS.most - len(self.game.numbers)
            self._gesture = Painting(self.view, pixel, y, self.theme.px(22), room)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._pressed is not None and not event.buttons():
            # A progress dialog may have taken the release.
            self._end_gesture()
        if self._pressed is None:
            index = self._index_at(pixel) if self.stage.contains(pixel) else None
            self.hovered = None if index is None else int(self.game.numbers[index])
            self._cursor = pixel if self.stage.contains(pixel) else None
            self.setCursor(Qt.CursorShape.CrossCursor if index is None else Qt.CursorShape.OpenHandCursor)
            self.update()
        elif self._panning:
            self._steer(self.view.panned(pixel - self._pressed))
            self._pressed = pixel
        elif self.scene.draft or (pixel - self._pressed).manhattanLength() > _CLICK_PIXELS:
            self._cursor = None
            self._follow(pixel)

    def _follow(self, pixel: QPointF) -> None:
        if gesture := self._gesture:
            before = gesture.move
            gesture.follow(self.view, pixel)
            if gesture.move != before:
                self.preview(gesture.move)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._end_gesture()
            self.mouseMoveEvent(event)

    def _end_gesture(self) -> None:
        gesture, chosen = self._gesture, self.scene.selection
        self._gesture = self._pressed = None
        if gesture:
            self.commit(gesture.move)
            if isinstance(gesture, Dragging):
                self.selected.emit(chosen)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = self._cursor = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._steer(self.view.zoomed(1.15 ** (event.angleDelta().y() / 120), event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shifted = event.key(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        cursor = self._cursor or self.stage.center()
        if key in ARROWS:
            right, up = ARROWS[key]
            self._nudge(cursor, QPointF(right, -up) * self.theme.px(3 if shifted else 15))
        elif key in ENTER or key in LABEL_KEYS:
            y: Label = LABEL_KEYS.get(key, -1 if self.tool == "add −" else 1)
            self.play({"add": [{"x": self._point_at(cursor).tolist(), "y": y}]})
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_4:
            self._take(list(_TOOLS)[key - Qt.Key.Key_1])
        elif key == Qt.Key.Key_Z:
            self._steer(self.view.zoomed(1.25 if shifted else 0.8, cursor))
        elif key == Qt.Key.Key_0:
            self._show_all()
        else:
            super().keyPressEvent(event)

    def _nudge(self, cursor: QPointF, step: QPointF) -> None:
        self.hovered, index = None, selected_index(self.game, self.scene.selection)
        if index is None:
            self._cursor = cursor + step if self.stage.contains(cursor + step) else cursor
            self.update()
        else:
            self._gesture = self._gesture or Dragging(int(self.game.numbers[index]), QPointF())
            self._follow(self.pixel_of(index) + step)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and not event.isAutoRepeat() and self._pressed is None:
            self._end_gesture()

    def filled_area(self) -> QRect:
        return self.changed_area()

    def paint(self, canvas: Canvas) -> None:
        theme, view, svm = self.theme, self.view, self.game.learner
        with canvas.clipped(view.rect):
            if svm.fit is None:
                shade = theme.label_colour(int(svm.y[0])) if svm.status == "one-class" else theme.secondary
                canvas.rects([view.rect], theme.tint(shade, 0.05))
            else:
                if not (self._field and self._field.fit is svm.fit and self._field.view is view):
                    self._field = Field(svm.fit, view, moving=self.scene.draft)
                self._field.paint(canvas)
            if self.scene.grid:
                paint_grid(canvas, view)
            paint_scales(canvas, view, self.game.rules.axes)
            self._paint_points(canvas)
            if svm.overlap is not None:
                paint_hulls(canvas, view, svm)
            self.paint_trouble(canvas)
            self._paint_notes(canvas)

    def _paint_points(self, canvas: Canvas) -> None:
        svm = self.game.learner
        if len(svm.y):
            pixels, rings, size = (
                self.view.pixels(svm.points),
                self.rings(),
                mark_size(self.theme, len(svm.y)),
            )
            for ring in Ring:
                for y in (-1, 1):
                    paint_marks(canvas, pixels[(rings == ring) & (svm.y == y)], y, size, ring)

    def _paint_notes(self, canvas: Canvas) -> None:
        theme, index, newcomer = self.theme, self.focused, self.newcomer
        stage = self.stage.adjusted(theme.px(40), 0, 0, -theme.px(22))
        # Placed by the settled points, so that it does not jump about during a gesture.
        key = paint_key(
            canvas,
            stage,
            self.game,
            self.view.pixels(self.settled.learner.points) if self.settled.dimension else np.empty((0, 2)),
        )
        if newcomer and len(newcomer[0]) == 2:
            at = self.view.pixel(newcomer[0])
            paint_callout(canvas, stage, at, self.forecast_lines(newcomer[0]), key)
            paint_newcomer(canvas, at, newcomer[1])
        elif index is not None:
            paint_callout(canvas, stage, self.pixel_of(index), self.point_lines(index), key)
            canvas.circle(
                self.pixel_of(index),
                theme.point * 1.1,
                None,
                theme.bound,
                width=theme.thin * 1.3,
                dashed=True,
            )
        elif self._cursor is not None and self.tool != "erase" and not self._panning_now:
            paint_callout(
                canvas, stage, self._cursor, self.forecast_lines(tuple(self._point_at(self._cursor))), key
            )
            if y := _TOOLS[self.tool][1]:
                paint_newcomer(canvas, self._cursor, y)

    @property
    def _panning_now(self) -> bool:
        return self._panning and self._pressed is not None


def _extent_of(points: Matrix) -> Matrix:
    if len(points) < 2:
        extent: Matrix = _EMPTY_EXTENT + (points[0].round() if len(points) else 0)
        return extent
    low, high = points.min(axis=0), points.max(axis=0)
    # Each axis has its own rounding: times near 1.7e9 on one must not flatten the other.
    least = np.maximum(np.abs(points).max(axis=0) * 1e-12, _SMALLEST_SPAN)
    widest = (high - low).max()
    pad = np.where(high - low > least, 0, np.maximum(widest / 4 if widest else 2, 1e3 * least))
    return np.array([low - pad, high + pad])
