"""Hard Mode: what the rows on a board demand of the next guess."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from matches.rules.marks import ABSENT, GREEN


class Demands(NamedTuple):
    placed: dict[int, str]
    at_least: Counter[str]
    absent: set[str]


def demands(rows: Iterable[tuple[str, str]]) -> Demands:
    """What the (word, marks) rows have proved."""
    placed: dict[int, str] = {}
    at_least: Counter[str] = Counter()
    tried: set[str] = set()
    for word, marks in rows:
        placed |= {position: letter for position, letter in enumerate(word) if marks[position] == GREEN}
        at_least |= Counter(letter for letter, mark in zip(word, marks, strict=True) if mark != ABSENT)
        tried.update(word)
    return Demands(placed, at_least, tried - at_least.keys())


def broken_rule(word: str, rows: Iterable[tuple[str, str]]) -> str | None:
    placed, at_least, absent = demands(rows)
    for position, letter in sorted(placed.items()):
        if word[position] != letter:
            return f"letter {position + 1} must be {letter.upper()}"
    for letter, count in at_least.items():
        if word.count(letter) < count:
            return f"the word needs {count} {letter.upper()}s" if count > 1 else f"the word needs {letter.upper()}"
    for letter in word:
        if letter in absent:
            return f"{letter.upper()} is not in the word"
    return None
