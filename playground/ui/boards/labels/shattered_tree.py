"""The top of a tree that the survivors shatter."""

from PySide6.QtCore import QPointF, QRectF

from playground.games.core.wording import count
from playground.games.labels.game import FiniteGame
from playground.learning.budget import Budget, BudgetSpent
from playground.learning.classes.littlestone import Tree, littlestone
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.figure import Figure

_TREE_BUDGET = 300_000


class TreeFigure(Figure[FiniteGame]):
    def build(self) -> None:
        self._space: int | None = None
        self.tree: Tree | int = 0
        self.dimension: int | None = None

    def refresh(self) -> None:
        game = self.game
        if game.space == self._space:
            return
        search = littlestone(game.hypotheses)
        levels = 3 if self.theme.presenting or game.hypotheses.inputs > 999 else 4
        try:
            self.dimension = search.dimension(game.space, Budget(_TREE_BUDGET))
            self.tree = search.tree(game.space, max(0, self.dimension), levels)
        except BudgetSpent:
            self.tree, self.dimension = 0, None
        self._space, self.note = (
            game.space,
            "" if self.dimension is None else f"depth {max(0, self.dimension)}",
        )

    def paint(self, canvas: Canvas) -> None:
        theme, px = self.theme, self.theme.px
        if not isinstance(self.tree, Tree):
            why = (
                "Too many survivors to search yet."
                if self.dimension is None
                else "No input splits the survivors, so no tree is left."
            )
            canvas.paragraph(self.rect().adjusted(0, px(8), 0, 0), why, theme.secondary)
            return
        levels, node = 0, self.tree
        branch: Tree | int = node
        while isinstance(branch, Tree):
            levels, branch = levels + 1, branch.plus
        step = (self.height() - px(44)) / (levels - 0.2)

        def draw(tree: Tree, centre: QPointF, spread: float) -> None:
            for y, child in (-1, tree.minus), (1, tree.plus):
                end = centre + QPointF(y * spread, step * (1 if isinstance(child, Tree) else 0.8))
                canvas.line(centre, end, theme.label_colour(y), dashed=y < 0)
                if isinstance(child, Tree):
                    draw(child, end, spread / 2)
                elif levels == self.dimension:
                    canvas.circle(end, px(3), theme.ink)
            width = max(px(24), theme.width(str(tree.x), bold=True) + px(8))
            canvas.box(
                QRectF(centre.x() - width / 2, centre.y() - px(10), width, px(20)), theme.card, theme.ink
            )
            canvas.text(centre, str(tree.x), bold=True, align="centre")

        draw(node, QPointF(self.width() / 2, px(13)), self.width() / 4)
        for y, x, align in (-1, 0, "left"), (1, self.width(), "right"):
            canvas.text(
                QPointF(x, px(10)),
                "label +" if y > 0 else "label −",
                theme.label_colour(y),
                align="right" if align == "right" else "left",
            )
        ending = (
            "Every path fits a survivor."
            if levels == self.dimension
            else f"{count((self.dimension or 0) - levels, 'more level')} below."
        )
        canvas.text(
            QPointF(self.width() / 2, self.height() - px(11)), ending, theme.secondary, align="centre"
        )
