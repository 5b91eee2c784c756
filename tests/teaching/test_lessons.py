import pytest

from playground.teaching.judging import Judge
from playground.teaching.lecture import OpenLecture
from playground.teaching.lessons import lessons

GOALS = [
    pytest.param(stop, id=stop.game["title"])
    for lesson in lessons()
    for stop in lesson.stops
    if "goal" in stop.game
]


def verdict_after(stop, moves):
    match = stop.opened()
    for move in moves:
        match.play(move)
    return Judge(match).verdict()


def test_there_are_sixteen_and_each_opens_with_a_goal():
    assert len({lesson.id for lesson in lessons()}) == 16
    assert all(OpenLecture.of(lesson).matches[0].goal for lesson in lessons())


@pytest.mark.parametrize("stop", GOALS)
def test_the_solution_earns_every_star_and_stopping_short_fails(stop):
    solution = stop.solution_moves(stop.opened())
    solved = verdict_after(stop, solution)
    assert (solved.passed, solved.stars) == (True, solved.most_stars)
    assert verdict_after(stop, solution[:-1]).stars < solved.most_stars
    assert not verdict_after(stop, solution[: len(solution) // 3]).passed


def test_the_right_end_by_the_wrong_means_fails():
    stop = lessons()[13].stops[0]
    parse = stop.opened().setup.kind.parse_move
    detour = [parse({"add": [{"x": [9, -9], "y": -1}]}), parse({"erase": [13]})]
    assert (
        verdict_after(stop, detour + stop.solution_moves(stop.opened())).reason
        == "not met: Only erase (it is 1)"
    )
