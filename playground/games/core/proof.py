"""A proof as inequalities between live numbers."""

from dataclasses import dataclass
from typing import Any, Literal

from playground.games.core import wording

# Legality has a tolerance of 1e-9 a round, and a line adds up many rounds.
_SLACK = 1e-7

Standing = Literal["holds", "not guaranteed", "false"]


@dataclass(frozen=True)
class Term:
    """One side of a line. `symbol` and `working` are plain text in which ^{…} and _{…} raise and lower."""

    symbol: str
    value: float
    working: str = ""

    @property
    def shown(self) -> str:
        value = wording.number(self.value)
        return f"{self.working} = {value}" if self.working else value


@dataclass(frozen=True)
class Inequality:
    """left ≤ right. `promised` is false once its `premise` fails."""

    name: str
    left: Term
    right: Term
    latex: str
    reason: str
    premise: str = ""
    promised: bool = True

    @property
    def holds(self) -> bool:
        return bool(self.left.value <= self.right.value + _SLACK * max(1, abs(self.right.value)))

    @property
    def standing(self) -> Standing:
        if not self.holds:
            return "false"
        return "holds" if self.promised else "not guaranteed"

    def report(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "lhs": float(self.left.value),
            "rhs": float(self.right.value),
            "holds": self.holds,
            "promised": bool(self.promised),
        }


@dataclass(frozen=True)
class Proof:
    """`headline` indexes the lines shown beside the board; each must start with the term that ends the last.

    A learner without a theorem has no lines, and a `remark` that says why.
    """

    title: str
    result: str = ""
    lines: tuple[Inequality, ...] = ()
    headline: tuple[int, ...] = (0,)
    remark: str = ""
