"""Under the table: the legend, and what the losses as set would cost."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from playground.games.core import limits
from playground.games.core.wording import number
from playground.games.experts.game import ExpertsGame
from playground.learning.basics import Vector
from playground.ui.boards.experts.rows import paint_bet, paint_draw, paint_loss, paint_unseen
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.scene import Scene
from playground.ui.drawing.theme import Theme


class Telling(NamedTuple):
    """In a review the headline is the move that was played, and the advice a better one."""

    headline: str
    advice: str
    is_review: bool = False


class Footer:
    """It lies along the bottom of the area. A `compact` one gives the legend's room to the rows."""

    def __init__(self, theme: Theme, area: QRectF, game: ExpertsGame, telling: Telling) -> None:
        self.theme, self._game = theme, game
        self.headline, self.advice, self._is_review = telling
        self.compact = theme.presenting or area.height() < theme.px(120 + 24 * min(game.rules.experts, 10))
        self._legend_height = 0 if self.compact else theme.px(32)
        height = self._legend_height + (0 if theme.still else theme.px(56))
        self.rect = QRectF(0, area.bottom() - height, area.width(), height)
        self.words_top = area.bottom() - theme.px(47)

    def paint(self, canvas: Canvas, beside_legend: float, beside_words: float) -> None:
        """It keeps clear of these widths at its right."""
        theme, px, right = self.theme, self.theme.px, self.rect.right()
        top = self.rect.top() + self._legend_height + 1
        if self._legend_height:
            self._paint_legend(canvas, right - beside_legend)
        if theme.still:
            return
        canvas.line(QPointF(px(8), top), QPointF(right - px(8), top), theme.border, 1)
        words = QRectF(px(8), self.words_top, right - beside_words - px(14), px(24))
        if self._is_review:
            canvas.text(words, self.headline, bold=True)
            canvas.text(words.translated(0, px(23)), self.advice, theme.bound, bold=True)
            return
        if theme.width(self.headline, bold=True) > words.width():
            canvas.paragraph(words.adjusted(0, px(4), 0, px(24)), self.headline, bold=True)
            return
        fits = theme.width(self.headline, theme.body, bold=True) <= words.width()
        advised = theme.width(self.advice) <= words.width() and not theme.presenting
        size = theme.body if fits else None
        canvas.text(words.translated(0, 0 if advised else px(12)), self.headline, size=size, bold=True)
        if advised:
            canvas.text(words.translated(0, px(23)), self.advice, theme.secondary)

    def _paint_legend(self, canvas: Canvas, right: float) -> None:
        theme, px, game = self.theme, self.theme.px, self._game
        has_epochs = bool(game.spec.restarts(limits.ROUNDS.most))
        entries = [
            "loss 1",
            "loss 0",
            "your bet" if game.spec.is_person else "drawn",
            *["new epoch"] * has_epochs,
        ]
        if game.spec.sees_one_loss:
            entries = ["saw 1", "saw 0", "unseen"]
        x, y = float(px(8)), self.rect.top() + px(15)
        for index, words in enumerate(entries):
            if x + px(19) + theme.width(words) > right:
                break
            swatch = QRectF(x, y - px(9), px(13), px(18))
            if index < 2:
                paint_loss(canvas, swatch, 1 - index, is_seen=game.spec.sees_one_loss)
            elif game.spec.sees_one_loss:
                paint_unseen(canvas, [(swatch, 1)], is_hidden=game.conceals)
            elif index == 2 and game.spec.is_person:
                paint_bet(canvas, swatch, 1)
            elif index == 2:
                paint_draw(canvas, swatch)
            else:
                canvas.line(QPointF(x + px(8), swatch.top()), QPointF(x + px(8), swatch.bottom()), theme.plus)
            x += px(36) + canvas.text(QPointF(x + px(19), y), words, theme.secondary)
        experts = game.rules.experts
        keys = "Keys 1 and 2 hit" if experts == 2 else f"Keys 1 to {experts} switch a loss"
        keys = "Digits switch a loss" if experts >= 10 else keys
        keys = "A digit follows one expert" if game.spec.is_person else keys
        keys = "A digit pulls an arm" if game.conceals else keys
        if experts > 1 and not theme.still and x + theme.width(keys) + px(10) < right:
            canvas.text(QPointF(right - px(10), y), keys, theme.secondary, align="right")


def review_telling(scene: Scene[ExpertsGame]) -> Telling | None:
    if scene.instead is None:
        return None
    describe = scene.setup.narrator.describe
    better = f"Better: {describe(scene.hint)}" if scene.hint else ""
    return Telling(f"You: {describe(scene.instead)}", better, is_review=True)


def losses_telling(
    game: ExpertsGame, p: Vector | None, losses: Vector, peeked: int | None
) -> tuple[str, str]:
    luck = f"Its draws so far lost {number(game.drawn_loss)}: a drawn regret of {number(game.drawn_regret)}."
    if not game.rounds_left:
        return f"The game is over: regret {number(game.score)}", luck.replace(" so far", "")
    if p is None:
        return f"What are {game.title}'s odds now?", ""
    if peeked is not None:
        headline = (
            f"{game.title} has drawn {game.rules.name(peeked)}, and would lose {number(losses[peeked])}"
        )
        return headline, "You are peeking, so its chances protect it no more."
    if p.max() == 1:
        followed = int(p.argmax())
        headline = (
            f"{game.title} follows {game.rules.name(followed)}, and would lose {number(losses[followed])}"
        )
        return headline, "Nothing is left to chance."
    headline = f"These losses cost {game.title} {number(float(p @ losses))} on average"
    return headline, luck if game.t else "You see its odds now, its draw after you commit."
