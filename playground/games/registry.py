"""The games, by name. Each is imported when it is first wanted, which keeps the launch quick."""

from playground.games.core.errors import Refusal
from playground.games.core.game_spec import GameSpec
from playground.games.core.schema import unknown

TITLES = {"labels": "Labels", "experts": "Experts", "plane": "Plane", "svm": "SVM lab", "shatter": "Shatter"}


def game_spec(name: object) -> GameSpec:
    match name:
        case "labels":
            from playground.games.labels import GAME
        case "experts":
            from playground.games.experts import GAME
        case "plane":
            from playground.games.plane import GAME
        case "svm":
            from playground.games.svm import GAME
        case "shatter":
            from playground.games.shatter import GAME
        case _:
            raise Refusal(unknown("game", name, TITLES))
    return GAME
