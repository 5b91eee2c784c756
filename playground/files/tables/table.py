"""A sheet with its title rows, header and columns made out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import TypeAlias

from playground.files.tables.cells import MISSING, key
from playground.files.tables.sheet import Sheet
from playground.games.errors import Refusal
from playground.games.schema import quoted, unknown
from playground.games.wording import count, shortened
from playground.learning.effort import heartbeat

Column: TypeAlias = str | int
"""As a person names it, by header or number; or its index."""

_MOST_TITLE_ROWS = 20
_CELLS_SAMPLED = 100_000


class Table:
    """`fits` says whether a cell is of the kind wanted, and `named` are the columns that were asked for.

    What kind a column is of is judged from an even sample of a large table.
    """

    def __init__(
        self,
        sheet: Sheet,
        fits: Callable[[str], bool],
        named: Sequence[Column] = (),
        has_header: bool | None = None,
    ) -> None:
        self.sheet, self._fits = sheet, cache(fits)
        self._names = [name for name in named if isinstance(name, str)]
        first = 0 if sheet.is_libsvm else self._title_rows()
        self.titles = sheet.rows[:first]
        self.has_header = sheet.is_libsvm or (self._is_header(first) if has_header is None else has_header)
        self.header = sheet.rows[first] if self.has_header else []
        self.rows, self.places = (
            sheet.rows[first + self.has_header :],
            sheet.places[first + self.has_header :],
        )
        if not self.rows:
            raise Refusal("the table has a header, but no rows")
        self.width = max(_filled_width(self.header), *map(_filled_width, self._sample(self.rows)))
        self._check_widths()

    def _sample(self, rows: list[list[str]]) -> list[list[str]]:
        return rows[:: max(1, len(rows) // max(20, _CELLS_SAMPLED // len(rows[-1])))] if rows else []

    def _fitting(self, rows: list[list[str]]) -> tuple[set[int], set[int]]:
        """The columns in which most cells fit, and those of them in which all do that are not missing."""
        sample, fitting, others = self._sample(rows), Counter[int](), set()
        for row in sample:
            heartbeat()
            for column, cell in enumerate(row):
                if self._fits(cell):
                    fitting[column] += 1
                elif cell not in MISSING:
                    others.add(column)
        most = {column for column, cells in fitting.items() if 2 * cells >= len(sample)}
        return most, set(fitting) - others

    def _title_rows(self) -> int:
        rows, places = self.sheet.rows, self.sheet.places
        body = rows[min(len(rows) // 2, _MOST_TITLE_ROWS) :]
        columns, _ = self._fitting(body)
        [(width, _)] = Counter(map(_filled_width, self._sample(body))).most_common(1)

        def is_data(row: list[str]) -> bool:
            return any(self._fits(cell) for column, cell in enumerate(row) if column in columns)

        def is_title(here: int) -> bool:
            row, below = rows[here], rows[here + 1]
            alone = width > 1 and _filled(row) == 1
            if is_data(below) or here + 2 == len(rows):
                return alone and bool(row[0]) and not is_data(row)
            narrow = _filled(row) < min(_filled(below), width - 1 + bool(row[0]))
            if alone or is_data(row) or self._named_in(row) > self._named_in(below):
                # Such as "Year, 2020": it has a number, but is no row of this table.
                return alone or (is_data(row) and not self._fits(row[0]) and (narrow or 0 in columns))
            apart = places[here + 1] > places[here] + 1 and is_data(rows[here + 2])
            wide = _filled_width(row) > width == _filled_width(below)
            return apart or narrow or wide or self._named_in(below) > 0

        last = min(len(rows) - 1, _MOST_TITLE_ROWS)
        return next((here for here in range(last) if not is_title(here)), last)

    def _named_in(self, row: list[str]) -> int:
        """How many of the options name a cell of this row, and cannot be meant as a column's number."""
        cells = set(map(key, row))
        return sum(key(name) in cells and _number(name, len(row)) is None for name in self._names)

    def _is_header(self, first: int) -> bool:
        row = self.sheet.rows[first]
        _, wholly = self._fitting(self.sheet.rows[first + 1 :])
        text = {column for column, cell in enumerate(row) if cell not in MISSING and not self._fits(cell)}
        return bool(self._named_in(row) or text & wholly)

    def _check_widths(self) -> None:
        """A cell too many means that the row was cut in the wrong places."""
        [(usual, _)] = Counter(map(len, self._sample(self.rows))).most_common(1)
        most = len(self.header) or usual
        for row, place in zip(self.rows, self.places, strict=True):
            if len(row) > most and any(row[most:]):
                others = "the header has" if self.header else "most rows have"
                raise Refusal(f"row {place} has {count(_filled_width(row), 'cell')}, but {others} {most:,}")
        self.width = min(self.width, most)

    def cells(self, column: int, rows: Iterable[list[str]] | None = None) -> list[str]:
        return [row[column] if column < len(row) else "" for row in (self.rows if rows is None else rows)]

    def heading(self, column: int) -> str:
        return " ".join(self.header[column].split()) if column < len(self.header) else ""

    def name(self, column: int) -> str:
        return self.heading(column) or f"column {column + 1}"

    def called(self, column: int) -> str:
        """As a message calls it."""
        return f"column {quoted(self.heading(column))}" if self.heading(column) else self.name(column)

    def find(self, column: Column) -> int:
        if isinstance(column, int):
            return column
        headed = self._by_heading.get(key(column), [])
        if len(headed) > 1:
            raise Refusal(
                f"columns {headed[0] + 1} and {headed[1] + 1} are both headed {quoted(column)}; give a number"
            )
        found = headed[0] if headed else _number(column, self.width)
        if found is None:
            names = [shortened(self.heading(index)) or str(index + 1) for index in range(self.width)]
            raise Refusal(unknown("column", column, names))
        return found

    @cached_property
    def _by_heading(self) -> dict[float | str, list[int]]:
        columns: dict[float | str, list[int]] = {}
        for column, heading in enumerate(self.header[: self.width]):
            columns.setdefault(key(heading), []).append(column)
        return columns

    @cached_property
    def fitting_columns(self) -> list[int]:
        mostly, _ = self._fitting(self.rows)
        return sorted(mostly - {0} if self._numbers_its_rows() else mostly)

    def _numbers_its_rows(self) -> bool:
        """As pandas and R do, in a first column without a heading."""
        if not self.header or self.heading(0) or len(self.rows) < 3:
            return False
        first = self.cells(0, self.rows[:1000])
        return any(first == list(map(str, range(start, start + len(first)))) for start in (0, 1))


def _number(name: str, width: int) -> int | None:
    text = name.strip()
    return int(text) - 1 if text.isdecimal() and len(text) < 10 and 1 <= int(text) <= width else None


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _filled_width(row: list[str]) -> int:
    return next((len(row) - back for back, cell in enumerate(reversed(row)) if cell), 0)
