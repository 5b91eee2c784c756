"""Separated text. The separator is chosen here because it and the decimal comma decide each other."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from playground.files.tables.cells import is_number
from playground.files.tables.sheet import Sheet
from playground.games.errors import Refusal
from playground.games.limits import FILE_BYTES

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 60, 200_000
_CUT_WRONGLY = re.compile(r"^[;|]|[,;|]$|\t")
_ONE_DECIMAL = re.compile(r"-?\d+(,\d+)?")


def read_text(text: str) -> Sheet:
    separator = _separator(text[:_SAMPLE_CHARACTERS])
    return Sheet(separator=separator).fill(_rows(text, separator))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    csv.field_size_limit(FILE_BYTES.most)
    dialect: dict[str, Any] = {"delimiter": separator or "\t", "skipinitialspace": True}
    record: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.StringIO(text, newline=None):
            record.append(line.strip() + "\n" if separator == " " else line)
            yield record[-1]

    for place, row in enumerate(csv.reader(lines(), **dialect), start=1):
        if len(record) > 1:
            # A stray quote swallows the rows after it, so a cell of several lines must be well formed.
            try:
                next(csv.reader((line.rstrip() for line in record), strict=True, **dialect))
            except csv.Error:
                raise Refusal(f'row {place}: a cell opens with a quote (") that is not closed') from None
        record.clear()
        yield row


def _separator(sample: str) -> str:
    """Of those that cut most rows cleanly, the one that finds the most numbers; none for a single column."""
    if _is_one_decimal_column(sample):
        return ""
    merits = {separator: merit for separator in SEPARATORS if (merit := _merit(sample, separator))}
    if merits.keys() - {" ", ","}:
        merits.pop(" ", None)
    return max(merits, key=merits.__getitem__, default="")


def _is_one_decimal_column(sample: str) -> bool:
    """Under a heading without a comma, 0,5 and 0,25 are one column; 0,1 and 1,0 are two under a title."""
    heading, *cells = [line.strip() for line in sample.splitlines()[:_SAMPLE_ROWS] if line.strip()] or [""]
    fractions = {cell.partition(",")[2] for cell in cells}
    return "," not in heading and all(map(_ONE_DECIMAL.fullmatch, cells)) and bool(fractions - {"", "0", "1"})


def _merit(sample: str, separator: str) -> tuple[int, bool, bool] | None:
    rows: list[list[str]] = []
    with suppress(Refusal):
        for row in islice(filter(any, _rows(sample, separator)), _SAMPLE_ROWS):
            rows.append([cell.strip() for cell in row[:_SAMPLE_ROWS]])
    # The later half is clear of titles.
    body = rows[len(rows) // 2 :]

    def is_cut_wrongly(cell: str) -> bool:
        """Spaces occur in any text, so they separate only where no other separator is left over."""
        left_over = separator == " " and re.search("[,;|]", cell) and (cell[0] == "," or not is_number(cell))
        return bool(left_over or _CUT_WRONGLY.search(cell))

    cut = [row for row in body if len(row) > 1 and not any(map(is_cut_wrongly, row))]
    if 2 * len(cut) <= len(body) - bool(cut):
        return None
    numbers = [is_number(cell) for row in body for cell in row if cell]
    [(_, commonest)] = Counter(map(len, body)).most_common(1)
    return sum(numbers), all(numbers), commonest >= 0.7 * len(body)
