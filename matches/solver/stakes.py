"""What each way for a puzzle to end is worth: from the points and the puzzles to come, each seat's winning chances."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from matches.rules.marks import GREEN
from matches.rules.options import Difficulty
from matches.rules.puzzles import open_puzzle
from matches.rules.scoring import PER_GREEN, score
from matches.solver.codes import Floats
from matches.solver.lexicon import lexicon_for
from matches.solver.pace import opening_bands, pace
from matches.solver.positions import Position

# A miss that is yet to be played scores about this much for each letter, give or take the second figure.
MISS_POINTS = 2.4
_MISS_SPREAD = 1.1
# Each puzzle to come adds as much doubt about the totals as this many such misses.
_MISSES_A_PUZZLE = 6
# The logistic curve is closest to the normal one at this scale.
_LOGISTIC = 1.7


def miss_scores(length: int) -> Floats:
    """The scores of the coming guess at which the stakes are worked out. Those between are interpolated."""
    return np.linspace(0, PER_GREEN * length, 6)


def endings(position: Position, scores: Floats) -> tuple[Floats, Floats]:
    """Winning chances and points, each by [ending, score of the coming guess if it misses, seat].

    Ending `t` is that the guess `t` turns from now solves the puzzle. The last is that nobody does.
    """
    turns, playing, length = position.coming_turns, list(position.playing), position.length
    totals = np.tile(np.array(position.points, float), (len(turns) + 1, len(scores), 1))
    attempts = list(position.attempts_left)
    for turn, seat in enumerate(turns):
        attempts[seat] -= 1
        totals[turn, :, seat] += score(GREEN * length, attempts_left=attempts[seat], hard=position.hard)
        totals[turn + 1 :, :, seat] += MISS_POINTS * length if turn else scores

    gains, odds = _futures(length, position.difficulty, position.hard, len(playing), position.puzzle, position.puzzles)
    openers = [(playing.index(seat) + 1) % len(playing) for seat in [*turns, turns[-1]]]
    unknown = np.maximum(np.arange(len(totals)) - 1, 0) + _MISSES_A_PUZZLE * (position.puzzles - position.puzzle - 1)
    doubt = 0.1 + _MISS_SPREAD * length * np.sqrt(unknown) / _LOGISTIC
    # By [seat, ending, score, future].
    finals = (totals.transpose(2, 0, 1)[playing, ..., None] + gains.T[:, None, None]) / doubt[:, None, None]
    weights = np.exp(np.maximum(finals - finals.max(axis=0), -50))
    chances = np.zeros_like(totals)
    chances[..., playing] = np.einsum("sekf,ef->eks", weights / weights.sum(axis=0), odds[openers])
    return chances, totals


@lru_cache(maxsize=256)
def _futures(
    length: int, difficulty: Difficulty, hard: bool, seats: int, puzzle: int, puzzles: int
) -> tuple[Floats, Floats]:
    """The ways to share out the puzzles after this one: points by [future, seat], and odds by [next opener, future]."""
    later = range(puzzle + 1, puzzles)
    if not later:
        return np.zeros((1, seats)), np.ones((seats, 1))
    solves, misses = pace(length)
    attempts = [open_puzzle(lexicon_for(length).words, index).attempts for index in later]
    states = {(0, (0,) * seats): 1.0}  # by who opens, and how many puzzles each seat has solved
    for index, allowed in zip(later, attempts, strict=True):
        bands, solver = opening_bands(length, difficulty)[index], np.zeros(seats)
        for turn in range(allowed * seats):
            solver[turn % seats] += bands @ solves
            bands = bands @ misses
        before, states = states, defaultdict(float)
        for (opener, solved), odds in before.items():
            for behind, chance in enumerate((solver / solver.sum()).tolist()):
                seat = (opener + behind) % seats
                states[(seat + 1) % seats, (*solved[:seat], solved[seat] + 1, *solved[seat + 1 :])] += odds * chance
    shares: dict[tuple[int, ...], float] = defaultdict(float)
    for (_, solved), odds in states.items():
        shares[solved] += odds
    by_opener = [[shares[(*solved[opener:], *solved[:opener])] for solved in shares] for opener in range(seats)]
    worth = np.mean([score(GREEN * length, attempts_left=allowed - 1, hard=hard) for allowed in attempts])
    return np.array(list(shares)) * worth, np.array(by_opener)
