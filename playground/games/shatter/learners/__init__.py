"""The learners of the shattering game, a module each, in the order of the menu."""

from playground.games.shatter.learners.min_norm import MinNormSpec
from playground.games.shatter.learners.narrow import NarrowSpec

ROSTER = (MinNormSpec(), NarrowSpec())
