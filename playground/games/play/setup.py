"""The rules, the learner and the seed of a match, validated once for every caller."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from playground.games.core import wording
from playground.games.core.answers import RECORDED, AnswerBook, OwnLearner, Program, protocol_of
from playground.games.core.errors import Refusal, within
from playground.games.core.game import Game
from playground.games.core.schema import choices, quoted, unknown, validate
from playground.games.core.spec import GameSpec, LearnerKind, LearnerSettings
from playground.games.registry import game_spec


@dataclass(frozen=True)
class Setup:
    kind: GameSpec
    rules: Any
    learner: LearnerKind
    settings: Any
    seed: int
    book: AnswerBook | None = None
    """The answers of a user's own learner."""

    @staticmethod
    def parse(game: object, rules: object, learner: object, seed: int = 0) -> "Setup":
        kind = game_spec(game)
        with within("rules"):
            valid_rules = validate(kind.rules, rules)
        with within("learner"):
            learner_kind, settings = _parse_learner(kind, learner)
        return Setup(kind, valid_rules, learner_kind, settings, seed)

    @staticmethod
    def first(game: str) -> "Setup":
        """What a game's tab opens with."""
        kind = game_spec(game)
        return Setup.parse(game, dict(kind.first_rules), dict(kind.first_learner), new_seed())

    @cached_property
    def start(self) -> Game[Any, Any]:
        """The position before round 1. Refuses a learner that does not suit the rules."""
        return self.kind.start(self)

    @property
    def short_title(self) -> str:
        """The learner with the settings that were chosen for it, to tell rivals apart."""
        chosen = {key: value for key, value in self.settings.to_data().items() if key != "name"}
        words = [
            f"{key} {wording.number(value) if isinstance(value, float) else value}"
            for key, value in chosen.items()
            if isinstance(value, int | float | str)
        ]
        return ", ".join([self.learner.title, *words])

    @property
    def can_predict(self) -> bool:
        return self.book is None or self.book.is_live

    @property
    def has_par(self) -> bool:
        return self.kind.has_par and self.book is None

    def new_learner(self) -> Any:
        return self.learner.build(self.rules, self.settings)

    def changed(
        self, rules: Mapping[str, Any] | None = None, learner: Mapping[str, Any] | None = None
    ) -> "Setup":
        """With these keys replaced. Naming a learner starts it from its defaults."""
        learner = learner or {}
        if self.book and "name" not in learner:
            return self._with_own_learner_under({**self.rules.to_data(), **(rules or {})}, self.book, learner)
        kept = {} if "name" in learner else self.settings.to_data()
        return Setup.parse(
            self.kind.name, {**self.rules.to_data(), **(rules or {})}, {**kept, **learner}, self.seed
        )

    def against_own(self, title: str, program: Program | None = None) -> "Setup":
        """Against a user's learner: its running code, or else a book that saved answers will fill."""
        book = AnswerBook(protocol_of(self.kind.name), self.rules, title, program)
        learner = LearnerKind(title if program else f"{title} (unverified)", lambda *_: OwnLearner(book))
        return Setup(self.kind, self.rules, learner, LearnerSettings(name=RECORDED), self.seed, book)

    def against_learner_of(self, other: "Setup") -> "Setup":
        if other.book is None:
            return self.changed(learner=other.settings.to_data())
        if other.book.program is None:
            raise Refusal(f"the code of {other.book.title} is not loaded")
        return self.against_own(other.book.title, other.book.program)

    def _with_own_learner_under(
        self, rules: object, book: AnswerBook, settings: Mapping[str, Any]
    ) -> "Setup":
        if settings:
            raise Refusal(f"{book.title} has no settings here; change them in its file")
        with within("rules"):
            valid_rules = validate(self.kind.rules, rules)
        return (
            self
            if valid_rules == self.rules
            else replace(self, rules=valid_rules).against_own(book.title, book.program)
        )

    def to_data(self) -> dict[str, Any]:
        return {
            "game": self.kind.name,
            "rules": self.rules.to_data(),
            "learner": self.settings.to_data(),
            "seed": self.seed,
        }


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def _parse_learner(kind: GameSpec, data: object) -> tuple[LearnerKind, LearnerSettings]:
    if not isinstance(data, dict):
        raise Refusal(
            f'must be an object such as {{"name": "{next(iter(kind.learners))}"}}, not {quoted(data)}'
        )
    if "name" not in data:
        given = f" among {wording.listing(map(quoted, data), most=5)}" if data else ""
        raise Refusal(f'the key "name" is missing{given}; {choices(kind.learners)}')
    name = data["name"]
    if not isinstance(name, str) or name not in kind.learners:
        raise Refusal(unknown("learner", name, kind.learners))
    return kind.learners[name], validate(kind.learners[name].settings, data)
