"""What every labels board shares: an input is picked, and two buttons say what each label would do."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from playground.games.core.errors import IllegalMove, Refusal, within
from playground.games.core.narrator import Step
from playground.games.core.schema import validate
from playground.games.core.wording import label, number, odds
from playground.games.labels.game import AgnosticGame, FiniteGame
from playground.games.labels.infinite import input_text
from playground.games.labels.narrator import grounds
from playground.games.labels.rules import LabelMove
from playground.learning.basics import Label
from playground.learning.labels.version_space import chance_of_plus
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.basic import Button
from playground.ui.widgets.choices import Field
from playground.ui.widgets.forms import FormDialog
from playground.ui.widgets.typed_numbers import only_word
from playground.ui.widgets.view import Board

LABELS: tuple[Label, Label] = (-1, 1)
KEYS = (
    ("Click, or ← →", "Pick an input"),
    ("↑ or +, ↓ or −", "Give it the label + or −"),
    ("Double-click, or Enter", "Give it the label that the learner does not predict"),
    ("X", "Type an input"),
)
_LABEL_KEYS: dict[int, Label] = {
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_Plus: 1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_Minus: -1,
}


class Picked(NamedTuple):
    """The scene's selection: an input, and a hypothesis."""

    x: Any = None
    h: int | None = None


class LabelButton(Button):
    def __init__(self, theme: Theme, y: Label) -> None:
        super().__init__(theme, f"Label {label(y)}")
        self.label, self.effect, self.legal, self.ringed = y, "", True, False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, px = self.theme, self.theme.px
        rect, live = QRectF(self.rect()).adjusted(2, 2, -2, -2), self.isEnabled() and self.legal
        colour = theme.label_colour(self.label) if live else theme.faint
        with QPainter(self) as painter:
            canvas = Canvas(painter, theme)
            fill = theme.tint(colour, 0.2 if self.underMouse() and live else 0.12)
            canvas.box(rect, fill, colour, width=theme.thin, dashed=not self.legal)
            if self.ringed or self.hasFocus():
                canvas.box(rect, None, theme.bound if self.ringed else theme.ink, width=3, dashed=True)
            middle, words = rect.center().y(), rect.adjusted(px(44), 0, -px(4), 0)
            canvas.mark(QPointF(rect.left() + px(23), middle), self.label, px(24), ghost=not live)
            if not theme.presenting and theme.width(self.effect) < words.width() - px(38):
                canvas.key(QPointF(rect.right() - px(9), middle), "↑" if self.label > 0 else "↓")
            lift = px(10) if self.effect else 0
            canvas.text(
                words.translated(0, -lift),
                self.caption,
                None if live else theme.secondary,
                theme.body,
                bold=True,
            )
            canvas.text(words.translated(0, lift + 1), self.effect, None if live else theme.secondary)


class AskingBoard(Board):
    """`chosen` is the picked input as a move holds it. Subclasses draw above the footer, inside `stage`."""

    invitation = "Pick a column"

    def build(self) -> None:
        self.chosen: Any = None
        self.lit: int | None = None
        self.buttons = {y: LabelButton(self.theme, y) for y in LABELS}
        for y, button in self.buttons.items():
            button.setParent(self)
            button.clicked.connect(lambda _checked=False, y=y: self.give(y))
        self._captions = ("", "")

    def input_at(self, point: QPointF) -> Any:
        raise NotImplementedError

    def stepped(self, step: int) -> Any:
        """The input that an arrow key leads to."""
        raise NotImplementedError

    @property
    def shown_input(self) -> Any:
        """The script's input, or the refused one, or the one picked."""
        scene = self.scene
        move = scene.upcoming.move if scene.upcoming else scene.refused and scene.refused.move
        return move.x if isinstance(move, LabelMove) and self._is_input(move) else self.chosen

    @property
    def hinted(self) -> LabelMove | None:
        return self.scene.hint if isinstance(self.scene.hint, LabelMove) else None

    @property
    def predicting(self) -> bool:
        return not self.scene.guessing and self.scene.game.rounds_left > 0

    def p_plus(self, x: Any) -> float:
        game = self.scene.game
        return chance_of_plus(game.learner.predict(game.input_of(LabelMove(x=x, y=1))))

    def pick(self, x: Any) -> None:
        self.chosen = x
        self.selected.emit(Picked(x, self.lit))

    def give(self, y: int) -> None:
        if self.shown_input is None:
            self.refused.emit(f"{self.invitation.lower()} first")
        else:
            self.play({"x": self.shown_input, "y": y})

    def contradict(self) -> None:
        self.give(1 if self.shown_input is not None and self.p_plus(self.shown_input) < 0.5 else -1)

    def refresh(self) -> None:
        x, game, upcoming = self.shown_input, self.scene.game, self.scene.upcoming
        scripted = upcoming.move if upcoming and upcoming.step == Step.LABEL else self.hinted
        p_plus = self.p_plus(x) if x is not None and self.predicting else None
        for y, button in self.buttons.items():
            button.setEnabled(x is not None and game.rounds_left > 0)
            button.legal = x is None or self._is_legal(LabelMove(x=x, y=y))
            button.effect = "" if p_plus is None else self._effect(x, y, p_plus, button.legal)
            button.ringed = isinstance(scripted, LabelMove) and (scripted.x, scripted.y) == (x, y)
            button.setAccessibleDescription(button.effect)
            button.update()
        self._captions = self._words(x, p_plus)

    def _words(self, x: Any, p_plus: float | None) -> tuple[str, str]:
        game = self.scene.game
        if not game.rounds_left:
            return "The game is over", "Undo to try another way."
        if x is None:
            return self.invitation, "Then choose its label."
        if p_plus is None:
            return f"x = {input_text(x)}", "What will it predict?"
        said = f"odds of + are {odds(p_plus)}" if 0 < p_plus < 1 else f"it predicts {label(round(p_plus))}"
        if len(input_text(x)) > 7:
            return f"x = {input_text(x)}", said
        return f"At x = {input_text(x)} {said}", grounds(game, x) or "Choose the label."

    def _is_input(self, move: LabelMove) -> bool:
        try:
            self.scene.game.check(move)
        except Refusal as refusal:
            return isinstance(refusal, IllegalMove)
        return True

    def _is_legal(self, move: LabelMove) -> bool:
        try:
            self.scene.game.check(move)
        except IllegalMove:
            return False
        return True

    def _effect(self, x: Any, y: Label, p_plus: float, legal: bool) -> str:
        game, wrong = self.scene.game, 1 - p_plus if y == 1 else p_plus
        if not legal:
            return "breaks the promise" if isinstance(game, FiniteGame) else "not possible"
        verdict = {0.0: "correct", 1.0: "mistake"}.get(wrong, f"{odds(wrong)} wrong")
        if isinstance(game, AgnosticGame):
            gain = wrong - (int((game.errors + game.hypotheses.wrong(x, y)).min()) - game.best_loss)
            return f"regret {'+' if gain >= 0 else ''}{number(round(gain, 2))}"
        if isinstance(game, FiniteGame):
            return f"{verdict}, {game.hypotheses.restrict(game.space, x, y).bit_count():,} left"
        return verdict

    @property
    def _stacked(self) -> bool:
        """A narrow footer has no room for its words beside the buttons."""
        return self.width() < self.theme.px(640)

    @property
    def stage(self) -> QRectF:
        return QRectF(0, 0, self.width(), self.height() - self.theme.px(72))

    def resizeEvent(self, event: QResizeEvent) -> None:
        px = self.theme.px
        width = self.width() // 2 - px(3) if self._stacked else min(px(250), int(self.width() * 0.33))
        for place, y in enumerate(reversed(LABELS)):
            left = self.width() - (place + 1) * width - place * px(6)
            self.buttons[y].setGeometry(left, self.height() - px(62), width, px(60))
        self.refresh()

    def paint(self, canvas: Canvas) -> None:
        theme, top = self.theme, self.stage.bottom() + self.theme.px(4)
        canvas.line(QPointF(0, top), QPointF(self.width(), top), theme.border, 1)
        if not self._stacked:
            line = QRectF(0, top + theme.px(14), self.buttons[-1].x() - theme.px(6), theme.px(22))
            canvas.text(line, self._captions[0], None, theme.body, bold=True)
            canvas.text(line.translated(0, theme.px(23)), self._captions[1], theme.secondary)

    def paint_prediction(self, canvas: Canvas, centre: QPointF, p_plus: float) -> None:
        """A label's mark; or for odds, a gauge filled to the chance of +."""
        theme, size = self.theme, self.theme.px(18)
        if p_plus in (0, 1):
            canvas.mark(centre, 1 if p_plus else -1, size)
            return
        gauge = QRectF(centre.x() - size / 2, centre.y() - size * 0.6, size, size * 1.2)
        canvas.box(gauge, theme.tint(theme.minus, 0.3), radius=0)
        canvas.box(gauge.adjusted(0, gauge.height() * (1 - p_plus), 0, 0), theme.plus, radius=0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.stage.contains(event.position()) and (x := self.input_at(event.position())) is not None:
            self.pick(x)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.stage.contains(event.position()) and self.input_at(event.position()) is not None:
            self.contradict()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _LABEL_KEYS:
            self.give(_LABEL_KEYS[key])
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            stride = 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self.pick(self.stepped(stride if key == Qt.Key.Key_Right else -stride))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.contradict()
        elif key == Qt.Key.Key_X:
            FormDialog(self, self.theme, "Pick an input", [Field("x", "x", "")], self._use_typed).open()
        else:
            super().keyPressEvent(event)

    def _use_typed(self, values: dict[str, Any]) -> None:
        with within("x"):
            text = only_word(values["x"])
        move = validate(LabelMove, {"x": int(text) if text.isdecimal() and len(text) < 100 else text, "y": 1})
        if not self._is_input(move):
            self.scene.game.check(move)
        self.pick(move.x)
