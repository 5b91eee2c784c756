"""What a goal can ask of a labels game."""

from playground.games.core.facts import Asked, Fact
from playground.games.labels.game import AgnosticGame
from playground.learning.labels.flip_sets import FlipSets, matching_flip_set


def _best_errors(asked: Asked) -> int | None:
    return asked.game.best_loss if isinstance(asked.game, AgnosticGame) else None


def _pool_lead(asked: Asked) -> int | None:
    game = asked.game
    return game.best_loss - game.learner.best_loss if isinstance(game.learner, FlipSets) else None


def _flips(asked: Asked) -> int | None:
    game, position = asked.game, asked.position
    if not isinstance(game.learner, FlipSets):
        return None
    inputs = (position.move(t).x for t in range(1, position.t + 1))
    return len(matching_flip_set(game.hypotheses, int(game.errors.argmin()), inputs))


FACTS = {
    "survivors": Fact("Survivors", lambda asked: asked.game.survivors),
    "best_errors": Fact("The best hypothesis's errors", _best_errors),
    "pool_lead": Fact("The best flip-set expert's lead over the class", _pool_lead),
    "flips": Fact("Flips that it takes to follow the best hypothesis", _flips),
}
