"""Any table's bytes as a sheet."""

import math

from charset_normalizer import from_bytes

from playground.files.tables.libsvm import is_libsvm, read_libsvm
from playground.files.tables.sheet import Sheet
from playground.files.tables.text import read_text
from playground.games.errors import Refusal
from playground.games.limits import FILE_BYTES

SUFFIXES = (
    *(".csv", ".tsv", ".tab", ".txt", ".dat", ".data", ".xlsx", ".ods"),
    *(".arff", ".mat", ".npy", ".libsvm", ".svm"),
)
"""What a file chooser offers. A table is known by its content, so any other name is read too."""

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "utf_16_le"]
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_sheet(content: bytes, page: str | None = None) -> Sheet:
    if content.startswith(_ZIP):
        from playground.files.tables.workbook import read_workbook

        return read_workbook(content, page)
    if content.startswith(_OLD_EXCEL):
        raise Refusal("it is an old or a password-protected Excel file; save it as xlsx or CSV")
    # Left to judge by looks, the library can take a table of signs and digits in UTF-8 for Windows-1252.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    decoded = min(
        (one for one in readings if "\0" not in str(one)),
        key=lambda reading: _ENCODINGS.index(reading.encoding),
        default=None,
    )
    if decoded is None:
        raise Refusal("it is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV in UTF-8")
    return sheet_of_text(str(decoded))


def sheet_of_text(text: str) -> Sheet:
    FILE_BYTES.check(len(text), "the text")
    return read_libsvm(text) if is_libsvm(text) else read_text(text)
