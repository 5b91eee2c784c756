"""`playground replay`."""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path

from playground.cli import options
from playground.files.game_file import load_game
from playground.games.core import wording
from playground.games.core.printing import printed
from playground.games.play.match import Match
from playground.games.play.report import report, summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print the report, for scripts")
    parser.add_argument("--summary", action="store_true", help="leave out the rounds")
    options.add_round(parser)
    options.add_learner(parser)
    options.add_learner_file(parser)


def run(arguments: argparse.Namespace) -> None:
    match = load_game(arguments.file, options.substitute(arguments))
    options.seek_round(match, arguments)
    if arguments.json:
        print(json.dumps(report(match, with_rounds=not arguments.summary), allow_nan=False))
    else:
        for line in _narration(match, with_rounds=not arguments.summary):
            print(line)


def _narration(match: Match, *, with_rounds: bool) -> Iterator[str]:
    setup, position = match.setup, match.position
    narrator = setup.kind.narrator
    if match.title:
        yield match.title
    yield f"The {setup.kind.name} game against {setup.learner.title}, {wording.count(position.t, 'round')}."
    for t in range(1, position.t + 1) if with_rounds else ():
        yield f"{narrator.round_word} {t} ({narrator.describe(position.move(t))}): {narrator.sentence(position.at(t))}"
    card = narrator.scorecard(position)
    yield f"\n{card.title}: {card.value}" + (f" ({card.detail})" if card.detail else "")
    yield _flat(card.bound) + (" (void)" if position.game.broken_at else "")
    if par := summary(setup, position)["par"]:
        yield "Best total still reachable: " + " to ".join(dict.fromkeys(map(wording.number, par)))
    yield narrator.promise(position.game).text
    for line in position.game.proof().lines:
        values = (" ≤ " if line.holds else " > ").join(term.brief for term in printed([line]))
        yield f"  {_flat(line.left.symbol)} ≤ {_flat(line.right.symbol)}:  {values}  ({line.standing})"


def _flat(formula: str) -> str:
    return re.sub(r"([_^])\{(.*?)\}", lambda m: m[1] + (m[2] if len(m[2]) == 1 else f"({m[2]})"), formula)
