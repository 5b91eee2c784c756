"""The experts game in the window."""

from playground.games.experts.game import ExpertsGame
from playground.ui.boards.experts.crowd_board import CrowdBoard
from playground.ui.boards.experts.crowd_figure import CrowdFigure
from playground.ui.boards.experts.odds_board import OddsBoard
from playground.ui.boards.experts.odds_figure import OddsFigure
from playground.ui.boards.experts.panels import REGRET, WEIGHTS
from playground.ui.boards.experts.seeds_figure import SeedsFigure
from playground.ui.boards.experts.seeds_view import SeedsView
from playground.ui.boards.experts.setup_menu import sentence
from playground.ui.boards.experts.table_board import TableBoard
from playground.ui.boards.experts.table_figure import MOST_ROWS, TableFigure
from playground.ui.boards.game_view import GameView
from playground.ui.widgets.part import Part

_TABLE = Part("The experts", TableFigure, TableBoard)
_CROWD = Part("The crowd of experts", CrowdFigure, CrowdBoard)
_ODDS = Part("Your bet", OddsFigure, OddsBoard)
_SEEDS = Part("Many seeds", SeedsFigure, SeedsView)


EXPERTS_VIEW: GameView[ExpertsGame] = GameView(
    board=lambda scene: (
        _ODDS if scene.setup.seat else _CROWD if scene.game.rules.experts > MOST_ROWS else _TABLE
    ),
    own_panels=lambda _: (REGRET, WEIGHTS),
    sentence=sentence,
    race=lambda _: REGRET,
    last_panels=lambda scene: () if scene.setup.seat else (_SEEDS,),
)
