"""Who the five bots are, and how long they seem to think. Imports no NumPy."""

from random import Random
from typing import NamedTuple

from matches.rules.clocks import SECOND
from matches.rules.match import Match
from matches.rules.puzzles import open_puzzle

LONGEST_PAUSE_MS = 9 * SECOND
# Kept back for every guess still to come, to pay for the solver's queue and for storing the move.
RESERVE_MS = 700


class Character(NamedTuple):
    level: int
    name: str
    description: str
    usual_pause_ms: int


CHARACTERS = {
    character.level: character
    for character in [
        Character(1, "Pip", "Loves a green tile and forgets all the rest.", 2000),
        Character(2, "Dot", "Reads the last row with care, and only the last row.", 2400),
        Character(3, "Mabel", "Always plays a word that fits, and hopes for the best.", 2800),
        Character(4, "Rook", "Plays a word that fits, picked to tell you as little as it can.", 3200),
        Character(5, "Vesper", "Counts every point, and will wait for you to give the answer away.", 3600),
    ]
}


def seat_name(level: int, ordinal: int = 1) -> str:
    """Says that it is a bot wherever it is shown. No account can take it, since their names have no space."""
    return f"Bot {CHARACTERS[level].name}" + (f" {ordinal}" if ordinal > 1 else "")


def pause_ms(level: int, match: Match, *, now: int, rng: Random) -> int:
    """How long the bot on move waits before it guesses: not at all unless the match is live."""
    if match.turn is None or not match.setup.clock.live:
        return 0
    answers = match.setup.answers
    later = sum(open_puzzle(answers, index).attempts for index in range(len(match.puzzles), len(answers)))
    share = (match.clock_left(match.turn, now) or 0) / (match.seats[match.turn].attempts_left + later)
    affordable = match.grace_left(now) + share - RESERVE_MS
    wanted = CHARACTERS[level].usual_pause_ms * rng.lognormvariate(0, 0.4)
    return max(0, int(min(wanted, LONGEST_PAUSE_MS, affordable * rng.uniform(0.7, 1))))
