"""Every line of the proof, typeset, with its numbers and its reason."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSizeF
from PySide6.QtGui import QResizeEvent
from PySide6.QtSvg import QSvgRenderer

from playground.games import wording
from playground.games.proof import Line
from playground.ui.ink import Ink, formula_width, wrapped_height
from playground.ui.panels.proof import paint_relation
from playground.ui.view import View


@lru_cache(maxsize=128)
def typeset(latex: str, size: int, colour: str) -> QSvgRenderer:
    import ziamath

    # Qt draws SVG Tiny, which has no <symbol>.
    ziamath.config.svg2 = False
    return QSvgRenderer(QByteArray(ziamath.Latex(latex, size=size, color=colour, inline=True).svg().encode()))


def standing_text(line: Line) -> str:
    if line.standing == "holds":
        return "Holds"
    verdict = "False" if line.standing == "false" else "True, but no longer guaranteed"
    return f"{verdict}. It needs: {line.premise}." if line.premise else verdict


class WholeProof(View):
    """As tall as its text, for a scroll area."""

    def refresh(self) -> None:
        self.proof = self.scene.game.proof()
        self.setAccessibleName(" ".join(f"{line.reason} {standing_text(line)}" for line in self.proof.lines))
        self.setFixedHeight(round(self._lay_out(None)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paint(self, ink: Ink) -> None:
        self._lay_out(ink)

    def _lay_out(self, ink: Ink | None) -> float:
        """Gives the height, and draws as it goes if there is ink."""
        theme, proof = self.theme, self.proof
        y = self._paragraph(ink, 0, 0, proof.title, theme.ink, theme.body, bold=True)
        y = self._paragraph(ink, 0, y, proof.result, theme.secondary)
        for number, line in enumerate(proof.lines, start=1):
            y = self._line(ink, y + theme.px(6), number, line)
        return self._paragraph(ink, 0, y + theme.px(6), proof.remark, theme.secondary)

    def _line(self, ink: Ink | None, y: float, number: int, line: Line) -> float:
        theme, px = self.theme, self.theme.px
        left, room = px(26), self.width() - px(32)
        picture = typeset(line.latex, theme.sentence, theme.ink)
        size = QSizeF(picture.viewBoxF().size())
        size *= min(1, max(room, 1) / size.width())
        numbers = y + px(8) + size.height() + px(16)
        if ink:
            ink.line(QPointF(0, y), QPointF(self.width(), y), theme.border, 1)
            ink.text(QPointF(0, y + px(8) + size.height() / 2), str(number), theme.secondary, bold=True)
            picture.render(ink.painter, QRectF(QPointF(left, y + px(8)), size))
            sides = [line.left.shown, line.right.shown]
            if formula_width(theme, "".join(sides), theme.body, bold=True) + px(36) > room:
                sides = [wording.number(line.left.value), wording.number(line.right.value)]
            x = left + ink.formula(QPointF(left, numbers), sides[0], size=theme.body, bold=True)
            paint_relation(ink, QPointF(x + px(18), numbers), line)
            ink.formula(QPointF(x + px(36), numbers), sides[1], size=theme.body, bold=True)
            if line.standing != "not guaranteed":
                ink.tick(QPointF(px(7), numbers), theme.ink, good=line.holds)
        y = numbers + px(15)
        if line.standing != "holds":
            y = self._paragraph(ink, left, y, standing_text(line), theme.ink, bold=True)
        return self._paragraph(
            ink, left, y, f"{line.name[0].upper()}{line.name[1:]}. {line.reason}", theme.secondary
        )

    def _paragraph(
        self,
        ink: Ink | None,
        x: float,
        y: float,
        text: str,
        colour: str,
        size: int = 0,
        *,
        bold: bool = False,
    ) -> float:
        if not text:
            return y
        rect = QRectF(x, y, self.width() - x - self.theme.px(6), 1e4)
        if ink:
            ink.paragraph(rect, text, colour, size, bold=bold)
        return y + wrapped_height(self.theme, text, rect.width(), size, bold=bold) + self.theme.px(3)
