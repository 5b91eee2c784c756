"""The learners of the labels game, a module each, in the order of the menu."""

from playground.games.labels.learners.first_consistent import FirstConsistentSpec
from playground.games.labels.learners.flip_sets import FlipSetsSpec
from playground.games.labels.learners.ftl import LeaderSpec
from playground.games.labels.learners.halving import HalvingSpec
from playground.games.labels.learners.hedge import HedgeSpec
from playground.games.labels.learners.midpoint import MidpointSpec
from playground.games.labels.learners.soa import SoaSpec
from playground.games.labels.learners.weighted_majority import WeightedMajoritySpec

ROSTER = (
    FirstConsistentSpec(),
    HalvingSpec(),
    SoaSpec(),
    LeaderSpec(),
    WeightedMajoritySpec(),
    HedgeSpec(),
    FlipSetsSpec(),
    MidpointSpec(),
)
