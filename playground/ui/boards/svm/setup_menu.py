"""Fit [a soft margin] with kernel [RBF] to [two moons]."""

import json
from functools import partial
from typing import Any

from playground.files.assets import ASSETS
from playground.games.core.wording import shortened
from playground.games.svm.game import SvmGame
from playground.games.svm.presets import PRESETS
from playground.games.svm.rules import KERNEL_TITLES, Add
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.choices import Change, Choice, Field, Form, Option

_NO_NAMES: dict[str, object] = {"axes": [], "labels": None, "credit": ""}


def sentence(scene: Scene[SvmGame]) -> list[str | Choice]:
    game, moves = scene.game, scene.position.history.moves
    caption = moves[0].caption if moves and isinstance(moves[0], Add) else ""
    return [
        "Fit",
        Choice(
            "margin", "a hard margin" if game.tuning.C is None else "a soft margin", partial(_margins, game)
        ),
        "with kernel",
        Choice("kernel", KERNEL_TITLES[game.tuning.kernel], partial(_kernels, game)),
        "to",
        Choice("points", shortened(caption, 18) or "your points", partial(_presets, scene)),
    ]


def _set(**settings: object) -> Change:
    return Change(move={"set": settings})


def _margins(game: SvmGame) -> list[Option | None]:
    tuning, hard = game.tuning, game.tuning.C is None
    shapes = {
        "rbf": Field("sigma", "Width σ", tuning.sigma),
        "poly": Field("degree", "Degree", tuning.degree),
        "spectrum": Field("k", "Substring length k", tuning.k),
    }
    fields = [Field("C", "Penalty C", tuning.C, "hard margin")]
    if tuning.kernel in shapes:
        fields.append(shapes[tuning.kernel])
    return [
        Option("Soft margin: each unit of slack costs C", _set(C=tuning.C or 1), not hard),
        Option("Hard margin: no slack at all", _set(C=None), hard),
        None,
        Option("Type the settings…", Form("The SVM's settings", fields, lambda values: _set(**values))),
    ]


def _kernels(game: SvmGame) -> list[Option]:
    def change(kernel: str) -> Change:
        if len(game.numbers) and (kernel == "spectrum") != game.takes_strings:
            return Change(_NO_NAMES, {"name": "svm", "kernel": kernel}, moves=[])
        suits = 0.1 <= game.tuning.sigma / game.fitting_sigma <= 10
        return (
            _set(kernel=kernel) if suits or kernel != "rbf" else _set(kernel=kernel, sigma=game.fitting_sigma)
        )

    formulas = {
        "linear": "Linear: x·x′",
        "poly": "Polynomial: (x·x′ + 1) to a degree",
        "rbf": "RBF: exp(−‖x − x′‖²/2σ²)",
        "spectrum": "Spectrum: shared substrings of strings",
    }
    return [Option(text, change(kernel), kernel == game.tuning.kernel) for kernel, text in formulas.items()]


def _presets(scene: Scene[SvmGame]) -> list[Option]:
    def change(rules: Any, learner: Any, moves: list[object], title: str = "") -> Change:
        cleared = {key: _NO_NAMES[key] for key in scene.game.rules.to_data()}
        return Change(cleared | rules, {"name": "svm", **learner}, moves, title=title)

    options = [
        Option(
            preset.title[0].upper() + preset.title[1:],
            change(dict(preset.rules), preset.tuning, [move.to_data() for move in preset.moves()]),
        )
        for preset in PRESETS
    ]
    penguins = json.loads((ASSETS / "examples" / "svm-penguins.json").read_bytes())
    real = change(penguins["rules"], penguins["learner"], penguins["moves"], penguins["title"])
    return [*options, Option("Palmer penguins (real data)", real)]
