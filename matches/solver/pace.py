"""How quickly the candidates dwindle when everyone plays a word that fits, measured on each length's own answers."""

from functools import cache

import numpy as np

from matches.rules.options import CHAINS, Difficulty
from matches.solver.codes import Floats, Ints, mark_pairs
from matches.solver.lexicon import Lexicon, lexicon_for

# Numbers of candidates are grouped into bands. These are the smallest of each.
BANDS = np.array([1, 2, 3, 4, 5, 6, 7, 9, 12, 16, 24, 36, 54, 80, 120, 200, 400, 800, 1600])
_WORDS_PLAYED = 24_000
_CHAINS_PLAYED = 6


def band_of(sizes: Ints) -> Ints:
    return np.searchsorted(BANDS, np.arange(sizes.max() + 1), side="right")[sizes] - 1


@cache
def pace(length: int) -> tuple[Floats, Floats]:
    """For each band: the chance that a fitting word solves, and the chances that it misses and leaves each band."""
    lexicon, rng = lexicon_for(length), np.random.default_rng(length)
    words = len(lexicon.words)
    games = _WORDS_PLAYED // words
    # Each game is played against every answer at once. Answers stay in one group while their marks agree.
    answers = np.concatenate([rng.permutation(words) for _ in range(games)])
    groups: Ints = np.repeat(np.arange(games), words)
    misses = np.zeros((len(BANDS), len(BANDS)))
    while len(answers):
        _, first, groups, sizes = np.unique(groups, return_index=True, return_inverse=True, return_counts=True)
        guesses = answers[first[groups]]
        missed = guesses != answers
        before, answers = sizes[groups][missed], answers[missed]
        groups, after = _split(lexicon, groups[missed], answers, guesses[missed])
        if len(answers):
            np.add.at(misses, (band_of(before), band_of(after)), 1)
    misses[0, 0] = 1
    for band in range(1, len(BANDS)):
        # A band that seldom came up borrows from the one below.
        misses[band] += misses[band - 1]
        misses[band] /= misses[band].sum()
    solves = 2 / (BANDS + np.append(BANDS[1:] - 1, BANDS[-1]))
    return solves, misses * (1 - solves)[:, None]


@cache
def opening_bands(length: int, difficulty: Difficulty) -> Floats:
    """For each puzzle of a chain, the chance that its carried rows leave each band."""
    lexicon, rng = lexicon_for(length), np.random.default_rng(length)
    listed = lexicon.answers(difficulty)
    answers = np.tile(listed, _CHAINS_PLAYED)
    chains = np.repeat(np.arange(_CHAINS_PLAYED), len(listed))
    groups: Ints = chains
    sizes: Ints = np.full(len(answers), len(listed))
    bands = []
    for _ in range(max(CHAINS)):
        bands.append(np.bincount(band_of(sizes), minlength=len(BANDS)) / len(answers))
        groups, sizes = _split(lexicon, groups, answers, rng.choice(listed, _CHAINS_PLAYED)[chains])
    return np.array(bands)


def _split(lexicon: Lexicon, groups: Ints, answers: Ints, guesses: Ints) -> tuple[Ints, Ints]:
    """Each answer's new group once its guess is marked, and the size of that group."""
    codes = mark_pairs(lexicon.letters.take(answers, axis=1), lexicon.letters.take(guesses, axis=1))
    _, groups, sizes = np.unique(groups << 32 | codes, return_inverse=True, return_counts=True)
    return groups, sizes[groups]
