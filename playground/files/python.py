"""Starting one of our own modules in another process."""

import sys


def python_command(module: str) -> list[str]:
    """Runs the module's `main()` with our import path, and never a file from the current folder."""
    path = [folder for folder in sys.path if folder]
    return [sys.executable, "-P", "-c", f"import sys; sys.path[:] = {path!a}; import {module} as m; m.main()"]
