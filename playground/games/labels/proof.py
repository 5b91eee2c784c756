"""Each label learner's bound, and the lines of its proof."""

from math import e, ldexp, log
from typing import TYPE_CHECKING, NamedTuple

from playground.games.core.proof import Inequality, Proof, Term
from playground.games.core.wording import number
from playground.learning.basics import lg
from playground.learning.classes.littlestone import littlestone
from playground.learning.experts.hedge import regret_bound
from playground.learning.labels.class_experts import HedgeOverClass
from playground.learning.labels.first_consistent import FirstConsistent
from playground.learning.labels.flip_sets import FlipSets, pool_size
from playground.learning.labels.halving import Halving
from playground.learning.labels.soa import SOA

if TYPE_CHECKING:
    from playground.games.labels.game import AgnosticGame, RealizableGame

_PREMISE = "some hypothesis fits every round"
_NO_THEOREM = Proof("No theorem", remark="Nothing is proved about this learner. See how far you can push it.")
MIDPOINT_PROOF = Proof(
    "Why there is no bound",
    remark="Half an interval still holds infinitely many thresholds, so bisection forces a mistake for ever.",
)


class Pool(NamedTuple):
    experts: int
    eta: float


def hedged_pool(game: "AgnosticGame") -> Pool | None:
    """The experts that the learner runs Hedge over, if it does."""
    if isinstance(game.learner, FlipSets):
        return Pool(pool_size(game.learner.d, game.horizon or 0), game.learner.eta)
    if isinstance(game.learner, HedgeOverClass):
        return Pool(game.hypotheses.size, game.learner.eta)
    return None


def mistake_bound(learner: object) -> tuple[int | None, str]:
    """The bound, and how it is worked out."""
    if isinstance(learner, SOA):
        return littlestone(learner.hypotheses).of_class, "Ldim"
    if isinstance(learner, Halving):
        size = learner.hypotheses.size
        return lg(size), f"log_{{2}} {size:,}" if size.bit_count() == 1 else f"⌊log_{{2}} {size:,}⌋"
    if isinstance(learner, FirstConsistent):
        return learner.hypotheses.size - 1, f"{learner.hypotheses.size:,} − 1"
    return None, ""


def _dimension_lines(
    of_class: int, of_survivors: int, mistakes: int, kept: bool
) -> tuple[Inequality, Inequality]:
    dimension = Term("Ldim(V)", of_survivors)
    return (
        Inequality(
            "someone survives",
            Term("promise", 0),
            dimension,
            r"0 \le \mathrm{Ldim}(V)",
            "The perfect hypothesis is never ruled out, and only the empty class has dimension −1.",
            _PREMISE,
            kept,
        ),
        Inequality(
            "each mistake costs a dimension",
            dimension,
            Term("Ldim − M", of_class - mistakes, f"{of_class} − {mistakes}"),
            r"\mathrm{Ldim}(V) \le \mathrm{Ldim}(H) - M",
            "If both labels kept the dimension, a deeper tree would be shattered. "
            "SOA errs only on the smaller side.",
            _PREMISE,
            kept,
        ),
    )


def singleton_proof(mistakes: int) -> Proof:
    lines = _dimension_lines(1, 1 - mistakes, mistakes, True)
    return Proof("Why you cannot reach 2", "SOA's mistake bound", lines, (0, 1))


def realizable_proof(game: "RealizableGame") -> Proof:
    bound, _ = mistake_bound(game.learner)
    if bound is None:
        return _NO_THEOREM
    size, mistakes, kept = game.hypotheses.size, game.mistakes, game.broken_at is None
    title = f"Why you cannot reach {bound + 1:,}" if kept else "What the break undid"
    if isinstance(game.learner, SOA):
        dimension = littlestone(game.hypotheses).dimension(game.space)
        return Proof(title, "SOA's mistake bound", _dimension_lines(bound, dimension, mistakes, kept), (0, 1))
    survivors = Term("survivors", game.survivors)
    someone = Inequality(
        "someone survives",
        Term("promise", 1),
        survivors,
        r"1 \le |V|",
        "The perfect hypothesis is never ruled out.",
        _PREMISE,
        kept,
    )
    if isinstance(game.learner, Halving):
        ceiling = Term("K · 2^{−M}", ldexp(size, -mistakes), f"{size:,} · 2^{{−{mistakes}}}")
        reason = "On a mistake the majority was wrong, so at least half of the survivors are out."
        shrinking = Inequality("each mistake halves", survivors, ceiling, r"|V| \le K \cdot 2^{-M}", reason)
    else:
        ceiling = Term("K − M", size - mistakes, f"{size:,} − {mistakes:,}")
        reason = "On a mistake the hypothesis that was followed is out."
        shrinking = Inequality(
            "each mistake ends one", survivors, ceiling, r"|V| \le K - M", reason, _PREMISE, kept
        )
    return Proof(title, f"{game.title}'s mistake bound", (someone, shrinking), (0, 1))


def agnostic_proof(game: "AgnosticGame") -> Proof:
    pool = hedged_pool(game)
    if pool is None:
        return Proof(
            "Why there is no bound",
            remark="A deterministic learner can be wrong in every round, "
            "while the better label errs in at most half.",
        )
    bound = Term("ln K/η + η t", regret_bound(*pool, game.t))
    regret = Term("regret", game.score)
    title = f"Why regret ≤ {number(bound.value)}"
    if not isinstance(game.learner, FlipSets):
        reason = "The hypotheses are K experts with losses 0 and 1, so Hedge's bound applies as it stands."
        return Proof(
            title,
            "Hedge's regret bound",
            (Inequality("Hedge's bound", regret, bound, r"R \le \frac{\ln K}{\eta} + \eta t", reason),),
        )
    d, n = game.learner.d, game.horizon or 0
    pool_regret = Term("pool regret", game.expected_mistakes - game.learner.best_loss)
    lines = [
        Inequality(
            "the pool matches the class",
            Term("best expert", game.learner.best_loss),
            Term("best hypothesis", game.best_loss),
            r"\min_T L(T) \le \min_h L(h)",
            "The expert that flips where SOA errs on a hypothesis's labels says just what it says.",
        ),
        Inequality(
            "two regrets",
            regret,
            pool_regret,
            r"R_{\mathrm{class}} \le R_{\mathrm{pool}}",
            "Both take the same expected mistakes, and the pool takes away no more.",
        ),
        Inequality(
            "Hedge's bound",
            pool_regret,
            bound,
            r"R_{\mathrm{pool}} \le \frac{\ln K}{\eta} + \eta t",
            "Hedge runs over the K flip sets, with the true labels.",
        ),
    ]
    if 1 <= d <= n:
        sides = Term("ln K", log(pool.experts)), Term("d ln(e n/d)", d * log(e * n / d))
        reason = "There are only polynomially many sets of at most d rounds."
        lines.append(Inequality("the pool is small", *sides, r"\ln K \le d \ln \frac{e n}{d}", reason))
    return Proof(title, "The flip-set regret bound", tuple(lines), (1, 2))
