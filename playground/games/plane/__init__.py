"""Place a point, see the prediction, pick the label: linear learners under a promised margin."""

from functools import partial

from playground.games.core.game_spec import GameSpec
from playground.games.core.schema import validate
from playground.games.plane.adversaries import analyse, random_move
from playground.games.plane.facts import FACTS
from playground.games.plane.game import PlaneGame
from playground.games.plane.learners import ROSTER
from playground.games.plane.narrator import PlaneNarrator
from playground.games.plane.protocol import PROTOCOL
from playground.games.plane.rules import PlaneMove, PlaneRules

GAME = GameSpec(
    name="plane",
    rules=PlaneRules,
    roster=ROSTER,
    parse_move=partial(validate, PlaneMove),
    start=PlaneGame,
    narrator=PlaneNarrator(),
    analyse=analyse,
    random_move=random_move,
    facts=FACTS,
    protocol=PROTOCOL,
    first_rules={"gamma": 0.25},
    first_learner={"name": "perceptron"},
)
