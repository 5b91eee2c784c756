"""Builds the bundles into dist/, on Debian: `uv run python .ci/bundle [linux] [windows] [macos]`.

Needs uv and micromamba, and for Windows Debian's `nsis`.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

import packing
from runtime import ROOT, run

BUILDERS = {"linux": packing.linux, "windows": packing.windows, "macos": packing.macos}


def main() -> None:
    parser = argparse.ArgumentParser("bundle", description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"{', '.join(BUILDERS)}; by default all")
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    arguments = parser.parse_args()
    systems = arguments.systems or list(BUILDERS)
    if unknown := set(systems) - set(BUILDERS):
        parser.error(f"there is no bundle for {', '.join(sorted(unknown))}")
    tools = ["uv", "micromamba", *["makensis"] * ("windows" in systems)]
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        parser.error(f"not on PATH: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        run("uv", "build", "--quiet", "--wheel", "--out-dir", scratch, ROOT)
        (wheel,) = Path(scratch).glob("*.whl")
        for system in systems:
            folder = ROOT / "dist" / system
            if folder.exists():
                shutil.rmtree(folder)
            folder.mkdir(parents=True)
            bundle = BUILDERS[system](wheel, folder, arguments.quick)
            print(f"{bundle.relative_to(ROOT)}: {bundle.stat().st_size / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
