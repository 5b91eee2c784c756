"""`python -m tests.benchmarks [NAME…]` runs each module here that has a `measure()`, and prints a table."""

import sys
from importlib import import_module
from pathlib import Path


def main(names):
    modules = [path.stem for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))]
    print("| Work | Ours | Beside | Theirs | Ratio | Aim | |\n|---|---|---|---|---|---|---|")
    missed = 0
    for name in modules:
        if names and not name.startswith(tuple(names)):
            continue
        for row in getattr(import_module(f"tests.benchmarks.{name}"), "measure", list)():
            ratio = f"{row.ratio:,.1f}× faster" if row.faster else f"{row.ratio:.2f}×"
            aim = f"{row.faster:g}×" if row.faster else f"≤ {row.within:g}×"
            note = " ".join(filter(None, ["" if row.met else "MISSED", row.note]))
            cells = [row.work, _ms(row.ours), row.beside, _ms(row.theirs), ratio, aim, note]
            print(f"| {' | '.join(cells)} |", flush=True)
            missed += not row.met
    return 1 if missed else 0


def _ms(seconds):
    return f"{seconds * 1000:,.0f} ms" if seconds > 0.1 else f"{seconds * 1000:.3g} ms"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
