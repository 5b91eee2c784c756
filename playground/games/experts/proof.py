"""Each learner's regret bound, and its proof with this round's numbers."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from playground.games.core.proof import Inequality, Proof, Term
from playground.games.core.wording import number
from playground.learning.experts.doubling import Doubling, doubling_bound
from playground.learning.experts.ftl import FollowTheLeader
from playground.learning.experts.hedge import Hedge, potential, potential_step, regret_bound
from playground.learning.experts.minimax import Minimax, minimax_regret

if TYPE_CHECKING:
    from playground.games.experts.game import ExpertsGame

_TITLE = "Why regret stays small"
_UNSEEN = "the draw is not seen first"


class Theorem(NamedTuple):
    formula: str
    bound_at: Callable[[int], float]
    premise: str
    applies: bool


def theorem(game: "ExpertsGame") -> Theorem | None:
    experts, fair = game.rules.experts, game.broken_at is None and not game.rules.peek
    in_range = f"every loss is in [0, 1], and {_UNSEEN}"
    match game.learner:
        case Hedge(eta=eta):
            return Theorem("ln K/η + η t", partial(regret_bound, experts, eta), in_range, fair)
        case Doubling():
            return Theorem("2√(ln K) Σ 2^{k/2}", partial(doubling_bound, experts), in_range, fair)
        case Minimax(rounds_left=left):
            value, premise = minimax_regret(game.t + left), f"every loss is 0 or 1, and {_UNSEEN}"
            return Theorem("E|S_{n}|/2", lambda _: value, premise, fair and game.all_zero_one)
    return None


def proof(game: "ExpertsGame") -> Proof:
    match game.learner:
        case Hedge(eta=eta):
            relaxed = _final_line(
                game,
                "relaxed",
                r"\frac{\ln K}{\eta} + \eta\, t",
                "No squared loss exceeds 1, so each round adds at most η.",
            )
            lines = (_one_step(game, eta), _best_expert(game, eta), _telescoped(game, eta), relaxed)
            return Proof(_TITLE, "Potential", lines, headline=(2,))
        case Doubling():
            line = _final_line(
                game,
                "epochs add up",
                r"2\sqrt{\ln K}\,\sum_{k=0}^{\lfloor\log_2 t\rfloor} 2^{k/2}",
                "Epoch k is a tuned Hedge of 2ᵏ rounds, and no expert beats the best of every epoch.",
            )
            return Proof(_TITLE, "Doubling", (line,))
        case Minimax():
            line = _final_line(
                game,
                "the value of the game",
                r"\frac{E|S_n|}{2} = \frac{n}{2^n}\binom{n-1}{\lfloor (n-1)/2\rfloor}",
                "Its odds make hitting either expert worth the same, so you do no better than n fair coins, "
                "whose signs add up to S.",
            )
            return Proof(_TITLE, "Cover", (line,))
        case FollowTheLeader():
            remark = "FTL is deterministic. Hit the expert that it follows, and it loses in every round."
            return Proof("Why FTL has no bound", remark=remark)
    return Proof("No theorem", remark=f"Nothing is proved about {game.title}.")


def _regret(game: "ExpertsGame") -> Term:
    return Term("drawn regret" if game.rules.peek else "regret", game.score)


def _final_line(game: "ExpertsGame", name: str, latex: str, reason: str) -> Inequality:
    known = theorem(game)
    assert known is not None
    bound = Term(known.formula, known.bound_at(game.t))
    return Inequality(name, _regret(game), bound, rf"R_t \le {latex}", reason, known.premise, known.applies)


def _one_step(game: "ExpertsGame", eta: float) -> Inequality:
    before, losses = Hedge(eta, game.totals_before), game.last_losses
    p = before.predict()
    expected, second = float(p @ losses), eta * float(p @ losses**2)
    return Inequality(
        "one step",
        Term("Φ_{t} − Φ_{t−1}", potential_step(before, losses)),
        Term("−⟨p, ℓ⟩ + η Σ p ℓ^{2}", second - expected, f"{number(-expected)} + {number(second)}"),
        r"\Phi_t - \Phi_{t-1} \le -\langle p_t, \ell_t\rangle + \eta \sum_i p_t(i)\,\ell_t(i)^2",
        "The potential Φ = ln(Σ exp(−ηL))/η falls by nearly the expected loss, since exp(−x) ≤ 1 − x + x².",
        "η·ℓ ≥ −1 in this round",
        bool(eta * losses.min() >= -1),
    )


def _best_expert(game: "ExpertsGame", eta: float) -> Inequality:
    return Inequality(
        "the best expert",
        Term("−min L", 0.0 - game.best_loss),
        Term("Φ_{t}", potential(eta, game.totals)),
        r"-\min_i L_t(i) \le \Phi_t",
        "The best expert's term is one of those in the sum, so the potential cannot fall below it.",
    )


def _telescoped(game: "ExpertsGame", eta: float) -> Inequality:
    start, second = regret_bound(game.rules.experts, eta, 0), eta * game.second_moment
    return Inequality(
        "telescoped",
        _regret(game),
        Term("ln K/η + η Σ p ℓ^{2}", start + second, f"{number(start)} + {number(second)}"),
        r"R_t \le \frac{\ln K}{\eta} + \eta \sum_{s \le t} \sum_i p_s(i)\,\ell_s(i)^2",
        "Add up the steps: Φ starts at ln K/η, and ends above the best expert's term.",
        f"η·ℓ ≥ −1 in every round, and {_UNSEEN}",
        eta * game.lowest_loss >= -1 and not game.rules.peek,
    )
