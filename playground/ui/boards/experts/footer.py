"""Under the table: the legend, what the losses as set would cost, and the buttons."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent

from playground.games.core.wording import number
from playground.learning.basics import Vector
from playground.learning.experts.doubling import Doubling
from playground.ui.boards.experts.rows import paint_draw, paint_loss
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.scene import Scene
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.basic import Button, Painted


class Footer(Painted):
    def __init__(self, theme: Theme, scene: Scene) -> None:
        super().__init__(theme)
        self._scene, self.headline, self.advice = scene, "", ""
        self.commit = Button(theme, "Commit", "primary", key="" if theme.presenting else "Enter")
        self.rules = Button(theme, "By rule", "quiet", chevron=True)
        self.typing = Button(theme, "Type…", "quiet")
        self.rules.setToolTip("Choose whom to hit by a rule (M)")
        self.typing.setToolTip("Type the losses (X)")
        for button in (self.commit, self.rules, self.typing):
            button.setParent(self)
        self._legend_height = 0 if theme.presenting else theme.px(32)
        self.setFixedHeight(self._legend_height + theme.px(56))

    def display(self, scene: Scene, p: Vector | None, losses: Vector, peeked: int | None) -> None:
        self._scene, game = scene, scene.game
        self.headline, self.advice = _telling(scene, p, losses, peeked)
        self.setAccessibleName(self.headline)
        long_caption = game.rounds_left and not self.theme.presenting and game.t < 999
        self.commit.set_caption(f"Commit round {game.t + 1}" if long_caption else "Commit")
        for button in (self.commit, self.rules, self.typing):
            button.setEnabled(game.rounds_left > 0)
        self._place_buttons()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def _place_buttons(self) -> None:
        px, right = self.theme.px, self.width() - self.theme.px(6)
        width = self.commit.sizeHint().width() + px(8)
        self.commit.setGeometry(right - width, self.height() - px(47), width, px(47))
        if self.theme.presenting:
            right -= width
        for button in (self.typing, self.rules):
            width = button.sizeHint().width()
            right -= width
            button.setGeometry(right, self.commit.y() + px(8) if self.theme.presenting else 0, width, px(30))
            # On a small projector the keys M and X stand in for them.
            button.setVisible(not self.theme.presenting or self.width() > px(660))

    def paint(self, canvas: Canvas) -> None:
        theme, px, top = self.theme, self.theme.px, self._legend_height + 1
        if self._legend_height:
            self._paint_legend(canvas)
        canvas.line(QPointF(px(8), top), QPointF(self.width() - px(8), top), theme.border, 1)
        beside = self.rules if theme.presenting and not self.rules.isHidden() else self.commit
        words = QRectF(px(8), self.commit.y(), beside.x() - px(14), px(24))
        if theme.width(self.headline, bold=True) > words.width():
            canvas.paragraph(words.adjusted(0, px(4), 0, px(24)), self.headline, bold=True)
            return
        fits = theme.width(self.headline, theme.body, bold=True) <= words.width()
        advised = theme.width(self.advice) <= words.width() and not theme.presenting
        size = theme.body if fits else None
        canvas.text(words.translated(0, 0 if advised else px(12)), self.headline, size=size, bold=True)
        if advised:
            canvas.text(words.translated(0, px(23)), self.advice, theme.secondary)

    def _paint_legend(self, canvas: Canvas) -> None:
        theme, px, game = self.theme, self.theme.px, self._scene.game
        entries = ["loss 1", "loss 0", "drawn", *["new epoch"] * isinstance(game.learner, Doubling)]
        x, y = float(px(8)), px(15)
        for index, words in enumerate(entries):
            swatch = QRectF(x, y - px(9), px(13), px(18))
            if index < 2:
                paint_loss(canvas, swatch, 1 - index)
            elif index == 2:
                paint_draw(canvas, swatch)
            else:
                canvas.line(QPointF(x + px(8), swatch.top()), QPointF(x + px(8), swatch.bottom()), theme.plus)
            x += px(36) + canvas.text(QPointF(x + px(19), y), words, theme.secondary)
        experts = game.rules.experts
        keys = "Keys 1 and 2 hit" if experts == 2 else f"Keys 1 to {experts} switch a loss"
        keys = "Digits switch a loss" if experts >= 10 else keys
        if experts > 1 and x + theme.width(keys) + px(10) < self.rules.x():
            canvas.text(QPointF(self.rules.x() - px(10), y), keys, theme.secondary, align="right")


def _telling(scene: Scene, p: Vector | None, losses: Vector, peeked: int | None) -> tuple[str, str]:
    game = scene.game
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
