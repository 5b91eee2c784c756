"""Rows as a CSV file that a spreadsheet shows as written."""

import csv
import io
from collections.abc import Iterable

from playground.learning.progress import heartbeat

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        heartbeat()
        writer.writerow(map(_inert, row))
    content = text.getvalue()
    # Excel needs a byte order mark to read UTF-8; plain ASCII is spared it, for scripts.
    return content.encode("ascii" if content.isascii() else "utf-8-sig", errors="replace")


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and (
        cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith(_FORMULA_STARTS)
    )
    return f"'{cell}" if is_formula else cell
