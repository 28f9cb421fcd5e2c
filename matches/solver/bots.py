"""The five bots' choice of word, from what is on the board."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

import numpy as np

from matches.rules.hard_mode import demands
from matches.solver.codes import Floats, Ints, outcomes_of, spell
from matches.solver.duel import DuelJudge
from matches.solver.lexicon import Lexicon, lexicon_for, spread
from matches.solver.positions import Position
from matches.words import lists

_PAIRS = 60_000
_OPENING_PAIRS = 1_500_000
_OPENINGS = 30
_FITTING_WORDS_WEIGHED = 60
# Level 4's rule of thumb for the next seat's chances with one, two or more candidates.
_NEXT_SEAT = np.array([0, 1, 0.5, 0.35])


def choose_word(level: int, position: Position, rng: Random, withdrawn: frozenset[str] = frozenset()) -> str | None:
    """A word that the board will take, and none of the withdrawn ones while any other answer fits.

    None only in Hard Mode, when the answer has left the lists and they hold no legal word. The bot should then resign.
    """
    lexicon = lexicon_for(position.length)
    candidates = lexicon.fitting(position.rows, lexicon.answers(position.difficulty))
    if not len(candidates):
        return _beyond_the_answers(position, rng)
    if len(fit := lexicon.avoiding(withdrawn, candidates)):
        candidates = fit
    choices = _STRATEGIES[level](lexicon, candidates, position) if position.rows else _openings(level, position)
    if not len(choices := lexicon.avoiding(withdrawn, choices)):
        choices = candidates
    return lexicon.words[int(choices[rng.randrange(len(choices))])]


@lru_cache(maxsize=128)
def _openings(level: int, position: Position) -> Ints:
    lexicon = lexicon_for(position.length)
    return _STRATEGIES[level](lexicon, lexicon.answers(position.difficulty), position)


def _keeps_the_greens(lexicon: Lexicon, candidates: Ints, position: Position) -> Ints:
    words = lexicon.legal(position.rows, hard=position.hard)
    for place, letter in demands((row.word, row.marks) for row in position.rows).placed.items():
        words = words[lexicon.letters[place, words] == spell([letter]).item()]
    return words


def _fits_the_last_row(lexicon: Lexicon, candidates: Ints, position: Position) -> Ints:
    return lexicon.fitting(position.rows[-1:], lexicon.legal(position.rows, hard=position.hard))


def _fits_every_row(lexicon: Lexicon, candidates: Ints, position: Position) -> Ints:
    return candidates


def _fits_and_leaves_least(lexicon: Lexicon, candidates: Ints, position: Position) -> Ints:
    guesses = spread(candidates, _FITTING_WORDS_WEIGHED)
    outcomes = outcomes_of(lexicon.codes(candidates, guesses))
    given_away = np.bincount(outcomes.guess, outcomes.size * _NEXT_SEAT.take(outcomes.size, mode="clip"))
    return _best(guesses, -given_away.astype(float), position)


def _plays_to_win(lexicon: Lexicon, candidates: Ints, position: Position) -> Ints:
    if len(candidates) == 1:
        return candidates
    legal = lexicon.legal(position.rows, hard=position.hard)
    guesses = lexicon.shortlist(candidates, legal, pairs=_PAIRS if position.rows else _OPENING_PAIRS)
    return _best(guesses, DuelJudge(lexicon, candidates, position, shrewd=True).values(guesses), position)


def _best(guesses: Ints, values: Floats, position: Position) -> Ints:
    """The words that share the top value or, for variety on an empty board, the best few."""
    if not position.rows:
        return guesses[np.argsort(-values, kind="stable")[:_OPENINGS]]
    return guesses.compress(values >= values.max() - 1e-12)


def _beyond_the_answers(position: Position, rng: Random) -> str | None:
    """The lists have changed under the match, so any accepted word may be its answer."""
    lexicon = Lexicon(sorted(lists.accepted(position.length)))
    legal = lexicon.legal(position.rows, hard=position.hard)
    allowed = [lexicon.words[word] for word in legal]
    fitting = [lexicon.words[word] for word in lexicon.fitting(position.rows, legal)]
    known = [word for word in allowed if word in lexicon_for(position.length).index]
    return rng.choice(fitting or known or allowed) if allowed else None


_STRATEGIES: dict[int, Callable[[Lexicon, Ints, Position], Ints]] = {
    1: _keeps_the_greens,
    2: _fits_the_last_row,
    3: _fits_every_row,
    4: _fits_and_leaves_least,
    5: _plays_to_win,
}
