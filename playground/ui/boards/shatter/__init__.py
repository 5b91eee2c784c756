"""The shattering game in the window: an interval, a disc, or the axes, by the dimension."""

from playground.games.shatter.game import ShatterGame
from playground.ui.boards.game_view import GameView
from playground.ui.boards.shatter.axes_board import AxesBoard
from playground.ui.boards.shatter.axes_figure import AxesFigure
from playground.ui.boards.shatter.disc_board import DiscBoard
from playground.ui.boards.shatter.disc_figure import DiscFigure
from playground.ui.boards.shatter.line_board import LineBoard
from playground.ui.boards.shatter.line_figure import LineFigure
from playground.ui.boards.shatter.panels import SFAT
from playground.ui.boards.shatter.setup_menu import sentence
from playground.ui.panels.race import race
from playground.ui.widgets.part import Part

_BY_DIMENSION = {1: Part("The interval", LineFigure, LineBoard), 2: Part("The disc", DiscFigure, DiscBoard)}
_AXES = Part("The axes", AxesFigure, AxesBoard)

SHATTER_VIEW: GameView[ShatterGame] = GameView(
    board=lambda scene: _BY_DIMENSION.get(scene.game.dimension, _AXES),
    own_panels=lambda _: (SFAT,),
    sentence=sentence,
    race=lambda _: race("Score by round"),
)
