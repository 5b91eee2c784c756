"""A user's file in a process of its own, so that no loop or crash of theirs can take the game down.

This guards against mistakes and not against malice: the code runs with the user's own rights.
"""

import faulthandler
import json
import os
import pickle
import re
import subprocess
import sys
import time
import weakref
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from playground.files.disk import read_bytes
from playground.files.learners.host import SOURCE_NAME, Host
from playground.files.python import python_command
from playground.games.core.answers import Arguments
from playground.games.core.errors import Refusal, within
from playground.learning.progress import heartbeat

SECONDS_TO_LOAD = 10.0
SECONDS_TO_ANSWER = 3.0
_SECONDS_OF_GRACE = 20.0


class LearnerProcess:
    whereabouts: tuple[object, int] | None = None

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        with within(path):
            source = read_bytes(path)
        self._child = subprocess.Popen(
            python_command(__name__), stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._owed = 0
        Thread(target=_relay, args=(self._child.stdout, self._replies), daemon=True).start()
        self.close = weakref.finalize(self, _end, self._child)
        self.title: str = self._call("load", source, self.path, seconds=SECONDS_TO_LOAD)

    def start(self, facts: dict[str, Any]) -> None:
        self._call("start", facts)

    def predict(self, question: Arguments) -> Any:
        return self._call("predict", question)

    def update(self, feedback: Arguments) -> None:
        self._call("update", feedback)

    def place_of(self, method: str) -> str:
        return str(self._call("place_of", method))

    def _call(self, method: str, *arguments: object, seconds: float | None = None) -> Any:
        seconds = seconds or SECONDS_TO_ANSWER
        assert self._child.stdin
        with suppress(OSError, ValueError):
            pickle.dump((method, arguments, seconds), self._child.stdin)
            self._child.stdin.flush()
        self._owed += 1
        last_words, deadline = "", time.monotonic() + seconds + _SECONDS_OF_GRACE
        while self.close.alive and time.monotonic() < deadline:
            heartbeat()
            try:
                line = self._replies.get(timeout=0.02)
            except Empty:
                continue
            if not line:
                break
            if not line.startswith(b"{"):
                last_words += line.decode(errors="replace")
                continue
            # A call that was cancelled still gets its reply, which is passed over here.
            self._owed -= 1
            if not self._owed:
                reply = json.loads(line)
                if "refusal" in reply:
                    raise Refusal(reply["refusal"])
                return reply["value"]
        self.close()
        raise Refusal(self._obituary(last_words, seconds))

    def _obituary(self, last_words: str, seconds: float) -> str:
        found = re.search(rf'File "{SOURCE_NAME}", line (\d+)', last_words)
        place = f"{self.path.name}, line {found[1]}" if found else self.path.name
        if last_words.startswith("Timeout"):
            return (
                f"{place}: still running after {seconds:g} seconds, so it was stopped; is that loop endless?"
            )
        return f"{place}: the learner's process ended without an answer"


def _relay(source: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    with source:
        for line in source:
            replies.put(line)
    replies.put(b"")


def _end(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    child.wait()
    with suppress(OSError):
        assert child.stdin
        child.stdin.close()


def main() -> None:
    """The child answers until its input ends. Prints go to standard error, and `input()` finds nothing."""
    calls, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable(replies)
    host: Host | None = None
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            method, arguments, seconds = pickle.load(calls)
            # This watchdog needs no interpreter lock, so it also ends a hang inside C.
            faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
            try:
                if method == "load":
                    sys.path.append(str(arguments[1].parent))
                    host = Host.of_source(*arguments)
                reply = {
                    "value": host.title if host and method == "load" else getattr(host, method)(*arguments)
                }
            except Refusal as refusal:
                reply = {"refusal": str(refusal)}
            faulthandler.cancel_dump_traceback_later()
            print(json.dumps(reply), file=replies, flush=True)
