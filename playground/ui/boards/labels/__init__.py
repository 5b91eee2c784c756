"""The labels game in the window."""

from playground.ui.boards.labels.board import TableBoard
from playground.ui.boards.labels.line import SingletonLine, ThresholdLine
from playground.ui.boards.labels.panels import panels
from playground.ui.boards.labels.setup_menu import sentence
from playground.ui.widgets.view import Board, GameView

_INFINITE: dict[str, type[Board]] = {"all-singletons": SingletonLine, "real-thresholds": ThresholdLine}

VIEW = GameView(
    board=lambda scene: _INFINITE.get(scene.setup.rules.spec.name, TableBoard),
    panels=panels,
    sentence=sentence,
)
