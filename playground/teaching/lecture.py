"""A lecture is stops in order, each a game with a question. A lesson is a lecture whose games have goals."""

import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from playground.files import document
from playground.files.disk import write_bytes
from playground.files.game_file import Natural, game_data, parse_game
from playground.files.suffixes import check_suffix
from playground.games.core.errors import Refusal, within
from playground.games.core.game import Move
from playground.games.core.limits import Limit
from playground.games.core.schema import Count, ListOf, Schema, Text, validate
from playground.games.play.match import Match
from playground.learning.progress import heartbeat

STOPS = Limit(200, "200 stops")


class SelfTest(Schema):
    question: Text
    choices: Annotated[ListOf[Text], Field(min_length=2, max_length=16)]
    answer: Count
    why: Text = ""

    @model_validator(mode="after")
    def _answer_is_a_choice(self) -> Self:
        if self.answer > len(self.choices):
            raise ValueError(f"answer: must be from 1 to {len(self.choices)}, not {self.answer}")
        return self


class Stop(Schema):
    """`game` is a game file without its format and version. It opens after round `start`."""

    question: Text = ""
    text: Text = ""
    game: dict[str, Any]
    start: Natural | None = None
    hints: Annotated[ListOf[Text], Field(max_length=10)] = ()
    solution: ListOf[Any] = ()
    self_tests: Annotated[ListOf[SelfTest], Field(max_length=10)] = ()

    @staticmethod
    def at(match: Match, question: str, start: int) -> "Stop":
        """The line on show becomes the script."""
        shown = copy.copy(match)
        if match.fork_from_main() is not None:
            shown.main_end = match.path[-1]
        game = document.body(game_data(shown))
        stop = validate(Stop, {"question": question, "game": game, "start": start})
        stop.check_start(len(game["moves"]))
        return stop

    def played(self, match: Match) -> "Stop":
        """With the match, as it now stands, for its game."""
        game = document.body(game_data(match))
        start = {} if self.start is None else {"start": min(self.start, len(game["moves"]))}
        return self.model_copy(update={"game": game, **start})

    def check_start(self, rounds: int) -> None:
        if self.start is not None and self.start > rounds:
            raise Refusal(f"start: its game has rounds 0 to {rounds:,}, not {self.start}")

    def opened(self) -> Match:
        with within("game"):
            match = parse_game({**document.HEADER, **self.game})
        self.check_start(match.cursor)
        match.seek(match.given if self.start is None else self.start)
        return match

    def solution_moves(self, match: Match) -> list[Move]:
        with within("solution"):
            return [match.setup.kind.parse_move(move) for move in self.solution]


class Lecture(Schema):
    title: Text = ""
    stops: ListOf[Stop]

    @model_validator(mode="after")
    def _has_stops(self) -> Self:
        STOPS.check(len(self.stops), "this lecture")
        if not self.stops:
            raise ValueError("stops: a lecture needs at least one")
        return self


@dataclass(frozen=True)
class OpenLecture:
    """With every stop's game played, so that none can fail in front of a class."""

    lecture: Lecture
    matches: list[Match]

    @staticmethod
    def of(lecture: Lecture) -> "OpenLecture":
        matches = []
        for number, stop in enumerate(lecture.stops, start=1):
            heartbeat()
            with within(f"stop {number}"):
                matches.append(stop.opened())
                stop.solution_moves(matches[-1])
        return OpenLecture(lecture, matches)


def parse_lecture(data: object) -> Lecture:
    lecture = validate(Lecture, document.body(data))
    for number, stop in enumerate(lecture.stops, start=1):
        with within(f"stop {number}"):
            document.check_finite({"game": stop.game, "solution": stop.solution})
    return lecture


def lecture_data(lecture: Lecture) -> dict[str, Any]:
    return {**document.HEADER, **lecture.to_data()}


def save_lecture(lecture: Lecture, path: Path) -> None:
    check_suffix(path, ".json")
    with within(path):
        content = document.encode(lecture_data(lecture))
    write_bytes(path, content)
