"""Starting one of our own modules in another process."""

import subprocess
import sys


def python_command(module: str) -> list[str]:
    """Runs the module's `main()` with our import path, and never a file from the current folder."""
    path = [folder for folder in sys.path if folder]
    program = f"import sys; sys.path[:] = {path!a}; import {module} as m; m.main()"
    # What a learner prints into a pipe would get Windows's legacy code page, which has no θ.
    encoding = ["-X", "utf8"] if sys.platform == "win32" else []
    return [sys.executable, *encoding, "-P", "-c", program]


def start_python(module: str) -> "subprocess.Popen[bytes]":
    """With pipes to and from it. Its errors go where ours do, which without a console is nowhere."""
    errors = subprocess.DEVNULL if sys.__stderr__ is None else None
    return subprocess.Popen(
        python_command(module), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors
    )
