"""Prediction with expert advice: set every expert's loss, then see whom the learner drew."""

from functools import partial

from playground.games.experts.adversaries import analyse, random_move
from playground.games.experts.facts import FACTS
from playground.games.experts.game import ExpertsGame
from playground.games.experts.rules import LEARNERS, ExpertsMove, ExpertsRules
from playground.games.experts.story import ExpertsStory
from playground.games.kind import GameKind
from playground.games.schema import validate

KIND = GameKind(
    name="experts",
    rules=ExpertsRules,
    learners=LEARNERS,
    parse_move=partial(validate, ExpertsMove),
    start=ExpertsGame,
    story=ExpertsStory(),
    analyse=analyse,
    random_move=random_move,
    facts=FACTS,
    first_rules={"experts": 5, "horizon": 30},
    first_learner={"name": "hedge"},
)
