"""Why the fit is the best there is, and what its slack says about its errors."""

from playground.games.core import wording
from playground.games.core.proof import Inequality, Proof, Term
from playground.learning.svm.fit import Fit

TITLE = "Why this fit is optimal"


def duality(fit: Fit | None) -> Proof:
    if fit is None:
        return Proof(TITLE, remark="There is no optimum to certify.")
    dual, primal, slack = fit.dual, fit.primal, fit.slack
    gap = f"{max(0.0, primal - dual):.1g}".replace("-", wording.MINUS)
    return Proof(
        TITLE,
        result="Weak duality",
        lines=(
            Inequality(
                "weak duality",
                Term("dual", dual),
                Term("primal", primal),
                r"\sum_s \alpha_s - \frac{1}{2}\|w\|^2 \le \frac{1}{2}\|w\|^2"
                + (r" + C\sum_s \xi_s" if float("inf") > fit.C else ""),
                f"Any allowed α scores at most what any allowed w and b cost. Here the gap is {gap}, "
                "so neither can be bettered by more than that.",
            ),
            Inequality(
                "slack bounds the errors",
                Term("errors", fit.misclassified),
                Term("Σξ", float(slack.sum())),
                r"|\{s : \xi_s \ge 1\}| \le \sum_s \xi_s",
                "Each misclassified point has slack at least 1, and no slack is negative.",
            ),
        ),
    )
