import io
import zipfile
from datetime import date

import pytest
import xlsxwriter

from clubs.files import limits, read
from wordgame.core.refusals import Code, Refusal

GAMES = [["Date", "White", "Black", "Result"], [date(2026, 9, 3), "Ann", 7, 0.5]]


def workbook(far_cell=None, **sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "m/d/yy", "in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in enumerate(rows, 2):
                sheet.write_row(line, 1, row)
            if far_cell:
                sheet.write(*far_cell, book.add_format({"bold": True}))
    return data.getvalue()


def refusal_of(data, **options):
    with pytest.raises(Refusal) as refused:
        read(data, **options)
    return refused.value


def test_dates_numbers_and_row_numbers_come_through_a_workbook():
    [game] = read(workbook(Games=GAMES)).games
    assert (game.players, game.scores, str(game.played_at), game.line) == (
        ["Ann", "7"],
        (0.5, 0.5),
        "2026-09-03 00:00:00",
        4,
    )


def test_the_sheet_of_games_is_found_and_another_can_be_chosen():
    data = workbook(Cross=[["x"] * 150], Table=[["Player", "Rating"], ["Ann", 1600]], Games=GAMES)
    assert (read(data).sheet, read(data).notes) == ("Games", ["Only the sheet “Games” was read, not “Cross”, “Table”."])
    assert read(data, sheet="Table").starts == {"Ann": (1600, 0, None)}
    assert "no sheet “Nope”" in refusal_of(data, sheet="Nope").detail


@pytest.mark.parametrize("cell", ["XFD1048576", "XFD5000", "Z900000"])
def test_a_far_away_value_is_refused_but_far_away_formatting_is_not(cell):
    assert refusal_of(workbook((cell, "x"), Games=GAMES)).code == Code.TOO_LARGE
    assert len(read(workbook((cell, None), Games=GAMES)).games) == 1


def test_a_long_text_shared_by_many_cells_counts_each_time():
    assert "once unzipped" in refusal_of(workbook(Games=[["x" * 32_000]] * 4_000)).detail


def test_a_workbook_too_large_once_unzipped_is_refused():
    data = io.BytesIO(workbook(Games=GAMES))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open("pad", "w") as pad:
        for _ in range(limits.MAX_UNZIPPED_BYTES // limits.MEGABYTE):
            pad.write(bytes(limits.MEGABYTE))
    assert "120 MB once unzipped" in refusal_of(data.getvalue()).detail


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        (b"x", limits.MAX_BYTES, "25 MB"),
        (b"a\n", limits.MAX_ROWS, "250,000 rows"),
        (b"a,", limits.MAX_COLUMNS, "100 columns"),
        (b"\n", limits.MAX_CELLS, "5,000,000 cells"),
    ],
)
def test_text_past_a_limit_is_refused_with_the_limit(piece, times, limit):
    refusal = refusal_of(piece * (times + 1))
    assert (refusal.code, limit in refusal.detail) == (Code.TOO_LARGE, True)


@pytest.mark.parametrize(
    "data",
    [workbook(Games=GAMES)[:900], b"\xd0\xcf\x11\xe0old", b"\x89PNG\r\n\x1a\n\0\0\0\xff"],
    ids=["cut", "xls", "png"],
)
def test_what_is_not_a_table_is_refused_with_advice(data):
    assert "Save it as xlsx" in refusal_of(data).detail


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (workbook(A=[]), "empty"), (b"Winner,Loser\n", "no games")],
    ids=["csv", "xlsx", "headings"],
)
def test_a_file_without_games_says_so(data, cause):
    assert cause in read(data).problems[0].cause


def test_a_date_that_makes_the_workbook_reader_panic_is_refused():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        book.add_worksheet().write_number("A1", -1e18, book.add_format({"num_format": "yyyy-mm-dd"}))
    assert "damaged" in refusal_of(data.getvalue()).detail
