"""The learners of the bits game, in the order of its menu."""

from playground.games.bits.learners.elimination import EliminationSpec
from playground.games.bits.learners.halving import HalvingSpec
from playground.games.bits.learners.perceptron import PerceptronSpec
from playground.games.bits.learners.winnow import WinnowSpec

ROSTER = (EliminationSpec(), WinnowSpec(), HalvingSpec(), PerceptronSpec())
