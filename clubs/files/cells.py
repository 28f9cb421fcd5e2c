"""What one cell says: a number, a score or a result."""

import re
import unicodedata

from clubs.systems import DRAW, LOSS, WIN

Scores = tuple[float, ...]

# What people type to mean that a cell is empty.
BLANKS = frozenset({"", "-", "--", "–", "—", "?", "n/a", "N/A"})
_OUTCOMES = {
    **dict.fromkeys(["w", "win", "wins", "won", "winner", "victory", "+", "sieg", "victoire", "victoria"], WIN),
    **dict.fromkeys(["d", "draw", "drawn", "drew", "t", "tie", "tied", "=", "remis", "nul", "nulle", "empate"], DRAW),
    **dict.fromkeys(["unentschieden", "tablas", "patta"], DRAW),
    **dict.fromkeys(
        ["l", "loss", "lose", "loses", "lost", "loser", "defeat", "niederlage", "défaite", "derrota"], LOSS
    ),
}
_NUMBER = re.compile(r"[-+]?(\d{1,15}\.?\d*|\.\d+)(e[-+]?\d{1,2})?", re.ASCII)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([,' ]\d{3})+")
_HALF = re.compile(r"(\d*) ?(?:½|1/2)")
_PAIR = re.compile(r"([^-:]+)[-:]([^-:]+)")
_REMARK = re.compile(r" ?(\(.*\)|ff?|forfeit)$")
_PLAIN = str.maketrans({"–": "-", "—": "-", "−": "-", "‐": "-", "‑": "-", "⁄": "/"})


class Unreadable(Exception):
    """Its message is the cause, as a sentence."""


def quoted(cell: str) -> str:
    shown = "".join(character if character.isprintable() else " " for character in cell[:41])
    return f"“{shown}”" if len(shown) <= 40 else f"“{shown[:40]}…”"


def plain(cell: str) -> str:
    """Without the differences of case, width and punctuation that don't change a cell's meaning."""
    text = cell[:200]
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("½", " ½")).translate(_PLAIN)
    # Typing '1-0 or ="1-0" is how people stop a spreadsheet from turning it into a date.
    return " ".join(text.casefold().removeprefix('="').strip("'\"").rstrip(".!").split())


def number(text: str) -> float | None:
    if half := _HALF.fullmatch(text):
        return float(half[1] or 0) + 0.5
    text = re.sub(r"\D(?<!^-)", "", text) if _THOUSANDS.fullmatch(text) else text.replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else None


def whole_number(cell: str, *, what: str, least: int, most: int) -> int:
    value = number(plain(cell))
    if value is None or not value.is_integer() or not least <= value <= most:
        raise Unreadable(f"The {what} {quoted(cell)} is not a whole number from {least:,} to {most:,}.")
    return int(value)


def score(cell: str) -> float | None:
    """One player's points, or their outcome in a word."""
    text = plain(cell)
    return _OUTCOMES[text] if text in _OUTCOMES else number(text)


def result(cell: str) -> Scores | None:
    """Both players' scores, from "2-1" or from the first player's outcome."""
    text = _REMARK.sub("", plain(cell)).replace("+/-", "1-0").replace("-/+", "0-1")
    if number(text) is None and (pair := _PAIR.fullmatch(text)):
        first, second = score(pair[1]), score(pair[2])
        return None if first is None or second is None else (first, second)
    own = DRAW if text == "x" else score(text)
    return (own, 1 - own) if own is not None and own in (WIN, DRAW, LOSS) else None


def is_draw(cell: str) -> bool:
    scores = result(cell)
    return scores is not None and scores[0] == scores[1]


def is_yes(cell: str) -> bool:
    text = plain(cell)
    if text in ("y", "yes", "true", "x", "1", "1.0", "✓", "✔", "ja", "oui", "si", "sí") or is_draw(cell):
        return True
    if text in ("n", "no", "false", "0", "0.0", "nein", "non") or cell in BLANKS:
        return False
    raise Unreadable(f"{quoted(cell)} in the draw column is neither yes nor no.")
