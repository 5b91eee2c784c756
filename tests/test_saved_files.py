"""Files that earlier versions saved must keep opening, whole. They are never edited."""

import json
from pathlib import Path

import pytest

from playground.files.game_file import game_data, load_game
from playground.teaching.lecture import OpenLecture, parse_lecture
from playground.teaching.marking import load_task, mark_all

V1 = Path(__file__).parent / "saved" / "v1"
# name: (rounds, score, side lines)
GAMES = {
    "experts": (3, 1.306843, 0),
    "hand-in": (3, 3, 0),
    "labels": (4, 1.410355, 1),
    "own-learner": (3, 0.185, 0),
    "plane": (4, 4, 1),
    "real-thresholds": (4, 1, 1),
    "shatter": (2, 2, 1),
    "svm": (6, 1, 0),
    "task": (1, 1, 0),
}


def test_no_saved_file_is_overlooked():
    assert {path.stem for path in V1.iterdir()} == {*GAMES, "lecture"}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_opens_whole(name):
    match = load_game(V1 / f"{name}.json")
    assert (match.cursor, match.position.game.score, len(match.side_lines())) == pytest.approx(
        GAMES[name], abs=1e-6
    )
    assert game_data(match) == json.loads((V1 / f"{name}.json").read_bytes())


def test_a_hand_in_is_marked_as_it_was():
    [mark] = mark_all(load_task(V1 / "task.json"), [V1 / "hand-in.json"])
    assert (mark.passed, mark.stars, mark.explanation) == (True, 2, "Halve it.")


def test_a_lecture_opens_at_its_stops():
    opened = OpenLecture.of(parse_lecture(json.loads((V1 / "lecture.json").read_bytes())))
    assert [(match.setup.kind.name, match.cursor) for match in opened.matches] == [
        ("plane", 1),
        ("labels", 0),
    ]
    assert opened.lecture.stops[1].self_tests[0].answer == 2
