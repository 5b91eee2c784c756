"""Prediction with expert advice: set every expert's loss, then see whom the learner drew."""

from functools import partial

from playground.games.core.schema import validate
from playground.games.core.spec import GameSpec
from playground.games.experts.adversaries import analyse, random_move
from playground.games.experts.facts import FACTS
from playground.games.experts.game import ExpertsGame
from playground.games.experts.narrator import ExpertsNarrator
from playground.games.experts.rules import LEARNERS, ExpertsMove, ExpertsRules

KIND = GameSpec(
    name="experts",
    rules=ExpertsRules,
    learners=LEARNERS,
    parse_move=partial(validate, ExpertsMove),
    start=ExpertsGame,
    narrator=ExpertsNarrator(),
    analyse=analyse,
    random_move=random_move,
    facts=FACTS,
    first_rules={"experts": 5, "horizon": 30},
    first_learner={"name": "hedge"},
)
