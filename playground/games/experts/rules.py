"""The rules and the moves of the experts game, as a file gives them."""

from string import ascii_uppercase
from typing import Annotated, Self

from pydantic import model_validator

from playground.games.core import limits, wording
from playground.games.core.game import Move
from playground.games.core.schema import Count, Horizon, ListOf, Number, Schema, Text, at_most

USUAL_HORIZON = 30


class ExpertsRules(Schema):
    experts: Annotated[Count, at_most(limits.EXPERTS)]
    horizon: Horizon | None = None
    names: ListOf[Text] | None = None
    peek: bool = False

    @model_validator(mode="after")
    def _names_everyone(self) -> Self:
        if self.names is not None and len(self.names) != self.experts:
            given, wanted = wording.count(len(self.names), "name"), wording.count(self.experts, "expert")
            raise ValueError(f"names: lists {given} for {wanted}")
        return self

    def badge(self, index: int) -> str:
        """A letter, or a number where the alphabet would not do for everyone."""
        return ascii_uppercase[index] if self.experts <= len(ascii_uppercase) else str(index + 1)

    def name(self, index: int) -> str:
        """As a sentence calls this expert."""
        if self.names and (given := " ".join(self.names[index].split())):
            return wording.shortened(given, 24)
        badge = self.badge(index)
        return badge if badge.isalpha() else f"#{badge}"


class ExpertsMove(Move):
    losses: ListOf[Number]

    @property
    def numbers(self) -> int:
        return len(self.losses)
