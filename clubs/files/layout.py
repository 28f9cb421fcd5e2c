"""Finding the table in a sheet: where it starts, and what its columns hold."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from clubs.files import cells, headings
from clubs.files.columns import PLAYERS, SCORES, Role, fault, seat_columns
from clubs.files.dates import is_date
from clubs.files.names import name_key
from clubs.files.sheets import Row

_SAMPLE_ROWS = 60


class Layout(NamedTuple):
    header: Row | None
    # The index of the first row below the titles and the header.
    start: int
    roles: list[Role]
    guessed: bool = False


def find_layout(rows: Sequence[Row]) -> Layout:
    sample = rows[:_SAMPLE_ROWS]
    layout = _headed_layout(sample)
    if layout and layout.header and seat_columns(layout.roles):
        _check_dates(layout.roles, layout.header, rows[layout.start : layout.start + _SAMPLE_ROWS])
        return layout
    start = layout.start if layout else _first_game(sample)
    above = sample[start - 1] if start else None
    header = above if above and _filled(above) > 1 and _is_wordy(above) else None
    roles = _guess(rows[start:], width=len(rows[0].cells), has_header=header is not None)
    return Layout(header, start, roles, guessed=True)


def _headed_layout(sample: Sequence[Row]) -> Layout | None:
    """The first row of headings that is enough to read games by, or else the one best understood."""
    best, most = None, 1
    for start, row in enumerate(sample, 1):
        roles = headings.roles_of(row.cells)
        understood = len(set(roles) - {Role.IGNORED})
        if understood > 1 and _is_wordy(row):
            if not fault(roles):
                return Layout(row, start, roles)
            if understood > most:
                best, most = Layout(row, start, roles), understood
    return best


def _is_wordy(row: Row) -> bool:
    """Tells a header from a game between people called White and Black, or Player 1 and Player 2."""
    return not any(
        (is_date(cell) or cells.result(cell)) and not cell.isalpha() and headings.words(cell) != ["w", "l"]
        for cell in row.cells
        if cell
    )


def _filled(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _values(rows: Sequence[Row], column: int) -> list[str]:
    """The first values, wherever they are: a fourth seat may stay empty for months."""
    return list(islice((row.cells[column] for row in rows if row.cells[column] not in cells.BLANKS), _SAMPLE_ROWS))


def _mostly(test: Callable[[str], object], values: Sequence[str]) -> bool:
    return sum(bool(test(value)) for value in values) * 2 > len(values)


def _check_dates(roles: list[Role], header: Row, body: Sequence[Row]) -> None:
    """A column of dates under a vague heading, or none, still orders the games."""
    if Role.DATE in roles:
        return
    for column, heading in sorted(enumerate(header.cells), key=lambda entry: not headings.may_be_date(entry[1])):
        values = _values(body, column)
        # Five digits are a spreadsheet's date only where the heading suggests it.
        plausible = headings.may_be_date(heading) or not _mostly(cells.number, values)
        if roles[column] is Role.IGNORED and plausible and _mostly(is_date, values):
            roles[column] = Role.DATE
            return


def _first_game(sample: Sequence[Row]) -> int:
    """Skips titles and unknown headings: rows that have no result and name nobody who plays below."""
    seen = Counter(name_key(cell) for row in sample for cell in set(row.cells) if _is_name(cell))
    for index, row in enumerate(sample):
        names = [cell for cell in row.cells if _is_name(cell)]
        if any(seen[name_key(name)] > 1 for name in names):
            return index
        if len(names) > 1 and any(cells.result(cell) or cells.number(cell) or is_date(cell) for cell in row.cells):
            return index
    return 0


def _is_name(cell: str) -> bool:
    return cell not in cells.BLANKS and cells.score(cell) is None and not cells.result(cell) and not is_date(cell)


def _guess(body: Sequence[Row], *, width: int, has_header: bool) -> list[Role]:
    """Roles from the values alone. What is in doubt is left ignored, which makes the reader ask."""
    roles = [Role.IGNORED] * width
    columns = [_values(body, column) for column in range(width)]
    dates = [column for column, values in enumerate(columns) if _mostly(is_date, values)]
    if dates:
        roles[min(dates, key=lambda column: _mostly(cells.number, columns[column]))] = Role.DATE
    texts = {c: set(map(name_key, values)) for c, values in enumerate(columns) if _mostly(_is_name, values)}
    # Players turn up in more than one column; places and notes don't.
    shared = [c for c in texts if any(texts[c] & texts[other] for other in texts if other != c)]
    players = shared or list(texts)
    if not 2 <= len(players) <= len(PLAYERS):
        return roles
    if len(players) == 3 and all(_third_names_winner(row, players) for row in body[:_SAMPLE_ROWS]):
        roles[players.pop()] = Role.WINNER
    for column, role in zip(players, PLAYERS, strict=False):
        roles[column] = role
    # Left of the names, a number is a round, and a result could be either player's.
    rest = [column for column in range(players[0], width) if roles[column] is Role.IGNORED and columns[column]]
    results = [column for column in rest if _mostly(cells.result, columns[column])]
    numbers = [column for column in rest if _mostly(lambda cell: cells.score(cell) is not None, columns[column])]
    if Role.WINNER in roles:
        return roles
    interleaved = numbers == [column + 1 for column in players]
    if len(results) == 1 and len(players) == 2 and not interleaved:
        if len(numbers) != 2 or results[0] not in numbers:
            roles[results[0]] = Role.RESULT
    # Under a heading that isn't understood the numbers may be guesses used, where fewer is better.
    elif len(numbers) == len(players) and not has_header:
        for column, role in zip(numbers, SCORES, strict=False):
            roles[column] = role
    return roles


def _third_names_winner(row: Row, columns: Sequence[int]) -> bool:
    first, second, third = (name_key(row.cells[column]) for column in columns)
    return third in (first, second) or cells.is_draw(third)
