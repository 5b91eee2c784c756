"""Bytes in and out, with the system's errors as refusals and no half-written file."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playground.games.core.errors import Refusal
from playground.games.core.limits import FILE_BYTES


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(FILE_BYTES.most + 1)
    except OSError as error:
        raise Refusal(f"cannot be read ({_cause(error)})") from None
    FILE_BYTES.check(len(content), "the file")
    return content


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A new file beside `path` to write, which takes its place only if the block ends well."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(6)}.part"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError("it is read-only" if target.is_file() else "it is not an ordinary file")
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise Refusal(f"{path}: cannot be written ({_cause(error)})") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def _cause(error: OSError) -> str:
    cause = (error.strerror or str(error)).lower().rstrip(".")
    if sys.platform == "win32" and isinstance(error, PermissionError):
        return f"{cause}; if it is open in another program, such as Excel, close it there and try again"
    return cause
