"""Small sets of points that each show one thing, with the settings that show it."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from playground.games.core.game import Move
from playground.games.svm.rules import parse_move

Examples = Iterable[tuple[Any, int]]


@dataclass(frozen=True)
class Preset:
    title: str
    examples: Callable[[], Examples]
    tuning: Mapping[str, Any]
    rules: Mapping[str, Any] = field(default_factory=dict)

    def moves(self) -> list[Move]:
        points = [{"x": x, "y": y} for x, y in self.examples()]
        return [parse_move({"add": points, "caption": self.title})] if points else []


def _scattered(centres: Iterable[tuple[float, float, int]], noise: float, seed: int) -> Examples:
    jitter = Random(seed).normalvariate
    return [([round(jitter(u, noise), 2), round(jitter(v, noise), 2)], y) for u, v, y in centres]


def _arc(count: int, radius: float, turns: float, y: int) -> list[tuple[float, float, int]]:
    angles = (2 * math.pi * turns * (step + 0.5) / count for step in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle), y) for angle in angles]


def _moons() -> Examples:
    upper = _arc(21, 1.3, 0.5, 1)
    centres = [(u - 0.65, v - 0.35, 1) for u, v, _ in upper] + [(0.65 - u, 0.35 - v, -1) for u, v, _ in upper]
    return _scattered(centres, 0.24, seed=5)


def _xor() -> Examples:
    return _scattered([(u, v, u * v) for u in (1, -1) for v in (1, -1)] * 5, 0.3, seed=2)


def _words() -> Examples:
    verbs = ["running", "singing", "jumping", "reading", "walking", "playing", "nesting"]
    nouns = ["station", "nation", "motion", "reaction", "fiction", "question", "mention"]
    return [(word, 1) for word in verbs] + [(word, -1) for word in nouns]


MOONS = Preset("two moons", _moons, {"kernel": "rbf", "sigma": 0.6, "C": 2})
PRESETS = (
    Preset("no points", list, {}),
    Preset(
        "separable", lambda: _scattered([(-1.3, 0.6, 1), (1.3, -0.6, -1)] * 10, 0.55, seed=3), {"C": None}
    ),
    Preset("overlapping", lambda: _scattered([(-0.9, 0.3, 1), (0.9, -0.3, -1)] * 20, 0.75, seed=4), {}),
    Preset("XOR", _xor, {"C": None}),
    MOONS,
    Preset(
        "rings",
        lambda: _scattered(_arc(14, 0.7, 1, 1) + _arc(28, 1.9, 1, -1), 0.17, seed=1),
        {"kernel": "poly", "C": 10},
    ),
    Preset("a few words", _words, {"kernel": "spectrum", "C": 10}, {"labels": ["-ing", "-tion"]}),
)
