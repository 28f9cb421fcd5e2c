"""Seeded measures of the solver's strength and speed, played through the real rules."""

import math
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from matches.rules import moves
from matches.rules.marks import mark
from matches.rules.match import TABLE_SIZES, Command, Kind, Match
from matches.rules.options import CHAINS, Difficulty, Options
from matches.rules.puzzles import Row, check_guess, open_puzzle
from matches.solver.bots import choose_word
from matches.solver.positions import position_of, untimed_match
from matches.solver.review import review_match, review_solo
from matches.solver.solo import best_word
from matches.words import lists
from wordgame.core.refusals import Refusal

_CONFIDENCE = statistics.NormalDist().inv_cdf(0.975)


class Tally(NamedTuple):
    score: float  # the share of the games won, a draw counting half
    margin: float  # of the score, at 95% confidence

    @property
    def elo(self) -> float:
        return _elo(self.score)

    @property
    def elo_margin(self) -> float:
        return (_elo(self.score + self.margin) - _elo(self.score - self.margin)) / 2


def play_match(levels: Sequence[int], answers: Sequence[str], options: Options, rng: Random) -> Match:
    """A whole match between bots, seated in this order."""
    match = untimed_match(answers, len(levels), hard=options.hard)
    while (seat := match.turn) is not None:
        word = choose_word(levels[seat], position_of(match, options.difficulty), rng)
        command = Command(Kind.GUESS, seat, 0, word) if word else Command(Kind.RESIGN, seat, 0)
        match = moves.apply(match, command, lists.accepted(options.length))
    return match


def duel(level: int, opponent: int, options: Options, *, games: int, seed: int) -> Tally:
    """Games come in pairs, with the same answers and the seats swapped. The margin is taken over the pairs."""
    rng = Random(f"{seed} {level} {opponent} {options.mode}")
    scores = []
    for _ in range(math.ceil(games / 2)):
        answers = rng.sample(lists.answers(options.length, options.difficulty), options.puzzles)
        results = [
            play_match(levels, answers, options, rng).result for levels in ((level, opponent), (opponent, level))
        ]
        scores.append(sum(result.score(seat) for seat, result in enumerate(results) if result) / 2)
    return Tally(statistics.mean(scores), _CONFIDENCE * statistics.stdev(scores) / math.sqrt(len(scores)))


def solo_guesses(*, length: int, difficulty: Difficulty, hard: bool) -> Counter[int]:
    """How many of the answers take each number of guesses. Play goes on past the last attempt."""
    choose = cache(best_word)
    taken: Counter[int] = Counter()
    for answer in lists.answers(length, difficulty):
        puzzle = open_puzzle([answer], 0)
        while not puzzle.solved:
            attempts_left = puzzle.attempts - len(puzzle.rows)
            word = choose(puzzle.rows, length=length, difficulty=difficulty, hard=hard, attempts_left=attempts_left)
            check_guess(puzzle, word, hard=hard, accepted=lists.accepted(length))
            puzzle = puzzle.with_row(Row(word, mark(answer, word)))
        taken[len(puzzle.rows)] += 1
    return taken


def careless_match(answers: Sequence[str], seats: int, rng: Random, *, care: float = 0) -> Match:
    """A whole match of random accepted words, except that a share of the guesses, `care`, are level 3's."""
    words = sorted(lists.accepted(len(answers[0])))
    match = untimed_match(answers, seats, hard=False)
    while (seat := match.turn) is not None:
        careful = rng.random() < care and choose_word(3, position_of(match, Difficulty.EXPERT), rng)
        with suppress(Refusal):  # a repeated word
            match = moves.apply(match, Command(Kind.GUESS, seat, 0, careful or rng.choice(words)))
    return match


def review_seconds(length: int, rng: Random, *, largest: bool = False) -> float:
    """The CPU time to review one random game. The largest has four seats that use every attempt of ten puzzles."""
    difficulty = Difficulty.EXPERT if largest else rng.choice(list(Difficulty))
    puzzles = max(CHAINS) if largest else rng.choice([1, *CHAINS])
    seats = max(TABLE_SIZES) if largest else rng.choice([1, *TABLE_SIZES])
    answers = rng.sample(lists.answers(length, difficulty), puzzles)
    match = careless_match(answers, seats, rng, care=0 if largest else rng.random())
    started = time.process_time()
    if seats == 1:
        review_solo(match.puzzles, difficulty=difficulty, hard=False)
    else:
        review_match(match, difficulty=difficulty)
    return time.process_time() - started


def _elo(score: float) -> float:
    share = min(max(score, 0.001), 0.999)
    return 400 * math.log10(share / (1 - share))
