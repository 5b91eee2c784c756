"""The shattering game in words."""

from playground.games.core import wording
from playground.games.core.history import Position
from playground.games.core.narrator import Chip, Narrator, Promise, Scorecard, Step
from playground.games.shatter.game import ShatterGame, ShatterRound
from playground.games.shatter.notation import axis_of, claim, level, subject, subscript
from playground.games.shatter.rules import SMALLEST_ALPHA, Ask
from playground.learning.shatter.fat_shattering import other
from playground.learning.shatter.interval_halving import IntervalHalving, interval


class ShatterNarrator(Narrator[ShatterGame]):
    def aim(self, game: ShatterGame) -> str:
        if not game.bound:
            return "A gap wider than 2 does not fit in the unit ball, so no question can be asked."
        return f"You are the adversary. Ask {game.learner_title} all you can that may still go either way."

    def how_to_play(self, game: ShatterGame) -> str:
        ways = {1: "Click to place the gap.", 2: "Click to lay the strip; drag to turn it."}
        return ways.get(game.dimension, "Pick an axis.") if game.bound else "Lower α."

    def sentence(self, position: Position[ShatterGame]) -> str:
        game, played = position.game, position.round(position.t)
        kept = claim(position.move(position.t).question, played.side, game.alpha)
        guessed = f"{game.learner_title} guessed {other(played.side)} and was wrong, so {kept}"
        if isinstance(game.learner, IntervalHalving):
            low, high = (level(end, game.alpha) for end in interval(game.space))
            part = f"the single point {low}" if low == high else f"from {low} to {high}"
            return f"{guessed}: the shorter part, {part}, survives."
        before = position.round(position.t - 1).squared_norm if position.t > 1 else 0
        least = game.alpha**2 / 4
        return f"{guessed}: ‖θ‖² grew by {played.squared_norm - before:.3g} (at least α²/4 = {least:.3g})."

    def steps(self, position: Position[ShatterGame], move: Ask) -> dict[Step, str]:
        game, question = position.game, move.question
        guess, name = game.learner.predict(question), subject(question.x)
        where = f", for x = {wording.point(move.x)}" if axis_of(question.x) is None else ""
        return {
            Step.INPUT: f"Is {name} above or below {level(move.witness, game.alpha)}{where}? "
            f"What will {game.learner_title} guess?",
            Step.PREDICTION: f"{game.learner_title} guesses {guess}.",
            Step.LABEL: f"Wrong: it is {other(guess)}, so {claim(question, other(guess), game.alpha)}.",
        }

    def describe(self, move: Ask) -> str:
        axis = axis_of(move.question.x)
        witness = f"witness {level(move.witness, SMALLEST_ALPHA if len(move.x) == 1 else 0.1)}"
        if axis is None:
            return f"x = {wording.point(move.x)}, {witness}"
        return witness if len(move.x) == 1 else f"x = e{subscript(axis)}, {witness}"

    def chip(self, move: Ask, played: ShatterRound) -> Chip:
        return Chip(played.side, "↑" if played.side == "above" else "↓", scored=True)

    def scorecard(self, position: Position[ShatterGame]) -> Scorecard:
        game = position.game
        formula = "log_{2}(1 + 2/α)" if isinstance(game.learner, IntervalHalving) else "4 / α^{2}"
        low, high = game.sfat
        sfat = f"{low:,}" if low == high else f"{low:,} to {high:,}"
        bound = f"Bound: ⌊{formula}⌋ = {game.bound:,}"
        return Scorecard("Depth you reached", f"{game.score:,}", bound, f"sfat: {sfat}")

    def promise(self, game: ShatterGame) -> Promise:
        return Promise("Both answers possible")
