"""A question with choices, which says why once the right one is picked."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from playground.teaching.lecture import SelfTest
from playground.ui.drawing.canvas import Canvas, wrapped_height
from playground.ui.drawing.theme import Theme
from playground.ui.widgets.basic import Button, Words

_SHORT_CHOICE = 6


class Answer(Button):
    """A button whose text wraps."""

    def __init__(self, theme: Theme, text: str, width: int) -> None:
        super().__init__(theme, text)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._is_short = len(text) <= _SHORT_CHOICE
        self._height = wrapped_height(theme, text, 1e4 if self._is_short else width - theme.px(28))

    def sizeHint(self) -> QSize:
        return QSize(self.theme.px(40), round(self._height) + self.theme.px(14))

    def paint_face(self, canvas: Canvas, rect: QRectF, colour: str) -> None:
        if self._is_short:
            canvas.text(rect.center(), self.caption, colour, align="centre")
        else:
            canvas.paragraph(rect.adjusted(0, self.theme.px(6), 0, 0), self.caption, colour)


class SelfTestCard(QWidget):
    answered = Signal()

    def __init__(self, theme: Theme, test: SelfTest, width: int) -> None:
        super().__init__()
        self._test = test
        self.answers = [Answer(theme, choice, width) for choice in test.choices]
        self.reply = Words(theme, wrap=True)
        self.reply.hide()
        grid, across = QGridLayout(), 4 if max(map(len, test.choices)) <= _SHORT_CHOICE else 1
        grid.setSpacing(theme.px(4))
        for number, answer in enumerate(self.answers):
            answer.on_click(partial(self._pick, number))
            grid.addWidget(answer, *divmod(number, across))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, theme.px(8), 0, 0)
        column.addWidget(Words(theme, test.question, bold=True, wrap=True))
        column.addLayout(grid)
        column.addWidget(self.reply)

    def _pick(self, picked: int) -> None:
        right = picked + 1 == self._test.answer
        for number, answer in enumerate(self.answers):
            answer.setChecked(number == picked)
        self.reply.setText(f"★ Right. {self._test.why}" if right else "✗ Not that one. Try another.")
        self.reply.show()
        self.answered.emit()

    @property
    def is_right(self) -> bool:
        return self.answers[self._test.answer - 1].isChecked()
