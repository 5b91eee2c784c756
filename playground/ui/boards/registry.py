"""Each game's view, imported when it is first shown."""

from typing import Any

from playground.games.play.setup import Setup
from playground.ui.boards.game_view import GameView


def game_view(setup: Setup) -> GameView[Any]:
    match setup.kind.name:
        case "labels":
            from playground.ui.boards.labels import LABELS_VIEW

            return LABELS_VIEW
        case "bits":
            from playground.ui.boards.bits import BITS_VIEW

            return BITS_VIEW
        case "experts":
            from playground.ui.boards.experts import EXPERTS_VIEW

            return EXPERTS_VIEW
        case "plane":
            from playground.ui.boards.plane import PLANE_VIEW

            return PLANE_VIEW
        case "svm":
            from playground.ui.boards.svm import SVM_VIEW

            return SVM_VIEW
        case "shatter":
            from playground.ui.boards.shatter import SHATTER_VIEW

            return SHATTER_VIEW
    raise LookupError(setup.kind.name)
