"""Who can be played against in the plane."""

from functools import lru_cache

import numpy as np

from playground.games.core import limits
from playground.games.core.errors import Refusal
from playground.games.core.spec import LearnerKind, LearnerSettings
from playground.games.plane.rules import PlaneRules
from playground.learning.basics import Matrix
from playground.learning.linear.max_margin import MaxMargin
from playground.learning.linear.net_halving import Net, NetHalving
from playground.learning.linear.perceptron import Perceptron


class PerceptronSettings(LearnerSettings):
    zero_is_mistake: bool = False


def net_of(rules: PlaneRules) -> Net:
    return Net(rules.relative_margin, rules.dimension, float(rules.p))


@lru_cache(maxsize=1)
def net_points(net: Net) -> Matrix:
    what = f"a net for gamma/radius = {float(net.gamma):g} and dimension {net.dimension:,}"
    limits.NET_POINTS.check(net.size(limits.NET_POINTS.most), what)
    return net.points()


def _net_halving(rules: PlaneRules, _: LearnerSettings) -> NetHalving:
    if rules.gamma is None:
        raise Refusal("net-halving needs a promised gamma, which sets the spacing of its net")
    return NetHalving(net_points(net_of(rules)))


LEARNERS = {
    "perceptron": LearnerKind(
        "Perceptron",
        lambda rules, settings: Perceptron(np.zeros(rules.dimension), settings.zero_is_mistake),
        PerceptronSettings,
    ),
    "max-margin": LearnerKind("Max-margin", lambda rules, _: MaxMargin(rules.dimension)),
    "net-halving": LearnerKind("Net Halving", _net_halving),
}
