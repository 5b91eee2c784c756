"""Pick an input, see the prediction, pick the label."""

from functools import partial
from typing import TYPE_CHECKING

from playground.games.core.schema import validate
from playground.games.core.spec import GameSpec
from playground.games.labels.adversaries import analyse, random_move
from playground.games.labels.facts import FACTS
from playground.games.labels.game import AgnosticGame, LabelsGame, RealizableGame
from playground.games.labels.infinite import RealThresholdsGame, SingletonsGame
from playground.games.labels.learners import LEARNERS
from playground.games.labels.narrator import LabelsNarrator
from playground.games.labels.rules import LabelMove, Rules

if TYPE_CHECKING:
    from playground.games.play.setup import Setup

_INFINITE: dict[str, type[LabelsGame]] = {
    "all-singletons": SingletonsGame,
    "real-thresholds": RealThresholdsGame,
}


def _start(setup: "Setup") -> LabelsGame:
    rules = setup.rules
    game = _INFINITE.get(rules.spec.name, AgnosticGame if rules.agnostic else RealizableGame)
    return game(rules, setup.new_learner(), setup.learner.title)


KIND = GameSpec(
    name="labels",
    rules=Rules,
    learners=LEARNERS,
    parse_move=partial(validate, LabelMove),
    start=_start,
    narrator=LabelsNarrator(),
    analyse=analyse,
    random_move=random_move,
    facts=FACTS,
    first_rules={"class": {"name": "thresholds", "size": 15}},
    first_learner={"name": "halving"},
)
