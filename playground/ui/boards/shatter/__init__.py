"""The shattering game in the window: an interval, a disc, or the axes, by the dimension."""

from playground.learning.narrow import Narrow
from playground.ui.boards.shatter.axes import AxesBoard
from playground.ui.boards.shatter.disc import DiscBoard
from playground.ui.boards.shatter.line import LineBoard
from playground.ui.boards.shatter.panels import LengthByRound, NormByRound, SfatByDimension
from playground.ui.boards.shatter.sentence import sentence
from playground.ui.scene import Scene
from playground.ui.view import Board, GameView, Panel


def _board(scene: Scene) -> type[Board]:
    by_dimension: dict[int, type[Board]] = {1: LineBoard, 2: DiscBoard}
    return by_dimension.get(scene.game.dimension, AxesBoard)


def _panels(scene: Scene) -> list[type[Panel]]:
    return [SfatByDimension, LengthByRound if isinstance(scene.game.learner, Narrow) else NormByRound]


VIEW = GameView(board=_board, panels=_panels, sentence=sentence)
