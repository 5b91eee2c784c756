"""The plane game in the window: a disc in two dimensions, and a bar an axis in any other."""

from playground.ui.boards.plane.axes import AxesBoard
from playground.ui.boards.plane.disc import DiscBoard
from playground.ui.boards.plane.panels import panels
from playground.ui.boards.plane.setup_menu import sentence
from playground.ui.widgets.view import GameView

VIEW = GameView(
    board=lambda scene: DiscBoard if scene.setup.rules.dimension == 2 else AxesBoard,
    panels=panels,
    sentence=sentence,
)
