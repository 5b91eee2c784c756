"""The learners of the plane, a module each, in the order of the menu."""

from playground.games.plane.learners.kernel_perceptron import KernelPerceptronSpec
from playground.games.plane.learners.max_margin import MaxMarginSpec
from playground.games.plane.learners.net_halving import NetHalvingSpec
from playground.games.plane.learners.perceptron import PerceptronSpec

ROSTER = (PerceptronSpec(), KernelPerceptronSpec(), MaxMarginSpec(), NetHalvingSpec())
