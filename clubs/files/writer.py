"""Games and standings as files that import again to the same ratings."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time
from typing import Literal

import xlsxwriter

from clubs.files.columns import PLAYERS, SCORES, Role
from clubs.files.names import FORMULA_STARTS
from clubs.files.reading import FileGame, Start
from clubs.systems import Standing, rank

Cell = str | float | date | None
Table = list[list[Cell]]

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def games_table(games: Sequence[FileGame], starts: Mapping[str, Start]) -> Table:
    """`games` are in order of play. Each start is a row of its own above them, so players without games are kept."""
    seats = max((len(game.players) for game in games), default=2)
    roles = [Role.DATE, *(role for seat in range(seats) for role in (PLAYERS[seat], SCORES[seat]))]
    if starts:
        roles += [Role.STARTING_RATING, Role.GAMES_ALREADY_PLAYED, Role.PEAK_RATING]
    table: Table = [[role.label for role in roles]]
    table += ([None, name, *[None] * (2 * seats - 1), *start] for name, start in starts.items())
    for players, scores, played_at, _ in games:
        row: list[Cell] = [_played(played_at)]
        for name, score in zip(players, scores, strict=True):
            row += name, int(score) if score == int(score) else score
        table.append(row + [None] * (len(roles) - len(row)))
    return table


def _played(moment: datetime | None) -> date | None:
    return moment.date() if moment and not moment.tzinfo and moment.time() == time.min else moment


def standings_table(standings: Mapping[str, Standing], *, peaks: bool = True) -> Table:
    """Imports as starting ratings. The peaks carry USCF floors over."""
    table: Table = [["rank", "player", "rating", "games", "wins", "draws", "losses", "peak"]]
    for place, name, (rating, games, peak, wins, draws, losses) in rank(standings):
        table.append([place, name, rating, games, wins, draws, losses, peak])
    return table if peaks else [row[:-1] for row in table]


def write(table: Table, file_format: Literal["csv", "xlsx"]) -> bytes:
    # Without the byte-order mark, Excel garbles accents.
    return csv_text(table).encode("utf-8-sig") if file_format == "csv" else _workbook(table)


def csv_text(table: Table, *, line_end: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell for cell in row]
        for row in table
    )
    return text.getvalue()


def _workbook(table: Table) -> bytes:
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        day, moment = (book.add_format({"num_format": shape}) for shape in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm"))
        sheet.set_column(0, len(table[0]) - 1, 20)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for line, row in enumerate(table):
            for column, cell in enumerate(row):
                if isinstance(cell, int | float):
                    sheet.write_number(line, column, cell)
                # A spreadsheet's dates have no offset, and dropping it could reorder games around a clock change.
                elif isinstance(cell, str) or (isinstance(cell, datetime) and cell.tzinfo):
                    # XlsxWriter takes <r>…</r> for its own markup, unless a space follows.
                    sheet.write_string(line, column, re.sub("</r>$", "</r> ", str(cell)))
                elif cell:
                    sheet.write_datetime(line, column, cell, moment if isinstance(cell, datetime) else day)
    return data.getvalue()
