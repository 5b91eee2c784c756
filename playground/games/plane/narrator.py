"""The plane game in words."""

import numpy as np

from playground.games.core import wording
from playground.games.core.history import Position
from playground.games.core.magnitudes import measured
from playground.games.core.narrator import Chip, Narrator, Promise, Scorecard, Step
from playground.games.core.wording import label, number
from playground.games.plane.game import PlaneGame, PlaneRound
from playground.games.plane.rules import PlaneMove, PlaneRules
from playground.learning.basics import settled_dot
from playground.learning.linear.max_margin import MaxMargin
from playground.learning.linear.perceptron import Perceptron


def axis_symbol(axis: int) -> str:
    """
    >>> axis_symbol(11)
    'e₁₂'
    """
    return "e" + str(axis + 1).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def point_name(x: tuple[float, ...]) -> str:
    """
    >>> point_name((0.5, 0)), point_name((0, -1, 0)), point_name((0, 0, 2))
    ('(0.50, 0)', '−e₂', '2e₃')
    """
    used = np.flatnonzero(x)
    if len(x) <= 2 or len(used) != 1:
        return wording.point(x)
    size = x[used[0]]
    return {1.0: "", -1.0: wording.MINUS}.get(size, number(size)) + axis_symbol(int(used[0]))


def norm_symbol(rules: PlaneRules) -> str:
    return {1: "‖x‖∞", 2: "‖x‖", "inf": "‖x‖₁"}[rules.p]


class PlaneNarrator(Narrator[PlaneGame]):
    def aim(self, game: PlaneGame) -> str:
        return f"You are the adversary. Make {game.title} wrong as often as you can."

    def how_to_play(self, game: PlaneGame) -> str:
        if game.rules.dimension != 2:
            return "Click an axis to play its basis vector, or press X to type a point."
        if game.theta is None and game.survivors is None:
            return "Point to see its prediction, and click."
        return (
            "Nothing is promised: click anywhere."
            if game.rules.gamma is None
            else "Click where the colour is strong."
        )

    def sentence(self, position: Position[PlaneGame]) -> str:
        game, move, played = position.game, position.move(position.t), position.round(position.t)
        said = f"{game.title} said {label(played.prediction)}"
        if not played.mistake:
            opening = f"{said} and was right"
        elif played.prediction == move.y:
            opening = "The score was 0, which counts as a mistake"
        else:
            opening = f"{said} and you said {label(move.y)}"
        effect = _effect(game, move, played)
        return f"{opening}: {effect}." if effect else f"{opening}."

    def steps(self, position: Position[PlaneGame], move: PlaneMove) -> dict[Step, str]:
        game, x = position.game, np.array(move.x)
        prediction = game.learner.predict(x)
        if game.theta is not None:
            why = f"The score is {measured(game.learner.score(x))}, so "
        elif game.survivors is not None:
            plus = int(game.learner.says_plus(x).sum())
            why = f"The net votes {plus:,} for + and {game.survivors - plus:,} for −, so "
        else:
            why = ""
        verdict = "a mistake" if game.errs(x, move.y) else f"{game.title} was right"
        return {
            Step.INPUT: f"The point is x = {point_name(move.x)}. What will {game.title} say?",
            Step.PREDICTION: f"{why}{game.title} says {label(prediction)}.",
            Step.LABEL: f"The label is {label(move.y)}: {verdict}.",
        }

    def describe(self, move: PlaneMove) -> str:
        return f"x = {point_name(move.x)}, label {label(move.y)}"

    def chip(self, move: PlaneMove, played: PlaneRound) -> Chip:
        return Chip("mistake" if played.mistake else "", scored=played.mistake)

    def scorecard(self, position: Position[PlaneGame]) -> Scorecard:
        game = position.game
        if game.theorem_bound is None:
            bound = "No bound" if game.theta is None else "No bound: " + _missing_promise(game.rules)
        elif game.net_size is not None:
            bound = f"Bound: ⌊log_{{2}} {game.net_size:,}⌋ = {game.theorem_bound}"
        else:
            top = "1" if game.rules.radius == 1 else "R^{2}"
            formula = top + " / γ^{2}"
            exact = game.rules.relative_margin**-2 == game.theorem_bound
            bound = f"Bound: {formula if exact else f'⌊{formula}⌋'} = {number(game.theorem_bound)}"
        return Scorecard("Mistakes you forced", f"{game.mistakes:,}", bound)

    def promise(self, game: PlaneGame) -> Promise:
        rules = game.rules
        if rules.gamma is None:
            return Promise("Nothing is promised")
        margin, norm = f"margin ≥ {rules.gamma:g}", f"{norm_symbol(rules)} ≤ {rules.radius:g}"
        if game.broken_at is None:
            return Promise(f"Promise kept: {margin} and {norm}")
        lost = [text for text, at in ((margin, game.margin_lost_at), (norm, game.norm_lost_at)) if at]
        return Promise(f"Broken in round {game.broken_at:,}: {' and '.join(lost)}", kept=False)


def _missing_promise(rules: PlaneRules) -> str:
    return "no margin promised" if rules.gamma is None else "it needs p = 2"


def _effect(game: PlaneGame, move: PlaneMove, played: PlaneRound) -> str:
    if isinstance(game.learner, Perceptron):
        return _perceptron_effect(game, move, played) if played.mistake else "θ does not change"
    if isinstance(game.learner, MaxMargin):
        if not game.learner.fit.separable:
            return f"{game.why_no_margin}, so it keeps its last w"
        if played.theta is played.before:
            return "the point is not inside its margin, so w does not change"
        support = wording.count(len(game.learner.fit.support), "support vector")
        return f"refitted on {support}, its margin is now {measured(1 / played.length)}"
    if played.survivors is None:
        return ""
    if played.survivors == played.before:
        return f"no net point is out, which leaves {played.survivors:,}"
    out = wording.count(played.before - played.survivors, "net point is", "net points are")
    return f"{out} out, which leaves {played.survivors:,}"


def _perceptron_effect(game: PlaneGame, move: PlaneMove, played: PlaneRound) -> str:
    z, rules = move.z, game.rules
    growth = settled_dot(2 * played.before + z, z, float(z @ z))
    grew = f"‖θ‖² {'fell' if growth < 0 else 'grew'} {measured(abs(growth))}"
    if not game.margin:
        return f"θ moved by y·x and {grew}, but {game.why_no_margin}"
    gained = f"θ gained {measured(z.dot(game.theta_star))} toward θ*"
    if rules.promises_euclidean:
        gained += f" (at least {rules.gamma:g})" if game.margin_lost_at is None else ""
        grew += f" (at most {rules.radius**2:g})" if game.norm_lost_at is None and growth >= 0 else ""
    return f"{gained} and {grew}"
