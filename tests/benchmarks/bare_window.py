"""The yardstick: pyqtgraph alone, with 200 points. Run as a script, it ends at its first paint."""

import os

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QApplication


def bare_window(width=1280, height=800):
    plot = pg.PlotWidget()
    scatter = pg.ScatterPlotItem(pos=np.random.default_rng(0).normal(size=(200, 2)))
    plot.addItem(scatter)
    plot.resize(width, height)
    plot.show()
    return plot, scatter


def exit_after_painting(widget_class):
    paint = widget_class.paintEvent

    def paint_then_exit(widget, event):
        paint(widget, event)
        os._exit(0)

    widget_class.paintEvent = paint_then_exit


if __name__ == "__main__":
    app = QApplication([])
    exit_after_painting(pg.PlotWidget)
    window = bare_window()
    app.exec()
