"""You against [Narrow] on [a line] with a gap of [α = 0.25]."""

from functools import partial
from typing import Any

from playground.games.play.setup import Setup
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.choices import Change, Choice, Field, Form, Option

_DIMENSIONS = (1, 2, 3, 16, 64, 400, 1000)
_ALPHAS = (1, 0.5, 0.25, 0.1, 0.05)


def sentence(scene: Scene) -> list[str | Choice]:
    setup = scene.setup
    return [
        "You against",
        Choice("learner", setup.learner.title, partial(_learners, setup)),
        "in",
        Choice("dimension", _dimension_text(setup.rules.dimension), partial(_dimensions, setup)),
        "with gap",
        Choice("alpha", f"α = {setup.rules.alpha:g}", partial(_alphas, setup)),
    ]


def _dimension_text(dimension: int) -> str:
    return {1: "an interval", 2: "the disc"}.get(dimension, f"{dimension:,} dimensions")


def _learners(setup: Setup) -> list[Option]:
    return [
        Option(text, Change(rules, {"name": name}), checked=name == setup.settings.name)
        for text, name, rules in (
            ("Min-norm: guesses as the shortest surviving θ", "min-norm", {}),
            ("Narrow: guesses the longer part of an interval", "narrow", {"dimension": 1}),
        )
    ]


def _in_dimension(values: dict[str, Any]) -> Change:
    return Change(values, {} if values["dimension"] == 1 else {"name": "min-norm"})


def _dimensions(setup: Setup) -> list[Option | None]:
    now = setup.rules.dimension
    presets = [Option(_dimension_text(d), _in_dimension({"dimension": d}), d == now) for d in _DIMENSIONS]
    form = Form("Dimension", [Field("dimension", "Dimension", now)], _in_dimension, "From 1 to 1,000.")
    return [*presets, None, Option("Other…", form)]


def _alphas(setup: Setup) -> list[Option | None]:
    now = setup.rules.alpha
    presets = [Option(f"α = {alpha:g}", Change({"alpha": alpha}), alpha == now) for alpha in _ALPHAS]
    form = Form("Gap", [Field("alpha", "α", now)], Change, "The two answers to a question lie α apart.")
    return [*presets, None, Option("Other…", form)]
