"""A table's file as numbered rows of trimmed text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from playground.games.errors import Refusal
from playground.games.limits import Limit
from playground.learning.effort import heartbeat

# Rows and cells may be left out, so a table may be somewhat larger than any game that it gives.
MOST_ROWS = 250_000
# A spreadsheet may write out all 1,048,576 of its rows, empty as they are.
_MOST_LINES = 1_100_000
COLUMNS = Limit(100_000, "100,000 columns")
CELLS = Limit(20_000_000, "20 million cells in a table")


class TooLong(Refusal):
    """A table with so many rows that it is not read to its end."""

    def __init__(self) -> None:
        super().__init__(f"it has more than {MOST_ROWS:,} rows")


@dataclass
class Sheet:
    """`places` has each row's number as an editor shows it. Empty rows are not kept."""

    rows: list[list[str]] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    separator: str = ""
    is_libsvm: bool = False
    pages: Sequence[str] = ()
    """The names of a workbook's sheets, with this one first."""

    def fill(self, rows: Iterable[Sequence[str]]) -> "Sheet":
        cells = 0
        for place, row in enumerate(rows, start=1):
            cells += len(row)
            if place % 64 == 0 or len(row) > 1000:
                heartbeat()
                COLUMNS.check(len(row), f"row {place}")
                CELLS.check(cells, "it")
                if place > _MOST_LINES:
                    raise TooLong
            trimmed = list(map(str.strip, row))
            if any(trimmed):
                self.rows.append(trimmed)
                self.places.append(place)
                if len(self.rows) > MOST_ROWS:
                    raise TooLong
        if not self.rows:
            raise Refusal("the table is empty")
        return self
