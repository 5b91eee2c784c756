"""The games, by name. Each is imported when it is first wanted."""

from importlib import import_module

from playground.games.core.errors import Refusal
from playground.games.core.schema import unknown
from playground.games.core.spec import GameSpec

TITLES = {"labels": "Labels", "experts": "Experts", "plane": "Plane", "svm": "SVM lab", "shatter": "Shatter"}


def game_spec(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in TITLES:
        raise Refusal(unknown("game", name, TITLES))
    kind: GameSpec = import_module(f"playground.games.{name}").KIND
    return kind
