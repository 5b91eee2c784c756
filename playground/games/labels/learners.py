"""The learners on offer, and what each needs of the rules."""

from collections.abc import Callable

import numpy as np

from playground.games.core.errors import Refusal
from playground.games.core.schema import Positive
from playground.games.core.spec import LearnerKind, LearnerSettings
from playground.games.labels.rules import Rules
from playground.learning.classes.hypotheses import HypothesisClass
from playground.learning.classes.littlestone import CLASS_BUDGET, littlestone
from playground.learning.experts.ftl import FollowTheLeader
from playground.learning.experts.hedge import Hedge, tuned_rate
from playground.learning.labels.class_experts import HedgeOverClass, LeaderOverClass
from playground.learning.labels.first_consistent import FirstConsistent
from playground.learning.labels.flip_sets import FlipSets, pool_size
from playground.learning.labels.halving import Halving
from playground.learning.labels.midpoint import Midpoint
from playground.learning.labels.soa import SOA, SingletonSOA

OWN_LEARNER = {"all-singletons": "soa", "real-thresholds": "midpoint"}
NEED_AGNOSTIC = ("ftl", "hedge", "flip-sets")
# Below this ln K/η would overflow.
_LEAST_RATE = 1e-300


class RateSettings(LearnerSettings):
    eta: Positive | None = None


def finite_class(rules: Rules, learner: str) -> HypothesisClass:
    if not rules.spec.finite:
        raise Refusal(
            f"the infinite class {rules.spec.name} takes only the learner "
            f"{OWN_LEARNER[rules.spec.name]}, not {learner}"
        )
    if learner in NEED_AGNOSTIC and not rules.agnostic:
        raise Refusal(f'{learner} needs an agnostic game: set "agnostic" to true in the rules')
    return rules.hypotheses


def _dimension(rules: Rules, learner: str) -> int:
    dimension = littlestone(finite_class(rules, learner)).of_class
    if dimension is None:
        raise Refusal(
            f"{learner} cannot play this {rules.spec.name} class: its Littlestone dimension is past the "
            f"search budget of {CLASS_BUDGET:,} positions; halving can play it"
        )
    return dimension


def _rate(rules: Rules, settings: RateSettings, experts: int) -> float:
    if settings.eta is not None:
        if settings.eta < _LEAST_RATE:
            raise Refusal(f"eta: must be at least {_LEAST_RATE}")
        return settings.eta
    if rules.horizon is None:
        raise Refusal(f"{settings.name} needs a horizon in the rules, or an eta of its own")
    return tuned_rate(experts, rules.horizon)


def _on_class(learner: Callable[[HypothesisClass], object]) -> Callable[[Rules, LearnerSettings], object]:
    return lambda rules, settings: learner(finite_class(rules, settings.name))


def _soa(rules: Rules, settings: LearnerSettings) -> SOA | SingletonSOA:
    if rules.spec.name == "all-singletons":
        return SingletonSOA()
    _dimension(rules, settings.name)
    return SOA(rules.hypotheses)


def _hedge(rules: Rules, settings: RateSettings) -> HedgeOverClass:
    hypotheses = finite_class(rules, settings.name)
    return HedgeOverClass(
        hypotheses, Hedge(_rate(rules, settings, hypotheses.size), np.zeros(hypotheses.size))
    )


def _flip_sets(rules: Rules, settings: RateSettings) -> FlipSets:
    d = _dimension(rules, settings.name)
    if rules.horizon is None:
        raise Refusal("flip-sets needs a horizon in the rules")
    return FlipSets(rules.hypotheses, d, rules.horizon, _rate(rules, settings, pool_size(d, rules.horizon)))


def _midpoint(rules: Rules, _: LearnerSettings) -> Midpoint:
    if rules.spec.name != "real-thresholds":
        raise Refusal(f"midpoint plays only the class real-thresholds, not {rules.spec.name}")
    return Midpoint()


LEARNERS = {
    "first-consistent": LearnerKind("First-consistent", _on_class(FirstConsistent)),
    "halving": LearnerKind("Halving", _on_class(Halving)),
    "soa": LearnerKind("SOA", _soa),
    "ftl": LearnerKind("FTL", _on_class(lambda h: LeaderOverClass(h, FollowTheLeader(np.zeros(h.size))))),
    "hedge": LearnerKind("Hedge", _hedge, RateSettings),
    "flip-sets": LearnerKind("Flip-sets", _flip_sets, RateSettings),
    "midpoint": LearnerKind("Midpoint", _midpoint),
}
