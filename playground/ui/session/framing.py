"""What a lesson, a task or a puzzle changes about the screen of its game."""

from collections.abc import Callable
from dataclasses import dataclass

from playground.games.core.game import Move


@dataclass(frozen=True)
class Advice:
    """A hint that does not come from the search. The board shows `move`, or only a region `near` it."""

    number: int
    lead: str
    text: str
    near: Move | None = None
    move: Move | None = None


@dataclass(frozen=True)
class Framing:
    goal: str = ""
    has_panel: bool = True
    proof: str = "line"
    bound: bool = True
    par: bool = True
    setup: bool = True
    held: str = ""
    """Why no move may be played yet."""
    hint: Callable[[], None] | None = None
    hint_caption: str = "Hint"


FREE = Framing()
