"""The experts game in the window."""

from playground.ui.boards.experts.board import MOST_ROWS, ExpertsBoard
from playground.ui.boards.experts.crowd import CrowdBoard
from playground.ui.boards.experts.panels import panels
from playground.ui.boards.experts.setup_menu import sentence
from playground.ui.widgets.view import GameView

VIEW = GameView(
    board=lambda scene: CrowdBoard if scene.setup.rules.experts > MOST_ROWS else ExpertsBoard,
    panels=panels,
    sentence=sentence,
)
