"""What every labels board shows: the picked input, and two buttons that say what each label would do."""

from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF

from playground.games.core.errors import IllegalMove, Refusal
from playground.games.core.narrator import Step
from playground.games.core.wording import label, number, odds
from playground.games.labels.game import AgnosticGame, FiniteGame, LabelsGame
from playground.games.labels.infinite import input_text
from playground.games.labels.rules import LabelMove
from playground.games.labels.spec import Picked
from playground.learning.basics import Label
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.figure import Figure

LABELS: tuple[Label, Label] = (-1, 1)

GameT = TypeVar("GameT", bound=LabelsGame)


class Offer(NamedTuple):
    """A label's button. It is `ringed` if the script or a hint would press it."""

    effect: str
    enabled: bool
    legal: bool
    ringed: bool


class AskingFigure(Figure[GameT]):
    """`picked.x` is an input as a move holds it. Subclasses draw above the footer, inside `stage`."""

    invitation = "Pick a column"
    hovered: Label | None = None
    focused: Label | None = None

    def build(self) -> None:
        self.picked = Picked.of(self.scene.selection)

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
        return move.x if isinstance(move, LabelMove) and self.is_input(move) else self.picked.x

    @property
    def hinted(self) -> LabelMove | None:
        return self.scene.hint if isinstance(self.scene.hint, LabelMove) else None

    @property
    def predicting(self) -> bool:
        return not self.scene.guessing and self.game.rounds_left > 0

    def p_plus(self, x: Any) -> float:
        return self.game.ask(LabelMove(x=x, y=1))

    def refresh(self) -> None:
        x, upcoming = self.shown_input, self.scene.upcoming
        scripted = upcoming.move if upcoming and upcoming.step == Step.LABEL else self.hinted
        p_plus = self.p_plus(x) if x is not None and self.predicting else None
        self.offers: dict[Label, Offer] = {}
        for y in LABELS:
            legal = x is None or self._is_legal(LabelMove(x=x, y=y))
            self.offers[y] = Offer(
                "" if p_plus is None else self._effect(x, y, p_plus, legal),
                x is not None and self.game.rounds_left > 0,
                legal,
                isinstance(scripted, LabelMove) and (scripted.x, scripted.y) == (x, y),
            )
        self.captions = self._words(x, p_plus)

    def _words(self, x: Any, p_plus: float | None) -> tuple[str, str]:
        game = self.game
        if not game.rounds_left:
            return "The game is over", "Undo to try another way."
        if x is None:
            return self.invitation, "Then choose its label."
        if p_plus is None:
            return f"x = {input_text(x)}", "What will it predict?"
        said = f"odds of + are {odds(p_plus)}" if 0 < p_plus < 1 else f"it predicts {label(round(p_plus))}"
        if len(input_text(x)) > 7:
            return f"x = {input_text(x)}", said
        return f"At x = {input_text(x)} {said}", game.spec.grounds(game, x) or "Choose the label."

    def is_input(self, move: LabelMove) -> bool:
        try:
            self.game.check(move)
        except Refusal as refusal:
            return isinstance(refusal, IllegalMove)
        return True

    def _is_legal(self, move: LabelMove) -> bool:
        try:
            self.game.check(move)
        except IllegalMove:
            return False
        return True

    def _effect(self, x: Any, y: Label, p_plus: float, legal: bool) -> str:
        game, wrong = self.game, 1 - p_plus if y == 1 else p_plus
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

    def button_rect(self, y: Label) -> QRectF:
        px, place = self.theme.px, int(y < 0)
        width = self.width() // 2 - px(3) if self._stacked else min(px(250), int(self.width() * 0.33))
        return QRectF(
            self.width() - (place + 1) * width - place * px(6), self.height() - px(62), width, px(60)
        )

    def paint(self, canvas: Canvas) -> None:
        theme, px = self.theme, self.theme.px
        top, (first, second) = self.stage.bottom() + px(4), self.captions
        canvas.line(QPointF(0, top), QPointF(self.width(), top), theme.border, 1)
        if not self._stacked:
            line = QRectF(0, top + px(14), self.button_rect(-1).left() - px(6), px(22))
            canvas.text(line, first, None, theme.body, bold=True)
            canvas.text(line.translated(0, px(23)), second, theme.secondary)
        for y, offer in self.offers.items():
            self._paint_button(canvas, y, offer)

    def _paint_button(self, canvas: Canvas, y: Label, offer: Offer) -> None:
        theme, px = self.theme, self.theme.px
        rect, live = self.button_rect(y).adjusted(2, 2, -2, -2), offer.enabled and offer.legal
        colour, ink = (theme.label_colour(y), None) if live else (theme.faint, theme.secondary)
        fill = theme.tint(colour, 0.2 if y == self.hovered and live else 0.12)
        canvas.box(rect, fill, colour, width=theme.thin, dashed=not offer.legal)
        if offer.ringed or y == self.focused:
            canvas.box(rect, None, theme.bound if offer.ringed else theme.ink, width=3, dashed=True)
        middle, words = rect.center().y(), rect.adjusted(px(44), 0, -px(4), 0)
        canvas.mark(QPointF(rect.left() + px(23), middle), y, px(24), ghost=not live)
        if not theme.presenting and theme.width(offer.effect) < words.width() - px(38):
            canvas.key(QPointF(rect.right() - px(9), middle), "↑" if y > 0 else "↓")
        lift = px(10) if offer.effect else 0
        canvas.text(words.translated(0, -lift), f"Label {label(y)}", ink, theme.body, bold=True)
        canvas.text(words.translated(0, lift + 1), offer.effect, ink)

    def paint_prediction(self, canvas: Canvas, centre: QPointF, p_plus: float, zoom: float = 1) -> None:
        """A label's mark; or for odds, a gauge filled to the chance of +."""
        theme, size = self.theme, self.theme.px(18 * zoom)
        if p_plus in (0, 1):
            canvas.mark(centre, 1 if p_plus else -1, size)
            return
        gauge = QRectF(centre.x() - size / 2, centre.y() - size * 0.6, size, size * 1.2)
        canvas.box(gauge, theme.tint(theme.minus, 0.3), radius=0)
        canvas.box(gauge.adjusted(0, gauge.height() * (1 - p_plus), 0, 0), theme.plus, radius=0)
