"""A position as plain data, for scripts."""

from typing import Any

from playground.games.core.history import Position
from playground.games.play.adversary import outlook
from playground.games.play.match import Match
from playground.games.play.setup import Setup


def report(match: Match, *, with_rounds: bool = True) -> dict[str, Any]:
    setup = match.setup
    rounds = {"rounds": round_reports(match.position)} if with_rounds else {}
    return {
        "game": setup.kind.name,
        "learner": setup.book.title if setup.book else setup.settings.name,
        **({"unverified": True} if setup.book and not setup.book.program else {}),
        **rounds,
        "summary": summary(setup, match.position),
    }


def round_reports(position: Position[Any]) -> list[dict[str, Any]]:
    return [{"round": t, **position.round(t).report()} for t in range(1, position.t + 1)]


def summary(setup: Setup, position: Position[Any]) -> dict[str, Any]:
    game = position.game
    par = outlook(setup.kind, position).par if setup.has_par and game.broken_at is None else None
    return {
        "rounds": game.t,
        "score": game.score,
        "bound": game.bound,
        "par": par and list(par),
        "broken_at": game.broken_at,
        "checks": [line.report() for line in game.proof().lines],
        **game.summary(),
    }
