"""The learners of the experts game, a module each, in the order of the menu."""

from playground.games.experts.learners.doubling import DoublingSpec
from playground.games.experts.learners.ftl import LeaderSpec
from playground.games.experts.learners.hedge import HedgeSpec
from playground.games.experts.learners.minimax import MinimaxSpec

ROSTER = (LeaderSpec(), HedgeSpec(), DoublingSpec(), MinimaxSpec())
