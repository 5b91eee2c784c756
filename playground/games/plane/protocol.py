"""How the plane game talks to a user's learner."""

from playground.games.core.answers import LearnerProtocol, as_label

PROTOCOL = LearnerProtocol(
    facts=lambda rules: {"dimension": rules.dimension, "gamma": rules.gamma, "radius": rules.radius},
    feedback=lambda move: (move.x, move.y),
    prediction=lambda _, answer: as_label(answer),
    blank=lambda _: 1,
)
