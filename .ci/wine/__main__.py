"""Runs the tests on Windows's Python, under wine: `uv run python .ci/wine [PYTEST'S ARGUMENTS]`.

With `--run PROGRAM ...` it runs that in the same rig, such as the installer. An installed bundle needs this
folder's sitecustomize.py in its site-packages. The rig is kept in dist/wine; delete that to renew it.
Needs uv, micromamba, and Debian's `wine wine64 fonts-wine binutils`.
"""

import os
import select
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "bundle"))

from runtime import PYTHON, ROOT, WINDOWS, conda_packages, install_wheels, run  # noqa: E402

RIG = ROOT / "dist/wine"
PREFIX = RIG / "prefix"
RUNTIME = RIG / "python"
SETTINGS = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # Wine's own C library lacks `crealf`, which numpy calls, and its debugger hangs.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
    "WINEQT_QPA_FONTDIR": f"Z:{ROOT / 'assets/fonts'}",
    "LC_ALL": "C.UTF-8",
}


def wine(*command: str | Path) -> int:
    """Python there takes only pipes for its streams. Wine's servers hold them open, so no end is awaited."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], env=os.environ | SETTINGS, bufsize=0, **streams) as process:
        process.stdin.close()
        while True:
            has_ended = process.poll() is not None
            if select.select([process.stdout], [], [], 0.2)[0] and (output := process.stdout.read(65536)):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
            elif has_ended:
                return process.returncode


def make_prefix() -> None:
    RIG.mkdir(parents=True, exist_ok=True)
    if wine("winecfg", "-v", "win10"):
        sys.exit("wine could not make its prefix")
    system = PREFIX / "drive_c/windows/system32"
    (system / "ucrtbase.dll").unlink()
    shutil.copy(conda_packages(WINDOWS, "ucrt")["ucrt"] / "ucrtbase.dll", system)
    # Libraries written in Rust, such as pydantic's, take their random numbers from here.
    exports = RIG / "bcryptprimitives.def"
    exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run("ld", "-m", "i386pep", "--shared", "-e", "0", exports, "-o", system / "bcryptprimitives.dll")


def make_python() -> None:
    for package in conda_packages(WINDOWS, f"python={PYTHON}").values():
        for folder in (package, package / "Library/bin"):
            if folder.is_dir():
                unused = shutil.ignore_patterns("info", "Library", "site-packages", "api-ms-*", "*.pdb")
                shutil.copytree(folder, RUNTIME, ignore=unused, dirs_exist_ok=True)
    site = RUNTIME / "Lib/site-packages"
    install_wheels(WINDOWS, site, "--editable", f"{ROOT}[dev]")
    shutil.copy(HERE / "sitecustomize.py", site)


def main(words: list[str]) -> int:
    if not (PREFIX / "drive_c/windows/system32/bcryptprimitives.dll").exists():
        make_prefix()
    if words[:1] == ["--run"]:
        return wine(*words[1:])
    if not (RUNTIME / "Lib/site-packages/sitecustomize.py").exists():
        make_python()
    return wine(RUNTIME / "python.exe", "-m", "pytest", *words)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
