"""From an xlsx file to rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from string import digits
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from clubs.files.limits import MAX_CELLS, MAX_SHEETS, MAX_UNZIPPED_BYTES, MEGABYTE, too_large
from clubs.files.sheets import Sheet, filled_rows
from wordgame.core.refusals import Code, Refusal

# A zip file, and the container of .xls and of workbooks with a password.
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
)
# Any cell that isn't written in the usual way, inside A1:T199999.
_UNUSUAL_CELL = re.compile(rb'c(?<=[<:]c)[\s/>](?!(?<= )r="[A-T]1?\d{1,5}"(?: [st]="\w+")*/?>)')
_SHARED_TEXT_PREAMBLE = re.compile(rb"\A<\?xml[^>]*>\s*<sst[^>]*>")
_SHARED_TEXT_END = re.compile(rb"</(?:\w+:)?si\s*>")
_SHARED_TEXT_USE = re.compile(rb"""t=["']s["'][^<]{0,200}<(?:\w+:)?v>(\d+)""")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # A panic in the reader, such as over an absurd date, has a class that can't be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise Refusal(
            Code.INVALID,
            "The file is damaged, has a password, or is another kind of spreadsheet. Save it as xlsx or as CSV.",
        ) from None


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _refusing_damage():
            _check_size(zipfile.ZipFile(io.BytesIO(data)))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        self.names = [
            sheet.name
            for sheet in self._book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        if len(self.names) > MAX_SHEETS:
            raise too_large(MAX_SHEETS, "sheets")

    def sheet(self, name: str) -> Sheet:
        with _refusing_damage():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        texts = ([value.strip() if type(value) is str else _text(value) for value in row] for row in values)
        return Sheet(filled_rows(enumerate(texts, 1)), [])


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.value if isinstance(value, CellError) else str(value)


def _check_size(archive: zipfile.ZipFile) -> None:
    """The reader fills a sheet's whole rectangle and copies shared text into each cell, so a tiny file can be huge."""
    archive.getinfo("xl/workbook.xml")
    unzipped = too_large(MAX_UNZIPPED_BYTES // MEGABYTE, "MB once unzipped")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
        raise unzipped
    parts = [(member.filename.lower(), archive.open(member).read(member.file_size)) for member in archive.infolist()]
    shared = b"".join(content for name, content in parts if name.endswith("sharedstrings.xml"))
    sheets = sorted((content for _, content in parts if b"sheetData" in content), key=len)
    if _shares_too_much_text(shared, sheets):
        raise unzipped
    # Measuring takes longer than reading, so it is skipped where the main sheet plainly fits.
    if sheets and not _UNUSUAL_CELL.search(sheets[-1]):
        sheets.pop()
    room = MAX_CELLS
    for sheet in sheets:
        room -= _Extent(room=room).measure(sheet)


def _shares_too_much_text(shared: bytes, sheets: list[bytes]) -> bool:
    sizes = [len(text) for text in _SHARED_TEXT_END.split(_SHARED_TEXT_PREAMBLE.sub(b"", shared))]
    if max(sizes) * sum(sheet.count(b"v>") // 2 for sheet in sheets) <= MAX_UNZIPPED_BYTES:
        return False
    return sum(sizes[int(use[1])] for sheet in sheets for use in _SHARED_TEXT_USE.finditer(sheet)) > MAX_UNZIPPED_BYTES


@cache
def _column_number(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters.upper())))


class _Extent:
    """The rectangle from A1 that holds a sheet's values. Cells that are only formatted don't count."""

    def __init__(self, *, room: int) -> None:
        self.room = room
        self.row = self.column = self.height = self.width = 0

    def measure(self, xml: bytes) -> int:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.Parse(xml, True)
        return self.height * self.width

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        if tag == "c":
            if reference := attributes.get("r"):
                letters = reference.rstrip(digits)
                self.row, self.column = int(reference[len(letters) :]), _column_number(letters)
            else:
                self.column += 1
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag in ("v", "is") and (self.row > self.height or self.column > self.width):
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            if self.height * self.width > self.room:
                advice = f"Empty cells count, up to a value in row {self.row:,}, column {self.column:,}."
                raise too_large(MAX_CELLS, "cells", advice)
