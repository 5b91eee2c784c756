"""A real Python for another system, with the product and its libraries, and their licences."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

import qt

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "3.12"
# Later ones load Windows's own ICU, which Anaconda's shadows.
PYSIDE = "PySide6-Essentials==6.9.3"

_UNUSED_PACKAGES = {
    *("pip", "setuptools", "wheel", "packaging", "tk", "readline", "ncurses", "tzdata"),
    *("ld_impl_linux-64", "zstd", "libgomp", "_openmp_mutex", "vcomp14", "ucrt"),
}
_UNUSED_FOLDERS = (
    "include",
    "libs",
    "share",
    "man",
    "Scripts",
    "Tools",
    "Library",
    "compiler_compat",
    "etc",
    "lib/pkgconfig",
    "lib/cmake",
)
_UNUSED_MODULES = ("test", "tkinter", "idlelib", "turtledemo", "ensurepip", "lib2to3", "config-3*")
_UNUSED_FILES = ("__pycache__", "*.pdb", "*.a", "*.lib", "_tkinter*", "libpython*.so*")


@dataclass(frozen=True)
class System:
    conda: str
    wheels: str
    library: str


LINUX = System("linux-64", "x86_64-manylinux_2_28", f"lib/python{PYTHON}")
WINDOWS = System("win-64", "x86_64-pc-windows-msvc", "Lib")
MACOS = System("osx-arm64", "aarch64-apple-darwin", f"lib/python{PYTHON}")


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def conda_packages(system: System, *wanted: str) -> dict[str, Path]:
    """Each as it was unpacked. Installing rewrites paths in binaries, which breaks a Mac's signatures."""
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "prefix")
        run(
            *("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--platform", system.conda),
            *("--override-channels", "--channel", "conda-forge", *wanted),
        )
        records = [json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json"))]
    return {record["name"]: Path(record["extracted_package_dir"]) for record in records}


def install_wheels(system: System, target: Path, *wanted: str | Path) -> None:
    run(
        *("uv", "pip", "install", "--quiet", "--link-mode", "copy", "--target", target),
        *("--python-platform", system.wheels, "--python-version", PYTHON, PYSIDE, *wanted),
    )


def assemble(system: System, wheel: Path, folder: Path) -> None:
    """Makes `runtime` and `licences` in the folder."""
    runtime = folder / "runtime"
    packages = conda_packages(system, f"python={PYTHON}")
    packages = {name: path for name, path in packages.items() if name not in _UNUSED_PACKAGES}
    for package in packages.values():
        shutil.copytree(
            package, runtime, symlinks=True, ignore=shutil.ignore_patterns(*_UNUSED_FILES), dirs_exist_ok=True
        )
        remove([runtime / "info"])
    # Beside python.exe, Windows finds them with no change to PATH.
    for library in list(runtime.glob("Library/bin/*.dll")):
        library.replace(runtime / library.name)
    remove(runtime / name for name in _UNUSED_FOLDERS)
    remove(path for name in _UNUSED_MODULES for path in (runtime / system.library).glob(name))
    remove(path for path in runtime.glob("bin/*") if path.name not in ("python3", f"python{PYTHON}"))

    site = runtime / system.library / "site-packages"
    install_wheels(system, site, "--only-binary", ":all:", wheel)
    remove([site / "bin", site / "pyqtgraph/examples", *site.glob("*.dist-info/direct_url.json")])
    remove(path for name in ("numpy", "scipy") for path in (site / name).rglob("tests"))
    remove(qt.unused(site / "PySide6"))
    _gather_licences(packages, site, folder / "licences")


def _gather_licences(packages: dict[str, Path], site: Path, folder: Path) -> None:
    folder.mkdir()
    lines = ["This program comes with the following. Their licences are in the folders of these names.", ""]
    for name, package in packages.items():
        about = json.loads((package / "info/index.json").read_bytes())
        lines.append(f"{name} {about['version']} (conda-forge): {about.get('license', '')}")
        if (package / "info/licenses").is_dir():
            shutil.copytree(package / "info/licenses", folder / name)
    for library in sorted(distributions(path=[str(site)]), key=lambda library: library.name.lower()):
        if library.name == "adversary-playground":
            continue
        lines.append(f"{library.name} {library.version} (PyPI)")
        (folder / library.name).mkdir()
        for file in library.files or []:
            named = file.name.upper().startswith(("LICEN", "COPYING", "NOTICE", "METADATA"))
            if named or "licenses" in file.parts:
                shutil.copy(site / file, folder / library.name / "-".join(file.parts[1:] or file.parts))
    shutil.copytree(ROOT / "assets/fonts", folder / "DejaVu", ignore=shutil.ignore_patterns("*.ttf"))
    # Qt's wheels lack the text of the licence under which they are passed on here.
    (folder / "Qt").mkdir()
    for name in ("LGPL-3", "GPL-3"):
        shutil.copy(Path("/usr/share/common-licenses", name), folder / "Qt")
    lines += [
        "DejaVu (fonts)",
        "",
        "Qt, PySide6 and shiboken6 are used unmodified under the LGPL, version 3, which is in Qt/.",
        "They are shared libraries in runtime/, and may be replaced. The Qt Company publishes their source.",
    ]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
