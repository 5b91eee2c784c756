"""Separated text. The separator is chosen here because it and the decimal comma decide each other."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from playground.files.tables.cells import is_number
from playground.files.tables.sheet import Sheet
from playground.games.errors import Refusal
from playground.games.limits import FILE_BYTES

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 60, 200_000
_CUT_WRONGLY = re.compile(r"^[;|]|[,;|]$|\t")
# A last line that no text has. An open quote swallows it, along with the rest of the file.
_END = "\uffff"


def read_text(text: str) -> Sheet:
    separator = _separator(text[:_SAMPLE_CHARACTERS])
    return Sheet(separator=separator).fill(_rows(text, separator))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    csv.field_size_limit(FILE_BYTES.most)
    lines = chain(io.StringIO(text, newline=None), [_END])
    trimmed = map(str.strip, lines) if separator == " " else lines
    for place, row in enumerate(csv.reader(trimmed, delimiter=separator or "\t", skipinitialspace=True), 1):
        if row == [_END]:
            return
        if row and row[-1].endswith(_END):
            raise Refusal(f'row {place}: a cell opens with a quote (") that is never closed')
        yield row


def _separator(sample: str) -> str:
    """Of those that cut most rows cleanly, the one that finds the most numbers; none for a single column."""
    merits = {separator: merit for separator in SEPARATORS if (merit := _merit(sample, separator))}
    return max(merits, key=merits.__getitem__, default="")


def _merit(sample: str, separator: str) -> tuple[int, bool, bool] | None:
    rows: list[list[str]] = []
    with suppress(Refusal):
        for row in islice(filter(any, _rows(sample, separator)), _SAMPLE_ROWS):
            rows.append([cell.strip() for cell in row[:_SAMPLE_ROWS]])
    # The later half is clear of titles.
    body = rows[len(rows) // 2 :]
    cut = [row for row in body if len(row) > 1 and not any(map(_CUT_WRONGLY.search, row))]
    if 2 * len(cut) <= len(body) - bool(cut):
        return None
    numbers = [is_number(cell) for row in body for cell in row if cell]
    [(_, commonest)] = Counter(map(len, body)).most_common(1)
    return sum(numbers), all(numbers), commonest >= 0.7 * len(body)
