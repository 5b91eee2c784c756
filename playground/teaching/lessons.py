"""The lessons that ship, and the stars that a student has earned in any lesson."""

import json
from contextlib import suppress
from functools import cache

from playground.files import document
from playground.files.assets import ASSETS
from playground.files.library import Origin, digest
from playground.teaching.lecture import Lecture, Stop, parse_lecture

_LESSON = "lesson: "


@cache
def lessons() -> list[Lecture]:
    paths = sorted((ASSETS / "lessons").glob("*.json"))
    return [parse_lecture(document.decode(path.read_bytes())) for path in paths]


def lesson_origin(lesson: Lecture) -> Origin:
    """Only its games count, so that moves outlast a change to its words."""
    games = json.dumps([stop.game for stop in lesson.stops])
    return Origin(f"{_LESSON}{lesson.title}", digest(games.encode()))


def lesson_from(origin: Origin) -> Lecture | None:
    shipped = lessons() if origin.place.startswith(_LESSON) else []
    return next((lesson for lesson in shipped if lesson_origin(lesson) == origin), None)


def stars_on_offer(stop: Stop) -> int:
    """Of a stop whose game is known to be valid."""
    goal = stop.game.get("goal")
    return len(stop.self_tests) + (0 if goal is None else 1 + len(goal.get("stars", ())))


class Progress:
    """The most stars ever earned for each part of a lesson: a stop's goal (0), or a self-test (from 1)."""

    def __init__(self, saved: str) -> None:
        self._stars: dict[str, int] = {}
        with suppress(ValueError, TypeError, AttributeError):
            self._stars = {key: int(stars) for key, stars in json.loads(saved).items()}

    def saved(self) -> str:
        return json.dumps(self._stars)

    def earned(self, lecture: Lecture, stop: int, part: int) -> int:
        return self._stars.get(_key(lecture, stop, part), 0)

    def earn(self, lecture: Lecture, stop: int, part: int, stars: int) -> None:
        self._stars[_key(lecture, stop, part)] = max(stars, self.earned(lecture, stop, part))

    def at_stop(self, lecture: Lecture, stop: int) -> int:
        return sum(
            self.earned(lecture, stop, part) for part in range(1 + len(lecture.stops[stop].self_tests))
        )

    def tally(self, lecture: Lecture) -> str:
        """Such as ★★☆."""
        most = sum(map(stars_on_offer, lecture.stops))
        earned = min(most, sum(self.at_stop(lecture, stop) for stop in range(len(lecture.stops))))
        return "★" * earned + "☆" * (most - earned) if most <= 8 else f"★ {earned} of {most}"


def _key(lecture: Lecture, stop: int, part: int) -> str:
    return f"{lecture.title}/{stop + 1}/{part}"
