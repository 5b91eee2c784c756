"""The learners of the experts game, a module each, in the order of the menu."""

from playground.games.experts.learners.doubling import DoublingSpec
from playground.games.experts.learners.exp3 import Exp3Spec
from playground.games.experts.learners.ftl import LeaderSpec
from playground.games.experts.learners.hedge import HedgeSpec
from playground.games.experts.learners.minimax import MinimaxSpec
from playground.games.experts.learners.ucb import UcbSpec

ROSTER = (LeaderSpec(), HedgeSpec(), DoublingSpec(), MinimaxSpec(), Exp3Spec(), UcbSpec())
