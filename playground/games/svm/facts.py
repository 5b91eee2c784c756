"""What a goal can ask of the SVM lab."""

from collections.abc import Callable

import numpy as np

from playground.games.core.facts import Asked, Fact
from playground.games.svm.game import SvmGame
from playground.learning.svm.fit import Fit

_EDITS = ("add", "drag", "relabel", "erase", "set", "C")


def _of_fit(read: Callable[[Fit], float]) -> Callable[[Asked[SvmGame]], float | None]:
    return lambda asked: read(asked.game.learner.fit) if asked.game.learner.fit else None


def _other_edits(asked: Asked[SvmGame]) -> int:
    def is_allowed(move: dict[str, dict[str, object]]) -> bool:
        return asked.of in move or list(move.get("set", ())) == [asked.of]

    return sum(
        not is_allowed(move.to_data()) for move in asked.position.history.moves[asked.given : asked.game.t]
    )


def _shift(asked: Asked[SvmGame]) -> float | None:
    """The most that g has changed at any of the task's points."""
    first, fit = asked.position.at(min(asked.given, asked.game.t)).game.learner.fit, asked.game.learner.fit
    if not (first and fit and first.points.shape[1:] == fit.points.shape[1:]):
        return None
    return float(np.abs(fit.scores(first.points) - first.scores(first.points)).max())


def _new_support_vectors(asked: Asked[SvmGame]) -> int | None:
    game, given = asked.game, asked.position.at(min(asked.given, asked.game.t)).game.ever_added
    return int(np.count_nonzero(game.numbers[game.learner.fit.support] > given)) if game.learner.fit else None


def _margin(asked: Asked[SvmGame]) -> float | None:
    fit = asked.game.learner.fit
    return fit.margin if fit and np.isfinite(fit.margin) else None


def _g_at(asked: Asked[SvmGame]) -> float | None:
    fit = asked.game.learner.fit
    if not fit or asked.game.dimension != len(asked.of):
        return None
    return float(fit.scores(np.array([asked.of], dtype=float))[0])


FACTS: dict[str, Fact[SvmGame]] = {
    "points": Fact("Points", lambda asked: len(asked.game.numbers)),
    "optimal": Fact("There is a fit", lambda asked: asked.game.learner.fit is not None, yes_or_no=True),
    "support_vectors": Fact("Support vectors", _of_fit(lambda fit: len(fit.support))),
    "new_support_vectors": Fact("Your points that are support vectors", _new_support_vectors),
    "misclassified": Fact("Misclassified points", _of_fit(lambda fit: fit.misclassified)),
    "total_slack": Fact("Total slack Σξ", _of_fit(lambda fit: float(fit.slack.sum()))),
    "cases": Fact("Cases present, of a to d", _of_fit(lambda fit: len(set(fit.cases.tolist())))),
    "degree": Fact(
        "The polynomial kernel's degree",
        lambda asked: asked.game.tuning.degree if asked.game.tuning.kernel == "poly" else None,
    ),
    "margin": Fact("The margin", _margin),
    "g_at": Fact("The score g at {}", _g_at, lambda _: (), of_place=True),
    "shift": Fact("The largest change of g", _shift),
    "edits_besides": Fact("Edits other than “{}”", _other_edits, lambda _: _EDITS),
}
