"""How the experts game talks to a user's learner."""

from typing import Any

import numpy as np

from playground.games.core.answers import LearnerProtocol, OwnLearner, OwnSpec
from playground.games.core.errors import Refusal
from playground.games.core.schema import quoted
from playground.games.experts.rules import ExpertsRules
from playground.games.experts.spec import ExpertsSpec
from playground.learning.basics import Vector

_SUM_TOLERANCE = 1e-6


def _probabilities(rules: ExpertsRules, answer: object) -> Vector:
    wanted = f"must give {rules.experts:,} probabilities, one an expert"
    if not isinstance(answer, list) or any(type(value) not in (int, float) for value in answer):
        raise Refusal(f"{wanted}, not {quoted(answer)}")
    if len(answer) != rules.experts:
        raise Refusal(f"{wanted}, not {len(answer):,}")
    if outside := [value for value in answer if not 0 <= value <= 1 + _SUM_TOLERANCE]:
        raise Refusal(f"{wanted}, and {quoted(outside[0])} is not in [0, 1]")
    p = np.array(answer, dtype=float)
    if abs(p.sum() - 1) > _SUM_TOLERANCE:
        raise Refusal(f"must give probabilities that sum to 1, not to {p.sum():.6g}")
    return p


class OwnExpertsSpec(OwnSpec, ExpertsSpec[Any, OwnLearner]):
    pass


PROTOCOL = LearnerProtocol(
    facts=lambda rules: {"experts": rules.experts, "horizon": rules.horizon},
    feedback=lambda move: (move.losses,),
    prediction=_probabilities,
    blank=lambda rules: [1 / rules.experts] * rules.experts,
    spec=OwnExpertsSpec,
)
