"""Why neither learner can be wrong for ever."""

from playground.games.core.proof import Inequality, Proof, Term
from playground.games.shatter.notation import level
from playground.learning.shatter.interval_halving import IntervalHalving, length
from playground.learning.shatter.shortest_guess import ShortestGuess


def min_norm_proof(learner: ShortestGuess, depth: int) -> Proof:
    alpha = learner.alpha
    floor = Term("depth·α²/4", depth * alpha**2 / 4, f"{depth:,}·{level(alpha, alpha)}²/4")
    squared_norm = Term("‖θ‖²", learner.space.squared_norm)
    lines = (
        Inequality(
            "the shortest θ grows",
            floor,
            squared_norm,
            r"\mathrm{depth}\cdot\frac{\alpha^2}{4} \le \|\theta\|^2",
            "Each wrong guess moves the shortest surviving θ by at least α/2, and never back towards the "
            "origin, so ‖θ‖² gains at least α²/4.",
        ),
        Inequality(
            "it stays in the ball",
            squared_norm,
            Term("1", 1),
            r"\|\theta\|^2 \le 1",
            "Both answers to every question were possible, so some θ in the unit ball always survives.",
        ),
    )
    return Proof(_title(learner.bound), "Min-norm bound", lines, headline=(0, 1))


def narrow_proof(learner: IntervalHalving, depth: int) -> Proof:
    alpha = learner.alpha
    padded = Term("length + α", length(learner.space) + alpha)
    ceiling = Term("(2 + α)/2^{depth}", (2 + alpha) / 2**depth, f"{level(2 + alpha, alpha)}/{2**depth:,}")
    lines = (
        Inequality(
            "some θ survives",
            Term("α", alpha),
            padded,
            r"\alpha \le \mathrm{length} + \alpha",
            "Both answers to every question were possible, so the surviving interval is never empty.",
        ),
        Inequality(
            "length + α halves",
            padded,
            ceiling,
            r"\mathrm{length} + \alpha \le \frac{2 + \alpha}{2^{\mathrm{depth}}}",
            "A question takes a gap of α out of the interval, and the shorter of the two parts is kept, so "
            "length + α at least halves.",
        ),
    )
    return Proof(_title(learner.bound), "Halving by length", lines, headline=(0, 1))


def _title(bound: int) -> str:
    return f"Why you cannot reach {bound + 1:,}" if bound < 100_000 else "Why the game must end"
