"""What a game's package hands to the rest of the product."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from playground.games.core.facts import COMMON_FACTS, Fact
from playground.games.core.game import Game, Move
from playground.games.core.narrator import Narrator
from playground.games.core.schema import Schema

if TYPE_CHECKING:
    import numpy as np

    from playground.games.play.setup import Setup


class LearnerSettings(Schema):
    name: str


@dataclass(frozen=True)
class LearnerKind:
    """`build(rules, settings)` makes the learner, or refuses with why it does not suit the rules."""

    title: str
    build: Callable[[Any, Any], Any]
    settings: type[LearnerSettings] = LearnerSettings


@dataclass(frozen=True)
class Outlook:
    """What the computer sees from a position.

    `par` brackets the best total score still reachable, and playing `plan` reaches its low end (a long
    plan may stop short, to be continued). An empty plan means that the computer can force nothing more.
    `method` names how it was found: "exact search", "a heuristic".
    """

    par: tuple[float, float] | None
    plan: tuple[Move, ...]
    method: str

    @property
    def exact(self) -> bool:
        return self.par is not None and self.par[1] - self.par[0] < 1e-9


@dataclass(frozen=True)
class GameSpec:
    """`analyse(game, u)` is told the next draw, which it may read only when the rules allow peeking."""

    name: str
    rules: type[Schema]
    learners: Mapping[str, LearnerKind]
    parse_move: Callable[[object], Move]
    start: Callable[["Setup"], Game[Any, Any]]
    narrator: Narrator[Any]
    analyse: Callable[[Any, float], Outlook]
    random_move: Callable[[Any, "np.random.Generator"], Move | None]
    first_rules: Mapping[str, Any]
    first_learner: Mapping[str, Any]
    first_moves: Callable[[], list[Move]] = field(default=list)
    has_par: bool = True
    facts: Mapping[str, Fact] = field(default_factory=dict)

    @property
    def all_facts(self) -> Mapping[str, Fact]:
        return {**COMMON_FACTS, **self.facts}
