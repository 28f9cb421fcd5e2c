"""Match play: the best word is the one that gives its seat the best winning chances.

Every later guess is taken to be a random word that fits, except a `shrewd` seat's own. What a guess leaves is valued
by its size, and then corrected: by a full search in an endgame, and otherwise by playing out the reply.
"""

import numpy as np

from matches.solver import endgame
from matches.solver.codes import Floats, Ints, Outcomes, outcomes_of, solved_code, tile_points
from matches.solver.lexicon import Lexicon, spread
from matches.solver.pace import BANDS, band_of, pace
from matches.solver.positions import Position
from matches.solver.stakes import MISS_POINTS, endings, miss_scores

# Replies are played out with at most this many candidates, for this many of the most promising words.
_MOST_FOR_REPLIES = 40
_CONTENDERS = 48
_FITTING_SAMPLE = 32
# What a point is worth for its own sake, so that play stays sensible once the match is decided.
_POINT = 1e-6


class DuelJudge:
    """Values are the winning chances of the seat on move, with a draw as a shared win."""

    def __init__(self, lexicon: Lexicon, candidates: Ints, position: Position, *, shrewd: bool = False) -> None:
        self.lexicon, self.candidates = lexicon, candidates
        mover, scores = position.turn, miss_scores(lexicon.length)
        chances, totals = endings(position, np.append(scores, MISS_POINTS * lexicon.length))
        lead = totals[..., mover] - totals[..., list(position.playing)].mean(axis=2)
        # By [ending, score of this guess]. The last column is a usual miss, which the corrections are worked out for.
        self._payoffs = chances[..., mover] + _POINT * lead
        self._stake = float(np.ptp(self._payoffs))
        self._seat_chances = chances[:, -1]
        # Hard Mode takes most waiting words away, so no plan counts on having one.
        self._may_wait = shrewd and not position.hard
        self._free = [shrewd and seat == mover for seat in position.coming_turns[1:]]
        self._by_band = _by_band(lexicon.length, self._payoffs[1:], [self._may_wait and free for free in self._free])
        each_score = np.arange(scores[-1] + 1)
        blend = np.array([np.interp(each_score, scores, corner) for corner in np.eye(len(scores))])
        self._by_band_and_score = self._by_band[0][:, :-1] @ blend

    def outcome_values(self, outcomes: Outcomes) -> Floats:
        length = self.lexicon.length
        misses = self._by_band_and_score[band_of(outcomes.size), tile_points(outcomes.code, length)]
        return np.where(outcomes.code == solved_code(length), self._payoffs[0, 0], misses)

    def values(self, guesses: Ints, *, keep: int | None = None) -> Floats:
        """A word that a closer look passed over is never valued above those that had one. `keep` always has one."""
        codes = self.lexicon.codes(self.candidates, guesses)
        outcomes = outcomes_of(codes)
        values: Floats = np.bincount(outcomes.guess, outcomes.size * self.outcome_values(outcomes)) / len(codes)
        if not self._free or not 1 < len(codes) <= _MOST_FOR_REPLIES:
            return values
        among = self.lexicon.codes(self.candidates, self.candidates)
        if len(codes) <= endgame.MOST_CANDIDATES:
            return np.asarray(values + self._searched(codes, among))
        close = np.argsort(-values, kind="stable")[:_CONTENDERS]
        if keep is not None:
            close = np.union1d(close, np.flatnonzero(guesses == keep))
        corrected = values[close] + self._replied(codes[:, close], among)
        np.minimum(values, corrected.max() - self._stake / 100, out=values)
        values[close] = corrected
        return values

    def floor(self, values: Floats) -> float:
        """The value at which skill is 0: the worst word's, or lower where the choice hardly matters."""
        return float(min(values.min(), values.max() - self._stake / 4))

    def shown(self, value: float) -> float:
        return round(min(1.0, max(0.0, value)), 3)

    def chances(self) -> Floats:
        """Every seat's winning chances before this guess, if it and all later ones are random words that fit."""
        candidates, payoffs = self.candidates, self._seat_chances
        bound = [False] * (len(payoffs) - 1)
        codes = self.lexicon.codes(candidates, spread(candidates, _FITTING_SAMPLE))
        if len(candidates) <= endgame.MOST_CANDIDATES:
            return np.asarray(endgame.solve(endgame.groups_of(codes), payoffs, bound)[-1])
        outcomes = outcomes_of(codes)
        misses = _by_band(self.lexicon.length, payoffs[1:], bound[1:])[0][band_of(outcomes.size)]
        solved = outcomes.code == solved_code(self.lexicon.length)
        return np.asarray(outcomes.size @ np.where(solved[:, None], payoffs[0], misses) / codes.size)

    def _searched(self, codes: Ints, among: Ints) -> Floats:
        groups = endgame.groups_of(codes)
        probes = groups[(codes != solved_code(self.lexicon.length)).all(axis=0)] if self._may_wait else None
        exact = endgame.solve(endgame.groups_of(among), self._payoffs[1:, -1:], self._free, probes)[:, 0]
        sizes = np.bitwise_count(np.arange(len(exact)))
        errors = np.where(sizes > 1, exact - self._by_band[0][band_of(sizes), -1], 0)
        return np.asarray(errors[groups.T].mean(axis=0))

    def _replied(self, codes: Ints, among: Ints) -> Floats:
        # By [reply, guess, candidate]: whether the guess leaves the two together, and how many the reply then leaves.
        together = codes[:, :, None] == codes.T
        alike = among.T[:, :, None] == among.T[:, None]
        left = (together.astype(np.float32) @ alike.astype(np.float32)).astype(np.intp)
        by_size = self._by_band[1][band_of(np.arange(len(codes) + 1)), -1]
        sizes = together.sum(axis=2)
        # A reply that hits was counted as leaving one candidate.
        replies = ((by_size[left] * together).sum(axis=2) - by_size[1] + self._payoffs[1, -1]) / sizes
        return np.asarray(np.where(sizes > 1, replies - self._by_band[0][band_of(sizes), -1], 0).mean(axis=0))


def _by_band(length: int, payoffs: Floats, may_wait: list[bool]) -> list[Floats]:
    """For each turn, values by [band, column of the payoffs]. A seat that waits leaves the same band."""
    solves, misses = pace(length)
    values = [np.tile(payoffs[-1], (len(BANDS), 1))]
    for payoff, waits in zip(payoffs[-2::-1], reversed(may_wait), strict=True):
        fitting = solves[:, None] * payoff + misses @ values[-1]
        if waits:
            fitting[1:] = np.maximum(fitting[1:], values[-1][1:])
        values.append(fitting)
    return values[::-1]
