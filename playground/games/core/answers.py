"""A user's own learner, as a book of its answers that its code fills in while it is at hand.

A page of the book stands for the learner after some updates. Games are replayed from the book, so seeking
runs none of the user's code, and a saved game needs none.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from playground.games.core.errors import Refusal
from playground.games.core.game import Move
from playground.games.core.learner_spec import AnyLearnerSpec, LearnerSettings, LearnerSpec
from playground.games.core.schema import quoted
from playground.learning.basics import Label
from playground.learning.progress import heartbeat

RECORDED = "recorded"
FIRST_PAGE = 0
_MOST_IDLE_ANSWERS = 50_000

Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class LearnerProtocol:
    """How one game talks to a user's learner. Arguments are hashable: a tuple stands for an array."""

    facts: Callable[[Any], dict[str, Any]]
    """From the rules: what the constructor may ask for, by name."""
    feedback: Callable[[Any], Arguments]
    """From a move: the arguments of `update`. All but the last are those of `predict`."""
    prediction: Callable[[Any, Any], Any]
    """From the rules and an answer as JSON: the prediction, or a refusal that says what was expected."""
    blank: Callable[[Any], Any]
    """From the rules: any valid answer."""
    spec: Callable[["AnswerBook"], AnyLearnerSpec]
    """The spec of the learner whose answers a book holds."""


class Program(Protocol):
    """The user's code. Each call raises a refusal that names their file and line if it fails."""

    title: str
    whereabouts: tuple[object, int] | None
    """The book, and its page, that the running learner stands at."""

    def start(self, facts: dict[str, Any]) -> None: ...
    def predict(self, question: Arguments) -> Any: ...
    def update(self, feedback: Arguments) -> None: ...
    def place_of(self, method: str) -> str: ...


def as_label(answer: object) -> Label:
    if type(answer) not in (int, float) or answer not in (1, -1):
        raise Refusal(f"must give 1 or -1, not {quoted(answer)}")
    return 1 if answer == 1 else -1


class AnswerBook:
    """After the program's first fault, which `fault` keeps, only what is already written can be played."""

    def __init__(
        self, protocol: LearnerProtocol, rules: Any, title: str, program: Program | None = None
    ) -> None:
        self.protocol, self.rules, self.title, self.program = protocol, rules, title, program
        self.fault = ""
        self._facts = protocol.facts(rules)
        self._turns: dict[tuple[int, Arguments], int] = {}
        self._origins: list[tuple[int, Arguments]] = []
        self._played: dict[tuple[int, Arguments], Any] = {}
        self._idle: dict[tuple[int, Arguments], Any] = {}
        if program:
            self._bring_to(program, FIRST_PAGE)

    @property
    def is_live(self) -> bool:
        return self.program is not None and not self.fault

    def answer(self, page: int, question: Arguments) -> Any:
        """As JSON; None if there is no way to know."""
        key = page, question
        if key not in self._played and key not in self._idle and self.program and not self.fault:
            if len(self._idle) > _MOST_IDLE_ANSWERS:
                self._idle.clear()
            try:
                self._bring_to(self.program, page)
                self._idle[key] = self._checked(self.program, self.program.predict(question))
            except Refusal as refusal:
                self.fault = str(refusal)
        return self._played.get(key, self._idle.get(key))

    def turn(self, page: int, feedback: Arguments) -> int:
        """The page after an update."""
        if (page, feedback) in self._turns:
            return self._turns[page, feedback]
        answer = self.answer(page, feedback[:-1])
        if self.program is None or self.fault:
            raise Refusal(
                self.fault or f"this file has no answer of {self.title} to that move, and none of its code"
            )
        try:
            self._bring_to(self.program, page)
            self.program.whereabouts = None
            _teach(self.program, feedback)
        except Refusal as refusal:
            self.fault = str(refusal)
            raise
        turned = self._write(page, feedback, answer)
        self.program.whereabouts = self, turned
        return turned

    def write_line(self, page: int, moves: Iterable[Move], answers: Iterable[Any]) -> Iterator[int]:
        """Take saved answers on trust, giving the page after each."""
        for move, answer in zip(moves, answers, strict=False):
            heartbeat()
            self.protocol.prediction(self.rules, answer)
            page = self._write(page, self.protocol.feedback(move), answer)
            yield page

    def read_line(self, page: int, moves: Iterable[Move]) -> Iterator[tuple[Any, int]]:
        """Each move's answer and the page after it, as far as they are written."""
        for move in moves:
            feedback = self.protocol.feedback(move)
            turned = self._turns.get((page, feedback))
            if turned is None:
                return
            yield self._played[page, feedback[:-1]], turned
            page = turned

    def _write(self, page: int, feedback: Arguments, answer: Any) -> int:
        self._played.setdefault((page, feedback[:-1]), answer)
        if (page, feedback) not in self._turns:
            self._origins.append((page, feedback))
            self._turns[page, feedback] = len(self._origins)
        return self._turns[page, feedback]

    def _checked(self, program: Program, answer: Any) -> Any:
        try:
            self.protocol.prediction(self.rules, answer)
        except Refusal as refusal:
            raise Refusal(f"{program.place_of('predict')}: predict {refusal}") from None
        return answer

    def _bring_to(self, program: Program, page: int) -> None:
        """Users' objects need not be copyable, so going back means starting again."""
        at, program.whereabouts = program.whereabouts, None
        steps, back = [], page
        while back != FIRST_PAGE and (self, back) != at:
            back, feedback = self._origins[back - 1]
            steps.append(feedback)
        if (self, back) != at:
            program.start(self._facts)
        for feedback in reversed(steps):
            _teach(program, feedback)
        program.whereabouts = self, page


@dataclass
class OwnLearner:
    """Boards ask freely, so `predict` never fails; `update` refuses what it could not know."""

    book: AnswerBook
    page: int = FIRST_PAGE

    def predict(self, *question: Any) -> Any:
        book = self.book
        answer = book.answer(self.page, _hashable(question))
        return book.protocol.prediction(
            book.rules, book.protocol.blank(book.rules) if answer is None else answer
        )

    def update(self, *feedback: Any) -> None:
        self.page = self.book.turn(self.page, _hashable(feedback))


class OwnSpec(LearnerSpec[Any, Any, LearnerSettings, OwnLearner]):
    """A user's learner is one more spec. Each game mixes this with its own kind of spec."""

    name = RECORDED

    def __init__(self, book: AnswerBook) -> None:
        self.book = book
        self.title = book.title if book.program else f"{book.title} (unverified)"

    def build(self, rules: object, settings: LearnerSettings) -> OwnLearner:
        return OwnLearner(self.book)


def _teach(program: Program, feedback: Arguments) -> None:
    """A whole round, for a learner whose `update` leans on what its `predict` worked out."""
    program.predict(feedback[:-1])
    program.update(feedback)


def _hashable(arguments: Arguments) -> Arguments:
    return tuple(tuple(value.tolist()) if isinstance(value, np.ndarray) else value for value in arguments)
