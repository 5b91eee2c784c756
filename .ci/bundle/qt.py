"""Which parts of PySide6 a bundle can do without."""

from collections.abc import Iterable
from pathlib import Path

# pyqtgraph imports the last three.
_MODULES = ("Core", "Gui", "Widgets", "Svg", "OpenGL", "OpenGLWidgets", "Test")
_PLUGINS = (
    *(f"platforms/*q{name}*" for name in ("windows", "cocoa", "xcb", "wayland", "offscreen")),
    *(f"imageformats/*q{name}*" for name in ("gif", "jpeg", "svg")),
    *(f"platforminputcontexts/*{name}*" for name in ("compose", "ibus")),
    *("platformthemes/*", "styles/*", "wayland-decoration-client/*", "wayland-shell-integration/*xdg*"),
)


def unused(pyside: Path) -> list[Path]:
    qt = pyside / "Qt" if (pyside / "Qt").is_dir() else pyside
    kept = {path for name in _MODULES for path in pyside.glob(f"Qt{name}.*") if path.suffix != ".pyi"}
    kept |= {path for pattern in _PLUGINS for path in (qt / "plugins").glob(pattern)}
    libraries = {*pyside.glob("*.dll"), *pyside.glob("lib*.*"), *qt.glob("lib/*")}
    # A binary holds the name of each library that it links to. Qt only looks for opengl32sw.
    libraries -= {pyside / "opengl32sw.dll"}
    found = set(kept)
    while found:
        contents = [file.read_bytes().lower() for file in _files(found)]
        found = {
            library
            for library in libraries - kept
            if any(library.name.lower().encode() in content for content in contents)
        }
        kept |= found
    kept |= {*pyside.glob("_*.py"), pyside / "support"}
    return _all_but(kept, pyside)


def _files(paths: Iterable[Path]) -> list[Path]:
    return [file for path in paths for file in (path, *path.rglob("*")) if file.is_file()]


def _all_but(kept: set[Path], folder: Path) -> list[Path]:
    others = []
    for path in set(folder.iterdir()) - kept:
        others += _all_but(kept, path) if any(path in one.parents for one in kept) else [path]
    return others
