"""What every game is made of: moves, rounds, and a position that can be copied."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Generic, Self, TypeVar

from pydantic import Field

from playground.games.core import limits
from playground.games.core.errors import IllegalMove, MalformedMove
from playground.games.core.proof import Proof
from playground.games.core.schema import Schema


class Move(Schema):
    breaks: bool = Field(default=False, alias="break")

    @property
    def numbers(self) -> int:
        """How many losses and coordinates it holds."""
        return 0

    def meaning(self) -> dict[str, Any]:
        """What two spellings of one move share. On a legal move `break` does nothing."""
        return {key: value for key, value in self.to_data().items() if key != "break"}

    def breaking(self) -> Self:
        return self.model_copy(update={"breaks": True})


@dataclass(slots=True)
class Round(ABC):
    """What happened in one round. `score` is the total after it."""

    score: float

    @abstractmethod
    def report(self) -> dict[str, Any]: ...


MoveT = TypeVar("MoveT", bound=Move)
Copied = TypeVar("Copied")
RoundT = TypeVar("RoundT", bound=Round)


def _shallow_copy(original: Copied) -> Copied:
    """What `copy.copy` does for a plain object, at a fifth of the cost; every move makes two."""
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__.copy()
    return twin


def draw(seed: int, t: int) -> float:
    """The chance in round t: a number in [0, 1) that no undo can change.

    >>> round(draw(0, 1), 4)
    0.9459
    """
    digest = blake2b(b"%d:%d" % (seed, t), digest_size=8).digest()
    return min(int.from_bytes(digest) / 2**64, 1 - 2**-53)


class Game(ABC, Generic[MoveT, RoundT]):
    """A position after `t` rounds. Subclasses rebind their fields, so that a shallow copy is a whole one."""

    learner: Any
    t = 0
    horizon: int | None = None
    broken_at: int | None = None
    least_stride = 1
    """So many rounds are cheaper to play again than to keep a checkpoint for each."""

    @abstractmethod
    def check(self, move: MoveT) -> None:
        """Raise `MalformedMove`, or failing that `IllegalMove`, if it is deserved. The position stays."""

    @abstractmethod
    def apply(self, move: MoveT, u: float) -> RoundT:
        """Play a move that `play` has accepted; `t` and `broken_at` already count it."""

    @property
    @abstractmethod
    def score(self) -> float: ...

    @property
    @abstractmethod
    def bound(self) -> float | None: ...

    @abstractmethod
    def proof(self) -> Proof: ...

    def summary(self) -> dict[str, Any]:
        """This game's own keys of the report's summary."""
        return {}

    @property
    def footprint(self) -> int:
        """Roughly the bytes that a copy comes to hold alone; it decides how many checkpoints are kept."""
        return 1_000

    @property
    def rounds_left(self) -> int:
        return (self.horizon or limits.ROUNDS.most) - self.t

    def copy(self) -> Self:
        twin = _shallow_copy(self)
        twin.learner = _shallow_copy(self.learner)
        return twin

    def play(self, move: MoveT, u: float) -> RoundT:
        if self.t == (self.horizon or limits.ROUNDS.most):
            if self.horizon:
                raise MalformedMove(f"the game ended at its horizon of {self.horizon:,} rounds")
            limits.ROUNDS.check(self.t + 1, "one more round")
        try:
            self.check(move)
        except IllegalMove as illegal:
            if self.broken_at is None:
                if not (move.breaks and illegal.breakable):
                    raise
                self.broken_at = self.t + 1
        self.t += 1
        return self.apply(move, u)

    def after(self, move: MoveT, u: float = 0.5) -> Self:
        """The position that the move would lead to."""
        twin = self.copy()
        twin.play(move, u)
        return twin
