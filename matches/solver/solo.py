"""Solo play: the best word is the one that leaves the fewest guesses to make."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from matches.rules.options import Difficulty
from matches.rules.puzzles import Row
from matches.solver.codes import Floats, Ints, Outcomes, outcomes_of, solved_code
from matches.solver.lexicon import Lexicon, lexicon_for

PAIRS = 1_000_000
_OPENING_PAIRS = 2_000_000
_OPENINGS_KEPT = 24
_LOSING = 2  # guesses charged for missing with the last attempt


class SoloJudge(NamedTuple):
    """Values are expected guesses, negated so that more is better, as in a duel."""

    lexicon: Lexicon
    candidates: Ints
    last_attempt: bool = False

    def outcome_values(self, outcomes: Outcomes) -> Floats:
        length = self.lexicon.length
        needed = guesses_needed(np.arange(1, len(self.candidates) + 1), length)
        more = _LOSING if self.last_attempt else needed[outcomes.size - 1]
        return -1.0 - np.where(outcomes.code == solved_code(length), 0, more)

    def values(self, guesses: Ints, *, keep: int | None = None) -> Floats:
        """Every word gets the same close look here, so `keep` changes nothing."""
        outcomes = outcomes_of(self.lexicon.codes(self.candidates, guesses))
        return np.bincount(outcomes.guess, outcomes.size * self.outcome_values(outcomes)) / len(self.candidates)

    def floor(self, values: Floats) -> float:
        """The value at which skill is 0: that of a guess that tells nothing."""
        nothing = Outcomes(np.array([0]), np.array([0]), np.array([len(self.candidates)]))
        return float(self.outcome_values(nothing)[0])

    def shown(self, value: float) -> float:
        return round(-value, 2)


def guesses_needed(sizes: Ints, length: int) -> Floats:
    """An estimate for good play, exact for one or two candidates. Short words tell less, so they need more."""
    return 2 - 1 / sizes + 2 / length**2 * np.log(np.maximum(sizes / 2, 1)) ** 1.5


@cache
def openings(length: int, difficulty: Difficulty) -> Ints:
    """The best first guesses, best first."""
    lexicon = lexicon_for(length)
    candidates = lexicon.answers(difficulty)
    guesses = lexicon.shortlist(candidates, lexicon.legal((), hard=False), pairs=_OPENING_PAIRS)
    return guesses[np.argsort(-SoloJudge(lexicon, candidates).values(guesses), kind="stable")[:_OPENINGS_KEPT]]


def best_word(rows: Sequence[Row], *, length: int, difficulty: Difficulty, hard: bool, attempts_left: int) -> str:
    """The next guess on a board whose answer is in the lists."""
    lexicon = lexicon_for(length)
    if not rows:
        return lexicon.words[int(openings(length, difficulty)[0])]
    candidates = lexicon.fitting(rows, lexicon.answers(difficulty))
    if len(candidates) <= 2:
        return lexicon.words[int(candidates[0])]
    guesses = lexicon.shortlist(candidates, lexicon.legal(rows, hard=hard), pairs=PAIRS)
    values = SoloJudge(lexicon, candidates, attempts_left == 1).values(guesses)
    # Rounded, so that ties go to the best-known word.
    return lexicon.words[int(guesses[values.round(9).argmax()])]
