"""Looks words up in the committed lists. Each list is read once, when it is first needed."""

import math
import secrets
from functools import cache, lru_cache
from pathlib import Path

from matches.rules.options import ANSWER_PERCENT, Difficulty, Options

_DATA = Path(__file__).parent / "data"

# Moderators' changes, which `overrides.load` hands to a server. Any other process has the committed lists alone.
_extended: dict[int, frozenset[str]] = {}
_added: frozenset[str] = frozenset()
_withdrawn: frozenset[str] = frozenset()


def accepted(length: int) -> frozenset[str]:
    """Every word of this length that may be guessed."""
    return _extended.get(length) or _committed(length)


def override(*, accept: frozenset[str], withdraw: frozenset[str]) -> None:
    """Replaces the earlier changes. Other threads may be reading, so each name is rebound and never edited."""
    global _added, _extended, _withdrawn
    if accept != _added:
        lengths = set(map(len, accept))
        _extended = {each: _committed(each) | {word for word in accept if len(word) == each} for each in lengths}
    _added, _withdrawn = accept, withdraw


@cache
def answers(length: int, difficulty: Difficulty) -> tuple[str, ...]:
    """The committed answers of this length and difficulty, best known first. Stored games may hold any of them."""
    words = _read("answers", length)
    return tuple(words[: math.ceil(len(words) * ANSWER_PERCENT[difficulty] / 100)])


def drawable(length: int, difficulty: Difficulty) -> tuple[str, ...]:
    """The words that a new puzzle may hide."""
    return _without(_withdrawn, length, difficulty)


def withdrawn(length: int) -> frozenset[str]:
    """The answers of this length that moderators have taken out."""
    return frozenset(word for word in _withdrawn if len(word) == length)


def draw(options: Options) -> tuple[str, ...]:
    """A different, unpredictable answer for each puzzle of a game."""
    return tuple(secrets.SystemRandom().sample(drawable(options.length, options.difficulty), options.puzzles))


@cache
def _committed(length: int) -> frozenset[str]:
    return frozenset(_read("accepted", length))


@lru_cache(maxsize=64)
def _without(withdrawn: frozenset[str], length: int, difficulty: Difficulty) -> tuple[str, ...]:
    return tuple(word for word in answers(length, difficulty) if word not in withdrawn)


def _read(kind: str, length: int) -> list[str]:
    return (_DATA / kind / f"{length:02}.txt").read_text(encoding="ascii").split()
