"""A question typed in full."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from playground.games.core.schema import validate
from playground.games.shatter.notation import axis_of
from playground.games.shatter.rules import Ask
from playground.ui.boards.keyboard import typed_coordinates
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.choices import Field
from playground.ui.widgets.forms import FormDialog


def ask_by_typing(parent: QWidget, theme: Theme, first: Ask, play: Callable[[Ask], None]) -> None:
    dimension, axis = len(first.x), axis_of(first.question.x)
    x = f"e{axis + 1}" if axis is not None and dimension > 2 else ", ".join(f"{c:.12g}" for c in first.x)
    fields = [Field("witness", "Witness s", round(first.witness, 12)), Field("x", "x", x)]

    def use(values: dict[str, Any]) -> None:
        play(validate(Ask, {"x": typed_coordinates(values["x"], dimension), "witness": values["witness"]}))

    explanation = (
        "Is θ·x above s or below it? Type x as coordinates, such as 0.6, 0.8, or as a basis vector, such as "
        "e1. Coordinates left off the end are 0."
    )
    FormDialog(parent, theme, "Ask a question", fields, use, explanation).open()
