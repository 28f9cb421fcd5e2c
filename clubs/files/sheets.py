"""From a file's bytes to rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import chardet

from clubs.files.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, too_large
from wordgame.core.refusals import Code, Refusal

# On a tie the first wins: commas also turn up in names and in decimals.
_SEPARATORS = "\t;|,"
# Close relatives of these can't be told apart from a few names, and would only spoil accents.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp1251", "cp932", "cp949", "gb18030"]
_LINE_END = re.compile(r"\r\n?|\n")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    """Only rows with something in them, each padded to the same width."""

    rows: list[Row]
    notes: list[str]


def filled_rows(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = list(islice((Row(line, cells) for line, cells in lines if any(cells)), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise too_large(MAX_ROWS, "rows")
    for _, cells in rows:
        while not cells[-1]:
            cells.pop()
    width = max((len(row.cells) for row in rows), default=0)
    if width > MAX_COLUMNS:
        raise too_large(MAX_COLUMNS, "columns")
    if width * len(rows) > MAX_CELLS:
        raise too_large(MAX_CELLS, "cells")
    for _, cells in rows:
        cells += [""] * (width - len(cells))
    return rows


def text_sheet(data: bytes) -> Sheet:
    encoding = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)["encoding"]
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise Refusal(Code.INVALID, "The file is not readable text. Save it as xlsx or as CSV UTF-8.") from None
    notes = []
    if not (encoding or "utf").lower().startswith("utf") and not text.isascii():
        notes.append(f"The text was read as {encoding}. If names look wrong, save the file as xlsx or as CSV UTF-8.")
    sample = _LINE_END.split(text[:20_000])
    separator = max(_SEPARATORS, key=lambda separator: _split_lines(sample, separator))
    if text.count(separator) + max(text.count("\n"), text.count("\r")) > MAX_CELLS:
        raise too_large(MAX_CELLS, "cells")
    return Sheet(filled_rows(_records(text, separator)), notes)


def _split_lines(lines: Sequence[str], separator: str) -> int:
    return sum(len(next(csv.reader([line], delimiter=separator), [])) > 1 for line in lines)


def _records(text: str, separator: str) -> Iterable[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text + "\n\n", newline=""), delimiter=separator, skipinitialspace=True)
    line, width, unclosed = 1, 2, 0
    try:
        for cells in reader:
            width = max(width, len(cells))
            if reader.line_num > line and _swallows_a_row(cells, separator, width):
                unclosed = line
                break
            # The last record is the empty line added above, unless an open quotation has taken it in.
            unclosed = line if cells else 0
            yield line, list(map(str.strip, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(Code.INVALID, f"Line {line}: A cell is too long, or a quotation mark is not closed.") from None
    if unclosed:
        raise Refusal(Code.INVALID, f"Line {unclosed}: A quotation mark is opened and not closed.")


def _swallows_a_row(cells: Sequence[str], separator: str, width: int) -> bool:
    """Two stray quotation marks in notes would otherwise hide every game between them."""
    return any(part.count(separator) >= width - 1 for cell in cells for part in _LINE_END.split(cell)[1:])
