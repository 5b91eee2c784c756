"""Sequential fat-shattering: how many questions in a row can still go either way?"""

from functools import partial

from playground.games.kind import GameKind
from playground.games.schema import validate
from playground.games.shatter.adversaries import analyse, random_move
from playground.games.shatter.game import ShatterGame
from playground.games.shatter.rules import LEARNERS, Ask, ShatterRules
from playground.games.shatter.story import ShatterStory

KIND = GameKind(
    name="shatter",
    rules=ShatterRules,
    learners=LEARNERS,
    parse_move=partial(validate, Ask),
    start=ShatterGame,
    story=ShatterStory(),
    analyse=analyse,
    random_move=random_move,
    first_rules={"alpha": 0.25, "dimension": 1},
    first_learner={"name": "narrow"},
)
