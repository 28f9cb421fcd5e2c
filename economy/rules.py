"""What a Solo game pays, what help costs, and the levels."""

import math
from typing import NamedTuple

WIN_XP = 40
WIN_COINS = 8
WON_PUZZLE_XP = 20
WON_PUZZLE_COINS = 4
PAR_GUESSES = 10
LOST_PUZZLE_XP = 10
LOST_PUZZLE_COINS = 1
MOST_COINS_FOR_A_LOSS = 4

LEVEL_XP = 100

REVEAL_PRICE = 25
REMOVE_PRICE = 40
PAST_DAILY_PRICE = 60
EXTRA_GUESS_BASE = 3
LARGEST_TRANSACTION = 10_000


class Earning(NamedTuple):
    label: str
    xp: int
    coins: int


class Reward(NamedTuple):
    """The default is no reward."""

    earnings: tuple[Earning, ...] = ()

    @property
    def xp(self) -> int:
        return sum(earning.xp for earning in self.earnings)

    @property
    def coins(self) -> int:
        return sum(earning.coins for earning in self.earnings)


def reward(*, won: bool, solved: int, guesses: int) -> Reward:
    """`solved` puzzles and `guesses` are counted over the whole game."""
    puzzles = f"{solved} puzzle{'' if solved == 1 else 's'} solved"
    if won:
        earnings = [
            Earning("Win", WIN_XP, WIN_COINS),
            Earning(puzzles, WON_PUZZLE_XP * solved, WON_PUZZLE_COINS * solved),
            Earning(f"Fewer than {PAR_GUESSES} guesses", max(0, PAR_GUESSES - guesses), 0),
        ]
    else:
        earnings = [Earning(puzzles, LOST_PUZZLE_XP * solved, min(LOST_PUZZLE_COINS * solved, MOST_COINS_FOR_A_LOSS))]
    return Reward(tuple(earning for earning in earnings if earning.xp))


def level(xp: int) -> int:
    return math.isqrt(xp // LEVEL_XP) + 1


def level_starts_at(number: int) -> int:
    return LEVEL_XP * (number - 1) ** 2


def extra_guess_price(*, length: int, placed: int, bought: int) -> int:
    """`placed` is the most greens in one guess on this puzzle; `bought` counts the whole game's extra guesses."""
    half = math.ceil(length / 2)
    closeness = half * placed // length
    return max(1, (half - closeness + EXTRA_GUESS_BASE) * (bought + 1))
