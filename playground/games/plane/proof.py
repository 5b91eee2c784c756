"""Why each learner in the plane stops making mistakes, line by line."""

import math
from typing import TYPE_CHECKING, NamedTuple

from playground.games.core import wording
from playground.games.core.proof import Inequality, Proof, Term
from playground.learning.basics import EPSILON, TIE
from playground.learning.linear.max_margin import MaxMargin
from playground.learning.linear.net_halving import NetHalving
from playground.learning.linear.perceptron import Perceptron

if TYPE_CHECKING:
    from playground.games.plane.game import PlaneGame

_MEASURED = "The rules promise no Euclidean margin, so γ and R are measured from the points so far."


class Scale(NamedTuple):
    """The γ and R of the proof, and whether each of them is still true of the points."""

    gamma: float
    radius: float
    margin_holds: bool
    norm_holds: bool


def scale_of(game: "PlaneGame") -> Scale:
    rules = game.rules
    if rules.gamma is None or rules.p != 2:
        return Scale(game.margin, game.longest, game.margin > 0 or not game.t, True)
    # Each move may miss the margin by the tolerance, and the proof adds up many moves.
    gamma = game.margin if rules.gamma - 2 * rules.tolerance < game.margin < rules.gamma else rules.gamma
    # Beside a small radius the same tolerance is more than a line can absorb.
    strays = game.norm_lost_at is None and game.longest > rules.radius * (1 + 10 * TIE)
    radius = game.longest if strays else rules.radius
    margin_holds = game.margin_lost_at is None and (game.margin > 0 or not game.t)
    return Scale(gamma, radius, margin_holds, game.norm_lost_at is None)


def prove(game: "PlaneGame") -> Proof:
    if isinstance(game.learner, Perceptron):
        return _squeeze(game, game.learner)
    if isinstance(game.learner, MaxMargin):
        return _growing_norm(game, game.learner)
    if isinstance(game.learner, NetHalving):
        return _halving(game, game.learner)
    return Proof("No theorem", remark=f"No mistake bound is known for {game.title}.")


def _title(game: "PlaneGame") -> str:
    if game.theorem_bound is None:
        return "With the measured γ and R"
    if game.broken_at is not None:
        return "What is left of the proof"
    return f"Why you cannot reach {game.theorem_bound + 1:,}"


def _squeeze(game: "PlaneGame", learner: Perceptron) -> Proof:
    gamma, radius, margin_holds, norm_holds = scale_of(game)
    theta, mistakes = learner.theta, game.mistakes
    progress = Term("θ·θ*", float(theta @ game.theta_star))
    length = Term("‖θ‖", math.sqrt(theta @ theta))
    floor = mistakes * gamma
    if 0 < floor - progress.value <= 4 * EPSILON * radius * mistakes * math.sqrt(mistakes + len(theta)):
        # Beside a hair-thin margin, the rounding in θ would make an equality look false.
        progress = Term(progress.symbol, floor)
    lines = (
        Inequality(
            "progress",
            Term("Mγ", floor),
            progress,
            r"M\gamma \le \langle\theta, \theta^*\rangle",
            "A mistake adds y·x to θ, and y·x points at least γ along θ*.",
            "every point has margin at least γ",
            margin_holds,
        ),
        Inequality(
            "Cauchy–Schwarz",
            progress,
            length,
            r"\langle\theta, \theta^*\rangle \le \|\theta\|",
            "θ* has length 1, so the part of θ along it is no longer than θ.",
        ),
        Inequality(
            "length",
            length,
            Term("√M" if radius == 1 else "R√M", radius * math.sqrt(mistakes)),
            r"\|\theta\| \le R\sqrt{M}",
            "On a mistake y⟨θ, x⟩ is not positive, so ‖θ‖² grows by at most ‖x‖², which is at most R².",
            "‖x‖ ≤ R",
            norm_holds,
        ),
    )
    remark = "" if game.rules.promises_euclidean else _MEASURED
    if game.t and not game.margin:
        remark = wording.as_sentence(game.why_no_margin)
        if not game.rules.promises_euclidean:
            remark += " Without γ and θ*, only the bound on ‖θ‖ is left."
            return Proof("What is left of the proof", "Novikoff’s theorem", lines[2:], remark=remark)
        remark += " θ* is the last separator that was found."
    return Proof(_title(game), "Novikoff’s theorem", lines, (0, 1, 2), remark)


def _growing_norm(game: "PlaneGame", learner: MaxMargin) -> Proof:
    gamma, radius, margin_holds, norm_holds = scale_of(game)
    times = "" if radius == 1 else "R^{2}"
    size = Term(times + "‖w‖^{2}", radius**2 * float(learner.theta @ learner.theta))
    growth = Inequality(
        "growth",
        Term("M", game.mistakes),
        size,
        r"M \le R^2\|w\|^2",
        "A mistake lifts y⟨w, x⟩ from at most 0 to at least 1, so w moves by at least 1/R. "
        "The old w was the shortest that fitted the earlier points, so ‖w‖² grows by at least 1/R².",
        "the points are separable, and ‖x‖ ≤ R",
        norm_holds and learner.fit.separable,
    )
    stuck = (
        "" if learner.fit.separable else wording.as_sentence(f"{game.why_no_margin}, so w is the last fit")
    )
    if not game.rules.promises_euclidean:
        return Proof(_title(game), "The max-margin bound", (growth,), remark=stuck or _MEASURED)
    ceiling = Inequality(
        "margin",
        size,
        Term((times or "1") + "/γ^{2}", (radius / gamma) ** 2),
        r"R^2\|w\|^2 \le R^2/\gamma^2",
        "θ*/γ has y⟨θ*/γ, x⟩ ≥ 1 on every point, and w is the shortest vector that does.",
        "every point has margin at least γ",
        margin_holds,
    )
    return Proof(_title(game), "The max-margin bound", (growth, ceiling), (0, 1), stuck)


def _halving(game: "PlaneGame", learner: NetHalving) -> Proof:
    survivors = Term("|V|", len(learner.survivors))
    lines = (
        Inequality(
            "a net point survives",
            Term("1", 1),
            survivors,
            r"1 \le |V|",
            "A net point lies within γ/(2R) of θ*. "
            "By Hölder’s inequality it keeps a margin of at least γ/2, so it is never wrong.",
            "every point has margin at least γ, and ‖x‖ ≤ R",
            game.broken_at is None,
        ),
        Inequality(
            "halving",
            survivors,
            Term("K·2^{−M}", math.ldexp(game.net_size or 0, -game.mistakes)),
            r"|V| \le K \cdot 2^{-M}",
            "On a mistake at least half of the surviving net points voted wrongly, and they go.",
        ),
    )
    return Proof(_title(game), "Halving on a net", lines, (0, 1))
