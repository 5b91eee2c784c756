"""What the lessons, the lecture and the examples say, against what the games do."""

import json
import math
import re

import pytest

from playground import Match
from playground.files.assets import ASSETS
from playground.games.play.report import summary
from playground.learning.labels.flip_sets import matching_flip_set, run_expert
from playground.teaching.judging import Judge
from playground.teaching.lecture import parse_lecture
from playground.teaching.lessons import lessons

A, B = {"losses": [1, 0]}, {"losses": [0, 1]}


def stop_of(lesson, part=1):
    """By its numbers in version 1."""
    key = re.compile(rf"Lesson {lesson}: .*/{part}/\d")
    return next(stop for one in lessons() for stop in one.stops if any(map(key.fullmatch, stop.inherits)))


def played(stop, moves=None):
    match = stop.opened()
    for move in stop.solution if moves is None else moves:
        match.play(match.setup.kind.parse_move(move))
    return match


def along(stop):
    """Each move of the solution, with the game before it."""
    match = played(stop)
    return [(match.history.game_at(t), match.history.moves[t]) for t in range(match.given, match.cursor)]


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
        (1, 1, "Label input 1 as −, then 2", labelled(*((x, -1) for x in range(1, 16)))),
        (2, 1, "Always hit the one that it follows", [A, B] * 10),
        (4, 1, "Hit A and B in turn", [A, B] * 10),
        (4, 2, "Hit the same expert every time", [A] * 20),
        (4, 3, "Try the two plans", [A] * 20),
        (5, 2, "Give A a loss of −5", [{"losses": [-5, 0], "break": True}]),
        (7, 1, "Label input 2 as −, and then 3 as −", labelled((2, -1), (3, -1))),
        (8, 1, "Label input 1 as + and then as −, and keep to −", labelled((1, 1), *[(1, -1)] * 4)),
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


def test_halving_is_asked_where_its_vote_is_closest():
    for stop in stop_of(1, 2), stop_of(6):
        for game, move in along(stop):
            lead = {
                x: abs(2 * game.hypotheses.restrict(game.space, x, 1).bit_count() - game.survivors)
                for x in range(1, game.hypotheses.inputs + 1)
            }
            assert lead[move.x] == min(lead.values())


def test_lesson_2_shows_n_mistakes_against_half_as_many():
    stop = stop_of(2, 2)
    game = played(stop).position.game
    assert (game.mistakes, game.errors.tolist(), game.score) == (10, [5, 5], 5)


def test_lesson_3_gives_the_right_odds():
    assert answer(stop_of(3).self_tests[0]) == "1/9"
    last = played(stop_of(3), [A] * 7 + [B] * 4 + [A]).position.round(12)
    assert last.report()["p"][0] == pytest.approx(1 / 9)


def test_lessons_4_and_5_quote_the_tuned_bound_and_par():
    match = played(stop_of(4, 3), [A] * 20)
    bound, par = match.position.game.bound, summary(match.setup, stop_of(4, 3).opened().position)["par"]
    assert f"about {bound:.1f} here" in stop_of(4, 3).text
    assert f"reaches {par[0]:.2f}" in stop_of(4, 3).text
    assert f"Its bound, {bound:.2f} here" in stop_of(5).text


def test_doubling_forgets_when_its_hint_says():
    position = played(stop_of(4, 4), [A] * 20).position
    assert [t for t in range(2, 21) if position.round(t).report()["p"][0] == 0.5] == [2, 4, 8, 16]
    assert "2, 4, 8 and 16" in stop_of(4, 4).hints[0]


def test_soa_is_asked_where_the_smaller_dimension_is_one_less():
    stop = stop_of(6, 2)
    assert "the smaller dimension" in stop.hints[0]
    assert [min(game.learner.dimensions(move.x)) for game, move in along(stop)] == [4, 3, 2, 1, 0]


def test_the_flip_sets_are_as_lessons_7_and_8_say():
    stop = stop_of(7, 2)
    game = stop.opened().position.game
    assert f"there are {game.summary()['pool_size']} experts" in stop_of(7).text
    assert game.hypotheses.name(3) == "always −"
    assert matching_flip_set(game.hypotheses, 3, [2, 2, 1, 3, 3]) == (1, 4)
    assert answer(stop.self_tests[0]) == "{1,4}"
    assert "says − ever after" in stop_of(8).text
    assert run_expert(game.hypotheses, (2,), [1, 1, 3, 3]) == ([-1, 1, -1, -1], 0)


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
