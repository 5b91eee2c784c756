"""What the experts game asks of a learner's spec."""

from collections.abc import Sequence
from typing import Any, Generic, TypeAlias

from typing_extensions import TypeVar

from playground.games.core.coach import Harder
from playground.games.core.learner_spec import GameT, LearnerSettings, LearnerSpec
from playground.games.core.proof import Bound
from playground.games.experts.rules import ExpertsRules
from playground.learning.basics import Vector
from playground.learning.search.force_expert_regret import Attack

LearnerT = TypeVar("LearnerT")
SettingsT = TypeVar("SettingsT", bound=LearnerSettings, default=LearnerSettings)


class ExpertsSpec(LearnerSpec[GameT, ExpertsRules, SettingsT, LearnerT], Generic[GameT, LearnerT, SettingsT]):
    harder: Harder | None = None
    """The next opponent, if that is a better step up than more experts."""

    def idea(self, game: GameT) -> str:
        """The first hint, if it has a weakness of its own."""
        return ""

    def most_regret(self, rules: ExpertsRules, horizon: int) -> float | None:
        """What best play with 0/1 losses forces from the start, if a formula gives it."""
        return None

    def attack(self, learner: LearnerT, regrets: Vector, rounds: int) -> Attack | None:
        """Its best reply, for at least one round and two experts, given the regret so far against each.

        None leaves it to the search that knows nothing of the learner.
        """
        return None

    def sharper_bound(self, game: GameT) -> Bound | None:
        """A ceiling under that of `bound`, from a finer proof under the same premises."""
        return None

    def restarts(self, last: int) -> Sequence[int]:
        """The rounds, up to the last, before which it forgets all that it has seen."""
        return ()


AnyExpertsSpec: TypeAlias = ExpertsSpec[Any, Any, Any]
