"""What the specs of the learners that go by the survivors have in common."""

from abc import abstractmethod
from math import inf
from typing import TypeVar

from playground.games.core.outlook import Outlook
from playground.games.core.proof import Bound, Inequality, Proof, Term
from playground.games.labels.adversaries import as_moves, most_regret
from playground.games.labels.game import AgnosticGame, FiniteGame
from playground.games.labels.regret_specs import DETERMINISTIC
from playground.games.labels.spec import LabelsSpec
from playground.learning.labels.version_space import VersionSpaceLearner
from playground.learning.search.force_mistakes import Reply

PREMISE = "some hypothesis fits every round"

LearnerT = TypeVar("LearnerT", bound=VersionSpaceLearner)


class SurvivorSpec(LabelsSpec[FiniteGame[LearnerT], LearnerT]):
    """A deterministic learner whose state is the version space, with a bound under the promise alone."""

    @abstractmethod
    def mistake_bound(self, game: FiniteGame[LearnerT]) -> tuple[int, str]:
        """The bound, and how it is worked out."""

    @abstractmethod
    def lines(self, game: FiniteGame[LearnerT]) -> tuple[Inequality, Inequality]: ...

    @abstractmethod
    def reply(self, learner: LearnerT, rounds: float) -> Reply: ...

    def bound(self, game: FiniteGame[LearnerT]) -> Bound | None:
        return None if game.rules.agnostic else Bound(*self.mistake_bound(game), game.broken_at is None)

    def proof(self, game: FiniteGame[LearnerT]) -> Proof:
        if game.rules.agnostic:
            return DETERMINISTIC
        bound, _ = self.mistake_bound(game)
        title = "What the break undid" if game.broken_at else f"Why you cannot reach {bound + 1:,}"
        return Proof(title, f"{self.title}'s mistake bound", self.lines(game), (0, 1))

    def best_play(self, game: FiniteGame[LearnerT]) -> Outlook | None:
        if isinstance(game, AgnosticGame):
            return most_regret(game, forgets_order=True)
        if game.broken_at:
            return None
        low, high, plan = self.reply(game.learner, game.rounds_left if game.horizon else inf)
        method = "exact search" if low == high else "a search within its budget"
        return Outlook((game.score + low, game.score + high), as_moves(plan), method)


def someone_survives(game: FiniteGame) -> Inequality:
    return Inequality(
        "someone survives",
        Term("promise", 1),
        Term("survivors", game.survivors),
        r"1 \le |V|",
        "The perfect hypothesis is never ruled out.",
        PREMISE,
        game.broken_at is None,
    )
