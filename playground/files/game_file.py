"""A match to and from its file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from playground.files import document
from playground.files.disk import read_bytes, write_bytes
from playground.games import limits
from playground.games.errors import Refusal, locate, within
from playground.games.game import Move
from playground.games.goal import Goal
from playground.games.kind import GameKind
from playground.games.match import Match
from playground.games.schema import Schema, Text, Whole, quoted, validate
from playground.games.setup import Setup
from playground.games.tree import MoveTree
from playground.learning.effort import heartbeat

Natural = Annotated[Whole, Field(ge=0)]


class SideLine(Schema):
    parent: Natural = 0
    after: Natural
    moves: Annotated[list[Any], Field(min_length=1)]
    notes: dict[str, Text] = Field(default_factory=dict)


class GameFile(Schema):
    title: Text = ""
    game: str
    rules: dict[str, Any] = Field(default_factory=dict)
    learner: Any
    seed: Annotated[Whole, Field(ge=-(2**256), le=2**256)] = 0
    goal: Goal | None = None
    given: Natural | None = None
    explanation: Text = ""
    rivals: list[Any] = Field(default_factory=list)
    moves: list[Any] = Field(default_factory=list)
    notes: dict[str, Text] = Field(default_factory=dict)
    side_lines: list[SideLine] = Field(default_factory=list)


def load_game(path: Path, learner: Mapping[str, Any] | None = None) -> Match:
    with within(path):
        return parse_game(document.decode(read_bytes(path)), learner)


def save_game(match: Match, path: Path) -> None:
    with within(path):
        content = document.encode(game_data(match))
    write_bytes(path, content)


def parse_game(data: object, learner: Mapping[str, Any] | None = None) -> Match:
    """With `learner`, keys to replace as in `Setup.changed`, only the main line is read."""
    file = validate(GameFile, document.body(data))
    setup = Setup.parse(file.game, file.rules, file.learner, file.seed)
    if learner:
        setup = setup.changed(learner=learner)
    match = Match(setup, _parse_moves(setup.kind, file.moves, 0))
    match.title, match.goal, match.explanation = file.title, file.goal, file.explanation
    if file.goal:
        match.given = len(file.moves) if file.given is None else min(file.given, len(file.moves))
    _attach_notes(match.tree, file.notes, match.path, 0)
    if not learner:
        _attach_side_lines(match, file.side_lines)
        with within("rivals"):
            match.set_rivals(Setup.parse(file.game, file.rules, rival, file.seed) for rival in file.rivals)
    return match


def game_data(match: Match) -> dict[str, Any]:
    tree = match.tree
    main = tree.path_to(match.main_end)
    side_lines = [
        {
            "parent": line.parent,
            "after": line.fork,
            "moves": _moves_data(tree, line.nodes),
            **_if_any(notes=_notes_data(tree, line.nodes, line.fork + 1)),
        }
        for line in tree.branches(main)
    ]
    return {
        **document.HEADER,
        **_if_any(title=match.title),
        **match.setup.to_data(),
        **({"goal": match.goal.to_data(), "given": match.given} if match.goal else {}),
        **_if_any(
            explanation=match.explanation, rivals=[rival.setup.settings.to_data() for rival in match.rivals]
        ),
        "moves": _moves_data(tree, main[1:]),
        **_if_any(notes=_notes_data(tree, main, 0), side_lines=side_lines),
    }


def _parse_moves(kind: GameKind, moves: list[Any], fork: int) -> list[Move]:
    limits.ROUNDS.check(fork + len(moves), f"a line of {fork + len(moves):,} moves")
    parsed: list[Move] = []
    numbers = 0
    try:
        for move in moves:
            heartbeat()
            parsed.append(kind.parse_move(move))
            numbers += parsed[-1].numbers
            if numbers > limits.NUMBERS.most:
                break
    except Refusal as refusal:
        locate(refusal, f"round {fork + len(parsed) + 1}")
        raise
    limits.NUMBERS.check(numbers, "this game")
    return parsed


def _attach_side_lines(match: Match, side_lines: list[SideLine]) -> None:
    if not side_lines:
        return
    lines = [(0, match.path)]
    for number, line in enumerate(side_lines, start=1):
        with within(f"side line {number}"):
            if line.parent >= number:
                raise Refusal(f"parent: must be 0 (the main line) or an earlier side line, not {line.parent}")
            first, nodes = lines[line.parent]
            if not first <= line.after < first + len(nodes):
                raise Refusal(
                    f"after: its parent has rounds {first} to {first + len(nodes) - 1}, not {line.after}"
                )
            own = [nodes[line.after - first]]
            for move in _parse_moves(match.setup.kind, line.moves, line.after):
                own.append(match.tree.add(own[-1], move))
            _attach_notes(match.tree, line.notes, own[1:], line.after + 1)
            lines.append((line.after + 1, own[1:]))
    match.check_lines()
    # Moves that were taken back can be redone.
    match.switch_to(match.main_end)


def _attach_notes(tree: MoveTree, notes: dict[str, str], nodes: list[int], first: int) -> None:
    for key, text in notes.items():
        if not (key.isdecimal() and len(key) < 10 and first <= int(key) < first + len(nodes)):
            raise Refusal(
                f"notes: {quoted(key)} is not one of the rounds {first} to {first + len(nodes) - 1}"
            )
        tree.notes[nodes[int(key) - first]] = text


def _moves_data(tree: MoveTree, nodes: list[int]) -> list[dict[str, Any]]:
    moves = []
    for node in nodes:
        heartbeat()
        moves.append(tree.move(node).to_data())
    return moves


def _notes_data(tree: MoveTree, nodes: list[int], first: int) -> dict[str, str]:
    return {str(t): tree.notes[node] for t, node in enumerate(nodes, first) if node in tree.notes}


def _if_any(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
