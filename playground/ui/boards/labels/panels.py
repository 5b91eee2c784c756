"""What falls as the game goes on, a shattered tree, and the regret."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent

from playground.games.core.wording import count, number
from playground.games.labels.game import AgnosticGame, FiniteGame
from playground.games.labels.proof import hedged_pool
from playground.learning.basics import Vector
from playground.learning.budget import Budget, BudgetSpent
from playground.learning.classes.littlestone import Tree, littlestone
from playground.learning.labels.first_consistent import FirstConsistent
from playground.learning.labels.flip_sets import FlipSets
from playground.learning.labels.halving import Halving
from playground.learning.labels.soa import SOA
from playground.ui.boards.labels.asking import Picked
from playground.ui.boards.labels.pool import matching, set_text
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.scene import Scene
from playground.ui.panels.facts import FactsPanel
from playground.ui.panels.race import ScoreByRound
from playground.ui.widgets.view import Panel

_MOST_BARS = 7
_TREE_BUDGET = 300_000


class Survivors(Panel):
    """Bars for the latest rounds under the theorem's ceiling, and a dashed one for the picked input."""

    title = "Survivors by round"

    def value(self, t: int) -> int:
        return int(self.scene.position.round(t).survivors if t else self.scene.game.hypotheses.size)

    def ceiling(self, mistakes: float) -> float | None:
        learner, size = self.scene.game.learner, self.value(0)
        if isinstance(learner, Halving):
            return float(size * 0.5**mistakes)
        return max(0, size - mistakes) if isinstance(learner, FirstConsistent) else None

    def outcomes(self, x: int) -> set[int]:
        game = self.scene.game
        return {game.hypotheses.restrict(game.space, x, y).bit_count() for y in (1, -1)} - {0}

    def build(self) -> None:
        self._bars: list[tuple[int, int, float | None]] = []
        self._next: list[int] = []

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        position, picked = self.scene.position, self.scene.selection
        room = min(
            _MOST_BARS,
            max(
                3, int(self.width() / (self.theme.width(f"{self.value(0):,}", bold=True) + self.theme.px(22)))
            ),
        )
        rounds = range(max(0, position.t - room + 2), position.t + 1)
        self._slots = max(min(5, room), len(rounds) + 1)
        self._bars = [(t, self.value(t), self.ceiling(position.round(t).score if t else 0)) for t in rounds]
        x = picked.x if isinstance(picked, Picked) and not self.scene.guessing else None
        self._next = sorted(self.outcomes(x)) if x else []

    def paint(self, canvas: Canvas) -> None:
        if not self._bars:
            return
        theme, px = self.theme, self.theme.px
        floor, slot = self.height() - px(24), self.width() / self._slots
        most = max(max(value, ceiling or 0) for _, value, ceiling in self._bars)
        unit = (floor - px(24)) / max(1, most)
        canvas.line(QPointF(0, floor), QPointF(self.width(), floor), theme.border, 1)

        def bar(place: int, value: float) -> QRectF:
            height = max(value * unit, 2 * (value > 0))
            return QRectF((place + 0.17) * slot, floor - height, slot * 0.66, height)

        corner = None
        for place, (t, value, ceiling) in enumerate(self._bars):
            rect = bar(place, value)
            canvas.box(rect, theme.ink, radius=3)
            inside = rect.height() > px(24) and theme.width(number(value), bold=True) < rect.width()
            above = rect.top() - px(11)
            if ceiling is not None and abs(floor - ceiling * unit - above) < px(9):
                above = floor - ceiling * unit - px(11)
            at = QPointF(rect.center().x(), rect.top() + px(13) if inside else above)
            canvas.text(at, number(value), theme.card if inside else None, bold=True, align="centre")
            canvas.text(
                QPointF(at.x(), floor + px(13)), f"{t:,}" if t else "start", theme.secondary, align="centre"
            )
            if ceiling is not None:
                start = QPointF(place * slot, floor - ceiling * unit)
                canvas.line(corner or start, start, theme.bound, theme.thin * 1.3, dashed=True)
                corner = start + QPointF(slot, 0)
                canvas.line(start, corner, theme.bound, theme.thin * 1.3, dashed=True)
        if corner:
            canvas.text(QPointF(self.width(), px(10)), "╌ ceiling", theme.bound, bold=True, align="right")
        for value in self._next:
            canvas.box(bar(len(self._bars), value), None, theme.secondary, radius=3, width=1.2, dashed=True)
        if self._next:
            rect, words = bar(len(self._bars), self._next[-1]), " or ".join(map(number, self._next))
            if theme.width(words) < slot * 1.3:
                canvas.text(
                    QPointF(
                        min(rect.center().x(), self.width() - theme.width(words) / 2), rect.top() - px(11)
                    ),
                    words,
                    theme.secondary,
                    align="centre",
                )
            canvas.text(QPointF(rect.center().x(), floor + px(13)), "next", theme.secondary, align="centre")


class Dimensions(Survivors):
    title = "Dimension by round"

    def value(self, t: int) -> int:
        game = self.scene.game
        space = game.hypotheses.everyone
        for cut in game.cuts:
            if cut.t <= t:
                space = game.hypotheses.restrict(space, cut.x, cut.y)
        return littlestone(game.hypotheses).dimension(space)

    def ceiling(self, mistakes: float) -> float:
        return max(0, self.value(0) - mistakes)

    def outcomes(self, x: int) -> set[int]:
        return set(self.scene.game.learner.dimensions(x)) - {-1}


class ShatteredTree(Panel):
    title = "A shattered tree"

    def build(self) -> None:
        self._space: int | None = None
        self.tree: Tree | int = 0
        self.dimension: int | None = None

    def refresh(self) -> None:
        game = self.scene.game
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
            canvas.paragraph(QRectF(self.rect()).adjusted(0, px(8), 0, 0), why, theme.secondary)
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


class Regret(ScoreByRound):
    title = "Regret by round"

    def bound_curve(self, last: int) -> tuple[Vector, Vector] | None:
        ends = [self.scene.game.bound_at(t) for t in (0, last)]
        return None if ends[0] is None else (np.array([0.0, last]), np.array(ends))


class FlipPool(FactsPanel):
    title = "The flip-set pool"

    def build(self) -> None:
        super().build()
        self._lit: int | None = None

    def refresh(self) -> None:
        game, picked = self.scene.game, self.scene.selection
        pool, self._lit = hedged_pool(game), picked.h if isinstance(picked, Picked) else self._lit
        assert pool is not None
        self.facts = [
            (f"Experts, for d = {game.learner.d}", number(pool.experts)),
            ("Best expert's errors", number(game.learner.best_loss)),
            ("Best hypothesis's errors", number(game.best_loss)),
            ("Regret to the pool", number(game.summary()["pool_regret"])),
            ("Regret to the class", number(game.score)),
            ("Click a name for its flip set", "")
            if self._lit is None
            else (
                f"T for {game.hypotheses.name(self._lit)}",
                set_text(matching(self.scene.position, self._lit)),
            ),
        ]


def panels(scene: Scene) -> Sequence[type[Panel]]:
    game = scene.game
    if isinstance(game, AgnosticGame):
        return [FlipPool, Regret] if isinstance(game.learner, FlipSets) else [Regret]
    if not isinstance(game, FiniteGame):
        return [ScoreByRound]
    return (
        [Dimensions, ShatteredTree, Survivors]
        if isinstance(game.learner, SOA)
        else [Survivors, ShatteredTree]
    )
