"""A user's learner in a game file: its title, and its answers along every line."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from playground.games.core.answers import FIRST_PAGE, RECORDED
from playground.games.core.errors import Refusal, locate, within
from playground.games.core.game import Move
from playground.games.core.schema import Schema, Text, validate
from playground.games.play.setup import Setup


class Recorded(Schema):
    name: str
    title: Annotated[Text, Field(max_length=200)]
    answers: list[list[Any]]


class Line(NamedTuple):
    """Moves that leave line number `parent` after round `fork`. The main line is number 0."""

    parent: int
    fork: int
    moves: Sequence[Move]


def is_recorded(learner: object) -> bool:
    return isinstance(learner, dict) and learner.get("name") == RECORDED


def restored(setup: Setup, learner: object, lines: Sequence[Line]) -> Setup:
    with within("learner"):
        recorded = validate(Recorded, learner)
        own = setup.against_own(recorded.title)
    assert own.book
    pages: list[list[int]] = []
    for number, (line, answers) in enumerate(zip(lines, recorded.answers, strict=False)):
        pages.append(_first_page(lines, pages, line))
        try:
            for page in own.book.write_line(pages[-1][0], line.moves, answers) if pages[-1] else ():
                pages[-1].append(page)
        except Refusal as refusal:
            locate(refusal, f"learner: answers, item {number + 1}, round {line.fork + len(pages[-1])}")
            raise
    return own


def learner_data(setup: Setup, lines: Sequence[Line]) -> dict[str, Any]:
    if setup.book is None:
        data: dict[str, Any] = setup.settings.to_data()
        return data
    pages: list[list[int]] = []
    answers = []
    for line in lines:
        start = _first_page(lines, pages, line)
        written = list(setup.book.read_line(start[0], line.moves)) if start else []
        pages.append([*start, *(page for _, page in written)])
        answers.append([answer for answer, _ in written])
    return {"name": RECORDED, "title": setup.book.title, "answers": answers}


def _first_page(lines: Sequence[Line], pages: list[list[int]], line: Line) -> list[int]:
    """The page at the line's fork, or nothing if its parent's answers stop before that."""
    if not pages:
        return [FIRST_PAGE]
    offset = line.fork - lines[line.parent].fork
    return pages[line.parent][offset : offset + 1]
