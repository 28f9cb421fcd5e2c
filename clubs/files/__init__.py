"""Reading and writing a club's games as CSV, TSV and xlsx. Imports no Django."""

from clubs.files.columns import Column, Role
from clubs.files.dates import DateOrder
from clubs.files.limits import MAX_BYTES, MAX_NAME_LENGTH, MAX_RATING
from clubs.files.names import checked_name, name_key
from clubs.files.reader import read
from clubs.files.reading import FileGame, Problem, Reading, Start
from clubs.files.writer import CONTENT_TYPES, games_table, standings_table, write

__all__ = [
    "CONTENT_TYPES",
    "MAX_BYTES",
    "MAX_NAME_LENGTH",
    "MAX_RATING",
    "Column",
    "DateOrder",
    "FileGame",
    "Problem",
    "Reading",
    "Role",
    "Start",
    "checked_name",
    "games_table",
    "name_key",
    "read",
    "standings_table",
    "write",
]
