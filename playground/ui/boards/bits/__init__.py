"""The bits game in the window."""

from playground.games.bits.charts import FITTING, SURVIVORS
from playground.games.bits.game import BitsGame
from playground.ui.boards.bits.board import GuessingBoard, SwitchingBoard
from playground.ui.boards.bits.figure import BitsFigure
from playground.ui.boards.bits.setup_menu import sentence
from playground.ui.boards.game_view import GameView
from playground.ui.drawing.scene import Scene
from playground.ui.panels.charts import charted
from playground.ui.panels.race import race
from playground.ui.widgets.part import Part

_SWITCHING, _GUESSING = (Part("The bits", BitsFigure, board) for board in (SwitchingBoard, GuessingBoard))
_SURVIVORS, _FITTING, _RACE = charted(SURVIVORS), charted(FITTING), race("Mistakes by round")


def _panels(scene: Scene[BitsGame]) -> list[Part[BitsGame]]:
    if scene.setup.seat:
        return [_FITTING, _SURVIVORS]
    return [_RACE, _SURVIVORS, _FITTING] if scene.rivals else [_SURVIVORS, _FITTING]


BITS_VIEW: GameView[BitsGame] = GameView(
    lambda scene: _GUESSING if scene.setup.seat else _SWITCHING, _panels, sentence, lambda _: _RACE
)
