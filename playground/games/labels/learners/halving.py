"""Halving, as the labels game offers it."""

from math import ldexp

from playground.games.core.learner_spec import Example, LearnerSettings
from playground.games.core.proof import Inequality, Term
from playground.games.core.wording import count
from playground.games.labels.game import FiniteGame
from playground.games.labels.rules import LabelsRules
from playground.games.labels.survivor_specs import SurvivorSpec, someone_survives
from playground.learning.basics import lg
from playground.learning.labels.halving import Halving
from playground.learning.search.force_mistakes import Reply, against_halving

Game = FiniteGame[Halving]


class HalvingSpec(SurvivorSpec[Halving]):
    name, title = "halving", "Halving"
    description = "the survivors vote"
    rule = "Says what most survivors say, and + on a tie. The vote need not be a hypothesis of the class."
    guarantee = "At most ⌊log₂ K⌋ mistakes, if some hypothesis fits every round."
    source = "Barzdin and Freivald, 1972"
    weakness = "A mistake removes the rows that won the vote. Look for a close vote, and contradict it."
    split_name = "the vote"
    working_titles = ("Votes for +", "Votes for −")
    examples = (
        Example({"class": {"name": "thresholds", "size": 15}}),
        Example({"class": {"name": "singletons", "size": 1}}),
        Example({"class": {"name": "all-functions", "size": 3}, "agnostic": True}),
    )

    def build(self, rules: LabelsRules, settings: LearnerSettings) -> Halving:
        return Halving(rules.hypotheses)

    def mistake_bound(self, game: Game) -> tuple[int, str]:
        size = game.hypotheses.size
        return lg(size), f"log_{{2}} {size:,}" if size.bit_count() == 1 else f"⌊log_{{2}} {size:,}⌋"

    def survivor_ceiling(self, game: Game, mistakes: float) -> float:
        return ldexp(game.hypotheses.size, -int(mistakes))

    def lines(self, game: Game) -> tuple[Inequality, Inequality]:
        working = f"{game.hypotheses.size:,} · 2^{{−{game.mistakes}}}"
        return someone_survives(game), Inequality(
            "each mistake halves",
            Term("survivors", game.survivors),
            Term("K · 2^{−M}", self.survivor_ceiling(game, game.mistakes), working),
            r"|V| \le K \cdot 2^{-M}",
            "On a mistake the majority was wrong, so at least half of the survivors are out.",
        )

    def bound_is_reachable(self, game: Game) -> bool:
        return game.hypotheses.dimension_is_lg_size

    def workings(self, game: Game, x: int) -> tuple[int, ...]:
        return tuple(side.bit_count() for side in game.learner.sides(x))

    def grounds(self, game: Game, x: int) -> str:
        less, more = sorted(self.workings(game, x))
        return f"{count(more, 'vote')} to {less:,}" if more else ""

    def reply(self, learner: Halving, rounds: float) -> Reply:
        return against_halving(learner, rounds)
