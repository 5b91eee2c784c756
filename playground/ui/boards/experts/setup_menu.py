"""You against [Hedge] with [5 experts] for [30 rounds]."""

from functools import partial
from math import log
from typing import Any

from playground.games.core.wording import count, number
from playground.games.experts.rules import MINIMAX_ROUNDS
from playground.games.play.setup import Setup
from playground.learning.experts.hedge import Hedge
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.choices import Change, Choice, Field, Form, Option

_EXPERTS = (2, 3, 5, 10, 100, 1_000)
_HORIZONS = (10, 20, 30, 100, 1_000)
_RATES = (("0.01, too slow", 0.01), ("ln 2, for working by hand", log(2)), ("5, too jumpy", 5.0))
_USUAL_HORIZON = 30


def sentence(scene: Scene) -> list[str | Choice]:
    setup, rules, learner = scene.setup, scene.setup.rules, scene.game.learner
    title = setup.learner.title
    if isinstance(learner, Hedge):
        title += f", η = {'ln 2' if learner.eta == log(2) else number(learner.eta)}"
    return [
        "You against",
        Choice("learner", title, partial(_learners, setup)),
        "with",
        Choice("experts", count(rules.experts, "expert"), partial(_experts, setup)),
        "for",
        Choice(
            "horizon", count(rules.horizon, "round") if rules.horizon else "ever", partial(_horizons, setup)
        ),
    ]


def _learners(setup: Setup) -> list[Option | None]:
    name, eta, horizon = setup.settings.name, getattr(setup.settings, "eta", None), setup.rules.horizon
    with_horizon = {} if horizon else {"horizon": _USUAL_HORIZON}
    for_minimax: dict[str, Any] = {} if setup.rules.experts == 2 else {"experts": 2, "names": None}
    if not horizon or horizon > MINIMAX_ROUNDS.most:
        for_minimax["horizon"] = _USUAL_HORIZON
    other_rate = Form(
        "Hedge's rate",
        [Field("eta", "η", eta, "tuned to the horizon")],
        lambda values: Change(learner={"name": "hedge", **values}),
        "A loss of 1 multiplies an expert's weight by exp(−η). Type a number, a fraction or “ln 2”.",
    )
    return [
        Option("FTL: follow the leader", Change(learner={"name": "ftl"}), name == "ftl"),
        None,
        Option(
            "Hedge, η tuned to the horizon",
            Change(with_horizon, {"name": "hedge"}),
            name == "hedge" and not eta,
        ),
        *(
            Option(f"Hedge, η = {words}", Change(learner={"name": "hedge", "eta": rate}), rate == eta)
            for words, rate in _RATES
        ),
        Option("Hedge, another η…", other_rate),
        None,
        Option("Doubling: Hedge with no horizon", Change(learner={"name": "doubling"}), name == "doubling"),
        Option("Minimax, for two experts", Change(for_minimax, {"name": "minimax"}), name == "minimax"),
    ]


def _experts(setup: Setup) -> list[Option | None]:
    rules = setup.rules

    def change(experts: object) -> Change:
        if experts == rules.experts:
            return Change()
        unsuited = setup.settings.name == "minimax"
        return Change({"experts": experts, "names": None}, {"name": "hedge"} if unsuited else {})

    def named(values: dict[str, Any]) -> Change:
        names = [name.strip() for name in values["names"].split(",") if name.strip()]
        if not names:
            return Change({"names": None})
        return Change({"experts": len(names), "names": names}, change(len(names)).learner)

    other = Form(
        "Experts",
        [Field("experts", "Experts", rules.experts)],
        lambda values: change(**values),
        "From 1 to 1,000.",
    )
    names = Field("names", "Names", ", ".join(rules.names or ()), "letters")
    return [
        *(
            Option(count(experts, "expert"), change(experts), experts == rules.experts)
            for experts in _EXPERTS
        ),
        Option("Other…", other),
        Option("Name them…", Form("Names", [names], named, "One name for each expert, with commas between.")),
        None,
        Option("Peek at the draw before setting the losses", Change({"peek": not rules.peek}), rules.peek),
    ]


def _horizons(setup: Setup) -> list[Option | None]:
    horizon, name = setup.rules.horizon, setup.settings.name
    needs_one = name == "minimax" or (name == "hedge" and setup.settings.eta is None)
    endless = Change({"horizon": None}, {"name": "doubling"} if needs_one else {})
    other = Form("Horizon", [Field("horizon", "Rounds", horizon, "no horizon")], Change, "Up to 100,000.")
    return [
        *(
            Option(count(rounds, "round"), Change({"horizon": rounds}), rounds == horizon)
            for rounds in _HORIZONS
        ),
        Option("No horizon, against Doubling" if needs_one else "No horizon", endless, horizon is None),
        Option("Other…", other),
    ]
