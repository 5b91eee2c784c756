"""The games, by name. Each is imported when it is first wanted."""

from importlib import import_module

from playground.games.errors import Refusal
from playground.games.kind import GameKind
from playground.games.schema import unknown

TITLES = {"labels": "Labels", "experts": "Experts", "plane": "Plane", "svm": "SVM lab", "shatter": "Shatter"}


def game_kind(name: object) -> GameKind:
    if not isinstance(name, str) or name not in TITLES:
        raise Refusal(unknown("game", name, TITLES))
    kind: GameKind = import_module(f"playground.games.{name}").KIND
    return kind
