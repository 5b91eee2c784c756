"""The plane game in the window: a disc in two dimensions, and a bar an axis in any other."""

from playground.games.plane.game import PlaneGame
from playground.ui.boards.game_view import GameView
from playground.ui.boards.plane.axes_board import AxesBoard
from playground.ui.boards.plane.axes_figure import AxesFigure
from playground.ui.boards.plane.disc_board import DiscBoard
from playground.ui.boards.plane.disc_figure import DiscFigure
from playground.ui.boards.plane.setup_menu import sentence
from playground.ui.panels.race import race
from playground.ui.widgets.part import Part

_DISC: Part[PlaneGame] = Part("The disc", DiscFigure, DiscBoard)
_AXES: Part[PlaneGame] = Part("The axes", AxesFigure, AxesBoard)

PLANE_VIEW: GameView[PlaneGame] = GameView(
    board=lambda scene: _DISC if scene.game.rules.dimension == 2 else _AXES,
    own_panels=lambda _: (),
    sentence=sentence,
    race=lambda _: race("Mistakes by round"),
)
