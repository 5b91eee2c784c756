"""What the lessons, the lecture and the examples say, against what the games do."""

import json
import math
import re

import pytest

from playground import Match
from playground.files.assets import ASSETS
from playground.teaching.judging import Judge
from playground.teaching.lecture import parse_lecture
from playground.teaching.lessons import lessons


def stop_of(lesson, part=1):
    """By its numbers in version 1."""
    key = re.compile(rf"Lesson {lesson}: .*/{part}/\d")
    return next(stop for one in lessons() for stop in one.stops if any(map(key.fullmatch, stop.inherits)))


def played(stop, moves=None):
    match = stop.opened()
    for move in stop.solution if moves is None else moves:
        match.play(match.setup.kind.parse_move(move))
    return match


def labelled(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def answer(test):
    return test.choices[test.answer - 1]


def earns_every_star(match):
    verdict = Judge(match).verdict()
    return verdict.passed and verdict.stars == verdict.most_stars


@pytest.mark.parametrize(
    ("lesson", "part", "words", "moves"),
    [
        (11, 2, "Play (−1, 0) as −, and then (0.3, 0.3) as −", labelled(([-1, 0], -1), ([0.3, 0.3], -1))),
        (15, 1, "a − point deep among the + points", [{"add": labelled(([-2, 1], -1))}]),
        (16, 2, "one with both endings", [{"add": labelled(("stationing", 1))}]),
    ],
)
def test_doing_as_a_hint_says_earns_every_star(lesson, part, words, moves):
    stop = stop_of(lesson, part)
    assert words in " ".join(stop.hints)
    assert earns_every_star(played(stop, moves))


@pytest.mark.parametrize(("lesson", "part"), [(10, 1), (12, 1), (12, 2)])
def test_the_zigzag_of_a_hint_works_as_typed(lesson, part):
    stop = stop_of(lesson, part)
    first, *corners = (
        json.loads(f"[{point}]") for point in re.findall(r"\((.*?)\)", stop.hints[-1].replace("−", "-"))
    )
    points = [first, *corners * 10][: len(stop.solution)]
    assert earns_every_star(played(stop, [{"x": x, "y": -1, "break": part == 2} for x in points]))


def test_the_net_of_lesson_10_has_the_size_given():
    net = played(stop_of(10)).rivals[0].history.game_at(12)
    assert f"log₂ {net.learner.size} < {net.bound + 1} mistakes" in stop_of(10).text


def test_lesson_13_keeps_depth_and_sfat_apart():
    disc = Match.load(ASSETS / "examples" / "shatter-disc.json")
    assert disc.score == 8 > disc.summary()["sfat"][1] == math.floor(2 * math.log2(1 + 2 / 0.25))
    assert "sfat is at most" in answer(stop_of(13, 2).self_tests[0])
    assert [played(stop_of(13, part)).position.game.sfat[0] for part in (1, 2)] == [3, 16]


def test_raising_c_raises_the_errors_of_lesson_15():
    stop = stop_of(15, 2)
    low, high = (played(stop, [{"set": {"C": C}}]).position.game.summary() for C in (1, 10))
    assert high["total_slack"] < low["total_slack"]
    errors = f"{low['misclassified']} errors at C = 1, and {high['misclassified']} at C = 10"
    assert errors in stop.self_tests[0].why


def test_the_lecture_shows_what_it_asks():
    stops = parse_lecture(json.loads((ASSETS / "lectures" / "first-look.json").read_bytes())).stops
    halving, ftl, _, perceptron, xor = (stop.opened().history for stop in stops)
    assert [history.game_at(4).score for history in (halving, ftl, perceptron)] == [4, 2, 4]
    assert [xor.game_at(t).summary()["status"] for t in (1, 2, 3)] == ["not-separable", "optimal", "optimal"]


@pytest.mark.parametrize(
    ("name", "score", "bound"),
    [
        ("experts-punish-the-leader", 6, None),
        ("labels-halving", 4, 4),
        ("plane-basis-vectors", 16, 16),
        ("plane-zigzag", 8, 16),
        ("shatter-interval", 5, 5),
    ],
)
def test_an_example_reaches_what_its_title_or_note_says(name, score, bound):
    reached = Match.load(ASSETS / "examples" / f"{name}.json").summary()
    assert (reached["score"], reached["bound"]) == (score, bound)


def test_the_right_end_by_the_wrong_means_fails():
    stop = stop_of(14)
    detour = [{"add": [{"x": [9, -9], "y": -1}]}, {"erase": [13]}]
    assert Judge(played(stop, [*detour, *stop.solution])).verdict().reason == "not met: Only erase (it is 1)"
