"""What is wrong with a user's learner, found by playing it."""

import numpy as np

from playground.games.core.answers import Arguments, Program
from playground.games.core.errors import Refusal
from playground.games.core.game import Move
from playground.games.play.match import Match
from playground.games.play.setup import Setup

_ROUNDS = 25


def problems(program: Program, setup: Setup) -> list[str]:
    try:
        own = setup.against_own(program.title, program)
        assert own.book
        rounds = [own.book.protocol.feedback(move) for move in _random_game(own)]
        facts = own.book.protocol.facts(own.rules)
        first, second = (_answers(program, facts, rounds, asking_more=False) for _ in range(2))
        if (t := _first_difference(first, second)) is not None:
            return [
                f"{program.place_of('predict')}: two runs on the same moves differ in round {t}; hold no "
                "randomness (the game draws for you) and keep no state on the class or in the module"
            ]
        if (t := _first_difference(first, _answers(program, facts, rounds, asking_more=True))) is not None:
            return [
                f"{program.place_of('predict')}: extra predictions changed the answer in round {t}; "
                "predict must change nothing, since the board asks for many"
            ]
    except Refusal as refusal:
        return [str(refusal)]
    return []


def _random_game(setup: Setup) -> list[Move]:
    match, rng = Match(setup), np.random.default_rng(0)
    for _ in range(min(_ROUNDS, setup.start.rounds_left)):
        if move := setup.kind.random_move(match.position.game, rng):
            match.play(move)
    return match.main_line()


def _answers(
    program: Program, facts: dict[str, object], rounds: list[Arguments], *, asking_more: bool
) -> list[object]:
    program.whereabouts = None
    program.start(facts)
    answers = []
    for t, feedback in enumerate(rounds):
        for other in rounds[: 1 + t % 4] if asking_more else ():
            program.predict(other[:-1])
        answers.append(program.predict(feedback[:-1]))
        program.update(feedback)
    return answers


def _first_difference(one: list[object], other: list[object]) -> int | None:
    return next((t for t, (a, b) in enumerate(zip(one, other, strict=True), start=1) if a != b), None)
