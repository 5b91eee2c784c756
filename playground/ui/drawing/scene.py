"""Everything that boards and panels are shown. They keep no game state of their own."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from playground.games.core.game import Move
from playground.games.core.history import Position
from playground.games.core.narrator import Step
from playground.games.core.spec import Outlook
from playground.games.play.match import Match, Rival
from playground.games.play.setup import Setup


class Refused(NamedTuple):
    """A move that was not played, why, and the earlier rounds to mark."""

    move: Move | None
    reason: str
    conflicts: tuple[int, ...] = ()
    breakable: bool = False


class Upcoming(NamedTuple):
    """The script's next move, revealed as far as `step`."""

    move: Move
    step: Step


@dataclass(frozen=True)
class Scene:
    setup: Setup
    position: Position[Any]
    rivals: tuple[Rival, ...] = ()
    outlook: Outlook | None = None
    refused: Refused | None = None
    hint: Move | None = None
    upcoming: Upcoming | None = None
    guessing: bool = False
    """The next prediction must not show: the room is to guess it, or a user's learner cannot be asked."""
    selection: Any = None
    """Whatever the board or a panel last passed to `selected`."""
    draft: bool = False
    """`position.game` is a gesture's preview, and its last round is not in the history."""
    grid: bool = False
    animate: bool = False

    @staticmethod
    def of(match: Match, **more: Any) -> "Scene":
        return Scene(match.setup, match.position, match.rivals, guessing=not match.setup.can_predict, **more)

    @property
    def game(self) -> Any:
        return self.position.game
