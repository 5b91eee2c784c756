"""You against [Hedge] with [5 experts] for [30 rounds]."""

from functools import partial
from typing import Any

from playground.games.core.wording import count
from playground.games.experts.game import ExpertsGame
from playground.games.experts.rules import ExpertsRules
from playground.games.play.setup import Setup
from playground.ui.boards.learner_menu import learner_choice
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.choices import Change, Choice, Field, Form, Option

_EXPERTS = (2, 3, 5, 10, 100, 1_000)
_HORIZONS = (10, 20, 30, 100, 1_000)


def sentence(scene: Scene[ExpertsGame]) -> list[str | Choice]:
    rules = scene.game.rules
    rounds = count(rules.horizon, "round") if rules.horizon else "ever"
    return [
        "You against",
        learner_choice(scene),
        "with",
        Choice("experts", count(rules.experts, "expert"), partial(_experts, rules)),
        "for",
        Choice("horizon", rounds, partial(_horizons, scene.setup, rules.horizon)),
    ]


def _experts(rules: ExpertsRules) -> list[Option | None]:
    def change(experts: object) -> Change:
        return Change() if experts == rules.experts else Change({"experts": experts, "names": None})

    def named(values: dict[str, Any]) -> Change:
        names = [name.strip() for name in values["names"].split(",") if name.strip()]
        if not names:
            return Change({"names": None})
        return Change({"experts": len(names), "names": names})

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


def _horizons(setup: Setup, horizon: int | None) -> list[Option | None]:
    endless = Change({"horizon": None})
    against = setup.repaired(endless.rules, {}).learner.title
    words = "No horizon" if against == setup.learner.title else f"No horizon, against {against}"
    other = Form("Horizon", [Field("horizon", "Rounds", horizon, "no horizon")], Change, "Up to 100,000.")
    return [
        *(
            Option(count(rounds, "round"), Change({"horizon": rounds}), rounds == horizon)
            for rounds in _HORIZONS
        ),
        Option(words, endless, horizon is None),
        Option("Other…", other),
    ]
