"""A sheet being written, and the problems that can be put on it."""

from dataclasses import dataclass
from typing import Any

from playground.files import document
from playground.files.game_file import game_data
from playground.files.library import Card
from playground.games.core.schema import validate
from playground.games.core.wording import count
from playground.games.play.match import Match
from playground.games.play.setup import Setup
from playground.teaching.lecture import Lecture, Stop, lecture_data
from playground.ui.session.works import Work

DRAFT_PLACE = "sheet: draft"
"""The origin of every draft, by which the latest is found."""

USUAL_LEARNERS: dict[str, dict[str, Any]] = {
    "Halving": {
        "game": "labels",
        "rules": {"class": {"name": "intervals", "size": 8}},
        "learner": {"name": "halving"},
    },
    "Hedge": {"game": "experts", "rules": {"experts": 4}, "learner": {"name": "hedge", "eta": 0.5}},
    "The Perceptron": {"game": "plane", "learner": {"name": "perceptron"}},
}


@dataclass(eq=False)
class SheetDraft(Work):
    """`name` is of the teacher's own file."""

    lecture: Lecture
    name: str = ""

    def data(self) -> dict[str, Any]:
        return lecture_data(self.lecture)

    def card(self) -> Card:
        problems = count(sum(stop.points is not None for stop in self.lecture.stops), "problem")
        state = f"Draft of a sheet, {problems}"
        return self._card(self.lecture.title or "Sheet", state, path=self.name, is_draft=True)


def task_stop(task: Match) -> Stop:
    """Moves past the task's start stay in the teacher's file, where they can prove it."""
    from playground.teaching.marking import check_task

    check_task(task)
    game = {key: value for key, value in game_data(task).items() if key not in ("student", "explanation")}
    return validate(Stop, {"points": 1, "game": document.body(game)})


def puzzle_stop() -> Stop:
    from playground.teaching.puzzles import GAMES, USUAL_LEVEL

    return validate(Stop, {"points": 1, "puzzle": {"game": GAMES[0], "level": USUAL_LEVEL}})


def learner_stop(game: dict[str, Any], taken: list[Stop]) -> Stop:
    stem, names = game["learner"]["name"].replace("-", "_"), {stop.submit for stop in taken}
    free = (f"{stem}{f'_{n}' * (n > 1)}.py" for n in range(1, len(taken) + 2))
    return validate(
        Stop, {"points": 1, "submit": next(name for name in free if name not in names), "game": game}
    )


def game_of(setup: Setup) -> dict[str, Any]:
    return document.body(game_data(Match(setup, [])))
