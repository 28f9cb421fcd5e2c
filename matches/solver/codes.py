"""Marks for many words at once. A row of marks is one base-3 number, its code, with the first letter on top."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from matches.rules.marks import ABSENT, GREEN, YELLOW
from matches.rules.scoring import score

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

_DIGITS = (ABSENT, YELLOW, GREEN)
_TO_DIGITS = str.maketrans("".join(_DIGITS), "012")
# Letters compared in one step: few enough to stay in the processor's cache.
_CHUNK = 1 << 19
# The points for any five marks. The sixth keeps the reward for solving out of it.
_POINTS = np.array(
    [score("".join(marks) + ABSENT, attempts_left=0, hard=False) for marks in product(_DIGITS, repeat=5)]
)


class Outcomes(NamedTuple):
    """One entry for each row of marks that each guess can get."""

    guess: Ints  # which of the guesses
    code: Ints
    size: Ints  # how many candidates give these marks


def spell(words: Sequence[str]) -> Ints:
    """Words of one length as letters from 0 to 25, a word to a column."""
    letters = np.frombuffer("".join(words).encode("ascii"), np.uint8) - ord("a")
    return np.ascontiguousarray(letters.reshape(len(words), -1).T)


def code_of(marks: str) -> int:
    return int(marks.translate(_TO_DIGITS), 3)


def solved_code(length: int) -> int:
    return code_of(GREEN * length)


def mark_pairs(answers: Ints, guesses: Ints) -> Ints:
    """The rules' `mark`, for spelt words whose axes after the first broadcast against each other."""
    missed = answers != guesses
    unmatched = (answers + 1) * missed
    codes = np.zeros(missed.shape[1:], np.min_scalar_type(solved_code(len(answers))))
    for position, letter in enumerate(guesses):
        copies = (unmatched == letter + 1).view(np.uint8).sum(axis=0, dtype=np.uint8)
        asked = ((guesses[:position] == letter) & missed[:position]).view(np.uint8).sum(axis=0, dtype=np.uint8)
        green = ~missed[position]
        codes *= 3
        codes += (green | (copies > asked)).view(np.uint8) + green.view(np.uint8)
    return codes


def mark_all(answers: Ints, guesses: Ints) -> Ints:
    """The code of every guess against every answer, an answer to a row."""
    step = max(1, _CHUNK // guesses.size)
    starts = range(0, answers.shape[1], step)
    return np.concatenate([mark_pairs(answers[:, start : start + step, None], guesses[:, None]) for start in starts])


def outcomes_of(codes: Ints) -> Outcomes:
    """Groups each column of a table of codes by its marks."""
    candidates = len(codes)
    # NumPy sorts 32-bit numbers fastest.
    rows = codes.T.astype(np.uint32, order="C")
    rows.sort(axis=1)
    flat = rows.ravel()
    first = np.empty(len(flat), bool)
    first[1:] = flat[1:] != flat[:-1]
    first[::candidates] = True
    starts = np.flatnonzero(first)
    return Outcomes(starts // candidates, flat[starts], np.diff(starts, append=len(flat)))


def tile_points(codes: Ints, length: int) -> Ints:
    """What the greens and yellows of each code score."""
    points = np.zeros(codes.shape, np.intp)
    for position in range(0, length, 5):
        points += _POINTS[codes // 3**position % len(_POINTS)]
    return points
