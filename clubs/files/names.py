"""When two spellings are one player."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from clubs.files.cells import BLANKS, Unreadable, quoted
from clubs.files.limits import MAX_NAME_LENGTH
from wordgame.core.refusals import invalid

BYE = "bye"
FORMULA_STARTS = ("=", "+", "-", "@")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# The apostrophe that keeps a spreadsheet from running a name as a formula.
_FORMULA_GUARD = re.compile(r"^'+(?=[=+\-@])")
_MARKUP = re.compile(r"</?\w+>|&\w+;")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|(NAME|REF|VALUE|NUM|NULL|DIV/0|SPILL|ERROR)[!?])")


def _tidy(name: str) -> str:
    return _FORMULA_GUARD.sub("", unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", name).split())))


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form, apostrophe style or a final full stop."""
    key = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", _tidy(name)).casefold()).replace("’", "'")
    return key.rstrip(". ") or key


def read_name(cell: str) -> str:
    name = _tidy(cell[: MAX_NAME_LENGTH * 10])
    if len(name) > MAX_NAME_LENGTH:
        raise Unreadable(f"The name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters.")
    if name in BLANKS or name_key(name) == BYE or _SPREADSHEET_ERROR.fullmatch(name):
        raise Unreadable(f"{quoted(name)} is not a name.")
    return name


def checked_name(typed: str, *, field: str = "name") -> str:
    """A typed name, tidied as a file's would be so that it survives an export."""
    try:
        return read_name(typed)
    except Unreadable as cause:
        raise invalid(field, str(cause)) from None


def _looks_mistyped(cell: str) -> tuple[bool, bool]:
    """Prefers "Ines" to "ines", "INES" and "Ines.", however often those were typed."""
    return cell.islower() or cell.isupper(), cell.endswith(".") or not unicodedata.is_normalized("NFKC", cell)


class Roster(dict[str, str]):
    """Maps a cell to its player's one spelling, and an empty seat to ""."""

    def __init__(self, cells_commonest_first: Iterable[str]) -> None:
        super().__init__(dict.fromkeys(BLANKS, ""))
        self._spellings: dict[str, str] = {}
        for cell in sorted(cells_commonest_first, key=_looks_mistyped):
            try:
                self[cell]
            except Unreadable:
                continue

    def __missing__(self, cell: str) -> str:
        name = read_name(cell)
        self[cell] = self._spellings.setdefault(name_key(name), name)
        return self[cell]


def bare(text: str) -> str:
    """Lower case, without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if not unicodedata.combining(c))


def lookalikes(names: Iterable[str]) -> list[list[str]]:
    """Groups of names that differ only in accents, punctuation or pasted markup."""
    groups = defaultdict(list)
    for name in names:
        groups["".join(filter(str.isalnum, bare(_MARKUP.sub("", name)))) or name].append(name)
    return [group for group in groups.values() if len(group) > 1]
