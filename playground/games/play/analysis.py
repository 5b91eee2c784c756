"""What the computer has seen of a match's positions, and what that says of the player's moves."""

from dataclasses import replace

from playground.games.core import wording
from playground.games.core.outlook import Outlook
from playground.games.play.match import Match
from playground.games.play.tree import ROOT

_ROUNDS_REVIEWED = 60
_MOST_KEPT = 2000
_NOTICEABLE_LOSS = 0.005


class Analysis:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._outlooks: dict[int, Outlook] = {}

    def at(self, t: int) -> Outlook | None:
        """After round t of the line on show. A move from the computer's plan needs no new search."""
        path = self._match.path
        before = self._outlooks.get(path[t - 1]) if t and path[t] not in self._outlooks else None
        if before and len(before.plan) > 1 and before.plan[0] == self._match.tree.move(path[t]):
            self.learn(path[t], replace(before, plan=before.plan[1:]))
        return self._outlooks.get(path[t])

    def learn(self, node: int, outlook: Outlook) -> None:
        self._outlooks[node] = outlook
        if len(self._outlooks) > _MOST_KEPT:
            del self._outlooks[next(node for node in self._outlooks if node != ROOT)]

    def next_unknown(self) -> int | None:
        """The round most worth a search: the one on show, those before it, and the start."""
        t = self._match.cursor
        # A longer line has no chips on which to mark its earlier moves.
        reviewed = _ROUNDS_REVIEWED if len(self._match.history) <= _ROUNDS_REVIEWED else 2
        rounds = [*range(t, max(t - reviewed, 0), -1), 0]
        return next((round_ for round_ in rounds if self.at(round_) is None), None)

    def fall(self, t: int) -> tuple[float, float] | None:
        """The best total before and after round t, if its move gave something away."""
        before, after = (self.at(t - 1), self.at(t)) if t else (None, None)
        if not (before and before.par and after and after.par):
            return None
        followed_plan = before.plan[:1] == (self._match.history.moves[t - 1],)
        lost = before.par[0] - after.par[0] >= _NOTICEABLE_LOSS
        return (before.par[0], after.par[0]) if lost and not followed_plan else None

    def verdict(self) -> str:
        """What to add to the sentence on the round on show."""
        t, game = self._match.cursor, self._match.position.game
        now, start = self.at(t), self.at(0)
        if not (t and now and now.par):
            return ""
        words = []
        if fall := self.fall(t):
            before = self.at(t - 1)
            whose = "The best total" if now.exact and before and before.exact else "The computer's best total"
            words.append(f"{whose} fell from {wording.number(fall[0])} to {wording.number(fall[1])}.")
        if now.par[0] - game.score < 1e-9 and not (now.plan and game.rounds_left):
            certain = "Nothing more can be forced" if now.exact else "The computer finds nothing more"
            words.append(
                f"{certain if game.rounds_left else 'Game over'}: {_summing_up(self._match, start)}."
            )
        return " ".join(words)


def credit(match: Match) -> str:
    """Whose the score is, as a clause."""
    score, computers = wording.number(match.position.game.score), match.aided("computer")
    if match.cursor <= match.given:
        return f"the task's own moves forced {score}"
    if computers == match.cursor - match.given:
        return f"the computer forced {score}"
    hints = f", with {wording.count(hinted, 'hint')}" if (hinted := match.aided("hint")) else ""
    return f"{'you and the computer' if computers else 'you'} forced {score}{hints}"


def _summing_up(match: Match, start: Outlook | None) -> str:
    score, yours = match.position.game.score, credit(match)
    if not (start and start.par):
        return yours
    low, high = start.par
    if score > high + _NOTICEABLE_LOSS:
        return f"{yours}, more than {start.method} reaches"
    if score > high - _NOTICEABLE_LOSS:
        return f"{yours}, the most possible"
    who = "best play" if start.exact else "its search"
    return f"{yours}, and {who} forces {wording.number(low)} from the start"
