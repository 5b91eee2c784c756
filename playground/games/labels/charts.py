"""The panels that a labels game has against any learner."""

from playground.games.core.charts import Countdown, PanelSpec, Viewpoint
from playground.games.core.history import Position
from playground.games.labels.game import FiniteGame
from playground.games.labels.spec import Picked


def next_input(view: Viewpoint) -> int | None:
    """The picked input, unless what would follow from it is for the room to guess."""
    return None if view.guessing else Picked.of(view.selection).x


def _survivors(position: Position[FiniteGame], view: Viewpoint) -> Countdown:
    game, x = position.game, next_input(view)

    def survivors(t: int) -> int:
        return (position.round(t).survivors or 0) if t else game.hypotheses.size

    def ceiling(t: int) -> float:
        return game.spec.survivor_ceiling(game, position.round(t).score if t else 0) or 0

    outcomes = {game.hypotheses.restrict(game.space, x, y).bit_count() for y in (1, -1)} if x else set()
    has_ceiling = game.spec.survivor_ceiling(game, 0) is not None
    return Countdown(position.t, survivors, ceiling if has_ceiling else None, sorted(outcomes - {0}))


SURVIVORS = PanelSpec("Survivors by round", _survivors)
