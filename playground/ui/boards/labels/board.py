"""A finite class as a table, with the learner's prediction above every input."""

from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent

from playground.games.core.wording import label, number, shortened
from playground.games.labels.game import AgnosticGame
from playground.learning.basics import Vector
from playground.learning.labels.class_experts import HedgeOverClass
from playground.learning.labels.flip_sets import FlipSets
from playground.learning.labels.soa import SOA
from playground.ui.boards.labels import pool
from playground.ui.boards.labels.asking import KEYS, AskingBoard
from playground.ui.boards.labels.crowd import paint_tile, paint_votes
from playground.ui.boards.labels.rows import Columns, HypothesisRows, listed_hypotheses
from playground.ui.drawing.canvas import Canvas, plain


class TableBoard(AskingBoard):
    keys = (
        *KEYS,
        ("Shift+← →, wheel", "Move along a wide class"),
        ("Click a name, or M", "Choose the hypothesis that a flip set must match"),
    )

    def build(self) -> None:
        super().build()
        self._first, self._followed = 1, 0
        self._game: object = None
        self._answers: dict[int, tuple[float, tuple[int, ...]]] = {}
        self._experts: list[pool.Expert] = []
        self._lit_set: tuple[int, ...] | None = None
        self.rows: HypothesisRows | None = None
        self.columns = Columns(range(1, 1), 0, 1)

    def refresh(self) -> None:
        game = self.scene.game
        if game is not self._game:
            listed = listed_hypotheses(game)
            self.rows = None if listed is None else HypothesisRows(game, listed)
            self._experts = pool.experts_at(self.scene.position) if pool.is_listed(game) else []
            self._game, self._answers = game, {}
        self._lit_set = (
            pool.matching(self.scene.position, self.lit) if self._experts and self.lit is not None else None
        )
        self._lay_out()
        if self.predicting:
            for x in set(self.columns.inputs) - set(self._answers):
                dimensions = game.learner.dimensions(x) if isinstance(game.learner, SOA) else ()
                self._answers[x] = self.p_plus(x), dimensions
        super().refresh()

    def _lay_out(self) -> None:
        game, theme, px = self.scene.game, self.theme, self.theme.px
        hypotheses, self._right = game.hypotheses, float(self.width())
        listed = self.rows.listed.tolist() if self.rows else []
        names = max((theme.width(hypotheses.name(h), bold=True) for h in listed), default=0)
        if self._experts:
            needed = max(names, px(80)) + px(12 + 70 + 20 * hypotheses.inputs)
            pool_width = min(
                px(270 + 16 * game.horizon), max(self.width() - needed, px(120 + 16 * game.horizon))
            )
            self._right -= min(pool_width, self.width() * 0.6)
        self._heading = (
            f"{game.title} predicts" if self._right > px(640) and len(game.title) < 10 else "Predicts"
        )
        heading = max(
            theme.width(self._heading, bold=True), px(120) * (self.rows is None), theme.width("Ldim V₊")
        )
        left = min(max(names, heading) + px(12), self._right * (0.45 if self._experts else 0.33))
        margin = px(128 if isinstance(game.learner, HedgeOverClass) else 70 if game.rules.agnostic else 86)
        room = max(self._right - left - margin, 1)
        shown = min(hypotheses.inputs, max(1, int(room / px(19))))
        follow = self.hinted.x if self.hinted else self.shown_input
        if (
            follow is not None
            and follow != self._followed
            and follow not in range(self._first, self._first + shown)
        ):
            self._first = follow - shown // 2
        self._followed, self._first = follow, max(1, min(self._first, hypotheses.inputs - shown + 1))
        self.columns = Columns(range(self._first, self._first + shown), left, min(room / shown, px(64)))
        self._top = px(22) * (shown < hypotheses.inputs)
        self._body = self._top + px(58) + px(45) * isinstance(game.learner, SOA)

    def _edges(self, rows: HypothesisRows) -> Vector:
        return rows.edges(self.theme, self._body, self.stage.bottom() - self.theme.px(8))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        game, px, bottom = self.scene.game, self.theme.px, self.stage.bottom() - self.theme.px(8)
        if self.rows:
            edges = self._edges(self.rows)
            bottom = float(edges[-1])
            self.rows.paint(canvas, self.columns, edges, self._right, self.lit)
        else:
            paint_votes(canvas, game, self.columns, self._body, bottom)
            paint_tile(canvas, game, QRectF(0, self._body, self.columns.left - px(12), bottom - self._body))
        self._paint_heading(canvas)
        self._paint_frames(canvas, bottom)
        if self._top:
            self._paint_scroller(canvas)
        if self._experts:
            where = self.stage.adjusted(self._right + px(6), 0, 0, 0)
            pool.paint_pool(canvas, where, self._experts, game.horizon, self._lit_set)

    def _paint_heading(self, canvas: Canvas) -> None:
        game, theme, px, columns = self.scene.game, self.theme, self.theme.px, self.columns
        names, marks = self._top + px(15), self._top + px(42)
        canvas.text(QPointF(0, names), "Input x", theme.secondary)
        is_random = isinstance(game.learner, HedgeOverClass | FlipSets)
        canvas.text(QPointF(0, marks), "Odds of +" if is_random else self._heading, bold=True)
        texts = {x: shortened(game.hypotheses.input_name(x), 12) for x in columns.inputs}
        every = ceil((max(map(theme.width, texts.values())) + px(2)) / columns.width)
        picked = self.shown_input if self.shown_input in columns.inputs else None
        for x, text in texts.items():
            centre = columns.centre(x)
            if x == picked or (
                (x - columns.inputs.start) % every == 0 and (picked is None or abs(x - picked) >= every)
            ):
                canvas.text(
                    QPointF(centre, names),
                    text,
                    None if x == picked else theme.secondary,
                    bold=x == picked,
                    align="centre",
                )
            if not self.predicting or x not in self._answers:
                canvas.text(
                    QPointF(centre, marks), "?" if game.rounds_left else "", theme.faint, align="centre"
                )
                continue
            p_plus, dimensions = self._answers[x]
            self.paint_prediction(canvas, QPointF(centre, marks), p_plus)
            for place, dimension in enumerate(dimensions):
                wins = (place == 0) == (p_plus == 1)
                at, colour = QPointF(centre, marks + px(24 + 19 * place)), None if wins else theme.secondary
                canvas.text(at, number(dimension), colour, bold=wins, align="centre")
        if isinstance(game.learner, SOA):
            for place, y in enumerate((1, -1)):
                canvas.formula(
                    QPointF(0, marks + px(24 + 19 * place)), f"Ldim V_{{{label(y)}}}", theme.secondary
                )
        if isinstance(game, AgnosticGame):
            canvas.text(QPointF(columns.right + px(56), marks), "errors", theme.secondary, align="right")
            if isinstance(game.learner, HedgeOverClass):
                canvas.text(QPointF(columns.right + px(66), marks), "weight", theme.secondary)
            if self.rows and len(self.rows.listed) < game.hypotheses.size:
                canvas.text(
                    QPointF(columns.right + px(8), names), f"top {len(self.rows.listed)}", theme.secondary
                )

    def _paint_frames(self, canvas: Canvas, bottom: float) -> None:
        theme, columns, scene = self.theme, self.columns, self.scene

        def frame(x: int | None, colour: str, *, dashed: bool, grow: float = 0) -> None:
            if x is not None and x in columns.inputs:
                top = self._top + (
                    1.5 if theme.width(scene.game.hypotheses.input_name(x)) < columns.width else theme.px(28)
                )
                rect = QRectF(
                    columns.centre(x) - columns.width / 2 - 1, top, columns.width + 2, bottom - top + 3
                )
                canvas.box(
                    rect.adjusted(-grow, 0, grow, 0),
                    None,
                    colour,
                    radius=6,
                    width=theme.thin * 1.3,
                    dashed=dashed,
                )

        frame(self.shown_input, theme.ink, dashed=False)
        marked = [
            (scene.position.move(t), theme.ink) for t in (scene.refused.conflicts if scene.refused else ())
        ]
        for move, colour in marked + ([(self.hinted, theme.bound)] if self.hinted else []):
            frame(move.x, colour, dashed=True, grow=2 * (move.x == self.shown_input))
            if move.x in columns.inputs:
                canvas.mark(QPointF(columns.centre(move.x), bottom), move.y, theme.px(17), ghost=True)

    def _paint_scroller(self, canvas: Canvas) -> None:
        theme, columns, inputs = self.theme, self.columns, self.scene.game.hypotheses.inputs
        track = QRectF(columns.left, theme.px(5), columns.right - columns.left, theme.px(10))
        thumb = max(track.width() * len(columns.inputs) / inputs, theme.px(12))
        start = track.left() + (track.width() - thumb) * (self._first - 1) / (inputs - len(columns.inputs))
        canvas.box(track, theme.well)
        canvas.box(QRectF(start, track.top(), thumb, track.height()), theme.secondary)
        canvas.text(
            QPointF(track.right() + theme.px(8), track.center().y()), f"of {inputs:,}", theme.secondary
        )

    def input_at(self, point: QPointF) -> int | None:
        x = self._first + int((point.x() - self.columns.left) // self.columns.width)
        return x if x in self.columns.inputs and point.y() >= self._top else None

    def hypothesis_at(self, point: QPointF) -> int | None:
        if self.rows is None:
            return None
        row = int(np.searchsorted(self._edges(self.rows), point.y())) - 1
        return int(self.rows.listed[row]) if 0 <= row < len(self.rows.listed) else None

    def stepped(self, step: int) -> int:
        start = self._first - (step > 0) if self.shown_input is None else self.shown_input
        return int(max(1, min(start + step, self.scene.game.hypotheses.inputs)))

    def _scroll_to(self, first: float) -> None:
        self._first = round(first)
        self.refresh()
        self.update()

    def _light(self, h: int | None) -> None:
        if isinstance(self.scene.game.learner, FlipSets):
            self.lit = h
            self.pick(self.chosen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().x() < self.columns.left:
            self._light(self.hypothesis_at(event.position()))
        super().mousePressEvent(event)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, hypotheses, columns = event.position(), self.scene.game.hypotheses, self.columns
        if event.buttons() and point.y() < self._top:
            share = (point.x() - columns.left) / (columns.right - columns.left)
            self._scroll_to(share * hypotheses.inputs - len(columns.inputs) / 2)
        x, h = self.input_at(point), self.hypothesis_at(point)
        words = [hypotheses.name(h)] if h is not None and point.x() < columns.right else []
        self.setToolTip(
            plain(", at ".join([*words, hypotheses.input_name(x)] if x else words)) if words or x else ""
        )

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().x() or event.angleDelta().y()
        self._scroll_to(self._first - turn / 120 * max(1, len(self.columns.inputs) // 4))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_M and self.rows:
            listed = self.rows.listed.tolist()
            self._light(listed[(listed.index(self.lit) + 1) % len(listed) if self.lit in listed else 0])
        else:
            super().keyPressEvent(event)
