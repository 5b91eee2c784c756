"""The rules of the shattering game, its move, and its learners."""

from typing import Annotated

import numpy as np
from pydantic import Field

from playground.games.core import limits
from playground.games.core.errors import Refusal
from playground.games.core.game import Move
from playground.games.core.schema import Count, ListOf, Number, Schema, at_most
from playground.games.core.spec import LearnerKind, LearnerSettings
from playground.learning.shatter.fat_shattering import Question
from playground.learning.shatter.interval_halving import IntervalHalving
from playground.learning.shatter.shortest_guess import ShortestGuess
from playground.learning.shatter.version_ball import VersionBall

# Any less, and the tolerance of 1e-9 would be a real part of the gap.
SMALLEST_ALPHA = 1e-6


class ShatterRules(Schema):
    alpha: Annotated[Number, Field(ge=SMALLEST_ALPHA)] = 0.25
    dimension: Annotated[Count, at_most(limits.DIMENSION)] = 1


class Ask(Move):
    x: ListOf[Number]
    witness: Number

    @staticmethod
    def of(question: Question) -> "Ask":
        return Ask(x=tuple(question.x.tolist()), witness=float(question.witness))

    @property
    def question(self) -> Question:
        return Question(np.array(self.x), self.witness)

    @property
    def numbers(self) -> int:
        return len(self.x)


def _min_norm(rules: ShatterRules, _: LearnerSettings) -> ShortestGuess:
    return ShortestGuess(VersionBall.whole(rules.dimension), rules.alpha)


def _narrow(rules: ShatterRules, _: LearnerSettings) -> IntervalHalving:
    if rules.dimension != 1:
        raise Refusal(
            f"narrow halves an interval, so it needs dimension 1, not {rules.dimension:,}; "
            "min-norm plays in any dimension"
        )
    return IntervalHalving(VersionBall.whole(1), rules.alpha)


LEARNERS = {"min-norm": LearnerKind("Min-norm", _min_norm), "narrow": LearnerKind("Narrow", _narrow)}
