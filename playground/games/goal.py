"""What a task asks for, and what it allows."""

from playground.games.schema import Number, Schema


class Goal(Schema):
    score_at_least: Number | None = None
    locked: bool = True
    hints: bool = True
    computer: bool = True
