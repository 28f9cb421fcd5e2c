"""Looks words up in the committed lists. Each list is read once, when it is first needed."""

import math
import secrets
from functools import cache
from pathlib import Path

from matches.rules.options import ANSWER_PERCENT, Difficulty, Options

_DATA = Path(__file__).parent / "data"


@cache
def accepted(length: int) -> frozenset[str]:
    """Every word of this length that may be guessed."""
    return frozenset(_read("accepted", length))


@cache
def answers(length: int, difficulty: Difficulty) -> tuple[str, ...]:
    """The words that a puzzle of this length and difficulty may hide, best known first."""
    words = _read("answers", length)
    return tuple(words[: math.ceil(len(words) * ANSWER_PERCENT[difficulty] / 100)])


def draw(options: Options) -> tuple[str, ...]:
    """A different, unpredictable answer for each puzzle of a game."""
    return tuple(secrets.SystemRandom().sample(answers(options.length, options.difficulty), options.puzzles))


def _read(kind: str, length: int) -> list[str]:
    return (_DATA / kind / f"{length:02}.txt").read_text(encoding="ascii").split()
