"""What a goal can ask of an experts game."""

from playground.games.core.facts import Asked, Fact
from playground.games.experts.game import ExpertsGame


def _weight(asked: Asked[ExpertsGame]) -> float | None:
    return (
        float(asked.game.learner.predict()[asked.of - 1])
        if asked.game.rounds_left and not asked.game.spec.is_person
        else None
    )


FACTS: dict[str, Fact[ExpertsGame]] = {
    "weight": Fact("The next chance of expert {}", _weight, lambda start: range(1, start.rules.experts + 1)),
    "best_loss": Fact("The best expert's loss", lambda asked: asked.game.best_loss),
    "behind": Fact(
        "Expert {}'s loss less the best's",
        lambda asked: float(asked.game.totals[asked.of - 1]) - asked.game.best_loss,
        lambda start: range(1, start.rules.experts + 1),
    ),
    "spread": Fact(
        "The worst expert's loss less the best's",
        lambda asked: float(asked.game.totals.max()) - asked.game.best_loss,
    ),
    "finished": Fact("The game is played out", lambda asked: not asked.game.rounds_left, yes_or_no=True),
    "drawn_loss": Fact("Drawn loss", lambda asked: asked.game.drawn_loss),
    "drawn_regret": Fact("Drawn regret", lambda asked: asked.game.drawn_regret),
}
