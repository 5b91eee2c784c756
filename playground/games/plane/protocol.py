"""How the plane game talks to a user's learner."""

from typing import Any

from playground.games.core.answers import LearnerProtocol, OwnLearner, OwnSpec, as_label
from playground.games.plane.spec import PlaneSpec


class OwnPlaneSpec(OwnSpec, PlaneSpec[Any, OwnLearner]):
    pass


PROTOCOL = LearnerProtocol(
    facts=lambda rules: {"dimension": rules.dimension, "gamma": rules.gamma, "radius": rules.radius},
    feedback=lambda move: (move.x, move.y),
    prediction=lambda _, answer: as_label(answer),
    blank=lambda _: 1,
    spec=OwnPlaneSpec,
)
