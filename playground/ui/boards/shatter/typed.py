"""A question typed in full."""

import re
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from playground.games.errors import Refusal
from playground.games.schema import typed_value, validate
from playground.games.shatter.notation import axis_of
from playground.games.shatter.rules import Ask
from playground.learning.version_ball import basis_vector
from playground.ui.choices import Field
from playground.ui.forms import FormDialog
from playground.ui.theme import Theme


def ask_by_typing(parent: QWidget, theme: Theme, first: Ask, play: Callable[[Ask], None]) -> None:
    dimension, axis = len(first.x), axis_of(first.question.x)
    x = f"e{axis + 1}" if axis is not None and dimension > 2 else ", ".join(f"{c:.12g}" for c in first.x)
    fields = [Field("witness", "Witness s", round(first.witness, 12)), Field("x", "x", x)]

    def use(values: dict[str, Any]) -> None:
        play(validate(Ask, {"x": _coordinates(values["x"], dimension), "witness": values["witness"]}))

    explanation = (
        "Is θ·x above s or below it? Type x as coordinates, such as 0.6, 0.8, or as a basis vector, such as "
        "e1. Coordinates left off the end are 0."
    )
    FormDialog(parent, theme, "Ask a question", fields, use, explanation).open()


def _coordinates(text: str, dimension: int) -> list[object]:
    text = text.strip("()[] ")
    if found := re.fullmatch(r"[eE]([0-9]{1,9})", text):
        if not 1 <= int(found[1]) <= dimension:
            raise Refusal(f"x: there is no {text} in dimension {dimension:,}")
        return list(basis_vector(dimension, int(found[1]) - 1).tolist())
    # A comma with no space after it is a decimal comma, if anything else separates the coordinates.
    separators = r",\s+|[;\s]+" if dimension == 1 or re.search(r"[;\s]", text) else ","
    typed = [typed_value(word) for word in re.split(separators, text) if word]
    if not 1 <= len(typed) <= dimension:
        raise Refusal(f"x has {len(typed):,} coordinates, but the dimension is {dimension:,}")
    return typed + [0] * (dimension - len(typed))
