"""You against [Perceptron] with [γ = 0.25] in [the plane], and what can be done with [7 points]."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from playground.games.core.game import Move
from playground.games.core.wording import count
from playground.games.plane import passes
from playground.games.play.setup import Setup, new_seed
from playground.ui.drawing.scene import Scene
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.choices import Apply, Change, Choice, Field, Form, Option
from playground.ui.widgets.progress_dialog import patiently

_GAMMAS = (0.5, 0.3, 0.25, 0.2, 0.1)
_DIMENSIONS = (2, 3, 16, 100, 1000)
_NORMS = {2: "‖θ*‖₂ ≤ 1 and ‖x‖₂ ≤ R", 1: "‖θ*‖₁ ≤ 1 and ‖x‖∞ ≤ R", "inf": "‖θ*‖∞ ≤ 1 and ‖x‖₁ ≤ R"}


def sentence(scene: Scene) -> list[str | Choice]:
    setup, rules = scene.setup, scene.setup.rules
    strict = ", 0 is wrong" if getattr(setup.settings, "zero_is_mistake", False) else ""
    margin = "no margin" if rules.gamma is None else f"γ = {rules.gamma:g}"
    margin += f", R = {rules.radius:g}" * (rules.radius != 1) + f", p = {rules.p}" * (rules.p != 2)
    return [
        "You against",
        Choice("learner", setup.learner.title + strict, partial(_learners, setup)),
        "with",
        Choice("margin", margin.replace("inf", "∞"), partial(_margins, setup)),
        "in",
        Choice("dimension", f"{rules.dimension:,}-D", partial(_dimensions, setup)),
        Choice("points", "Points", partial(_points, scene)),
    ]


def _learners(setup: Setup) -> list[Option]:
    now = setup.settings.model_dump(exclude_defaults=True)
    choices: dict[str, dict[str, Any]] = {
        "Perceptron: add each mistake to θ": {"name": "perceptron"},
        "Perceptron, with a zero score as a mistake": {"name": "perceptron", "zero_is_mistake": True},
        "Max-margin: refit the widest separator": {"name": "max-margin"},
        "Net Halving: a net of separators votes": {"name": "net-halving"},
    }
    return [Option(text, Change(learner=learner), learner == now) for text, learner in choices.items()]


def _margins(setup: Setup) -> list[Option | None]:
    rules = setup.rules
    form = Form(
        "The promise",
        [Field("gamma", "Margin γ", rules.gamma, "none"), Field("radius", "Radius R", rules.radius)],
        Change,
        "Every point has length at most R, and one separator keeps a margin of γ on all of them.",
    )
    return [
        *(Option(f"γ = {gamma}", Change({"gamma": gamma}), gamma == rules.gamma) for gamma in _GAMMAS),
        Option("No margin promised", Change({"gamma": None}), rules.gamma is None),
        Option("Another margin or radius…", form),
        None,
        *(Option(text, Change({"p": p}), p == rules.p) for p, text in _NORMS.items()),
    ]


def _dimensions(setup: Setup) -> list[Option | None]:
    def change(values: dict[str, Any]) -> Change:
        return Change(values | ({"axes": None} if setup.rules.axes else {}))

    now = setup.rules.dimension
    form = Form("Dimension", [Field("dimension", "Dimension", now)], change, "From 1 to 1,000.")
    presets = [Option(count(d, "dimension"), change({"dimension": d}), d == now) for d in _DIMENSIONS]
    return [*presets, None, Option("Other…", form)]


def _points(scene: Scene) -> list[Option]:
    setup, moves = scene.setup, scene.position.history.moves[: scene.position.t]

    def option(text: str, rework: Callable[[list[Any]], list[Any]], **rules: object) -> Option:
        def run(parent: QWidget, _: Theme, apply: Apply) -> None:
            with patiently(parent, text):
                reworked: list[Move] = rework(moves)
                apply(Change(rules, moves=[move.to_data() for move in reworked]))

        return Option(text, run)

    return [
        option("Centre them, and scale them into the disc", passes.centred, gamma=None, radius=1),
        option("Shuffle them", lambda moves: passes.shuffled(moves, new_seed())),
        option("Play them once more", passes.once_more),
        option("Cycle them until a pass is clean", partial(passes.cycled, setup)),
    ]
