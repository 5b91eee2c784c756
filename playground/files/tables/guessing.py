"""What a table is probably for, as a first choice that a person then corrects."""

from collections import Counter
from typing import Any

from playground.files.tables import cells
from playground.files.tables.imports import Request, imported, table_for
from playground.files.tables.reading import sheet_of_text
from playground.files.tables.selection import Selection
from playground.files.tables.sheet import Sheet
from playground.files.tables.table import Table
from playground.games.errors import Refusal

_ROWS_LOOKED_AT = 5_000
_MOST_CLASSES = 12
_HEADINGS_OF_IDS = {"id", "index", "no", "nr", "#", "row", "round"}
_HEADINGS_OF_LABELS = {"label", "class", "y", "target"}


def values_in(table: Table, column: int) -> list[str]:
    """The different values of a column, in the order in which they first appear."""
    spellings = dict.fromkeys(table.cells(column, table.rows[:: 1 + len(table.rows) // _ROWS_LOOKED_AT]))
    values: dict[object, str] = {}
    for cell in spellings:
        if cell not in cells.MISSING:
            values.setdefault(cells.key(cell), cell)
    return list(values.values())


def likely_kind(sheet: Sheet) -> str:
    if sheet.is_libsvm:
        return "points"
    table, answers = table_for(sheet, Request("points")), table_for(sheet, Request("class"))
    binary = [c for c in answers.fitting_columns[:50] if all(map(cells.is_yes_or_no, values_in(answers, c)))]
    numbers = table.fitting_columns
    if len(binary) > 1 and 2 * len(binary) > min(len(numbers), 50):
        return "class"
    if not numbers or (len(numbers) == 1 < table.width and numbers[0] in binary):
        return "strings"
    values = [
        cells.reading(cell).value or 0 for column in numbers[:50] for cell in values_in(table, column)[:200]
    ]
    label = _label_column(table)
    if all(0 <= value <= 1 for value in values) and (label is None or not _looks_labelled(table, label)):
        return "losses"
    return "forecasts" if label is None else "points"


def _looks_labelled(table: Table, label: int) -> bool:
    return label not in table.fitting_columns or cells.key(table.heading(label)) in _HEADINGS_OF_LABELS


def _label_column(table: Table) -> int | None:
    """One that is headed so; else the first of a few words; else the last, if it has two values."""
    sizes = {
        column: len(values_in(table, column)) for column in {*range(min(table.width, 50)), table.width - 1}
    }
    few = sorted(
        c for c, size in sizes.items() if 2 <= size <= min(_MOST_CLASSES, max(2, len(table.rows) - 1))
    )
    headed = [column for column in few if cells.key(table.heading(column)) in _HEADINGS_OF_LABELS]
    words = sorted(
        (c for c in few if c not in table.fitting_columns), key=lambda c: sizes[c] == len(table.rows)
    )
    return next(iter(headed + words + [c for c in few[-1:] if sizes[c] == 2 and c == table.width - 1]), None)


def likely_positive(values: list[str]) -> str | None:
    return next((value for value in values if cells.yes_or_no(value)), next(iter(values), None))


def likely_request(table: Table, kind: str) -> Request:
    """With every column given by its index."""
    words = [column for column in range(table.width) if column not in table.fitting_columns]
    target, positive = (
        next(iter({"forecasts": table.fitting_columns, "class": words}.get(kind, [])), None),
        None,
    )
    if kind in ("points", "strings"):
        found = None if table.sheet.is_libsvm else _label_column(table)
        target = table.width - 1 if found is None else found
        positive = likely_positive(values_in(table, target))
    columns = [
        column
        for column in table.fitting_columns
        if column != target and cells.key(table.heading(column)) not in _HEADINGS_OF_IDS
    ]
    if kind == "strings":
        lengths = Counter(
            {c: len("".join(table.cells(c, table.rows[:50]))) for c in range(table.width) if c != target}
        )
        columns = [column for column, _ in lengths.most_common(1)]
    return Request(kind, target, columns, positive)


def pasted_examples(text: str, *, strings: bool) -> list[dict[str, Any]]:
    """Rows that end in a label such as + or −1, as a move holds them."""
    request = Request("strings" if strings else "points")
    table = table_for(sheet_of_text(text), request)
    last, selection = table.width - 1, Selection(table)
    labels = values_in(table, last)
    if table.width < 2 or not all(map(cells.is_yes_or_no, labels)):
        raise Refusal("each row must end in its label, + or −; File › Open imports other tables")
    plus = [value for value in labels if cells.yes_or_no(value)]
    move = imported(selection, Request(request.kind, last, range(last), (plus or labels or ["+"])[0])).data[
        "moves"
    ][0]
    return [
        {"x": example["x"], "y": 1 if cells.yes_or_no(cell) else -1}
        for example, cell in zip(move["add"], selection.cells(last), strict=True)
    ]
