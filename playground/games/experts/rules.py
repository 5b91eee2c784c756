"""The rules, moves and learners of the experts game, as a file gives them."""

import struct
from string import ascii_uppercase
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from playground.games.core import limits, wording
from playground.games.core.errors import Refusal
from playground.games.core.game import Move
from playground.games.core.schema import Count, Horizon, ListOf, Number, Positive, Schema, Text, at_most
from playground.games.core.spec import LearnerKind, LearnerSettings
from playground.learning.basics import Vector
from playground.learning.experts.doubling import Doubling
from playground.learning.experts.ftl import FollowTheLeader
from playground.learning.experts.hedge import Hedge, tuned_rate
from playground.learning.experts.minimax import Minimax

# The exact best reply to minimax costs the square of the horizon.
MINIMAX_ROUNDS = limits.Limit(2_000, "2,000 rounds for minimax")
# Below this, ln K/η and its square would leave the range of a float.
_LEAST_RATE = 1e-100


class ExpertsRules(Schema):
    experts: Annotated[Count, at_most(limits.EXPERTS)]
    horizon: Horizon | None = None
    names: ListOf[Text] | None = None
    peek: bool = False

    @model_validator(mode="after")
    def _names_everyone(self) -> Self:
        if self.names is not None and len(self.names) != self.experts:
            given, wanted = wording.count(len(self.names), "name"), wording.count(self.experts, "expert")
            raise ValueError(f"names: lists {given} for {wanted}")
        return self

    def badge(self, index: int) -> str:
        """A letter, or a number where the alphabet would not do for everyone."""
        return ascii_uppercase[index] if self.experts <= len(ascii_uppercase) else str(index + 1)

    def name(self, index: int) -> str:
        """As a sentence calls this expert."""
        if self.names and (given := " ".join(self.names[index].split())):
            return wording.shortened(given, 24)
        badge = self.badge(index)
        return badge if badge.isalpha() else f"#{badge}"


class ExpertsMove(Move):
    losses: ListOf[Number]

    @property
    def numbers(self) -> int:
        return len(self.losses)

    def vector(self) -> Vector:
        """Read-only, and made in half the time that `np.array` takes."""
        return np.frombuffer(struct.pack(f"{len(self.losses)}d", *self.losses))


class HedgeSettings(LearnerSettings):
    eta: Annotated[Positive, Field(ge=_LEAST_RATE)] | None = None


def _hedge(rules: ExpertsRules, settings: HedgeSettings) -> Hedge:
    if settings.eta is not None:
        return Hedge(settings.eta, np.zeros(rules.experts))
    if rules.horizon is None:
        raise Refusal("hedge needs a rate eta, or a horizon to tune it to (doubling needs neither)")
    return Hedge(tuned_rate(rules.experts, rules.horizon), np.zeros(rules.experts))


def _minimax(rules: ExpertsRules, _: LearnerSettings) -> Minimax:
    if rules.experts != 2:
        raise Refusal(f"minimax plays exactly 2 experts, not {rules.experts:,}")
    if rules.horizon is None:
        raise Refusal("minimax needs a horizon, because its odds depend on the rounds left")
    MINIMAX_ROUNDS.check(rules.horizon, f"a horizon of {rules.horizon:,}")
    return Minimax(rules.horizon)


LEARNERS = {
    "ftl": LearnerKind("FTL", lambda rules, _: FollowTheLeader(np.zeros(rules.experts))),
    "hedge": LearnerKind("Hedge", _hedge, HedgeSettings),
    "doubling": LearnerKind("Doubling", lambda rules, _: Doubling(np.zeros(rules.experts))),
    "minimax": LearnerKind("Minimax", _minimax),
}
