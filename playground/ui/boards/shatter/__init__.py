"""The shattering game in the window: an interval, a disc, or the axes, by the dimension."""

from playground.learning.shatter.interval_halving import IntervalHalving
from playground.ui.boards.shatter.axes import AxesBoard
from playground.ui.boards.shatter.disc import DiscBoard
from playground.ui.boards.shatter.line import LineBoard
from playground.ui.boards.shatter.panels import LengthByRound, NormByRound, SfatByDimension
from playground.ui.boards.shatter.setup_menu import sentence
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.view import Board, GameView, Panel


def _board(scene: Scene) -> type[Board]:
    by_dimension: dict[int, type[Board]] = {1: LineBoard, 2: DiscBoard}
    return by_dimension.get(scene.game.dimension, AxesBoard)


def _panels(scene: Scene) -> list[type[Panel]]:
    return [
        SfatByDimension,
        LengthByRound if isinstance(scene.game.learner, IntervalHalving) else NormByRound,
    ]


VIEW = GameView(board=_board, panels=_panels, sentence=sentence)
