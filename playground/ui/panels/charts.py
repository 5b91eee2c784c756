"""A chart as a panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playground.games.core.charts import Chart, LineChart, PanelSpec
from playground.ui.drawing.canvas import Canvas
from playground.ui.drawing.chart_figure import ChartFigure
from playground.ui.drawing.figure import GameT
from playground.ui.drawing.scene import Scene
from playground.ui.widgets.part import Part
from playground.ui.widgets.view import View


class ChartView(View[GameT, ChartFigure[GameT]]):
    """pyqtgraph plots a line chart's series live, inside the frame that the figure lays out."""

    def build(self) -> None:
        self._plot = None
        if self.figure.frame:
            from playground.ui.panels.live_plot import LivePlot

            self._plot = LivePlot(self)

    def refresh(self) -> None:
        if self._plot and self.figure.frame:
            self._plot.display(self.figure.frame)

    def paint(self, canvas: Canvas) -> None:
        if self._plot and self.figure.frame:
            self.figure.frame.paint_words(canvas)
        else:
            self.figure.paint(canvas)


def chart_part(title: str, chart_of: Callable[[Scene[GameT]], Chart]) -> Part[GameT]:
    return Part(title, partial(ChartFigure, partial(_as_allowed, chart_of)), ChartView)


def _as_allowed(chart_of: Callable[[Scene[GameT]], Chart], scene: Scene[GameT]) -> Chart:
    chart = chart_of(scene)
    if scene.shows_bound or not isinstance(chart, LineChart):
        return chart
    return replace(chart, curves=[curve for curve in chart.curves if curve.tone != "bound"])


def charted(spec: PanelSpec[GameT]) -> Part[GameT]:
    return chart_part(spec.title, lambda scene: spec.chart(scene.position, scene.viewpoint))
