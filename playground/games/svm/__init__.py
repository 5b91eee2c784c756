"""The SVM lab: draw points at a support vector machine, and watch its optimum follow."""

from playground.games.core.spec import GameSpec, LearnerKind
from playground.games.svm.adversaries import analyse, random_move
from playground.games.svm.facts import FACTS
from playground.games.svm.game import SvmGame
from playground.games.svm.narrator import SvmNarrator
from playground.games.svm.presets import MOONS
from playground.games.svm.rules import Rules, Settings, parse_move
from playground.learning.svm.machine import Svm

KIND = GameSpec(
    name="svm",
    rules=Rules,
    learners={
        "svm": LearnerKind("SVM", lambda _, tuning: Svm(tuning.kernel_function(), tuning.penalty), Settings)
    },
    parse_move=parse_move,
    start=lambda setup: SvmGame(setup.rules, setup.settings, setup.new_learner()),
    narrator=SvmNarrator(),
    analyse=analyse,
    random_move=random_move,
    facts=FACTS,
    first_rules={},
    first_learner={"name": "svm", **MOONS.tuning},
    first_moves=MOONS.moves,
    has_par=False,
)
