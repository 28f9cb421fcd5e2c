"""Elo, as the ranked pools use it."""

import math
from typing import NamedTuple

START = 1200
PROVISIONAL_GAMES = 10
PROVISIONAL_K = 40
ESTABLISHED_K = 24
# Past this gap the expected score is 0 or 1 to a float, and the power would overflow.
_WIDEST_GAP = 100_000


class Adjustment(NamedTuple):
    change: int
    expected: float
    k: int


def is_provisional(games: int) -> bool:
    return games < PROVISIONAL_GAMES


def expected_score(own: int, opponent: int) -> float:
    return 1 / (1 + math.pow(10, min(opponent - own, _WIDEST_GAP) / 400))


def adjust(*, own: int, opponent: int, games: int, score: float) -> Adjustment:
    """`games` were settled before this one; `score` is 1, 0.5 or 0. Halves round away from zero."""
    k = PROVISIONAL_K if is_provisional(games) else ESTABLISHED_K
    expected = expected_score(own, opponent)
    exact = k * (score - expected)
    return Adjustment(int(math.copysign(math.floor(abs(exact) + 0.5), exact)), expected, k)
