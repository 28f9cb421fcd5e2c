"""What a player chooses about a game's puzzles, alone or in a match."""

from dataclasses import dataclass
from enum import StrEnum

from wordgame.core.refusals import invalid

LENGTHS = range(2, 21)
CHAINS = (5, 7, 10)


class Mode(StrEnum):
    OG = "og"
    GO = "go"


class Difficulty(StrEnum):
    CASUAL = "casual"
    STANDARD = "standard"
    EXPERT = "expert"


# The share of a length's answers, best known first, that each difficulty draws from.
ANSWER_PERCENT = {Difficulty.CASUAL: 35, Difficulty.STANDARD: 70, Difficulty.EXPERT: 100}


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode
    length: int = 5
    difficulty: Difficulty = Difficulty.STANDARD
    hard: bool = False
    puzzles: int = 1


def choose_options(
    mode: str,
    *,
    length: int = 5,
    difficulty: str = Difficulty.STANDARD,
    hard: bool = False,
    puzzles: int | None = None,
) -> Options:
    """The options with their defaults filled in, or a refusal if they don't go together."""
    if length not in LENGTHS:
        raise invalid("length", f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters.")
    if mode == Mode.OG and puzzles not in (None, 1):
        raise invalid("puzzles", "An OG game is one puzzle; choose GO for a chain.")
    if mode == Mode.GO and puzzles not in (None, *CHAINS):
        raise invalid("puzzles", "A GO chain has 5, 7 or 10 puzzles.")
    count = 1 if mode == Mode.OG else puzzles or CHAINS[0]
    return Options(Mode(mode), length, Difficulty(difficulty), hard, count)
