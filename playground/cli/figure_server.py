"""The process behind `Match.figure`. It answers requests on standard input until that closes."""

import pickle
import signal
import sys
import traceback
from functools import lru_cache

from playground.cli.export import start_drawing
from playground.files import document
from playground.files.game_file import parse_game
from playground.games.core.errors import Refusal
from playground.games.play.match import Match
from playground.ui.export.request import Request


def main() -> None:
    # A notebook's interrupt reaches its children too, and the caller deals with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while sys.stdin.buffer.peek(1):
        answer: bytes | Exception
        try:
            answer = _draw(*pickle.load(sys.stdin.buffer))
        except Refusal as refusal:
            answer = Refusal(str(refusal))
        except Exception:
            answer = RuntimeError(f"the figure could not be drawn:\n{traceback.format_exc()}")
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


@lru_cache(maxsize=1)
def _match(game: bytes) -> Match:
    return parse_game(document.decode(game))


def _draw(game: bytes, t: int, request: Request, suffix: str) -> bytes:
    start_drawing()
    from playground.ui.export.cards import scene_at
    from playground.ui.export.prints import Print

    return Print.of(scene_at(_match(game), t), request).encoded(suffix)
