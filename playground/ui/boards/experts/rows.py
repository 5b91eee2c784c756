"""Drawing the table: for each expert its losses so far, total, chance and next loss."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from playground.games.core.history import Position
from playground.games.core.wording import number, odds
from playground.games.experts.game import ExpertsGame
from playground.learning.basics import TIE, Vector
from playground.ui.boards.experts.table import Table
from playground.ui.drawing.canvas import Canvas

# Rounded cells take several times as long to draw as square ones.
_MOST_ROUNDED_ROWS = 6


@dataclass(frozen=True)
class Rows:
    """`experts` has the index shown in each row. `p` is None while the odds are hidden.

    Each column has a method of its own. Only the chances read `p` and `bars`, only the switches draw
    `losses`, and only the strip and the totals show what the experts have lost.
    """

    table: Table
    position: Position[ExpertsGame]
    experts: list[int]
    p: Vector | None
    bars: Vector | None
    losses: Vector
    hint: tuple[float, ...] | None
    peeked: int | None
    cursor: int | None
    hovered: int | None

    def paint(self, canvas: Canvas) -> None:
        self._headings(canvas)
        theme, table, game = canvas.theme, self.table, self.position.game
        best = game.totals <= game.best_loss + TIE
        few_are_best = best.sum() <= max(1, min(len(best) - 1, 2)) and len(best) > 1
        chances = chances_in_words(self.p[self.experts]) if self.p is not None else []
        for row, expert in enumerate(self.experts):
            band, leads = table.row(row).adjusted(1, 1, -1, -1), bool(few_are_best and best[expert])
            if leads:
                canvas.box(band, theme.tint(theme.secondary, 0.07))
            if row in (self.cursor, self.hovered):
                canvas.box(band, None, theme.plus if row == self.cursor else theme.faint, width=theme.thin)
            self._who(canvas, row, expert)
            self._history(canvas, row, expert)
            self._total(canvas, row, float(game.totals[expert]), leads)
            self._chance(canvas, row, expert, chances[row] if chances else "?")
            self._switch(canvas, row, expert)
        self._epochs(canvas)

    def _headings(self, canvas: Canvas) -> None:
        table, theme, t = self.table, canvas.theme, self.position.t
        so_far = "Losses so far" if table.first_round == 1 else f"Rounds {table.first_round:,} to {t:,}"
        if theme.width(so_far) > table.strip.width():
            so_far = "Losses"
        if table.who.width() >= theme.width("Expert"):
            canvas.text(table.who, "Expert", theme.secondary)
        canvas.text(table.strip, so_far, theme.secondary)
        canvas.text(table.total, "Total", theme.secondary, align="centre")
        canvas.text(table.chance, "Chance" if table.narrow else "Chance of draw", theme.secondary)
        canvas.text(table.switch.center(), "Next loss", bold=True, align="centre")

    def _who(self, canvas: Canvas, row: int, expert: int) -> None:
        table, theme, rules = self.table, canvas.theme, self.position.game.rules
        column = table.cell(table.who, row, min(table.pitch - 4, theme.px(42)))
        badge = QRectF(column.left(), column.top(), table.badge_width, column.height())
        fill, colour = (theme.ink, theme.card) if expert == self.peeked else (theme.card, theme.ink)
        canvas.box(badge, fill, theme.ink, radius=badge.height() / 2, width=theme.thin * 0.85)
        size = theme.sentence if badge.height() >= theme.px(36) else theme.small
        canvas.text(badge.center(), rules.badge(expert), colour, size, bold=True, align="centre")
        if rules.names:
            canvas.text(column.adjusted(badge.width() + theme.px(8), 0, 0, 0), rules.name(expert))

    def _history(self, canvas: Canvas, row: int, expert: int) -> None:
        table, theme, position = self.table, canvas.theme, self.position
        slot = table.slot(row, table.first_round)
        rounds = range(table.first_round, position.t + 1)
        losses = [position.move(t).losses[expert] for t in rounds]
        slots = [slot.translated(place * table.slot_width, 0) for place in range(len(losses))]
        if table.rows <= _MOST_ROUNDED_ROWS or position.game.broken_at:
            for cell, loss in zip(slots, losses, strict=True):
                paint_loss(canvas, cell, loss)
        else:
            height = slot.height()
            canvas.rects(slots, theme.well)
            filled = zip(slots, losses, strict=True)
            canvas.rects(
                [cell.adjusted(0, height * (1 - loss), 0, 0) for cell, loss in filled if loss],
                theme.secondary,
            )
        for cell, t in zip(slots, rounds, strict=True):
            if position.round(t).drawn == expert:
                paint_draw(canvas, cell)
        slot.translate(len(slots) * table.slot_width, 0)
        last = min(table.first_round + table.slots - 1, position.t + position.game.rounds_left)
        if last > position.t:
            canvas.box(slot, None, theme.faint, radius=theme.px(3), dashed=True)
            if expert == self.peeked:
                paint_draw(canvas, slot)
        dot = QRectF(slot.center().x() - 1, slot.center().y() - 1, theme.px(2), theme.px(2))
        canvas.rects(
            [dot.translated(ahead * table.slot_width, 0) for ahead in range(1, last - position.t)],
            theme.border,
        )

    def _epochs(self, canvas: Canvas) -> None:
        table = self.table
        for t in self.position.game.spec.restarts(table.first_round + table.slots - 1):
            if t > table.first_round:
                x = (table.slot(0, t - 1).right() + table.slot(0, t).left()) / 2
                top, bottom = table.row(0).top() + 3, table.row(table.rows - 1).bottom() - 3
                canvas.line(QPointF(x, top), QPointF(x, bottom), canvas.theme.plus, canvas.theme.thin * 0.7)

    def _total(self, canvas: Canvas, row: int, total: float, leads: bool) -> None:
        theme, centre = canvas.theme, self.table.cell(self.table.total, row).center()
        if leads and self.table.pitch >= theme.px(44):
            canvas.text(centre + QPointF(0, theme.px(11)), "best", align="centre")
            centre -= QPointF(0, theme.px(8))
        canvas.text(centre, number(total), size=theme.body, bold=leads, align="centre")

    def _chance(self, canvas: Canvas, row: int, expert: int, words: str) -> None:
        table, theme = self.table, canvas.theme
        cell = table.cell(table.chance, row, min(table.cell_height * 0.7, theme.px(34)))
        widest = "0.00%" if len(self.losses) > len(self.experts) else "00/00"
        track = cell.adjusted(0, 0, -theme.width(widest, bold=True) - theme.px(7), 0)
        canvas.box(track, theme.well, radius=theme.px(5))
        canvas.text(QPointF(track.right() + theme.px(8), track.center().y()), words, bold=True)
        if self.bars is not None and self.bars[expert] > 1e-6:
            track.setWidth(max(2.0, track.width() * float(self.bars[expert])))
            canvas.box(track, theme.plus, radius=theme.px(5))

    def _switch(self, canvas: Canvas, row: int, expert: int) -> None:
        table, theme, loss = self.table, canvas.theme, float(self.losses[expert])
        rect = table.loss_switch(row)
        radius, size = (
            min(theme.px(10), rect.height() / 3),
            theme.body if rect.height() > theme.px(26) else None,
        )
        if table.is_duel:
            game, button = self.position.game, table.hit_button(row)
            colour = theme.ink if game.rounds_left else theme.faint
            canvas.box(button, theme.card, colour, radius=radius, width=theme.thin)
            canvas.text(button, f"Hit {game.rules.badge(expert)}", colour, size, bold=True, align="centre")
        inset = rect.height() * 0.07
        halves = [
            QRectF(
                rect.left() + side * rect.width() / 2, rect.top(), rect.width() / 2, rect.height()
            ).adjusted(inset, inset, -inset, -inset)
            for side in (0, 1)
        ]
        canvas.box(rect, theme.well, radius=radius)
        if loss in (0, 1):
            fill, colour = (theme.ink, theme.card) if loss else (theme.card, theme.ink)
            canvas.box(halves[int(loss)], fill, theme.ink if loss else theme.secondary, radius=radius * 0.8)
            canvas.text(halves[int(loss)], number(loss), colour, size, bold=True, align="centre")
            canvas.text(halves[1 - int(loss)], number(1 - loss), theme.secondary, size, align="centre")
        elif 0 < loss < 1:
            filled = QRectF(rect.left(), rect.top(), max(3, rect.width() * loss), rect.height())
            canvas.box(filled, theme.tint(theme.secondary, 0.45), radius=radius)
            canvas.text(rect, number(loss), size=size, bold=True, align="centre")
        else:
            canvas.box(rect, theme.tint(theme.minus), theme.minus, radius=radius, width=theme.thin * 1.4)
            canvas.text(rect, f"{number(loss)} !", size=size, bold=True, align="centre")
        # In tight rows the frames would run together, so only the changes are marked.
        if self.hint is not None and (table.pitch >= theme.px(34) or self.hint[expert] != loss):
            wanted = halves[self.hint[expert] > 0.5] if loss in (0, 1) else rect
            frame = wanted.adjusted(-2, -2, 2, 2)
            canvas.box(frame, None, theme.bound, radius=radius, width=theme.thin * 1.5, dashed=True)


def chances_in_words(p: Vector) -> list[str]:
    """All as fractions if all are simple ones, so that they can be compared at a glance."""
    words = [odds(chance) for chance in p.tolist()]
    if not any("%" in word for word in words):
        return words
    if p.max() < 0.1:
        return [f"{chance:.{2 if p.max() < 0.01 else 1}%}" for chance in p]
    return [word if "%" in word else f"{chance:.0%}" for word, chance in zip(words, p, strict=True)]


def paint_loss(canvas: Canvas, slot: QRectF, loss: float) -> None:
    """A cell filled as high as the loss. One outside [0, 1] is marked with the side that it is on."""
    theme, radius = canvas.theme, min(canvas.theme.px(4), slot.width() / 4)
    if not -TIE <= loss <= 1 + TIE:
        canvas.box(slot, theme.minus, radius=radius)
        size = min(slot.width() * 0.6, slot.height() * 0.3)
        canvas.sign(QPointF(slot.center().x(), slot.top() + size), 1 if loss > 1 else -1, size, theme.card)
        return
    for height, colour in ((loss < 1, theme.well), (loss, theme.secondary)):
        if height > 0:
            canvas.box(slot.adjusted(0, slot.height() * (1 - height), 0, 0), colour, radius=radius)


def paint_draw(canvas: Canvas, slot: QRectF) -> None:
    theme = canvas.theme
    radius = min(theme.px(5.5), max(slot.width() * 0.4, theme.px(3.5)))
    canvas.circle(slot.center(), radius, theme.card, theme.ink, width=theme.thin)
