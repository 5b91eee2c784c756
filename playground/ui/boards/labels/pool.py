"""A small flip-set pool, expert by expert."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from playground.games.core.history import Position
from playground.games.core.wording import odds
from playground.games.labels.game import AgnosticGame, LabelsGame
from playground.learning.basics import Label
from playground.learning.labels.flip_sets import (
    FlipSets,
    all_flip_sets,
    matching_flip_set,
    pool_size,
    run_expert,
)
from playground.ui.drawing.canvas import Canvas

_MOST_EXPERTS, _LONGEST_GAME = 130, 9


class Expert(NamedTuple):
    flips: tuple[int, ...]
    outputs: list[Label]
    own_space: str
    weight: float


def set_text(flips: tuple[int, ...]) -> str:
    return "{" + ",".join(map(str, flips)) + "}"


def is_listed(game: LabelsGame) -> bool:
    horizon = game.horizon or 0
    return (
        isinstance(game.learner, FlipSets)
        and horizon <= _LONGEST_GAME
        and pool_size(game.learner.d, horizon) <= _MOST_EXPERTS
    )


def matching(position: Position[AgnosticGame], h: int) -> tuple[int, ...]:
    return matching_flip_set(
        position.game.hypotheses, h, (position.move(t).x for t in range(1, position.t + 1))
    )


def experts_at(position: Position[AgnosticGame]) -> list[Expert]:
    game, moves = position.game, [position.move(t) for t in range(1, position.t + 1)]
    sets = list(all_flip_sets(game.learner.d, game.horizon or 0))
    runs = [run_expert(game.hypotheses, flips, [move.x for move in moves]) for flips in sets]
    losses = np.array(
        [sum(said != move.y for said, move in zip(outputs, moves, strict=True)) for outputs, _ in runs]
    )
    weights = np.exp(game.learner.eta * (losses.min() - losses))
    spaces = [
        game.hypotheses.name(space.bit_length() - 1).removeprefix("+ if ")
        if space.bit_count() == 1
        else f"{space.bit_count()} left"
        if space
        else "empty"
        for _, space in runs
    ]
    return list(map(Expert, sets, (outputs for outputs, _ in runs), spaces, weights / weights.sum()))


def paint_pool(
    canvas: Canvas, rect: QRectF, experts: list[Expert], horizon: int, lit: tuple[int, ...] | None
) -> None:
    """Where not all of them fit: the lit one and the heaviest, in the pool's order."""
    theme, px = canvas.theme, canvas.theme.px
    fitting = int(rect.height() / (theme.small * 1.12)) - 1
    shown = experts
    if len(experts) > fitting:
        ranked = sorted(experts, key=lambda expert: (expert.flips != lit, -expert.weight))[: fitting - 1]
        shown = [expert for expert in experts if expert in ranked]
    height = min(px(28), rect.height() / (len(shown) + 1 + (shown is not experts)))
    outputs = rect.left() + max(theme.width(set_text(expert.flips)) for expert in experts) + px(22)
    step = px(16)
    space = outputs + step * horizon
    room = rect.right() - px(56) - space

    def line(place: int, flips: str, own_space: str, weight: str, colour: str | None) -> float:
        y = rect.top() + (place + 0.5) * height
        canvas.text(QPointF(rect.left() + px(4), y), flips, colour)
        if room >= px(64):
            canvas.text(QRectF(space, y - height / 2, room, height), own_space, colour)
        canvas.text(QPointF(rect.right() - px(4), y), weight, colour, align="right")
        return y

    y = line(0, "T", "own V", "weight", theme.secondary)
    for t in range(horizon):
        canvas.text(QPointF(outputs + t * step, y), str(t + 1), theme.secondary, align="centre")
    for place, expert in enumerate(shown, 1):
        if expert.flips == lit:
            row = QRectF(rect.left(), rect.top() + place * height, rect.width() - 1, height)
            canvas.box(row, theme.tint(theme.bound), theme.bound, radius=4, width=theme.thin)
        y = line(place, set_text(expert.flips), expert.own_space, odds(expert.weight), None)
        for t, said in enumerate(expert.outputs):
            at = QPointF(outputs + t * step, y)
            if t + 1 in expert.flips:
                canvas.mark(at, said, px(14))
            else:
                canvas.sign(at, said, px(9), theme.label_colour(said))
    if shown is not experts:
        line(len(shown) + 1, f"and {len(experts) - len(shown)} more, no heavier", "", "", theme.secondary)
