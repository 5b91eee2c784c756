"""A position in the experts game."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.games.core import wording
from playground.games.core.errors import IllegalMove, MalformedMove
from playground.games.core.game import Game, Round
from playground.games.core.proof import Proof
from playground.games.experts import proof
from playground.games.experts.rules import ExpertsMove, ExpertsRules
from playground.games.play.setup import Setup
from playground.learning.basics import TIE, Vector


@dataclass(slots=True)
class ExpertsRound(Round):
    """`drawn` is an index and `rise` the score's change; `best_loss` and `second_moment` are totals."""

    p: Vector
    drawn: int
    expected_loss: float
    best_loss: float
    second_moment: float
    rise: float

    def report(self) -> dict[str, Any]:
        return {"p": self.p.tolist(), "draw": self.drawn + 1, "expected_loss": self.expected_loss}


def drawn_expert(p: Vector, u: float) -> int:
    """The first expert whose cumulative probability exceeds u.

    >>> drawn_expert(np.array([0.0, 0.5, 0.5]), 0.0), drawn_expert(np.array([0.1] * 10 + [0]), 1 - 2**-53)
    (1, 9)
    """
    drawn = int(np.add.accumulate(p).searchsorted(u, "right"))
    # Rounding can leave the sum of p just short of u.
    return drawn if drawn < len(p) else int(np.flatnonzero(p)[-1])


class ExpertsGame(Game[ExpertsMove, ExpertsRound]):
    least_stride = 16
    expected_loss = 0.0
    drawn_loss = 0.0
    best_loss = 0.0
    second_moment = 0.0
    """Σ over the rounds of Σ p(i) ℓ(i)²."""
    lowest_loss = 0.0
    all_zero_one = True
    last_round: ExpertsRound | None = None

    def __init__(self, setup: Setup) -> None:
        self.rules: ExpertsRules = setup.rules
        self.horizon = self.rules.horizon
        self.title = setup.learner.title
        self.learner = setup.new_learner()
        self.totals: Vector = np.zeros(self.rules.experts)
        self.totals_before = self.last_losses = self.totals

    def check(self, move: ExpertsMove) -> None:
        # Kept for `apply`, which `play` calls next: making the array is a tenth of a round's time.
        losses = self._checked = move.vector()
        if len(losses) != len(self.totals):
            given, wanted = wording.count(len(losses), "loss", "losses"), self.rules.experts
            raise MalformedMove(f"{given} for {wording.count(wanted, 'expert')}: give one for each")
        if self.broken_at is None and (
            losses.item(losses.argmin()) < -TIE or losses.item(losses.argmax()) > 1 + TIE
        ):
            worst = int(np.abs(losses - 0.5).argmax())
            name, loss = self.rules.name(worst), f"{losses[worst]:.10g}".replace("-", wording.MINUS)
            raise IllegalMove(f"the loss of {name} is {loss}, but every loss must be in [0, 1]")

    def apply(self, move: ExpertsMove, u: float) -> ExpertsRound:
        losses, before = self._checked, self.last_round.score if self.last_round else 0.0
        p = self.learner.predict()
        drawn = drawn_expert(p, u)
        self.learner.update(losses)

        # An array's argmin and dot stand in for min and sum, which take three times as long.
        expected, totals = float(p.dot(losses)), self.totals + losses
        self.expected_loss += expected
        self.drawn_loss += losses.item(drawn)
        self.totals_before, self.last_losses, self.totals = self.totals, losses, totals
        self.best_loss = totals.item(totals.argmin())
        self.second_moment += float(p.dot(losses * losses))
        if self.broken_at is not None:
            self.lowest_loss = min(self.lowest_loss, *move.losses)
        if self.all_zero_one:
            self.all_zero_one = all(abs(loss) <= TIE or abs(loss - 1) <= TIE for loss in set(move.losses))
        score = self.score
        played = ExpertsRound(score, p, drawn, expected, self.best_loss, self.second_moment, score - before)
        self.last_round = played
        return played

    @property
    def score(self) -> float:
        return (self.drawn_loss if self.rules.peek else self.expected_loss) - self.best_loss

    @property
    def drawn_regret(self) -> float:
        return self.drawn_loss - self.best_loss

    @property
    def bound(self) -> float | None:
        theorem = proof.theorem(self)
        return theorem.bound_at(self.t) if theorem and theorem.applies else None

    def proof(self) -> Proof:
        return proof.proof(self)

    def summary(self) -> dict[str, Any]:
        return {
            "expected_loss": self.expected_loss,
            "drawn_loss": self.drawn_loss,
            "best_loss": self.best_loss,
        }

    @property
    def footprint(self) -> int:
        return 1_000 + 4 * self.totals.nbytes
