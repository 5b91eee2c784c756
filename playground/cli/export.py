"""`playground export`."""

import argparse
import os
import re
import sys
from pathlib import Path

from playground.cli import options
from playground.cli.display import importing_qt
from playground.files.disk import write_bytes
from playground.files.game_file import load_game
from playground.files.round_table import round_table
from playground.files.tables import points
from playground.games.core.errors import Refusal, within
from playground.games.core.schema import quoted, unknown
from playground.games.play.match import Match

SUFFIXES = (".png", ".pdf", ".gif", ".csv")
_SMALLEST, _LARGEST = (160, 120), (7680, 4320)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    options.add_output(
        parser, "by its suffix: .png a picture, .pdf a page a round, .gif an animation, .csv a table"
    )
    options.add_round(parser)
    parser.add_argument(
        "--size", type=_size, default=(1280, 800), metavar="WxH", help="in pixels (default: 1280x800)"
    )
    parser.add_argument("--present", action="store_true", help="as it is presented, in large type")
    parser.add_argument("--dark", action="store_true", help="in the dark theme")
    parser.add_argument("--points", action="store_true", help="the SVM lab's points, as .csv or .libsvm")


def run(arguments: argparse.Namespace) -> None:
    suffix = arguments.output.suffix.lower()
    suffixes = points.SUFFIXES if arguments.points else SUFFIXES
    if suffix not in suffixes:
        raise Refusal(f"{arguments.output}: {unknown('suffix', suffix, suffixes)}")
    options.check_spares(arguments.file, arguments)
    match = load_game(arguments.file)
    options.seek_round(match, arguments)
    if arguments.points:
        with within(arguments.file):
            content = points.points_table(match.position.game, suffix)
        write_bytes(arguments.output, content)
    elif suffix == ".csv":
        write_bytes(arguments.output, round_table(match.position))
    else:
        _draw(match, arguments, suffix)


def _draw(match: Match, arguments: argparse.Namespace, suffix: str) -> None:
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with importing_qt():
        from playground.ui.drawing.theme import DARK, LIGHT
        from playground.ui.export.screens import WRITERS, Look
        from playground.ui.launch import application

    application()
    width, height = arguments.size
    look = Look(DARK if arguments.dark else LIGHT, width, height, presenting=arguments.present)
    WRITERS[suffix](match, look, arguments.output)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"must be like 1280x800, not {quoted(text)}")
    width, height = int(found[1]), int(found[2])
    if not (_SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]):
        raise argparse.ArgumentTypeError(
            "must be from {}x{} to {}x{}, not {}".format(*_SMALLEST, *_LARGEST, text)
        )
    return width, height
