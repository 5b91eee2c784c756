"""The SVM lab in the window: a plane for points with two coordinates, and the score axis for the rest."""

from playground.ui.boards.svm.axis import AxisBoard
from playground.ui.boards.svm.panels import AlphaByMargin, FourCases, Gram, Influence, Solution
from playground.ui.boards.svm.plane import PlaneBoard
from playground.ui.boards.svm.setup_menu import sentence
from playground.ui.boards.svm.table import PointsTable
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.view import GameView, Panel


def _is_planar(scene: Scene) -> bool:
    return not scene.game.takes_strings and scene.game.dimension in (None, 2)


def _panels(scene: Scene) -> list[type[Panel]]:
    if _is_planar(scene):
        return [FourCases, AlphaByMargin, Solution, PointsTable, Gram, Influence]
    return [Gram, FourCases, AlphaByMargin, Solution, PointsTable]


VIEW = GameView(
    board=lambda scene: PlaneBoard if _is_planar(scene) else AxisBoard, panels=_panels, sentence=sentence
)
