"""What in a player's latest ranked matches deserves a person's look. No sign is proof, and none punishes anyone."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

WINDOW = 50  # matches
FEW_GUESSES = 2
TRADED_LOSSES = 4
EARLY_RESIGNATIONS, OUT_OF = 5, 10
FIRST_GUESS_SOLVES = 2
LONG_SHOT_WORDS = 10
LONG_SHOT_ODDS = 100_000
SURE_TURNS, SURE_SHARE, SURE_MS = 20, 0.9, 4000


class Sign(StrEnum):
    TRADING = "trading"
    RESIGNATIONS = "resignations"
    FIRST_GUESSES = "first_guesses"
    LONG_SHOTS = "long_shots"
    SOLVER = "solver"

    @property
    def label(self) -> str:
        return {
            Sign.TRADING: "Quick losses within a pair",
            Sign.RESIGNATIONS: "Early resignations",
            Sign.FIRST_GUESSES: "First-guess solves",
            Sign.LONG_SHOTS: "Luck beyond chance",
            Sign.SOLVER: "Solver-like speed",
        }[self]


class Observation(NamedTuple):
    """One player's part in one match."""

    entry: int  # its row in the rating ledger
    match: int
    opponent: int
    quick: bool = False  # someone left it within their first few guesses
    resigned_early: bool = False
    first_guess_solves: int = 0
    long_shot_hits: int = 0
    long_shot_chance: float = 0  # the most hits that luck would give, on average
    sure_turns: int = 0  # when just one answer fitted the board
    sure_and_quick: int = 0


class Finding(NamedTuple):
    evidence: str
    shown_by: list[Observation]


def find(sign: Sign, recent: Sequence[Observation]) -> Finding | None:
    """`recent` is oldest first, and not empty."""
    return _FINDERS[sign](recent)


def chance_of_at_least(hits: int, expected: float) -> float:
    """Poisson's tail, which overstates that of independent guesses once `hits` is above `expected` + 1."""
    fewer = sum(math.exp(-expected) * expected**count / math.factorial(count) for count in range(min(hits, 100)))
    return max(0, 1 - fewer)


def _trading(recent: Sequence[Observation]) -> Finding | None:
    quick = [each for each in recent if each.quick and each.opponent == recent[-1].opponent]
    if len(quick) < TRADED_LOSSES:
        return None
    return Finding(f"{len(quick)} matches with one opponent ended when one of the two left almost at once.", quick)


def _resignations(recent: Sequence[Observation]) -> Finding | None:
    latest = recent[-OUT_OF:]
    early = [each for each in latest if each.resigned_early]
    if len(early) < EARLY_RESIGNATIONS:
        return None
    return Finding(f"Resigned {len(early)} of their last {len(latest)} matches within {FEW_GUESSES} guesses.", early)


def _first_guesses(recent: Sequence[Observation]) -> Finding | None:
    solves = sum(each.first_guess_solves for each in recent)
    if solves < FIRST_GUESS_SOLVES:
        return None
    evidence = f"Solved an empty board with the first guess {solves} times in {len(recent)} matches."
    return Finding(evidence, [each for each in recent if each.first_guess_solves])


def _long_shots(recent: Sequence[Observation]) -> Finding | None:
    hits, expected = sum(each.long_shot_hits for each in recent), sum(each.long_shot_chance for each in recent)
    if hits <= expected + 1 or chance_of_at_least(hits, expected) * LONG_SHOT_ODDS >= 1:
        return None
    evidence = (
        f"Solved {hits} puzzles in {len(recent)} matches while {LONG_SHOT_WORDS} or more answers still fitted. "
        f"Luck would give {expected:.2f}, and this many less than once in {LONG_SHOT_ODDS:,}."
    )
    return Finding(evidence, [each for each in recent if each.long_shot_hits])


def _solver(recent: Sequence[Observation]) -> Finding | None:
    turns, quick = sum(each.sure_turns for each in recent), sum(each.sure_and_quick for each in recent)
    if turns < SURE_TURNS or quick < SURE_SHARE * turns:
        return None
    evidence = f"When only one answer fitted, found it within {SURE_MS // 1000} s on {quick} turns of {turns}."
    return Finding(evidence, [each for each in recent if each.sure_and_quick])


_FINDERS: dict[Sign, Callable[[Sequence[Observation]], Finding | None]] = {
    Sign.TRADING: _trading,
    Sign.RESIGNATIONS: _resignations,
    Sign.FIRST_GUESSES: _first_guesses,
    Sign.LONG_SHOTS: _long_shots,
    Sign.SOLVER: _solver,
}
