"""The one reader of a club's files, for the import page and the command line alike."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import islice

from clubs.files import dates, workbooks
from clubs.files.cells import BLANKS, Unreadable, plain, quoted
from clubs.files.columns import Column, Role, fault
from clubs.files.dates import DateOrder
from clubs.files.layout import Layout, find_layout
from clubs.files.limits import MAX_BYTES, MEGABYTE, too_large
from clubs.files.names import BYE, lookalikes, name_key
from clubs.files.reading import FileGame, Problem, Reading
from clubs.files.rows import RowReader
from clubs.files.sheets import Row, Sheet, text_sheet
from wordgame.core.refusals import Refusal, invalid

_TOTALS = re.compile(r"((grand|sub) ?)?(totals?|sum|summe|gesamt|totaal|totale|average)( [a-z]+)?:?")
_CAPTION = re.compile(r"#|```|(round|week|season|day|session|runde|ronde) ?\d|\w+ (round|season)$")
_RULE = re.compile(r"[-=:_ ]*")
_LISTED_IN_A_NOTE = 10


class _Promise(IntEnum):
    EMPTY, UNKNOWN, STANDINGS, GUESSED_GAMES, GAMES = range(5)


def read(
    data: bytes,
    *,
    roles: Sequence[Role] | None = None,
    date_order: DateOrder | None = None,
    sheet: str | None = None,
) -> Reading:
    """Reads CSV, TSV or xlsx, told apart by content. The options correct an earlier reading; `roles` is per column.

    Refuses a file that is too large or not a table. Whatever else is wrong is in the reading's `problems`.
    """
    if len(data) > MAX_BYTES:
        raise too_large(MAX_BYTES // MEGABYTE, "MB")
    reading = Reading(date_order=date_order or DateOrder.DAY_FIRST)
    rows, notes = _worksheet(reading, data, sheet) if data.startswith(workbooks.SIGNATURES) else text_sheet(data)
    reading.notes += notes
    if not rows:
        reading.problems.append(Problem(None, "The file is empty."))
        return reading
    layout = find_layout(rows)
    if roles is not None:
        layout = _corrected(layout, roles)
    _describe(reading, layout, rows)
    if cause := fault(layout.roles):
        reading.problems.append(Problem(None, cause, "roles"))
        return reading

    dated = _read_rows(reading, layout, rows[layout.start :])
    if any(dated):
        _put_in_order(reading, dated, date_order)
    reading.names = sorted({*reading.starts, *(name for game in reading.games for name in game.players)}, key=name_key)
    for group in lookalikes(reading.names)[:_LISTED_IN_A_NOTE]:
        reading.notes.append(f"{' and '.join(map(quoted, group[:_LISTED_IN_A_NOTE]))} are read as different players.")
    if not reading.names and not reading.problems:
        reading.problems.append(Problem(None, "The file has headings but no games."))
    reading.problems.sort(key=lambda problem: problem.line or 0)
    return reading


def _worksheet(reading: Reading, data: bytes, chosen: str | None) -> Sheet:
    """The chosen sheet, or else the first that looks most like a list of games."""
    book = workbooks.Workbook(data)
    reading.sheets = book.names
    if chosen is not None and chosen not in book.names:
        raise invalid("sheet", f"There is no sheet {quoted(chosen)}. The sheets are {_listed(book.names)}.")
    names = book.names if chosen is None else [chosen]
    best, best_promise, refusals = Sheet([], []), _Promise.EMPTY, []
    for name in names:
        try:
            sheet = book.sheet(name)
        except Refusal as refusal:
            # A wide cross-table on another sheet is no reason to refuse the games.
            refusals.append(refusal)
            continue
        if (promise := _promise(sheet.rows)) > best_promise:
            reading.sheet, best, best_promise = name, sheet, promise
        if promise is _Promise.GAMES:
            break
    if refusals and best_promise < _Promise.GUESSED_GAMES:
        raise refusals[0]
    if len(names) > 1 and reading.sheet:
        others = _listed([name for name in names if name != reading.sheet])
        reading.notes.append(f"Only the sheet {quoted(reading.sheet)} was read, not {others}.")
    return best


def _promise(rows: Sequence[Row]) -> _Promise:
    if not rows:
        return _Promise.EMPTY
    layout = find_layout(rows)
    if fault(layout.roles) or layout.start == len(rows):
        return _Promise.UNKNOWN
    if not {Role.PLAYER_2, Role.LOSER} & set(layout.roles):
        return _Promise.STANDINGS
    return _Promise.GUESSED_GAMES if layout.guessed else _Promise.GAMES


def _corrected(layout: Layout, roles: Sequence[Role]) -> Layout:
    missing = len(layout.roles) - len(roles)
    if missing < 0:
        raise invalid("roles", f"{len(roles)} columns are described, but the file has {len(layout.roles)}.")
    return layout._replace(roles=[*roles, *[Role.IGNORED] * missing], guessed=False)


def _describe(reading: Reading, layout: Layout, rows: Sequence[Row]) -> None:
    sample = rows[layout.start : layout.start + 50]
    for column, role in enumerate(layout.roles):
        examples = islice(dict.fromkeys(row.cells[column][:100] for row in sample if row.cells[column]), 3)
        reading.columns.append(Column(layout.header.cells[column][:100] if layout.header else "", role, list(examples)))
    if layout.guessed and not fault(layout.roles):
        guesses = ", ".join(role.label.lower() for role in layout.roles)
        reading.notes.append(f"The columns were understood from their values, as: {guesses}.")
    elif unused := [column.heading for column in reading.columns if column.role is Role.IGNORED and column.heading]:
        reading.notes.append(f"Columns not used: {_listed(unused)}.")
    if titles := [row.line for row in rows[: layout.start] if row is not layout.header]:
        reading.notes.append(f"Lines skipped above the table: {_listed(titles)}.")


def _read_rows(reading: Reading, layout: Layout, rows: Sequence[Row]) -> list[str]:
    """Fills in the games, in the file's order, and returns the date cell of each."""
    header = layout.header.cells if layout.header else [""] * len(layout.roles)
    reader = RowReader(layout.roles, header, rows)
    date_column = layout.roles.index(Role.DATE) if Role.DATE in layout.roles else None
    used = [column for column, role in enumerate(layout.roles) if role not in (Role.IGNORED, Role.DATE)]
    dated, skipped, undated, latest_date = [], [], [], ""
    for line, row in rows:
        date = "" if date_column is None or row[date_column] in BLANKS else row[date_column]
        try:
            if row == header:
                raise Unreadable
            if start := reader.start(row):
                if reading.starts.setdefault(*start) != start[1]:
                    raise Unreadable(f"{quoted(start[0])} already has another starting rating.")
                continue
            players, scores = reader.game(row)
        except Unreadable as cause:
            if not _is_no_game(row, header, used):
                reading.problems.append(Problem(line, str(cause)))
            else:
                skipped.append(line)
                latest_date = date if dates.is_date(date) else latest_date
            continue
        if date:
            latest_date = date
        elif latest_date:
            undated.append(line)
        reading.games.append(FileGame(players, scores, None, line))
        dated.append(latest_date)
    if Role.STARTING_RATING in layout.roles and reading.games and not reading.starts:
        reading.notes.append("No starting ratings were read: each needs a row of its own, with one player.")
    if skipped:
        reading.notes.append(f"Lines skipped as totals, captions or byes: {_listed(skipped)}.")
    if undated:
        reading.notes.append(f"Lines given the date above them: {_listed(undated)}.")
    return dated


def _is_no_game(row: list[str], header: list[str], used: Sequence[int]) -> bool:
    """Whether a row that can't be read as a game was never meant as one."""
    texts = [plain(row[column]) for column in used]
    filled = [cell for cell in row if cell]
    if len(filled) == 1 and len(row) > 1 and re.search(r"[,;\t].*[,;\t]", filled[0]) and filled[0][0] != "#":
        return False  # A game typed with another separator.
    return (
        all(map(_RULE.fullmatch, texts))
        or texts == [plain(header[column]) for column in used]
        or BYE in texts
        or bool(_TOTALS.fullmatch(plain(filled[0])))
        or (len(filled) == 1 and bool(_CAPTION.match(plain(filled[0]))))
    )


def _put_in_order(reading: Reading, dated: Sequence[str], chosen: DateOrder | None) -> None:
    (reading.date_order, moments), *rivals = dates.readings(set(dated), chosen).items()
    if unread := [(game.line, cell) for game, cell in zip(reading.games, dated, strict=True) if cell not in moments]:
        reading.problems += (Problem(line, _date_fault(cell, reading.date_order)) for line, cell in unread)
        return
    played = dates.order_of_play([moments[cell] for cell in dated])
    for _, rival in rivals:
        line, cell = next((g.line, c) for g, c in zip(reading.games, dated, strict=True) if rival[c] != moments[c])
        likely, other = (f"{day.day} {day:%B %Y}" for day in (moments[cell].day, rival[cell].day))
        if [index for index, _ in dates.order_of_play([rival[c] for c in dated])] != [index for index, _ in played]:
            cause = f"{quoted(cell)} could be {likely} or {other}, and the order of play depends on it."
            reading.problems.append(Problem(line, f"{cause} Choose the order of day and month.", "date_order"))
            break
        reading.notes.append(f"{quoted(cell)} was read as {likely}. As {other} the order of play would be the same.")
    games = reading.games
    reading.games = [FileGame(games[i].players, games[i].scores, played_at, games[i].line) for i, played_at in played]


def _date_fault(cell: str, order: DateOrder) -> str:
    if not cell:
        return "The date is missing."
    return (
        f"{quoted(cell)} is not a date with a day, month and year ({order.replace('-', ' ')}). "
        "Write it like 2026-09-24, or ignore the column to rate in the file's order."
    )


def _listed(items: Sequence[str] | Sequence[int]) -> str:
    shown = ", ".join(quoted(item) if isinstance(item, str) else str(item) for item in items[:_LISTED_IN_A_NOTE])
    return shown + (f" and {len(items) - _LISTED_IN_A_NOTE:,} more" if len(items) > _LISTED_IN_A_NOTE else "")
