"""You against [Halving] on [16 thresholds], [realizable]."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from playground.games.core.wording import count, number
from playground.games.labels.learners import LEARNERS, NEED_AGNOSTIC, OWN_LEARNER
from playground.games.labels.rules import ClassSpec, SizedSpec, SparseSpec
from playground.games.play.setup import Setup
from playground.ui.drawing.scene import Scene
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.choices import Apply, Change, Choice, Field, Form, Option

_USUAL_CLASS = {"name": "thresholds", "size": 15}
_USUAL_HORIZON = 20
_HORIZONS = (5, 10, 20, 100, 1_000)
_LEARNERS = {
    "first-consistent": "follow the first survivor",
    "halving": "the survivors vote",
    "soa": "the larger Littlestone dimension wins",
    "ftl": "follow the fewest errors (agnostic)",
    "hedge": "weigh the class (agnostic)",
    "flip-sets": "Hedge over flipped SOAs (agnostic)",
    "midpoint": "on real thresholds",
}
_PRESETS: tuple[dict[str, Any], ...] = (
    {"name": "thresholds", "size": 3},
    _USUAL_CLASS,
    {"name": "intervals", "size": 4},
    {"name": "intervals", "size": 11},
    {"name": "singletons", "size": 8},
    {"name": "sparse", "size": 5, "k": 2},
    {"name": "conjunctions", "size": 3},
    {"name": "parities", "size": 3},
    {"name": "all-functions", "size": 4},
    {"name": "all-functions", "size": 16},
)
_INFINITE = {"all-singletons": "all singletons", "real-thresholds": "real thresholds"}


def _sized_title(name: str, size: int, k: int = 0) -> str:
    return {
        "thresholds": count(size + 1, "threshold"),
        "intervals": f"intervals on {size:,}",
        "singletons": count(size, "singleton"),
        "sparse": f"at most {k:,} of {size:,}",
        "all-functions": f"all functions on {size:,}",
    }.get(name, f"{size}-bit {name}")


def _title(spec: ClassSpec) -> str:
    return (
        _sized_title(**spec.to_data())
        if isinstance(spec, SizedSpec)
        else _INFINITE.get(spec.name, "your table")
    )


def sentence(scene: Scene) -> list[str | Choice]:
    setup, rules = scene.setup, scene.setup.rules
    eta = getattr(setup.settings, "eta", None)
    title = setup.learner.title + (f", η = {number(eta)}" if eta else "")
    terms = "agnostic" if rules.agnostic else "realizable"
    if rules.horizon:
        terms = count(rules.horizon, "round")
    return [
        "You against",
        Choice("learner", title, partial(_learners, setup)),
        "on",
        Choice("class", _title(rules.spec), partial(_classes, setup)),
        Choice("terms", terms, partial(_terms, setup)),
    ]


def _against(setup: Setup, name: str, **settings: object) -> Change:
    """The learner, with whatever it needs of the rules."""
    rules, needs = setup.rules, dict[str, Any]()
    if name == "midpoint":
        needs = (
            {"class": {"name": "real-thresholds"}, "agnostic": False}
            if rules.spec.name != "real-thresholds"
            else {}
        )
    elif not rules.spec.finite and OWN_LEARNER[rules.spec.name] != name:
        needs["class"] = _USUAL_CLASS
    if name in NEED_AGNOSTIC and not rules.agnostic:
        needs["agnostic"] = True
    if not rules.horizon and (name == "flip-sets" or (name == "hedge" and not settings.get("eta"))):
        needs["horizon"] = _USUAL_HORIZON
    return Change(needs, {"name": name, **settings})


def _learners(setup: Setup) -> list[Option | None]:
    current = setup.settings.name
    options: list[Option | None] = [
        Option(f"{LEARNERS[name].title}: {words}", _against(setup, name), name == current)
        for name, words in _LEARNERS.items()
    ]
    if hasattr(setup.settings, "eta"):
        field = Field("eta", "η", setup.settings.eta, "tuned to the horizon")
        form = Form(
            "The rate",
            [field],
            lambda values: _against(setup, current, **values),
            "A number, a fraction or “ln 2”.",
        )
        options += [None, Option("Another η…", form)]
    return options


def _classes(setup: Setup) -> list[Option | None]:
    spec = setup.rules.spec
    learner = {"name": "halving"} if setup.settings.name == "midpoint" else {}

    def edit(parent: QWidget, theme: Theme, apply: Apply) -> None:
        from playground.ui.boards.labels.editor import ClassEditor

        ClassEditor(setup.rules, learner, parent, theme, apply).open()

    options: list[Option | None] = [
        Option(
            _sized_title(**preset).capitalize(), Change({"class": preset}, learner), preset == spec.to_data()
        )
        for preset in _PRESETS
    ]
    if isinstance(spec, SizedSpec):
        fields = [Field("size", "Bits" if spec.name in ("conjunctions", "parities") else "Inputs", spec.size)]
        fields += [Field("k", "At most k", spec.k)] if isinstance(spec, SparseSpec) else []
        resize = Form(
            spec.name.capitalize(),
            fields,
            lambda values: Change({"class": {"name": spec.name, **values}}),
            "Up to 65,536 hypotheses and 16.8 million cells.",
        )
        options.append(Option("Another size…", resize))
    infinite = [
        Option(
            f"{title.capitalize()} (infinite)",
            Change({"class": {"name": name}, "agnostic": False}, {"name": OWN_LEARNER[name]}),
            name == spec.name,
        )
        for name, title in _INFINITE.items()
    ]
    return [*options, None, *infinite, None, Option("Your own table…", edit, spec.name == "table")]


def _terms(setup: Setup) -> list[Option | None]:
    rules, name = setup.rules, setup.settings.name
    realizable = Change({"agnostic": False}, {"name": "halving"} if name in NEED_AGNOSTIC else {})
    options: list[Option | None] = []
    if rules.spec.finite:
        options += [
            Option("Realizable: one hypothesis fits every label", realizable, not rules.agnostic),
            Option("Agnostic: any label, scored by regret", Change({"agnostic": True}), rules.agnostic),
            None,
        ]
    options += [Option(count(n, "round"), Change({"horizon": n}), n == rules.horizon) for n in _HORIZONS]
    if name != "flip-sets" and (name != "hedge" or setup.settings.eta):
        options.append(Option("No horizon", Change({"horizon": None}), rules.horizon is None))
    other = Form(
        "Horizon", [Field("horizon", "Rounds", rules.horizon, "no horizon")], Change, "Up to 100,000."
    )
    return [*options, Option("Another horizon…", other)]
